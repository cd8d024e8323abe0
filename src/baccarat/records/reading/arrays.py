"""Even rows of a long delimited file as NumPy arrays, in which each different text is read once."""

from collections.abc import Callable, Collection, Iterable
from functools import cache, cached_property
from typing import Any

import numpy as np
from numpy.typing import NDArray

from baccarat.records.batch import WIDTH
from baccarat.records.reading.chunks import Cells

_LONGEST = 32
"""Bytes in a cell."""


class Coded(Cells):
    def __init__(self, cells: NDArray[np.bytes_]) -> None:
        self._cells = cells

    @cached_property
    def _coded(self) -> tuple[list[str], NDArray[np.intp]]:
        """The different texts, and which of them each row has."""
        short = self._cells.itemsize <= 8  # and so sorts as a number, ten times as fast
        keys: NDArray[Any] = self._cells.astype("S8").view(np.uint64) if short else self._cells
        ordered = np.sort(keys)
        distinct = ordered[np.append(True, ordered[1:] != ordered[:-1])]
        texts = (distinct.view("S8") if short else distinct).tolist()
        return [text.decode() for text in texts], np.searchsorted(distinct, keys)

    def each(self) -> Iterable[str]:
        return map(bytes.decode, self._cells.tolist())

    def where(self, test: Callable[[str], object]) -> Iterable[int]:
        texts, index = self._coded
        return list(np.flatnonzero(np.array([bool(test(t)) for t in texts])[index]).tolist())

    def changes(self) -> Iterable[int]:
        return list((np.flatnonzero(self._cells[1:] != self._cells[:-1]) + 1).tolist())

    def packed(self, read: Callable[[str], bytes], hand: int | None = None) -> bytes:
        if hand is not None and (coups := self._card_by_card(read, hand)) is not None:
            return coups.tobytes()
        return self._table(read).take(self._coded[1], axis=0).tobytes()

    def _table(self, read: Callable[[str], bytes]) -> NDArray[np.uint8]:
        return np.frombuffer(b"".join(map(read, self._coded[0])), np.uint8).reshape(-1, WIDTH)

    def _card_by_card(self, read: Callable[[str], bytes], hand: int) -> NDArray[np.uint8] | None:
        """There are 140,000 hands to read, but only 52 cards. None if a part is not one card."""
        between = next((c for c in (b" ", b",", b"-") if c in self._cells[0]), b" ")
        first, _, rest = np.strings.partition(self._cells, between)
        second, _, third = np.strings.partition(rest, between)
        coups = np.zeros((len(first), WIDTH), np.uint8)
        for place, part in enumerate(map(Coded, (first, second, third))):
            cards, (texts, index) = part._table(read), part._coded
            if np.count_nonzero(cards, axis=1).tolist() != list(map(bool, texts)):
                return None
            coups[:, hand + place] = cards[:, hand].take(index)
        return coups


def columns_in(
    lines: list[str], separator: str, width: int, wanted: Collection[int]
) -> Callable[[int], Cells] | None:
    """None unless each line is one row of this width, which `csv` would read alike."""
    text = "".join(lines).encode().decode("latin-1")  # NumPy then keeps UTF-8's bytes
    if "\0" in text or "\n\n" in text or text.count('"') % 2 or not text[0].strip("\n"):
        return None
    kinds = [(str(n), f"S{_LONGEST if n in wanted else 1}") for n in range(width)]
    try:
        rows = np.loadtxt(text.split("\n"), kinds, None, separator, quotechar='"', ndmin=1)
    except ValueError:
        return None
    sizes = {n: int(np.strings.str_len(rows[str(n)]).max()) for n in wanted}
    if len(rows) != len(lines) or _LONGEST in sizes.values():
        return None
    return cache(lambda n: Coded(rows[str(n)].astype(f"S{sizes[n] or 1}")))
