"""Text measured in a terminal's cells, of which a Chinese, Japanese or Korean character takes two.

Rich can measure too, but the offline app has no Rich, and `deal` starts sooner without it.
"""

from bisect import bisect_right
from itertools import accumulate
from unicodedata import category, east_asian_width


def cell_len(text: str) -> int:
    return len(text) if text.isascii() else sum(map(_cells, text))


def clipped(text: str, width: int) -> str:
    """As much of its start as fits."""
    if text.isascii():
        return text[: max(width, 0)]
    return text[: bisect_right(list(accumulate(map(_cells, text))), width)]


def ljust(text: str, width: int) -> str:
    return text + " " * (width - cell_len(text))


def rjust(text: str, width: int) -> str:
    return " " * (width - cell_len(text)) + text


def _cells(character: str) -> int:
    if category(character) in ("Mn", "Me", "Cf"):  # accents and joiners
        return 0
    return 2 if east_asian_width(character) in ("W", "F") else 1
