"""The fast dealer's shoes as Python sees them: coups with their cards."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import islice
from typing import NamedTuple

import numpy as np

from baccarat.game.cards import DECK
from baccarat.game.coup import Coup, deal_coup, remembering
from baccarat.game.rules import RuleSet
from baccarat.simulation.counts import Count, Counts
from baccarat.simulation.coup_by_coup import SessionShoe
from baccarat.simulation.kernels.arrays import Array
from baccarat.simulation.kernels.dealer import BURN, MOST_COUPS, NO_CARD
from baccarat.simulation.kernels.lanes import LANES
from baccarat.simulation.kernels.rounds import deal_round
from baccarat.simulation.kernels.tally import BLOCK
from baccarat.simulation.preparing.dealing import streams
from baccarat.simulation.preparing.rounds import RoundTables, round_tables
from baccarat.simulation.terms import Terms


class PackedShoe(NamedTuple):
    """Small enough to keep by the thousand."""

    cards: Array
    """A row of card numbers for each coup."""
    burn_card: int
    calls: dict[Count, Array]

    def coups(self, rules: RuleSet) -> list[Coup]:
        dealt = (tuple(DECK[n] for n in row if n != NO_CARD) for row in self.cards.tolist())
        return list(map(remembering(rules), (deal_coup(each, rules.tableau) for each in dealt)))


def unpacked(shoes: list[PackedShoe], rules: RuleSet, counts: Counts) -> Iterator[SessionShoe]:
    counted = {bet.name: count for bet in rules.bets if (count := counts.of(bet.name))}
    for number, shoe in enumerate(shoes, 1):
        calls = {bet: shoe.calls[count] for bet, count in counted.items()}
        burn_card = DECK[shoe.burn_card] if rules.burn else None
        yield SessionShoe(shoe.coups(rules), number, burn_card=burn_card, calls=calls)


@lru_cache(maxsize=4)
def _tables(rules: RuleSet, counts: Counts) -> RoundTables:
    return round_tables(rules, (), (counts.of(bet.name) for bet in rules.bets), whole_cards=True)


def _rounds(rules: RuleSet, counts: Counts, state: Array) -> Iterator[list[PackedShoe]]:
    """A stream's shoes, 32 at a time without end."""
    tables = _tables(rules, counts)
    shoes, wanted = tables.new_shoes(), np.full(LANES, MOST_COUPS, np.uint16)
    while True:
        deal_round(state, tables.rounds, shoes, wanted)
        calls = {count: shoes.planes[kept["calls"]] > 0 for count, kept in tables.counts.items()}
        yield [
            PackedShoe(
                shoes.cards[:length, :, lane].astype(np.uint8),
                shoes.cards[BURN, 0, lane],
                {count: plane[:, lane] for count, plane in calls.items()},
            )
            for lane, length in enumerate(shoes.lengths)
        ]


def dealt_shoes(rules: RuleSet, seed: int, count: int) -> Iterator[list[Coup]]:
    """The very shoes that flat bets and counts are played on, for this seed."""
    for first in range(0, count, BLOCK):
        rounds = _rounds(rules, Counts(), streams(seed, "shoes", [first // BLOCK])[0])
        shoes = (shoe for each in rounds for shoe in each)
        yield from (shoe.coups(rules) for shoe in islice(shoes, min(BLOCK, count - first)))


def session_shoes(
    rules: RuleSet, counts: Counts, terms: Terms, seed: int, sessions: range
) -> list[list[PackedShoe]]:
    """The very shoes that the kernel plays these sessions on. They are all of one group of 32."""
    rounds = _rounds(rules, counts, streams(seed, "sessions", [sessions.start // LANES])[0])
    found: list[list[PackedShoe]] = [[] for _ in sessions]
    coups = np.zeros(len(sessions), np.int64)
    while len(found[0]) < terms.shoes and coups.min() < terms.coups:
        dealt = next(rounds)
        for place, session in enumerate(sessions):
            found[place].append(shoe := dealt[session % LANES])
            coups[place] += len(shoe.cards)
    return found
