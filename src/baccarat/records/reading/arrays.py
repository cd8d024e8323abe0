"""Even rows of a long delimited file as NumPy arrays, in which each different text is read once."""

from collections.abc import Callable, Collection, Iterable
from functools import cached_property
from typing import Any

import numpy as np
from numpy.typing import NDArray

from baccarat.records.batch import WIDTH
from baccarat.records.reading.chunks import Cells

_ROOM = 16, 96
"""Bytes for a cell: the less, the quicker."""


class Coded(Cells):
    def __init__(self, cells: NDArray[np.bytes_]) -> None:
        self._cells = cells

    @cached_property
    def _coded(self) -> tuple[list[str], NDArray[np.intp]]:
        """The different texts, and which of them each row has."""
        size = self._cells.itemsize
        if size <= 2:  # such as a card or a total, which is its own place in a table
            keys = self._cells.view(f"u{size}").astype(np.intp)
            counts = np.bincount(keys)
            distinct, places = np.flatnonzero(counts), np.empty_like(counts)
            places[distinct] = np.arange(len(distinct))
            return _texts(distinct.astype(f"u{size}")), places.take(keys)
        numbers: NDArray[Any] = self._cells.astype("S8").view("u8") if size <= 8 else self._cells
        ordered = np.sort(numbers)  # ten times as fast as text
        distinct = ordered[np.append(True, ordered[1:] != ordered[:-1])]
        return _texts(distinct), np.searchsorted(distinct, numbers)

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
        coups = np.zeros((len(self._cells), WIDTH), np.uint8)
        for place, part in enumerate(map(Coded, _in_three(self._cells))):
            cards, (texts, index) = part._table(read), part._coded
            if np.count_nonzero(cards, axis=1).tolist() != list(map(bool, texts)):
                return None
            coups[:, hand + place] = cards[:, hand].take(index)
        return coups


def _in_three(hands: NDArray[np.bytes_]) -> list[NDArray[np.bytes_]]:
    between = next((c for c in (b" ", b",", b"-") if c in hands[0]), b" ")
    if hands.itemsize == 8:  # as "Ks 6d 9c" is, which needs no search
        parts = hands.view("S2,S1,S2,S1,S2")
        if not (parts["f1"].tobytes() + parts["f3"].tobytes()).translate(None, between + b"\0"):
            return [parts[name].copy() for name in ("f0", "f2", "f4")]
    first, _, rest = np.strings.partition(hands, between)
    second, _, third = np.strings.partition(rest, between)
    return [first, second, third]


def _texts(cells: NDArray[Any]) -> list[str]:
    return [text.decode() for text in cells.view(f"S{cells.itemsize}").tolist()]


def columns_in(
    lines: list[str], separator: str, width: int, wanted: Collection[int]
) -> dict[int, Cells] | None:
    """None unless each line is one row of this width, which `csv` would read alike."""
    text = "".join(lines)
    if "\0" in text or "\n" in lines or not separator.isascii() or text.count('"') % 2:
        return None
    if not text.isascii():
        lines = [line.encode().decode("latin-1") for line in lines]  # so NumPy keeps UTF-8's bytes
    for room in _ROOM:
        kinds = [(str(n), f"S{room if n in wanted else 1}") for n in range(width)]
        try:
            rows = np.loadtxt(lines, kinds, None, separator, quotechar='"', ndmin=1)
        except ValueError:
            return None
        used = np.bitwise_or.reduce(rows.view("u1").reshape(len(rows), -1)).view(rows.dtype)[0]
        sizes = {n: len(used[str(n)]) or 1 for n in wanted}
        if len(rows) == len(lines) and room not in sizes.values():
            return {n: Coded(rows[str(n)].astype(f"S{size}")) for n, size in sizes.items()}
    return None
