"""Rows that are decoded together, a column at a time."""

from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from itertools import chain, compress, count, islice, repeat, zip_longest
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
    columns: Mapping[int, Cells]
    width: int


def chunk_of(numbered: Sequence[tuple[int, list[str]]], wanted: Collection[int]) -> Chunk:
    numbers, rows = zip(*numbered, strict=True)
    padded = chain(zip_longest(*rows, fillvalue=""), repeat(("",) * len(rows)))
    columns = dict(enumerate(map(Cells, islice(padded, max(wanted) + 1))))
    return Chunk(numbers, rows.__getitem__, columns, max(map(len, rows)))
