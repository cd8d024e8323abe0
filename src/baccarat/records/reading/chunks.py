"""Rows that are decoded together, a column at a time."""

from collections.abc import Callable, Iterable, Sequence
from itertools import compress, count, islice, zip_longest
from operator import ne
from typing import NamedTuple


class Cells:
    """One column's. `arrays.Coded` does the same for long files, with NumPy."""

    def __init__(self, texts: Sequence[str]) -> None:
        self.texts = texts

    def each(self) -> Iterable[str]:
        return self.texts

    def where(self, test: Callable[[str], object]) -> Iterable[int]:
        return compress(count(), map(test, self.texts))

    def changes(self) -> Iterable[int]:
        return compress(count(1), map(ne, self.texts, self.texts[1:]))

    def packed(self, read: Callable[[str], bytes], hand: int | None = None) -> bytes:
        """`hand` is where the cards go, if the cells are hands."""
        return b"".join(map(read, self.texts))


class Chunk(NamedTuple):
    numbers: Sequence[int]
    row: Callable[[int], list[str]]
    column: Callable[[int], Cells]
    width: int


def chunk_of(numbered: Sequence[tuple[int, list[str]]], wanted: int) -> Chunk:
    """Of which only the first `wanted` columns will be asked for."""
    numbers, rows = zip(*numbered, strict=True)
    columns = list(islice(zip_longest(*rows, fillvalue=""), wanted))
    columns += [("",) * len(rows)] * (wanted - len(columns))
    return Chunk(numbers, rows.__getitem__, lambda n: Cells(columns[n]), max(map(len, rows)))
