"""Compiling kernels with Numba, and keeping them between runs."""

import hashlib
import pickle
import sys
import zlib
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any, TypeVar, cast

import numba
from numba.core.caching import NullCache
from numba.core.compiler import CompileResult
from numba.core.serialize import dumps
from numba.extending import intrinsic, register_jitable

from baccarat.common.kernel_cache import cache_folder

_Function = TypeVar("_Function", bound=Callable[..., Any])
_HELPER = {"forceinline": True, "error_model": "numpy", "_nrt": False, "no_cfunc_wrapper": True}


def kernel(**options: object) -> Callable[[_Function], _Function]:
    """Compile a function on first use."""

    def compiled(function: _Function) -> _Function:
        dispatcher = numba.njit(nogil=True, forceinline=False, no_cfunc_wrapper=True, **options)(
            function
        )
        dispatcher._cache = _Cache(function)
        return cast(_Function, dispatcher)

    return compiled


def loop(function: _Function) -> _Function:
    """A kernel that makes no array, and so is spared the counting of references."""
    return kernel(_nrt=False, error_model="numpy")(function)


def inlined(function: _Function) -> _Function:
    """A helper that is compiled into the kernels that call it."""
    return cast(_Function, numba.njit(**_HELPER, no_cpython_wrapper=True)(function))


def _compile_apart(_: Any) -> Any:
    """Keeps the kernel that calls it out of its callers, whose values would take its registers."""

    def generate(context: Any, builder: Any, signature: Any, values: Any) -> None:
        builder.function.attributes.add("noinline")
        builder.function.attributes.alignstack = 32  # or a vector set aside may straddle two pages

    return numba.types.void(), generate


compile_apart = intrinsic(_compile_apart)


def share_with_kernels(*functions: Callable[..., Any]) -> None:
    """Let kernels call these plain functions, which stay as they are for Python."""
    for function in functions:
        register_jitable(**_HELPER)(function)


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
        return cache_folder() / f"{self._name}-{hashlib.sha256(key.encode()).hexdigest()[:16]}"
