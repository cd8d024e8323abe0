"""What the kernels need to know, worked out from the rule set by the rules engine."""

import inspect
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from hashlib import shake_256
from itertools import accumulate

import numpy as np

from baccarat.game.cards import BY_VALUE, DECK, RANKS
from baccarat.game.ends import PAIR_KINDS, PAIRINGS, ends_of
from baccarat.game.facts import pair_kind
from baccarat.game.paytable import Bet
from baccarat.game.rules import RuleSet
from baccarat.game.shoe import burn_count, coups_after_cut_card
from baccarat.game.tableau import NATURAL
from baccarat.odds.lines import lines_met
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
    """By bet and code."""
    winners: Array
    """By code, as places in WINNERS."""
    wardrobe: Wardrobe


def meanings_of(rules: RuleSet, bets: Sequence[Bet], whole_cards: bool = False) -> Meanings:
    ends, by_bet = ends_of(rules.tableau).facts, [lines_met(bet, rules.tableau) for bet in bets]
    code = inspect.unwrap(end_code)  # as plain Python
    codes = [
        code(e.player_total, e.banker_total, 2 - e.player_cards, 2 - e.banker_cards) for e in ends
    ]
    table = np.zeros((1 + len(bets), _END_CODES, len(PAIRINGS)), np.int64)
    table[0, codes] = np.array([WINNERS.index(end.winner) for end in ends])[:, None]
    for row, met in enumerate(by_bet, 1):
        table[row, codes] = met.lines
    needed = whole_cards or any(met.needs != "values" for met in by_bet)
    meanings, dressed = table[:, :, 0], np.zeros(_END_CODES, np.intp)
    if needed:  # outcomes that no bet tells apart share a code; no coup sorts first, and keeps 0
        meanings, dressed = np.unique(table.reshape(len(table), -1), axis=1, return_inverse=True)
    meanings = np.ascontiguousarray(meanings)
    return Meanings(
        meanings[1:], meanings[0], _wardrobe(rules, needed, dressed.reshape(_END_CODES, -1))
    )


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
