"""Which column is what and how cards are spelled; and so, how rows become packed coups."""

import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property, partial
from itertools import islice
from typing import Literal

from baccarat.common.errors import MalformedInputError, sentence_of
from baccarat.common.sentences import Sentence, say
from baccarat.common.words import quote, series
from baccarat.game.recorded import RecordedCoup
from baccarat.game.tableau import Tableau
from baccarat.records import batch
from baccarat.records.batch import BANKER, CODES, PLAYER, WIDTH, WINNERS, pack
from baccarat.records.reading import hands
from baccarat.records.reading.cells import (
    read_cards,
    read_flag,
    read_hand,
    read_pairs,
    read_score,
    read_total,
    tried,
)
from baccarat.records.reading.chunks import Cells
from baccarat.records.reading.hands import ZERO, placed
from baccarat.records.reading.reading import Reading
from baccarat.records.reading.role_names import role_name
from baccarat.records.reading.words import Vocabulary

ZeroThird = Literal["ten", "none", "if due", "if marked"]
"""What a third card of 0 is: a ten, no card, or a ten only if a draw was due or is marked."""

SIDES = {"player": PLAYER, "banker": BANKER}
CARD_SLOTS = {f"{side}-{n + 1}": slot + n for side, slot in SIDES.items() for n in range(3)}
CARD_SLOTS |= {f"card-{n + 1}": (BANKER if n % 2 else PLAYER) + n // 2 for n in range(6)}
CARD_ROLES = {*SIDES, *CARD_SLOTS, "cards"}
TOTALS = {"player-total": batch.PLAYER_TOTAL, "banker-total": batch.BANKER_TOTAL}
SCORES = ("player-banker-totals", "banker-player-totals")
FLAGS = {"player-pair": batch.PLAYER_PAIR, "banker-pair": batch.BANKER_PAIR}
FLAGS |= {"natural": batch.NATURAL}
MARKS = {f"{winner}-wins": code for code, winner in enumerate(WINNERS) if winner}
OURS = "shoe-seed"
"""Only our own CSV has this column. It means what it says, so no habits are guessed of it."""
MANY = say("many-results", "{given} is more than one result.")

_EMPTY = bytes(WIDTH)
_RUN_TOGETHER = re.compile(r"(?:10|[2-9]){2,3}")
_REMEMBERED = 200_000
"""More than there are suited hands."""
_ANY_TEN = say("any-ten", "There are no face cards, so 10 is read as any ten or face card.")
_ZERO_THIRD = {
    "none": say("zero-none", "A third card of 0 is read as no card."),
    "if due": say(
        "zero-if-due", "A third card of 0 is read as no card where the drawing rules call for none."
    ),
}
_DISAGREE = say("columns-disagree", "Two columns disagree about this coup.")


@dataclass(frozen=True)
class Layout:
    places: Mapping[str, int]
    """The column that plays each role."""
    words: Vocabulary
    any_ten: bool = False
    """10 stands for every ten and face card."""
    zero_third: ZeroThird = "ten"
    backwards: bool = False
    mixed: bool = False
    """The rows of several shoes are mixed."""
    names: tuple[str, ...] = ()
    """Of all the columns. One with no heading and no cells has none."""
    prose: Callable[[str], Iterable[RecordedCoup]] | None = None
    """Reads the result column, if that holds whole lines of text."""
    headed: bool = False
    """Lines such as "Shoe 2" mark the shoes."""

    @cached_property
    def keys(self) -> list[int]:
        """The columns that name a row's shoe."""
        return [self.places[role] for role in ("table", "shoe") if role in self.places]

    @property
    def ours(self) -> bool:
        return OURS in self.places

    @property
    def whole_rows(self) -> bool:
        """Whether a row of many results is a shoe by itself."""
        return not self.headed and "shoe" not in self.places

    def cell(self, row: Sequence[str], role: str) -> str:
        place = self.places.get(role, len(row))
        return row[place] if place < len(row) else ""

    def read_results(self, text: str) -> Iterable[RecordedCoup]:
        return (self.prose or self.words.read)(text)

    def account_for(self, reading: Reading) -> None:
        """Say which column was read as what, and name the others."""
        used = {n: role for role, n in self.places.items() if self.names and role != "event"}
        if self.zero_third != "if marked":
            used = {n: role for n, role in used.items() if not role.endswith("-drew")}
        # Translators: One item of a list. {role} is such as "result", and {column} is a heading.
        source = say("role-from", "{role} from {column}")
        told = [n for n in sorted(used) if not (reading.brief and self._is_obvious(n, used[n]))]
        roles = {n: role_name(used[n]) if reading.brief else used[n] for n in told}
        names = [source.fill(role=roles[n], column=quote(self.names[n] or n + 1)) for n in told]
        if names:
            used_are = say("columns-used", "Columns: {columns}.")
            if len(told) < len(used):
                used_are = say("columns-among", "The columns that were read include {columns}.")
            reading.note(used_are.fill(columns=series(names)))
        reading.note(_ANY_TEN if self.any_ten else None, _ZERO_THIRD.get(self.zero_third))
        reading.unused |= {
            name: None for n, name in enumerate(self.names) if name and n not in used
        }

    def _is_obvious(self, place: int, role: str) -> bool:
        return self.ours or re.sub(r"[ _]", "-", self.names[place].lower()) == role


class _Memo(dict[str, bytes]):
    """What each text in one column says of a coup, read once."""

    def __init__(self, read: Callable[[str], bytes]) -> None:
        self.read, self.faults = read, dict[str, Sentence]()

    def __missing__(self, text: str) -> bytes:
        try:
            packed = self.read(text)
        except MalformedInputError as error:
            self.faults[text] = sentence_of(error)
            return _EMPTY
        if len(self) < _REMEMBERED:
            self[text] = packed
        return packed


class Packer:
    """Each column gives a part of each coup, and the parts are laid over one another."""

    def __init__(self, layout: Layout, tableau: Tableau) -> None:
        self._layout, self._tableau = layout, tableau
        readers = ((role, self._reader(role)) for role in layout.places)
        self._memos = {role: _Memo(read) for role, read in readers if read}

    def pack(self, columns: Mapping[int, Cells], rows: int) -> tuple[bytes, dict[int, Sentence]]:
        """The coups of some rows, and the first thing wrong in each row that has a bad cell."""
        parts, faults = [], dict[int, Sentence]()
        for role, memo in self._memos.items():
            cells = columns[self._layout.places[role]]
            parts.append(cells.packed(memo.__getitem__, SIDES.get(role)))
            if wrong := memo.faults:
                faults = {n: wrong[t] for n, t in enumerate(cells.each()) if t in wrong} | faults
                wrong.clear()
        packed, clashes = cells.overlaid(parts) if parts else (bytes(rows * WIDTH), ())
        faults = {place // WIDTH: _DISAGREE for place in clashes} | faults
        return self._with_tens(self._dealt_out(packed, columns)), faults

    def _with_tens(self, packed: bytes) -> bytes:
        return packed.replace(bytes([CODES["T"]]), ZERO) if self._layout.any_ten else packed

    def _reader(self, role: str) -> Callable[[str], bytes] | None:
        if role in SIDES:
            return partial(self._hand, role)
        if role in CARD_SLOTS:
            return lambda text: placed(read_cards(text), CARD_SLOTS[role])
        if role in SCORES:
            return partial(self._score, 1 if role == SCORES[0] else -1)
        if role in TOTALS or role in FLAGS:
            read, slot = read_total if role in TOTALS else read_flag, (TOTALS | FLAGS)[role]
            return lambda text: (
                _EMPTY if (n := read(text)) is None else placed(bytes([n + 1]), slot)
            )
        if role in MARKS:
            return lambda text: placed(bytes([MARKS[role]]), 0) if read_flag(text) else _EMPTY
        if role == "cards":
            return partial(hands.read_dealt, tableau=self._tableau)
        return {"result": self._result, "pairs": self._pairs}.get(role)

    def _result(self, text: str) -> bytes:
        coups = list(islice(self._layout.read_results(text), 2))
        if len(coups) > 1 or (coups and coups[0].bets):
            raise MalformedInputError(MANY.fill(given=quote(text)))
        return pack(coups[0]) if coups else _EMPTY

    def _pairs(self, text: str) -> bytes:
        pairs = read_pairs(text) or ()
        return placed(bytes(pair + 1 for pair in pairs), batch.PLAYER_PAIR, 2)

    def _hand(self, side: str, text: str) -> bytes:
        if _RUN_TOGETHER.fullmatch(text):  # among hands such as "K6", so is "24"
            text = " ".join(re.findall("10|.", text))
        cards, total = read_hand(text)
        coup = bytearray(placed(cards, SIDES[side], 3))
        coup[TOTALS[f"{side}-total"]] = 0 if total is None else total + 1
        return bytes(coup)

    def _score(self, step: int, text: str) -> bytes:
        totals = (read_score(text) or ())[::step]
        return placed(bytes(total + 1 for total in totals), batch.PLAYER_TOTAL, 2)

    def _dealt_out(self, packed: bytes, columns: Mapping[int, Cells]) -> bytes:
        """What no one cell can tell: whose the fifth card is, and whether a 0 was drawn."""
        places, zero, tableau = self._layout.places, self._layout.zero_third, self._tableau
        coups = (packed[n : n + WIDTH] for n in range(0, len(packed), WIDTH))
        if "card-5" in places:
            return b"".join(hands.with_fifth_dealt(coup, tableau) for coup in coups)
        if zero == "if marked":
            marks = zip(*(columns[places[f"{side}-drew"]].each() for side in SIDES), strict=True)
            drew = (tuple(tried(read_flag, mark) for mark in pair) for pair in marks)
            return b"".join(map(hands.without_zeros, coups, drew))
        if zero == "if due":
            return b"".join(hands.without_zeros(c, hands.draws_due(c, tableau)) for c in coups)
        if zero == "none":
            return b"".join(hands.without_zeros(coup, (False, False)) for coup in coups)
        return packed
