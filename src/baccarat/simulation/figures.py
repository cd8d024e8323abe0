"""From sums of integers to edges, errors and percentiles."""

from bisect import bisect_left
from collections import Counter
from decimal import Decimal
from fractions import Fraction
from itertools import accumulate
from math import ceil, sqrt

import numpy as np

from baccarat.game.money import from_cents
from baccarat.game.paytable import Bet, unit_net
from baccarat.game.rules import RuleSet
from baccarat.odds.composition import what_is_left
from baccarat.odds.exact import expectation
from baccarat.odds.pricing import line_pays
from baccarat.odds.unpriced import UnpricedError
from baccarat.simulation import session as s
from baccarat.simulation.job import Job
from baccarat.simulation.kernels.tally import HIGHEST_COUNT
from baccarat.simulation.parts import Part, SystemPart
from baccarat.simulation.results import BetFigures, CountRow, PerfectPlay, Simulation, SystemFigures
from baccarat.simulation.work import GAIN_SCALE, meanings

PERCENTILES = (5, 25, 50, 75, 95)
_BARS = 40


def simulation_of(job: Job, part: Part, seconds: float) -> Simulation:
    bets = {bet.name: _bet(job, place, part) for place, bet in enumerate(job.bets)}
    systems = {
        entrant.name: system_figures(found, part.done, job.terms)
        for entrant, found in zip(job.entrants, part.systems, strict=True)
        if job.terms
    }
    coups, partial = int(part.sums.totals[0]), part.done < job.size
    return Simulation(
        job.rules.name,
        job.rules.decks,
        job.seed,
        part.shoes,
        coups,
        seconds,
        partial,
        bets,
        systems,
    )


def _error_of_ratio(residual: Fraction, total: int, batches: int) -> float | None:
    """From the sum over independent batches of (top - ratio * bottom) squared."""
    return sqrt(residual * batches / (batches - 1)) / total if batches > 1 and residual else None


def _t_quantile(freedom: int) -> float:
    """For a 95% interval. SciPy is slow to load, and past 100 Fisher's series is as good."""
    if freedom < 100:
        from scipy.special import stdtrit

        return round(float(stdtrit(freedom, 0.975)), 6)
    return 1.959964 + 2.372272 / freedom + 2.8225 / freedom**2


def _bet(job: Job, place: int, part: Part) -> BetFigures:
    bet, (coups, batches) = job.bets[place], map(int, part.sums.totals)
    nets = [unit_net(bet, pays) for pays in line_pays(bet)]
    counts, squares = part.sums.lines[place].tolist(), part.sums.squares[place].tolist()
    placed, net = (
        sum(counts),
        sum((net * count for net, count in zip(nets, counts, strict=False)), Fraction()),
    )
    edge = error = interval = None
    if placed:
        gaps = list(enumerate(each - net / placed for each in nets))
        residual = sum((a * b * squares[i][j] for i, a in gaps for j, b in gaps), Fraction())
        edge, error = float(-net / placed), _error_of_ratio(residual, placed, batches)
        if error:
            reach = error * _t_quantile(batches - 1)
            interval = edge - reach, edge + reach
    rows, lines = [], meanings(job).lines[place]
    for row, by_code in enumerate(part.sums.by_count[:, lines >= 0].tolist()):
        if seen := sum(by_code):
            gain = sum(
                nets[line] * n for line, n in zip(lines[lines >= 0], by_code, strict=True) if n
            )
            rows.append(CountRow(row - HIGHEST_COUNT, seen, float(-gain / seen)))
    return BetFigures(
        placed=placed,
        share=placed / coups,
        net_units=float(net),
        units_a_shoe=float(net / part.shoes),
        house_edge=edge,
        standard_error=error,
        interval=interval,
        exact_edge=_exact_edge(bet, job.rules),
        by_true_count=tuple(rows),
        perfect_play=_perfect(part, place, coups) if job.perfect else None,
    )


