"""A flat bet's edge and its error, from the tallies."""

from collections.abc import Iterator, Sequence
from fractions import Fraction
from operator import mul

from baccarat.game.paytable import Bet, unit_net
from baccarat.odds.pricing import line_pays
from baccarat.simulation.counting.perfect import perfect_figures
from baccarat.simulation.counts import HIGHEST_COUNT, Count
from baccarat.simulation.exact_edges import exact_edge
from baccarat.simulation.job import Job
from baccarat.simulation.parts import Part
from baccarat.simulation.preparing.jobs import prepared
from baccarat.simulation.results import BetFigures, CountRow, MainBetCost, RunningCountRow
from baccarat.simulation.sampling_error import error_of_ratio, t_quantile


def bet_figures(job: Job, place: int, part: Part) -> BetFigures:
    (bet, count), (shoes, coups, batches) = job.tallied[place], part.sums.totals[0].item()
    counts, squares = part.sums.lines[place].tolist(), part.sums.squares[place].tolist()
    placed, net = sum(counts), _net(bet, counts)
    edge = error = interval = None
    if placed:
        gaps = list(enumerate(each - net / placed for each in _nets(bet)))
        residual = sum((a * b * squares[i][j] for i, a in gaps for j, b in gaps), Fraction())
        edge, error = float(-net / placed), error_of_ratio(residual, placed, batches)
        if error:
            margin = error * t_quantile(batches - 1)
            interval = edge - margin, edge + margin
    rows = list(_by_count(job, place, part, count) if count else ())
    running = count and count.running
    return BetFigures(
        placed=placed,
        share=placed / coups,
        net_units=float(net),
        units_a_shoe=float(net / shoes),
        house_edge=edge,
        standard_error=error,
        interval=interval,
        exact_edge=exact_edge(bet, job.rules),
        by_true_count=tuple(CountRow(*row) for row in rows if not running),
        by_running_count=tuple(RunningCountRow(*row) for row in rows if running),
        perfect_play=perfect_figures(part.perfect, bet, shoes, coups) if job.perfect else None,
        main_bet=_main_bet(job, part, count, net / shoes),
    )


def _nets(bet: Bet) -> list[Fraction]:
    return [unit_net(bet, pays) for pays in line_pays(bet)]


def _net(bet: Bet, counts: Sequence[int]) -> Fraction:
    """From the coups that reached each line."""
    return sum(map(mul, _nets(bet), counts), Fraction())


def _by_count(job: Job, place: int, part: Part, count: Count) -> Iterator[tuple[int, int, float]]:
    bet, flat_bets = job.bets[place], prepared(job).flat_bets
    lines, by_code = flat_bets.lines[place], part.sums.by_count[flat_bets.tally_of[place]]
    for value, row in enumerate(by_code, count.middle - HIGHEST_COUNT):
        counts = [int(row[lines == line].sum()) for line in range(len(bet.lines) + 1)]
        if seen := sum(counts):
            yield value, seen, float(-_net(bet, counts) / seen)


def _main_bet(job: Job, part: Part, count: Count | None, won: Fraction) -> MainBetCost | None:
    if not (main := job.main_bet):
        return None
    places = (job.tallied.index((main, each), len(job.bets)) for each in (count, None))
    scale = Fraction(job.main_units) / int(part.sums.totals[0]["shoes"])
    beside, always = (-scale * _net(main, part.sums.lines[place].tolist()) for place in places)
    return MainBetCost(
        cost_when_betting=float(beside),
        cost_on_every_coup=float(always),
        left_when_betting=float(won - beside),
        left_on_every_coup=float(won - always),
    )
