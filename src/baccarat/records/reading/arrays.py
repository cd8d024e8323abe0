"""Even rows of a long delimited file as NumPy arrays, in which each different text is read once."""

from collections.abc import Callable, Collection, Iterable
from functools import cached_property
from typing import Any

import numpy as np
from numpy.typing import NDArray

from baccarat.records.batch import WIDTH
from baccarat.records.reading.chunks import Cells

_LONGEST = 128
"""Bytes in a cell."""
_QUOTE, _SPACE, _LINE_END = b'" \n'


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
        return _texts(self._cells)

    def where(self, test: Callable[[str], bool], letters: str) -> Iterable[int]:
        possible, cells = np.zeros(256, bool), self._cells.view("u1").reshape(len(self._cells), -1)
        possible[list(letters.encode())] = True
        rows, possible[0] = np.flatnonzero(possible[cells[:, 0]]), True
        rows = rows[possible[cells[rows]].all(axis=1)]
        if not len(rows):
            return ()
        texts, index = Coded(self._cells[rows])._coded
        return list(rows[np.array(list(map(test, texts)))[index]].tolist())

    def changes(self) -> Iterable[int]:
        return list((np.flatnonzero(self._cells[1:] != self._cells[:-1]) + 1).tolist())

    def packed(self, read: Callable[[str], bytes], hand: int | None = None) -> bytes:
        if hand is not None and (coups := self._card_by_card(read, hand)) is not None:
            return coups.tobytes()
        return self._table(read).take(self._coded[1], axis=0).tobytes()

    @staticmethod
    def overlaid(parts: list[bytes]) -> tuple[bytes, Iterable[int]]:
        layers = np.frombuffer(b"".join(parts), np.uint8).reshape(len(parts), -1)
        whole = np.bitwise_or.reduce(layers)
        return whole.tobytes(), np.flatnonzero(((layers > 0) & (layers != whole)).any(0)).tolist()

    def _table(self, read: Callable[[str], bytes]) -> NDArray[np.uint8]:
        return np.frombuffer(b"".join(map(read, self._coded[0])), np.uint8).reshape(-1, WIDTH)

    def _card_by_card(self, read: Callable[[str], bytes], hand: int) -> NDArray[np.uint8] | None:
        """There are 140,000 hands to read, but only 52 cards. None if a part is not one card."""
        coups = np.zeros((len(self._cells), WIDTH), np.uint8)
        for place, part in enumerate(map(Coded, _in_three(self._cells))):
            cards, (texts, index) = part._table(read), part._coded
            first_only = np.count_nonzero(cards) == np.count_nonzero(cards[:, hand])
            if not first_only or (cards[:, hand] > 0).tolist() != list(map(bool, texts)):
                return None
            coups[:, hand + place] = cards[:, hand].take(index)
        held = coups[:, hand : hand + 3] > 0
        return None if (held[:, 1:] > held[:, :-1]).any() else coups  # a space too many


def _in_three(hands: NDArray[np.bytes_]) -> list[NDArray[np.bytes_]]:
    between = next((c for c in (b" ", b",", b"-") if c in hands[0]), b" ")
    if hands.itemsize == 8:  # as "Ks 6d 9c" is, which needs no search
        parts = hands.view("S2,S1,S2,S1,S2")
        if not (parts["f1"].tobytes() + parts["f3"].tobytes()).translate(None, between + b"\0"):
            return [parts[name].copy() for name in ("f0", "f2", "f4")]
    first, _, rest = np.strings.partition(hands, between)
    second, _, third = np.strings.partition(rest, between)
    return [
        part if part.itemsize else np.zeros(len(hands), "S1") for part in (first, second, third)
    ]


def _texts(cells: NDArray[Any]) -> list[str]:
    return [t.decode().replace('""', '"') for t in cells.view(f"S{cells.itemsize}").tolist()]


def columns_in(
    lines: str, separator: str, width: int, wanted: Collection[int]
) -> tuple[dict[int, Cells], int, Callable[[int], str]] | None:
    """The columns, the number of rows, and a way to get one's line.

    None unless each line is one row of this width, which `csv` would read alike.
    """
    if lines.count("\n\n") * width < len(lines):  # a few blank lines, as between shoes
        lines = lines.replace("\n\n", f"\n{separator * (width - 1)}\n")
    text = f"\n{lines}".encode()
    if not lines or b"\0" in text or not separator.isascii():
        return None
    text += b"" if text.endswith(b"\n") else b"\n"
    data, between = np.frombuffer(text + bytes(_LONGEST), np.uint8), ord(separator)
    line_ends = data == _LINE_END
    ends, rows = np.flatnonzero((data == between) | line_ends), int(np.count_nonzero(line_ends)) - 1
    if _QUOTE in text:
        quotes = np.flatnonzero(data == _QUOTE)
        outside = data[np.append(quotes[::2] - 1, quotes[1::2] + 1)]
        if not np.isin(outside, (between, _LINE_END, _QUOTE)).all():
            return None
        ends = ends[np.searchsorted(quotes, ends) % 2 == 0]
    if len(ends) != rows * width + 1 or (data[ends[::width]] != _LINE_END).any():
        return None
    spaced = (data[ends[:-1] + 1] == _SPACE).any()  # `csv` skips the spaces that begin a cell
    if spaced and any(f"{start}  ".encode() in text for start in (separator, "\n")):
        return None
    columns: dict[int, Cells] = {}
    for n in wanted:
        starts = ends[n:-1:width] + 1
        if spaced:
            starts += data[starts] == _SPACE
        quoted = data[starts] == _QUOTE
        sizes = ends[n + 1 :: width] - starts - 2 * quoted
        if (room := max(sizes.max(), 1)) >= _LONGEST:
            return None
        everywhere = np.ndarray(len(text) + 1, f"S{room}", data.data, strides=(1,))
        cells = everywhere[starts + quoted]
        cells.view("u1").reshape(-1, room)[:] *= np.tri(room + 1, room, -1, "u1").take(sizes, 0)
        columns[n] = Coded(cells)
    return columns, rows, lambda n: text[ends[n * width] + 1 : ends[(n + 1) * width]].decode()
