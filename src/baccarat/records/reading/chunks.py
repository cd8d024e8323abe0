"""Rows that are decoded together, a column at a time."""

from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from functools import reduce
from itertools import chain, compress, count, islice, repeat, zip_longest
from operator import ne, or_
from typing import NamedTuple


class Cells:
    """One column's. `arrays.Coded` does the same for long files, with NumPy."""

    def __init__(self, texts: Sequence[str]) -> None:
        self.texts = texts

    def each(self) -> Iterable[str]:
        return self.texts

    def where(self, test: Callable[[str], bool], letters: str) -> Iterable[int]:
        """The rows that pass a test, which only a text made of these letters can."""
        passed = set(filter(test, set(self.texts)))
        return compress(count(), map(passed.__contains__, self.texts))

    def changes(self) -> Iterable[int]:
        return compress(count(1), map(ne, self.texts, self.texts[1:]))

    def packed(self, read: Callable[[str], bytes], hand: int | None = None) -> bytes:
        """`hand` is where the cards go, if the cells are hands."""
        return b"".join(map(read, self.texts))

    @staticmethod
    def overlaid(parts: list[bytes]) -> tuple[bytes, Iterable[int]]:
        """What the parts say together, and the places at which they disagree."""
        whole = reduce(or_, map(int.from_bytes, parts)).to_bytes(size := len(parts[0]))
        if sum(size - part.count(0) for part in parts) == size - whole.count(0):  # none overlap
            return whole, ()
        return whole, [
            n for part in parts for n, said in enumerate(part) if said not in (0, whole[n])
        ]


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
