"""What the codes that the dealer gives each coup mean, to each bet."""

import inspect
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from baccarat.game.cards import DECK
from baccarat.game.coup import Winner
from baccarat.game.ends import PAIRINGS, ends_of
from baccarat.game.facts import Facts, PairKind, pair_kind
from baccarat.game.paytable import Bet, looks_at_cards
from baccarat.game.rules import RuleSet
from baccarat.odds.lines import line_matches, lines_met
from baccarat.simulation.kernels.arrays import Array
from baccarat.simulation.kernels.card_bets import CardBets
from baccarat.simulation.kernels.dealer import NO_CARD, end_code
from baccarat.simulation.kernels.whole_cards import WholeCards
from baccarat.simulation.preparing.card_bets import card_bets_of
from baccarat.simulation.preparing.dealing import value_starts

WINNERS: tuple[Winner | None, ...] = (None, "player", "banker", "tie")

_END_CODES = 401


class BetCodes(NamedTuple):
    plane: int
    lines: Array
    """By the value in that plane. One past the last line is a loss."""


@dataclass(frozen=True, slots=True)
class Codes:
    bets: Mapping[Bet, BetCodes]
    winners: Array
    """By shared code, as places in WINNERS."""
    whole_cards: WholeCards
    card_bets: CardBets
    """Their planes follow that of the shared codes."""


def codes_of(rules: RuleSet, bets: Sequence[Bet], whole_cards: bool = False) -> Codes:
    on_cards = [bet for bet in dict.fromkeys(bets) if looks_at_cards(bet)]
    plain = {bet: lines_met(bet, rules.tableau) for bet in bets if bet not in on_cards}
    needed = whole_cards or bool(on_cards) or any(met.needs != "values" for met in plain.values())
    ends = ends_of(rules.tableau).facts
    shared, by_pairing = _shared_codes(
        ends,
        [
            [[WINNERS.index(end.winner)] for end in ends],
            [[bool(on_cards) and end.player_cards == 3] for end in ends],
            *(met.lines for met in plain.values()),
            *(line_matches(line, rules.tableau) for bet in on_cards for line in bet.lines),
        ],
        needed,
    )
    (winners,), (player_drew,), lines, others_hold = np.split(shared, [1, 2, 2 + len(plain)])
    card_bets = card_bets_of(on_cards, others_hold, player_drew)
    found = {bet: BetCodes(0, row) for bet, row in zip(plain, lines, strict=True)}
    for bet, plane in zip(on_cards, card_bets.planes.tolist(), strict=True):
        found[bet] = BetCodes(plane, np.array([0, *range(len(bet.lines) + 1)]))
    return Codes(found, winners, _whole_cards(rules, needed, by_pairing), card_bets)


def _whole_cards(rules: RuleSet, needed: bool, by_pairing: Array) -> WholeCards:
    by_value = sorted(list(range(len(DECK))) * rules.decks, key=lambda card: DECK[card].value)
    starts, (pairs, pairings) = value_starts(rules), _pairs()
    choices = [starts[DECK[card].value + 1] - place for place, card in enumerate(by_value)]
    return WholeCards(
        needed=needed,
        pool=np.array([*by_value, NO_CARD], np.uint64),
        starts=starts,
        choices=np.array([*choices, 0], np.uint16),
        pairs=pairs,
        pairings=pairings,
        codes=np.ascontiguousarray(by_pairing, np.uint16),
    )


def _shared_codes(
    ends: Sequence[Facts], meanings: Sequence[ArrayLike], pairings: bool
) -> tuple[Array, Array]:
    """From meanings by end and pairing, each by code; and the code by `end_code` and pairing."""
    code = inspect.unwrap(end_code)  # as plain Python
    codes = [
        code(e.player_total, e.banker_total, 2 - e.player_cards, 2 - e.banker_cards) for e in ends
    ]
    table = np.zeros((len(meanings), _END_CODES, len(PAIRINGS)), np.int8)
    for row, meaning in zip(table, meanings, strict=True):
        row[codes] = meaning
    if not pairings:
        return table[:, :, 0], np.zeros((_END_CODES, 1), np.intp)
    # Outcomes that no bet tells apart share a code. No coup sorts first, and so keeps 0.
    by_code, by_pairing = np.unique(table.reshape(len(table), -1), axis=1, return_inverse=True)
    return by_code, by_pairing.reshape(_END_CODES, -1)


@cache
def _pairs() -> tuple[Array, Array]:
    """The pair that two cards make, and the pairing that two of those make."""
    numbers: dict[tuple[str, PairKind], int] = {("", "none"): 0}
    pairs = np.zeros((NO_CARD + 1, NO_CARD + 1), np.uint16)
    for row, first in enumerate(DECK):
        for column, second in enumerate(DECK):
            if first.rank == second.rank:
                pair = first.rank, pair_kind(str(first.suit), str(second.suit))
                pairs[row, column] = numbers.setdefault(pair, len(numbers))
    pairings = [
        [PAIRINGS.index((player, banker, rank == other != "")) for other, banker in numbers]
        for rank, player in numbers
    ]
    return pairs, np.array(pairings, np.uint16)
