"""Forgiving the ways in which callers spell an argument."""

from numbers import Integral


def plain_int(number: int | None) -> int | None:
    """NumPy's integers as Python's. Anything else is left for the engine to judge."""
    whole = isinstance(number, Integral) and not isinstance(number, bool)
    return int(number or 0) if whole else number
