"""Auditing a record: each coup dealt again, each shoe's cards counted, and the luck weighed."""

from collections import Counter
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field

from baccarat.game.cards import ANY_TEN, DECK, SUITS, Card
from baccarat.game.rulefile import load_rules
from baccarat.game.rules import RuleSet
from baccarat.game.words import counted
from baccarat.records.checks import coup_faults, winner_of
from baccarat.records.fairness import rules_from_text
from baccarat.records.luck import Luck, Tally
from baccarat.records.model import Entry, RecordedCoup, RecordedShoe

MOST_FAULTS_LISTED = 100_000


@dataclass(frozen=True, slots=True)
class Fault:
    """Shoes and coups count from 1."""

    shoe: int
    coup: int
    kind: str
    message: str


@dataclass(frozen=True, slots=True)
class Audit:
    shoes: int
    coups: int
    coups_with_cards: int
    banker: int
    player: int
    tie: int
    fault_count: int
    faults: tuple[Fault, ...] = field(repr=False)
    luck: Luck = field(repr=False)


class Copies:
    """Counts one shoe's cards, and names each card or rank at its first copy too many."""

    def __init__(self, decks: int) -> None:
        self._decks, self._suited, self._ranks = decks, dict[str, int](), dict[str, int]()
        self._tens_left = decks * sum(card.value == 0 for card in DECK)
        self._named: set[str] = set()

    def add(self, cards: tuple[Card, ...]) -> list[str]:
        reasons, suited, ranks, decks = [], self._suited, self._ranks, self._decks
        for card in cards:
            rank, excess = card.rank, None
            if not card.value:
                self._tens_left -= 1
                if self._tens_left == -1 and not self._named & set("TJQK"):
                    excess = "tens and faces"
            ranks[rank] = count = ranks.get(rank, 0) + 1
            if count == decks * len(SUITS) + 1 and rank != ANY_TEN and rank not in self._named:
                excess = f"cards of rank {rank}"
            if card.suit:
                name = rank + card.suit
                suited[name] = count = suited.get(name, 0) + 1
                if count == decks + 1:
                    excess = f"copies of {name}"
            if excess:
                self._named.add(rank)
                reasons.append(f"That makes more {excess} than {counted(decks, 'deck')} can hold.")
        return reasons


def audit_entries(
    entries: Iterable[Entry],
    rules: RuleSet | None,
    decks: int | None,
    shoes_known: Callable[[], bool],
) -> Audit:
    """`rules` and `decks` override what a shoe says of itself."""
    default = load_rules()
    tally, faults, winners = Tally(), list[Fault](), Counter[str]()
    # Whether shoes are marked may come out only after the first of them has been counted.
    excesses: list[Fault] = []
    shoe = number = with_cards = unlisted = 0
    here, shoe_decks = rules or default, decks or (rules or default).decks
    copies = Copies(shoe_decks)
    for entry in entries:
        found: list[tuple[str, str]] = []
        if type(entry) is RecordedCoup:
            number += 1
            winner = entry.winner or winner_of(entry)
            winners[winner] += 1
            tally.add(winner)
            found = coup_faults(entry, here.tableau)
            if entry.player:
                with_cards += 1
                for reason in copies.add(entry.player + entry.banker):
                    if len(excesses) < MOST_FAULTS_LISTED:
                        excesses.append(Fault(shoe, number, "too-many-copies", reason))
        elif isinstance(entry, RecordedShoe):
            shoe, number = shoe + 1, 0
            here = rules or (rules_from_text(entry.rules) if entry.rules else default)
            shoe_decks = decks or entry.decks or here.decks
            copies = Copies(shoe_decks)
            tally.begin_shoe(shoe)
        else:
            found = [("unreadable", str(entry[0]))]
        for kind, reason in found:
            if len(faults) < MOST_FAULTS_LISTED:
                faults.append(Fault(shoe, number + (kind == "unreadable"), kind, reason))
            else:
                unlisted += 1
    if shoes_known():
        faults = sorted(faults + excesses, key=lambda fault: (fault.shoe, fault.coup))
    counts = winners["banker"], winners["player"], winners["tie"]
    luck = tally.weigh(here.tableau, shoe_decks)
    return Audit(shoe, sum(counts), with_cards, *counts, len(faults) + unlisted, (*faults,), luck)
