"""Whether a simulation of flat bets bears out the exact odds."""

from dataclasses import dataclass
from math import inf, sqrt
from typing import Literal

from baccarat.game.cards import DECK
from baccarat.odds.prices import BetOdds
from baccarat.simulation.results import Simulation

Verdict = Literal["agrees", "within-chance", "cut-card", "disagrees", "too-short", "unpriced"]

USUAL_GAP, WIDEST_GAP = 2, 4
"""In standard errors. Luck passes the first about once in 20, and the second once in 16,000."""
ENOUGH = 30
"""Of shoes, of wins or of one award, for luck to take the shape of a bell."""


@dataclass(frozen=True, slots=True)
class Confirmation:
    verdict: Verdict
    house_edge: float
    standard_error: float | None
    gap: float | None = None
    """The simulated edge less the exact one, in standard errors."""


def confirm(odds: BetOdds, run: Simulation) -> Confirmation:
    found = run.bets[odds.bet]
    edge = -found.net_units / found.placed
    if odds.house_edge is None or odds.standard_deviation is None:
        return Confirmation("unpriced", edge, found.standard_error)
    # A run that misses a rare award takes the bet for steadier than it is.
    error = max(found.standard_error or 0, odds.standard_deviation / sqrt(found.placed))
    apart = edge - float(odds.house_edge)
    gap = apart / error if error else inf if apart else 0
    verdict: Verdict = "disagrees"
    if run.shoes < ENOUGH or 0 < (odds.win or 0) * found.placed < ENOUGH:
        verdict = "too-short"
    elif abs(gap) <= USUAL_GAP:
        verdict = "agrees"
    elif abs(gap) <= WIDEST_GAP:
        verdict = "within-chance"
    elif abs(apart) <= WIDEST_GAP * error + _cut_card_effect(odds.standard_deviation, run.decks):
        verdict = "cut-card"
    return Confirmation(verdict, edge, error, gap)


def _cut_card_effect(deviation: float, decks: int) -> float:
    """How far dealing to a cut card may move an edge: shoes that begin with short coups deal more.

    It is measured, not derived. Small, the bet that it moves most, takes about half of this.
    """
    return deviation / (10 * decks * len(DECK))
