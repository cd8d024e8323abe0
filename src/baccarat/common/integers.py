"""NumPy's integers are numbers too."""

from numbers import Integral
from typing import TypeVar, cast

_Value = TypeVar("_Value")


def plain_int(value: _Value) -> _Value:
    """Any kind of integer as Python's own. Anything else is left for the caller to judge."""
    whole = isinstance(value, Integral) and not isinstance(value, bool)
    return cast(_Value, int(cast(Integral, value))) if whole else value
