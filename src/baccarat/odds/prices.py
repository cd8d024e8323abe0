"""The answers that the odds give. Importing them does not load NumPy."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from fractions import Fraction

from baccarat.common.exports import AsRows, Drawn
from baccarat.game.cards import Card
from baccarat.game.coup import Winner
from baccarat.game.paytable import BetResult


@dataclass(frozen=True, slots=True)
class LineOdds:
    """One row of a pay table, as analysts publish it."""

    when: str
    pays: str
    result: BetResult
    ways: int
    chance: Fraction
    returns: Fraction
    """The row's share of the bettor's expectation, for a stake of 1."""
    warning: str | None = None
    """Why the line can never pay, if it cannot."""


@dataclass(frozen=True, slots=True)
class BetOdds(AsRows, Drawn):
    """One bet's odds. Where it cannot be priced, the figures are None and `reason` says why."""

    bet: str
    house_edge: Fraction | None = None
    standard_deviation: float | None = None
    win: Fraction | None = None
    push: Fraction | None = None
    lose: Fraction | None = None
    lines: tuple[LineOdds, ...] = field(default=(), repr=False)
    """The pay table's lines, and last a row for the deals that match none."""
    reason: str | None = None
    label: str = field(default="", repr=False, compare=False)


@dataclass(frozen=True, slots=True)
class Odds(AsRows, Drawn):
    """The odds of the next coup, or of the one in play."""

    cards_left: int
    ways: Mapping[Winner, int]
    """How many ordered six-card deals end each way, less any cards that are showing."""
    bets: Mapping[str, BetOdds]
    rules: str = field(default="", repr=False, compare=False)
    """The rule set's name."""
    decks: int = field(default=0, repr=False, compare=False)
    player: tuple[Card, ...] = field(default=(), repr=False, compare=False)
    banker: tuple[Card, ...] = field(default=(), repr=False, compare=False)
    """Each hand's cards that are showing, in mid-coup."""

    @property
    def cheapest(self) -> str | None:
        """The bet with the lowest house edge, of those that can be priced."""
        if any(b.house_edge is None and not b.reason for b in self.bets.values()):
            return None  # a page has put that one off
        edges = {name: b.house_edge for name, b in self.bets.items() if b.house_edge is not None}
        return min(edges, key=edges.__getitem__, default=None)
