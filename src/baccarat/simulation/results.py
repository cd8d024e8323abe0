"""What a simulation found. Importing this loads no NumPy."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from decimal import Decimal

from baccarat.common.exports import AsRows


@dataclass(frozen=True, slots=True)
class CountRow:
    """All the coups at one true count, bet on or not."""

    true_count: int
    """Rounded down. The first and last rows take in everything beyond them."""
    coups: int
    house_edge: float


@dataclass(frozen=True, slots=True)
class PerfectPlay:
    """Betting whenever the exact odds of the unseen cards favour it: the ceiling for any count."""

    share: float
    house_edge: float | None
    units_a_shoe: float
    standard_error: float | None
    """Of `units_a_shoe`."""


@dataclass(frozen=True, slots=True)
class BetFigures:
    """A stake of one unit, without rounding. A figure is None where there is too little to tell."""

    placed: int
    share: float
    """Of all coups."""
    net_units: float
    units_a_shoe: float
    house_edge: float | None
    standard_error: float | None
    interval: tuple[float, float] | None
    """95%."""
    exact_edge: float | None
    """From a full shoe. None for a bet too complex to price exactly."""
    by_true_count: tuple[CountRow, ...] = field(default=(), repr=False)
    perfect_play: PerfectPlay | None = None


@dataclass(frozen=True, slots=True)
class SystemFigures:
    sessions: int
    ruined: float
    stopped: float
    reached_goal: float
    ahead: float
    """Each a share of the sessions."""
    mean_result: Decimal
    mean_staked: Decimal
    loss_per_unit: float | None
    standard_error: float | None
    """Of `loss_per_unit`."""
    bets: int
    at_limit: int
    """Bets that were moved to a table limit."""
    short: int
    """Bets that were cut to the balance."""
    results: Mapping[int, Decimal]
    drawdowns: Mapping[int, Decimal]
    coups_lasted: Mapping[int, int]
    """Each by percentile."""
    band_coups: tuple[int, ...] = field(repr=False)
    bands: Mapping[int, tuple[Decimal, ...]] = field(repr=False)
    """By percentile, the balance after each of `band_coups`."""
    spread: tuple[tuple[Decimal, Decimal, int], ...] = field(repr=False)
    """From, to, and the sessions whose result lay between."""
    verdict: str = field(repr=False)


@dataclass(frozen=True, slots=True)
class Simulation(AsRows):
    rules: str
    decks: int
    seed: int | None
    """None for a record."""
    shoes: int
    coups: int
    seconds: float
    """Dealing only, without start-up."""
    partial: bool
    bets: Mapping[str, BetFigures]
    systems: Mapping[str, SystemFigures]
