"""Auditing a record: each coup dealt again, each shoe's cards counted, and the luck weighed."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field

from baccarat.common.exports import AsRows
from baccarat.game.cards import Card
from baccarat.game.recorded import RecordedCoup, winner_of
from baccarat.game.rulefile import load_rules
from baccarat.game.rules import RuleSet, check_decks
from baccarat.records.checks import coup_faults
from baccarat.records.copies import too_many_copies
from baccarat.records.luck import Luck, Tally
from baccarat.records.model import Entry, RecordedShoe

MOST_FAULTS_LISTED = 100_000
_LONGER_THAN_ANY_SHOE = 1000


@dataclass(frozen=True, slots=True)
class Fault:
    """Shoes and coups count from 1."""

    shoe: int
    coup: int
    kind: str
    message: str


@dataclass(frozen=True, slots=True)
class Audit(AsRows):
    shoes: int
    coups: int
    coups_with_cards: int
    banker: int
    player: int
    tie: int
    fault_count: int
    faults: tuple[Fault, ...] = field(repr=False)
    luck: Luck = field(repr=False)


def audit_entries(
    entries: Iterable[Entry],
    rules: RuleSet | None,
    decks: int | None,
    shoes_known: Callable[[], bool],
) -> Audit:
    """`rules` and `decks` override what a shoe says of itself."""
    if decks is not None:
        check_decks(decks)
    default = load_rules()
    tally, faults = Tally(), list[Fault]()
    # Whether shoes are marked may come out only after the first of them has been counted.
    excesses: list[Fault] = []
    shoe = number = with_cards = unlisted = 0
    here, shoe_decks = rules or default, decks or (rules or default).decks
    dealt: list[tuple[int, tuple[Card, ...]]] = []

    def count_copies() -> None:
        if len(excesses) < MOST_FAULTS_LISTED:
            found = too_many_copies(dealt, shoe_decks)
            excesses.extend(Fault(shoe, coup, "too-many-copies", why) for coup, why in found)
        dealt.clear()

    for entry in entries:
        found: Sequence[tuple[str, object]] = ()
        if type(entry) is RecordedCoup:
            number += 1
            winner = entry.winner or winner_of(entry)
            tally.add(winner)
            found = coup_faults(entry, here.tableau)
            if entry.player:
                with_cards += 1
                if len(dealt) < _LONGER_THAN_ANY_SHOE:
                    dealt.append((number, entry.player + entry.banker))
        elif isinstance(entry, RecordedShoe):
            count_copies()
            shoe, number = shoe + 1, 0
            here = rules or entry.rule_set
            shoe_decks = decks or entry.decks or here.decks
            tally.begin_shoe(shoe)
        else:
            found = [("unreadable", str(entry[0]))]
        for kind, reason in found:
            if len(faults) < MOST_FAULTS_LISTED:
                faults.append(Fault(shoe, number + (kind == "unreadable"), kind, str(reason)))
            else:
                unlisted += 1
    count_copies()
    if shoes_known():
        faults = sorted(faults + excesses, key=lambda fault: (fault.shoe, fault.coup))
    luck = tally.weigh(here, shoe_decks)
    banker, player, tie = counts = [share.count for share in luck.outcomes]
    return Audit(
        shoe, sum(counts), with_cards, banker, player, tie, len(faults) + unlisted, (*faults,), luck
    )
