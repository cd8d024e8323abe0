"""Where compiled kernels are kept. Asking about them does not load Numba."""

import hashlib
import os
import sys
from contextlib import suppress
from functools import cache
from pathlib import Path

from platformdirs import user_cache_path

_PACKAGE = Path(__file__).parents[1]
_COMPILED_FROM = ("common", "game", "odds", "simulation")


@cache
def cache_folder() -> Path:
    """Named for all kernel sources, since a kernel holds helpers from other files."""
    sources = sorted(path for name in _COMPILED_FROM for path in (_PACKAGE / name).rglob("*.py"))
    digest = hashlib.sha256(b"".join(source.read_bytes() for source in sources)).hexdigest()
    return Path(os.environ.get("NUMBA_CACHE_DIR") or user_cache_path("baccarat")) / digest[:16]


def is_empty() -> bool:
    return not os.path.isdir(cache_folder())  # noqa: PTH112 - Path's raises if it cannot be read


def _mark() -> Path:
    return cache_folder() / f"warm-{sys.implementation.cache_tag}"


def is_warm() -> bool:
    """A hint only: whatever is missing is compiled when it is needed."""
    return os.path.exists(_mark())  # noqa: PTH110 - Path's raises if the folder cannot be read


def mark_warm() -> None:
    with suppress(OSError):
        _mark().touch()
