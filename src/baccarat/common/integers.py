"""NumPy's integers are numbers too."""

from numbers import Integral
from typing import SupportsIndex, TypeVar, overload

_Other = TypeVar("_Other")


@overload
def plain_int(value: SupportsIndex) -> int: ...
@overload
def plain_int(value: SupportsIndex | None) -> int | None: ...
@overload
def plain_int(value: SupportsIndex | _Other) -> int | _Other: ...
def plain_int(value: object) -> object:
    """Any kind of integer as Python's own. Anything else is left for the caller to judge."""
    return int(value) if isinstance(value, Integral) and not isinstance(value, bool) else value