def _exact_edge(bet: Bet, rules: RuleSet) -> float | None:
    try:
        return float(-expectation(bet, rules.tableau, what_is_left(rules.decks)))
    except UnpricedError:
        return None


def _perfect(part: Part, place: int, coups: int) -> PerfectPlay:
    placed, gain, square = (part.perfect[place, name] for name in ("placed", "gain", "gain gain"))
    error = _error_of_ratio(
        square - Fraction(gain**2, part.shoes), part.shoes * GAIN_SCALE, part.shoes
    )
    edge = -gain / GAIN_SCALE / placed if placed else None
    return PerfectPlay(placed / coups, edge, gain / GAIN_SCALE / part.shoes, error)


def system_figures(part: SystemPart, sessions: int, terms: s.Terms) -> SystemFigures:
    totals, loss, error = part.totals, None, None
    if totals["staked"]:
        ratio = Fraction(totals["net"], totals["staked"])
        residual = (
            totals["net net"]
            - 2 * ratio * totals["net staked"]
            + ratio**2 * totals["staked staked"]
        )
        loss, error = float(-ratio), _error_of_ratio(residual, totals["staked"], sessions)
    ranked = np.sort(np.concatenate(part.traces), axis=0)
    points = {0: -1} | {s.point_after(point, terms.coups): point for point in range(s.POINTS)}
    bands = {}
    for percentile in PERCENTILES:
        balances = [*ranked[ceil(percentile * len(ranked) / 100) - 1].tolist(), terms.bankroll]
        bands[percentile] = tuple(from_cents(balances[point]) for point in points.values())
    mean = from_cents(round(Fraction(totals["net"], sessions)))
    ahead, ruined = totals["ahead"] / sessions, totals[s.RUINED] / sessions
    verdict = (
        f"{ahead:.1%} of sessions ended ahead and {ruined:.1%} in ruin. "
        f"The average one {'won' if mean > 0 else 'lost'} {abs(mean):,}"
    )
    if loss is not None:
        doubt = f" (give or take {2 * error:.2%})" if error else ""
        verdict += f", which is {abs(loss):.2%}{doubt} of all that it staked"
    return SystemFigures(
        sessions=sessions,
        ruined=ruined,
        stopped=totals[s.STOPPED] / sessions,
        reached_goal=totals[s.GOAL] / sessions,
        ahead=ahead,
        mean_result=mean,
        mean_staked=from_cents(round(Fraction(totals["staked"], sessions))),
        loss_per_unit=loss,
        standard_error=error,
        bets=totals["bets"],
        at_limit=totals["at limit"],
        short=totals["short"],
        results={each: from_cents(_percentile(part.results, each)) for each in PERCENTILES},
        drawdowns={each: from_cents(_percentile(part.drawdowns, each)) for each in PERCENTILES},
        coups_lasted={each: _percentile(part.lengths, each) for each in PERCENTILES},
        band_coups=tuple(points),
        bands=bands,
        spread=_spread(part.results),
        verdict=f"{verdict}.",
    )


def _percentile(counts: Counter[int], percent: float) -> int:
    values = sorted(counts)
    ranks = list(accumulate(counts[value] for value in values))
    return values[bisect_left(ranks, ceil(percent * ranks[-1] / 100))]


def _spread(results: Counter[int]) -> tuple[tuple[Decimal, Decimal, int], ...]:
    """Bars of a round width. The last takes in the rare results beyond it."""
    low, high = min(results), _percentile(results, 99.9)
    widths = (step * 10**power for power in range(19) for step in (1, 2, 5))
    width = next(width for width in widths if width * _BARS > high - low)
    bars = Counter[int]()
    for value, count in results.items():
        bars[min(value, high) // width] += count
    numbers = range(low // width, high // width + 1)
    return tuple((from_cents(n * width), from_cents((n + 1) * width), bars[n]) for n in numbers)
