"""Auditing a record: each coup dealt again, each shoe's cards counted, and the luck weighed."""

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from itertools import groupby
from typing import NamedTuple

from baccarat.common.exports import AsRows
from baccarat.common.sentences import Sentence, say
from baccarat.game.recorded import RecordedCoup, winner_of
from baccarat.game.rulefile import load_rules
from baccarat.game.rules import RuleSet, check_decks
from baccarat.records.batch import LONGER_THAN_ANY_SHOE, PLAYER, WIDTH, Batch, Part, pack, unpack
from baccarat.records.checks import coup_faults
from baccarat.records.luck import Luck, Tally
from baccarat.records.model import RecordedShoe, Unreadable
from baccarat.records.reading.reading import Reading

MOST_FAULTS_LISTED = 100_000
CHECKS = ("draws", "winners", "totals", "pairs", "naturals", "copies")

_AT_ONCE = 20_000 * WIDTH
_NOT_MARKED = say(
    "shoes-not-marked",
    "No shoe is marked, so copies of cards are not counted (--split none would).",
)
_MISREAD = say(
    "so-many-faults",
    "With so many faults, check that the cards were read as meant: which hand is whose, and that "
    "a list of both hands' cards is in dealing order.",
)


@dataclass(frozen=True, slots=True)
class Fault:
    """One thing wrong in a record. Shoes and coups count from 1."""

    shoe: int
    coup: int
    kind: str
    message: str


@dataclass(frozen=True, slots=True)
class Audit(AsRows):
    """What `audit` found. `faults` has the first 100,000, and `fault_count` counts them all."""

    shoes: int
    coups: int
    coups_with_cards: int
    banker: int
    player: int
    tie: int
    fault_count: int
    faults: tuple[Fault, ...] = field(repr=False)
    luck: Luck = field(repr=False)
    checked: Mapping[str, int] = field(default_factory=dict, repr=False, compare=False)
    """In how many coups each of `CHECKS` could be made."""
    unused: tuple[str, ...] = field(default=(), compare=False)
    """The headings or keys that were not used."""
    reading: tuple[str, ...] = field(default=(), repr=False, compare=False)
    """How the file was read."""


class _Stretch(NamedTuple):
    """A shoe's coups, or as many of them as are checked at once."""

    shoe: int
    rules: RuleSet
    decks: int
    marked: bool
    before: int
    packed: bytearray


class _Auditor:
    def __init__(self) -> None:
        self.tally, self.checked = Tally(), Counter(dict.fromkeys(CHECKS, 0))
        self.faults: list[Fault] = []
        self.fault_count = 0

    def add_fault(self, shoe: int, coup: int, kind: str, reason: Sentence) -> None:
        self.fault_count += 1
        if len(self.faults) < MOST_FAULTS_LISTED:
            self.faults.append(Fault(shoe, coup, kind, str(reason)))

    def check(self, stretches: list[_Stretch]) -> None:
        from baccarat.records.screen import screen  # which loads NumPy

        for tableau, group in groupby(stretches, lambda each: each.rules.tableau):
            alike, start = list(group), 0
            found = screen(b"".join(stretch.packed for stretch in alike), tableau)
            self.checked.update(found.checked)
            sound = not found.faults.any()
            for stretch in alike:
                end = start + len(stretch.packed) // WIDTH
                if not stretch.before:
                    self.tally.begin_shoe(stretch.shoe, stretch.rules, stretch.decks)
                self.tally.add(found.results[start:end])
                for n in [] if sound else found.faults[start:end].nonzero()[0].tolist():
                    self._add_faults_of(stretch, n, int(found.faults[start + n]))
                start = end
        self._count_copies([each for each in stretches if each.marked and not each.before])
        self.tally.count_streaks()
        stretches.clear()

    def _count_copies(self, shoes: list[_Stretch]) -> None:
        from baccarat.records.copies import fullest, too_many_copies

        coups = [shoe.packed[: LONGER_THAN_ANY_SHOE * WIDTH] for shoe in shoes]
        self.checked["copies"] += len(b"".join(coups)[PLAYER::WIDTH].replace(b"\0", b""))
        for shoe, packed, decks in zip(shoes, coups, fullest(coups), strict=True):
            for coup, reason in too_many_copies(packed, shoe.decks) if decks > shoe.decks else ():
                self.add_fault(shoe.shoe, coup, "too-many-copies", reason)

    def _add_faults_of(self, stretch: _Stretch, n: int, count: int) -> None:
        if len(self.faults) >= MOST_FAULTS_LISTED:
            self.fault_count += count
            return
        coup = unpack(bytes(stretch.packed[n * WIDTH : (n + 1) * WIDTH]))
        for kind, reason in coup_faults(coup, stretch.rules.tableau):
            self.add_fault(stretch.shoe, stretch.before + n + 1, kind, reason)


def audit_parts(
    parts: Iterable[Part], rules: RuleSet | None, decks: int | None, reading: Reading | None = None
) -> Audit:
    """`rules` and `decks` override what a shoe says of itself."""
    if decks is not None:
        check_decks(decks)
    auditor, waiting, size, usual = _Auditor(), list[_Stretch](), 0, rules or load_rules()
    auditor.tally.begin_shoe(0, usual, decks or usual.decks)
    here = _Stretch(0, usual, usual.decks, True, 0, bytearray())
    for part in parts:
        coups = here.before + len(here.packed) // WIDTH
        if isinstance(part, RecordedShoe) or len(here.packed) > _AT_ONCE:
            if (size := size + len(here.packed) + WIDTH) > _AT_ONCE:
                auditor.check(waiting)
                size = 0
            if not isinstance(part, RecordedShoe):
                here = here._replace(before=coups, packed=bytearray())
            else:
                own = rules or (part.rule_set if part.rules else usual)
                own_decks = decks or part.decks or own.decks
                here = _Stretch(here.shoe + 1, own, own_decks, part.marked, 0, bytearray())
            waiting.append(here)
        if isinstance(part, Batch):
            here.packed.extend(part.packed)
        elif isinstance(part, Unreadable):
            auditor.add_fault(here.shoe, coups + 1, "unreadable", part.message)
        elif not isinstance(part, RecordedShoe):
            if max(len(part.player), len(part.banker)) > 3:  # only a program can make such a coup
                for kind, reason in coup_faults(part, here.rules.tableau):
                    auditor.add_fault(here.shoe, coups + 1, kind, reason)
                part = RecordedCoup(winner_of(part))
            here.packed.extend(pack(part))
    auditor.check(waiting)
    luck, checked = auditor.tally.weigh(), auditor.checked
    if reading and checked["draws"] and not checked["copies"]:
        reading.note(_NOT_MARKED)
    if reading and auditor.fault_count > checked["draws"] / 2 > 10:
        reading.note(_MISREAD)
    banker, player, tie = counts = [share.count for share in luck.outcomes]
    faults = sorted(auditor.faults, key=lambda f: (f.shoe, f.coup, f.kind == "too-many-copies"))
    return Audit(
        here.shoe,
        sum(counts),
        checked["draws"],
        banker,
        player,
        tie,
        fault_count=auditor.fault_count,
        faults=tuple(faults),
        luck=luck,
        checked=dict(checked),
        unused=tuple(reading.unused if reading else ()),
        reading=tuple(reading.account() if reading else ()),
    )
