"""What the kernels need to know, worked out from the rule set by the rules engine."""

import inspect
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from hashlib import shake_256
from itertools import accumulate, compress

import numpy as np
from numpy.typing import ArrayLike

from baccarat.game.cards import BY_VALUE, DECK, RANKS
from baccarat.game.ends import PAIR_KINDS, PAIRINGS, ends_of
from baccarat.game.facts import Facts, pair_kind
from baccarat.game.paytable import Bet, looks_at_cards
from baccarat.game.rules import RuleSet
from baccarat.game.shoe import burn_count, coups_after_cut_card
from baccarat.game.tableau import NATURAL
from baccarat.odds.lines import line_matches, lines_met
from baccarat.simulation.card_tables import card_bets_of
from baccarat.simulation.kernels.card_bets import CardBets
from baccarat.simulation.kernels.dealer import STOOD, Array, Dealing, end_code
from baccarat.simulation.kernels.dresser import Wardrobe
from baccarat.simulation.kernels.lanes import GENERATORS, LANES

WINNERS = (None, "player", "banker", "tie")

_END_CODES = 401


def streams(seed: int, kind: str, numbers: Iterable[int]) -> Array:
    """For each block, the state of its generators: four rows to deal by, and four to dress by."""
    size = 8 * GENERATORS * 8
    keys = (
        shake_256(f"baccarat simulate {seed} {kind} {n}".encode()).digest(size) for n in numbers
    )
    return np.frombuffer(b"".join(keys), "<u8").astype(np.uint64).reshape(-1, 8, GENERATORS)


def dealing_of(rules: RuleSet) -> Dealing:
    tableau, thirds = rules.tableau, {**{value: value for value in range(10)}, STOOD: None}
    banker = (
        sum(tableau.banker_draws(total, third) << bit for bit, third in thirds.items())
        for total in range(NATURAL)
    )
    return Dealing(
        up_to=_starts(rules)[1:],
        burns=np.array([burn_count(card) if rules.burn else -1 for card in BY_VALUE]),
        before_cut_card=rules.decks * len(DECK) - rules.cut_card,
        after_cut_card=coups_after_cut_card(rules.ending, shows_first=False),
        after_cut_card_first=coups_after_cut_card(rules.ending, shows_first=True),
        player_draws=sum(tableau.player_draws(total) << total for total in range(NATURAL)),
        banker_draws=np.array([[row] * LANES for row in banker], np.int16),
    )


@dataclass(frozen=True, slots=True)
class Meanings:
    """What the codes that the kernels count mean."""

    lines: Array
    """By bet and code. It is -1 for a code that is not that bet's."""
    winners: Array
    """By code, as places in WINNERS."""
    wardrobe: Wardrobe
    card_bets: CardBets
    among_card_bets: Array
    """By bet: its place among those, or -1 if it goes by the shared codes."""


def meanings_of(rules: RuleSet, bets: Sequence[Bet], whole_cards: bool = False) -> Meanings:
    on_cards = np.array(list(map(looks_at_cards, bets)), np.bool_)
    card_bets, ends = list(compress(bets, on_cards)), ends_of(rules.tableau).facts
    met = [lines_met(bet, rules.tableau) for bet in compress(bets, ~on_cards)]
    needed = whole_cards or bool(card_bets) or any(each.needs != "values" for each in met)
    shared, dressed = _shared_codes(
        ends,
        [
            [[WINNERS.index(end.winner)] for end in ends],
            [[bool(card_bets) and end.player_cards == 3] for end in ends],
            *(each.lines for each in met),
            *(line_matches(line, rules.tableau) for bet in card_bets for line in bet.lines),
        ],
        needed,
    )
    (winners,), (player_drew,), plain, others_hold = np.split(shared, [1, 2, 2 + len(met)])
    own = card_bets_of(card_bets, others_hold, player_drew)
    lines = np.full((len(bets), len(winners) + own.first_line[-1] + len(card_bets)), -1, np.int64)
    lines[~on_cards, : len(winners)] = plain
    for row, bet, first in zip(np.flatnonzero(on_cards), card_bets, own.first_code, strict=True):
        lines[row, first : first + len(bet.lines) + 1] = range(len(bet.lines) + 1)
    among = np.where(on_cards, on_cards.cumsum() - 1, -1)
    return Meanings(lines, winners.astype(np.int64), _wardrobe(rules, needed, dressed), own, among)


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
    by_code, dressed = np.unique(table.reshape(len(table), -1), axis=1, return_inverse=True)
    return by_code, dressed.reshape(_END_CODES, -1)


def _starts(rules: RuleSet) -> Array:
    counts = (rules.decks * sum(card.value == value for card in DECK) for value in range(10))
    return np.array([0, *accumulate(counts)])


def _wardrobe(rules: RuleSet, needed: bool, codes: Array) -> Wardrobe:
    kinds = [
        [PAIR_KINDS.index(pair_kind(str(a.suit), str(b.suit))) * (a.rank == b.rank) for b in DECK]
        for a in DECK
    ]
    pairings = [
        [
            [PAIRINGS.index((p, b, same and "none" not in (p, b))) for same in (False, True)]
            for b in PAIR_KINDS
        ]
        for p in PAIR_KINDS
    ]
    by_value = sorted(list(range(len(DECK))) * rules.decks, key=lambda card: DECK[card].value)
    ranks = [RANKS.index(card.rank) for card in DECK]
    small = (np.array(each, np.uint8) for each in (kinds, ranks, pairings))
    return Wardrobe(
        needed, np.array(by_value, np.uint8), _starts(rules), *small, codes.astype(np.int16)
    )  # type: ignore[call-arg]
