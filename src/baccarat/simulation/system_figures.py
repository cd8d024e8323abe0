"""A system's shares, percentiles and bands, from the sums of its sessions."""

from decimal import ROUND_HALF_UP, Decimal
from fractions import Fraction
from math import ceil

import numpy as np

from baccarat.common.sentences import Sentence, say
from baccarat.game.money import from_cents
from baccarat.game.rulefile import find_bet
from baccarat.records.intervals import exact_interval
from baccarat.simulation.exact_edges import exact_edge
from baccarat.simulation.job import Job
from baccarat.simulation.kernels.arrays import Array
from baccarat.simulation.parts import Histogram, SystemPart
from baccarat.simulation.results import SystemFigures
from baccarat.simulation.sampling_error import error_of_sums
from baccarat.simulation.systems.describing import describe
from baccarat.simulation.systems.finding import AnySystem, DefinedSystem
from baccarat.simulation.terms import ENDINGS, GOAL, POINTS, RUINED, STOP_LOSS, Terms, point_after

PERCENTILES = (5, 25, 50, 75, 95)

_BARS = 40
_SHARES = {
    "ruined": ENDINGS[RUINED],
    "stopped": ENDINGS[STOP_LOSS],
    "reached_goal": ENDINGS[GOAL],
    "ahead": "ahead",
}
_WON = say("verdict-won", "The average session won {amount}, which is {share} of all it staked.")
_LOST = say("verdict-lost", "The average session lost {amount}, which is {share} of all it staked.")
_EACH_SESSION = np.dtype(
    [
        *((name, np.float64) for name in ("net", "staked", "drawdown")),
        *((name, np.int64) for name in ("coups", "bets")),
        ("ending", np.str_, max(map(len, ENDINGS))),
    ]
)


def system_figures(system: AnySystem, job: Job, terms: Terms, part: SystemPart) -> SystemFigures:
    totals, rules = part.totals, job.rules
    sessions, net, staked = sum(totals[each] for each in ENDINGS), totals["net"], totals["staked"]
    loss = float(-Fraction(net, staked)) if staked else None
    squares = totals["net net"], totals["net staked"], totals["staked staked"]
    error = error_of_sums(net, staked, squares, sessions)
    mean = from_cents(round(Fraction(net, sessions)))
    shares = {name: totals[key] / sessions for name, key in _SHARES.items()}
    points = {0: -1} | {point_after(point, terms.span): point for point in range(POINTS)}
    defined = system.definition if isinstance(system, DefinedSystem) else None
    return SystemFigures(
        sessions=sessions,
        ruined=shares["ruined"],
        stopped=shares["stopped"],
        reached_goal=shares["reached_goal"],
        ahead=shares["ahead"],
        mean_result=mean,
        mean_staked=from_cents(round(Fraction(staked, sessions))),
        loss_per_unit=loss,
        standard_error=error,
        bets=totals["bets"],
        at_limit=totals["at_limit"],
        short=totals["short"],
        results={at: from_cents(_percentile(part.results, at)) for at in PERCENTILES},
        drawdowns={at: from_cents(_percentile(part.drawdowns, at)) for at in PERCENTILES},
        coups_lasted={at: _percentile(part.lengths, at) for at in PERCENTILES},
        band_coups=tuple(points),
        bands=_bands(part, terms, list(points.values())),
        spread=_spread(part.results),
        verdict=str(_verdict(shares, mean, loss, error)),
        intervals={
            name: exact_interval(totals[key], sessions, 0.025) for name, key in _SHARES.items()
        },
        worst_session=part.extremes[0][1],
        best_session=part.extremes[1][1],
        title=defined.name if defined else "",
        description=str(describe(defined, rules, job.counts)) if defined else "",
        exact_edges={
            name: exact_edge(find_bet(rules, name), rules)
            for name in (defined.bets if defined else ())
        },
        each_session=_each_session(np.concatenate(part.kept)) if part.kept else None,
    )


def _verdict(
    shares: dict[str, float], mean: Decimal, loss: float | None, error: float | None
) -> Sentence:
    if loss is None:
        return say("verdict-no-bets", "The system never made a bet.")
    ahead, ruined = (  # halves go up, as they do on the lab's page
        f"{Decimal(100 * shares[name]).quantize(Decimal('0.1'), ROUND_HALF_UP)}%"
        for name in ("ahead", "ruined")
    )
    # Translators: "ahead" is with a profit, and "in ruin" is with too little left to bet.
    endings = say("verdict-endings", "{ahead} of sessions ended ahead, and {ruined} in ruin.")
    share: Sentence | str = f"{abs(loss):.2%}"
    if error:
        # Translators: Both are percentages. It stands for {share} in "verdict-won" and "-lost".
        doubtful = say("verdict-margin", "{share} (give or take {margin})")
        share = doubtful.fill(share=share, margin=f"{2 * error:.2%}")
    average = (_WON if loss < 0 else _LOST).fill(amount=abs(mean), share=share)
    return endings.fill(ahead=ahead, ruined=ruined).then(average)


def _bands(part: SystemPart, terms: Terms, points: list[int]) -> dict[int, tuple[Decimal, ...]]:
    """Point -1 is the start."""
    ranked, bands = np.sort(np.concatenate(part.balances), axis=0), {}
    for percentile in PERCENTILES:
        balances = [*ranked[ceil(percentile * len(ranked) / 100) - 1].tolist(), terms.bankroll]
        bands[percentile] = tuple(from_cents(balances[point]) for point in points)
    return bands


def _percentile(histogram: Histogram, percent: float) -> int:
    values, counts = histogram.sorted()
    ranks = counts.cumsum()
    return int(values[np.searchsorted(ranks, ceil(percent * int(ranks[-1]) / 100))])


def _spread(results: Histogram) -> tuple[tuple[Decimal, Decimal, int], ...]:
    """Bars of a round width. The last takes in the rare results beyond it."""
    (values, counts), high = results.sorted(), _percentile(results, 99.9)
    low, widths = int(values[0]), (step * 10**power for power in range(19) for step in (1, 2, 5))
    width = next(width for width in widths if width * _BARS > high - low)
    bars = np.minimum(values, high) // width
    return tuple(
        (from_cents(bar * width), from_cents((bar + 1) * width), int(counts[bars == bar].sum()))
        for bar in range(low // width, high // width + 1)
    )


def _each_session(sessions: Array) -> Array:
    found = np.empty(len(sessions), _EACH_SESSION)
    for name in ("net", "staked", "drawdown"):
        found[name] = sessions[name] / 100
    found["coups"], found["bets"] = sessions["coups"], sessions["bets"]
    found["ending"] = np.array(ENDINGS)[sessions["ending"]]
    return found
