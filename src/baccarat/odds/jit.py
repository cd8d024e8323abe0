"""Compiling kernels with Numba, and keeping them between runs."""

import hashlib
from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import Any, TypeVar, cast

import numba
from platformdirs import user_cache_path

_Function = TypeVar("_Function", bound=Callable[..., Any])

_PACKAGE = Path(__file__).parents[1]
_COMPILED_FROM = ("game", "odds", "simulation")


def kernel(**options: object) -> Callable[[_Function], _Function]:
    """Compile a function on first use."""

    def compiled(function: _Function) -> _Function:
        # Numba reads this setting as it decorates, so the caller's own kernels are not affected.
        usual, numba.config.CACHE_DIR = numba.config.CACHE_DIR, _cache_folder()
        try:
            return cast(_Function, numba.njit(cache=True, nogil=True, **options)(function))
        except RuntimeError:  # there is nowhere to write
            return cast(_Function, numba.njit(nogil=True, **options)(function))
        finally:
            numba.config.CACHE_DIR = usual

    return compiled


def inlined(function: _Function) -> _Function:
    """A helper that is compiled into the kernels that call it."""
    return cast(_Function, numba.njit(forceinline=True, error_model="numpy", _nrt=False)(function))


@cache
def _cache_folder() -> str:
    """Named for all kernel sources, since Numba misses a change in a helper from another file."""
    sources = sorted(path for name in _COMPILED_FROM for path in (_PACKAGE / name).rglob("*.py"))
    digest = hashlib.sha256(b"".join(source.read_bytes() for source in sources)).hexdigest()
    return str(Path(numba.config.CACHE_DIR or user_cache_path("baccarat")) / digest[:16])
