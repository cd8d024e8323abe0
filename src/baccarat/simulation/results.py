"""What a simulation found. Importing this loads no NumPy."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from decimal import Decimal
from typing import Any

from baccarat.common.exports import AsRows


@dataclass(frozen=True, slots=True)
class CountRow:
    """All the coups at one true count, bet on or not."""

    true_count: int
    """Rounded down. The first and last rows take in everything beyond them."""
    coups: int
    house_edge: float


@dataclass(frozen=True, slots=True)
class RunningCountRow:
    """The same, by running count."""

    running_count: int
    coups: int
    house_edge: float


@dataclass(frozen=True, slots=True)
class MainBetCost:
    """What a required main bet takes from a side bet's winnings, in its units a shoe."""

    cost_when_betting: float
    """If it is made only on the coups on which the side bet is."""
    cost_on_every_coup: float
    left_when_betting: float
    left_on_every_coup: float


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
    by_running_count: tuple[RunningCountRow, ...] = field(default=(), repr=False)
    main_bet: MainBetCost | None = None


@dataclass(frozen=True, slots=True)
class TraceRow:
    """One bet of a session, or a coup that it sat out."""

    session: int
    shoe: int
    coup: int
    winner: str
    bet: str | None
    stake: Decimal
    net: Decimal
    balance: Decimal
    player_cards: str
    banker_cards: str
    note: str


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
    intervals: Mapping[str, tuple[float, float]] = field(default_factory=dict, repr=False)
    """95%, for each of the four shares."""
    worst_session: int = 1
    best_session: int = 1
    """Their numbers, from 1."""
    title: str = field(default="", compare=False)
    description: str = field(default="", repr=False, compare=False)
    exact_edges: Mapping[str, float | None] = field(default_factory=dict, repr=False, compare=False)
    """From a full shoe, of each bet that it can make. These three are empty for one in Python."""
    each_session: Any = field(default=None, repr=False, compare=False)
    """If they were kept, a NumPy array: `net`, `staked`, `drawdown`, `coups`, `bets`, `ending`."""
    trace: tuple[TraceRow, ...] = field(default=(), repr=False, compare=False)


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


@dataclass(frozen=True, slots=True)
class DerivedRow:
    """The coups from one true count up to another. The first and last rows take in all beyond."""

    true_count: int
    up_to: int
    """The same count, unless the table would be too long with a row for each."""
    share: float
    house_edge: float
    standard_error: float | None
    total_share: float
    total_house_edge: float
    total_units_per_100: float
    total_error: float | None
    """The totals are of this row and those above it: what its count would give as the trigger."""


@dataclass(frozen=True, slots=True)
class DerivedCount(AsRows):
    """A count and what it wins, at one unit a bet. Each 100 coups are dealt, not all bet."""

    rules: str
    decks: int
    cut_card: int
    bet: str
    seed: int
    shoes: int
    coups: int
    level: int
    tags: tuple[int, ...]
    """Ace to ten, or ace to king if ranks matter."""
    trigger: int
    share: float
    """Of all coups, those bet."""
    house_edge: float | None
    house_edge_error: float | None
    units_per_100: float
    standard_error: float | None
    """Of `units_per_100`."""
    standard_deviation: float
    """Of 100 coups."""
    desirability: float
    perfect_units_per_100: float
    efficiency: float
    risk: float
    bankroll: int | None
    """The units that keep the risk of ruin to `risk`. None unless the count wins."""
    countable: bool
    verdict: str = field(repr=False)
    by_true_count: tuple[DerivedRow, ...] = field(repr=False)
