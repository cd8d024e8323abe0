"""Every way that a coup can come out.

An *end* holds the facts that the cards' values decide, and a *pairing* those that need ranks and
suits. `deal_coup` fills the table of ends, so the tableau is not written again.
"""

from dataclasses import dataclass
from functools import lru_cache
from itertools import product

from baccarat.game.cards import BY_VALUE, Card
from baccarat.game.coup import deal_coup
from baccarat.game.facts import PAIR_FACTS, PAIRS, Facts, PairKind, possible_facts
from baccarat.game.tableau import Tableau

Pairing = tuple[PairKind, PairKind, bool]
"""Player's pair, Banker's pair, and whether they are of one rank."""

PAIR_KINDS: tuple[PairKind, ...] = ("none", *PAIRS)
PAIRINGS: tuple[Pairing, ...] = tuple(
    (player, banker, match)
    for player, banker, match in product(PAIR_KINDS, PAIR_KINDS, (False, True))
    if not (match and "none" in (player, banker))
)
_BY_VALUES = Facts._fields.index(PAIR_FACTS[0])


@dataclass(frozen=True, slots=True)
class Ends:
    facts: tuple[Facts, ...]
    reached: tuple[int, ...]
    """The end reached. The four digits of an index are Player's and Banker's two-card totals,
    and the values of the 5th and 6th cards."""


@lru_cache(maxsize=16)
def ends_of(tableau: Tableau) -> Ends:
    places: dict[tuple[int, ...], int] = {}
    facts, reached = [], []
    king = Card("K")
    for player, banker, fifth, sixth in product(BY_VALUE, repeat=4):
        coup = deal_coup((player, banker, king, king, fifth, sixth), tableau)
        key = coup.player.total, coup.banker.total, len(coup.player.cards), len(coup.banker.cards)
        if key not in places:
            places[key] = len(places)
            facts.append(possible_facts(coup)[0]._replace(hands=()))
        reached.append(places[key])
    return Ends(tuple(facts), tuple(reached))


def paired(end: Facts, pairing: Pairing) -> Facts:
    return Facts(*end[:_BY_VALUES], *pairing)  # type: ignore[arg-type,call-arg,unused-ignore]
