"""Compiling kernels with Numba, and keeping them between runs."""

import hashlib
import pickle
import sys
import zlib
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Any, TypeVar, cast

import numba
from numba.core.caching import NullCache
from numba.core.compiler import CompileResult
from numba.core.serialize import dumps
from platformdirs import user_cache_path

_Function = TypeVar("_Function", bound=Callable[..., Any])

_PACKAGE = Path(__file__).parents[1]
_COMPILED_FROM = ("common", "game", "odds", "simulation")


def kernel(**options: object) -> Callable[[_Function], _Function]:
    """Compile a function on first use."""

    def compiled(function: _Function) -> _Function:
        dispatcher = numba.njit(nogil=True, **options)(function)
        dispatcher._cache = _Cache(function)
        return cast(_Function, dispatcher)

    return compiled


def inlined(function: _Function) -> _Function:
    """A helper that is compiled into the kernels that call it."""
    return cast(_Function, numba.njit(forceinline=True, error_model="numpy", _nrt=False)(function))


@cache
def _cache_folder() -> Path:
    """Named for all kernel sources, since a kernel holds helpers from other files."""
    sources = sorted(path for name in _COMPILED_FROM for path in (_PACKAGE / name).rglob("*.py"))
    digest = hashlib.sha256(b"".join(source.read_bytes() for source in sources)).hexdigest()
    return Path(numba.config.CACHE_DIR or user_cache_path("baccarat")) / digest[:16]


class _Cache(NullCache):  # type: ignore[misc]
    """Any fault is a miss. Numba's own cache would run damaged code; zlib has a checksum."""

    def __init__(self, function: Callable[..., Any]) -> None:
        self._name = f"{function.__module__}.{function.__qualname__}"

    def load_overload(self, signature: object, context: Any) -> object:
        context.refresh()
        with suppress(Exception):
            saved = zlib.decompress(self._path(signature, context).read_bytes())
            return CompileResult._rebuild(context, *pickle.loads(saved))
        return None

    def save_overload(self, signature: object, result: Any) -> None:
        if not result.library.has_dynamic_globals:  # addresses hold only in this process
            with suppress(Exception):
                path = self._path(signature, result.target_context)
                path.parent.mkdir(parents=True, exist_ok=True)
                path.write_bytes(zlib.compress(dumps(result._reduce())))

    def _path(self, signature: object, context: Any) -> Path:
        key = repr((signature, context.codegen().magic_tuple(), numba.__version__, sys.version))
        return _cache_folder() / f"{self._name}-{hashlib.sha256(key.encode()).hexdigest()[:16]}"
