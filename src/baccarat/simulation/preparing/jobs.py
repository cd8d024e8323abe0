"""Everything that the kernels need for a job, made once in each process."""

from dataclasses import dataclass
from functools import lru_cache

import numpy as np

from baccarat.game.rulefile import find_bet
from baccarat.simulation.counts import HIGHEST_COUNT
from baccarat.simulation.job import Job
from baccarat.simulation.kernels.choices import Choosers
from baccarat.simulation.kernels.lanes import LANES
from baccarat.simulation.kernels.stakes import Stakes
from baccarat.simulation.kernels.tally import BATCH, TALLY, TOTALS, FlatBets, Sums
from baccarat.simulation.preparing.choices import choosers_of
from baccarat.simulation.preparing.rounds import RoundTables, round_tables
from baccarat.simulation.preparing.stakes import stakes_of

_ENOUGH_BATCHES = 200


@dataclass(frozen=True, slots=True)
class Prepared:
    tables: RoundTables
    flat_bets: FlatBets
    choosers: Choosers
    stakes: Stakes
    most_lines: int

    def new_sums(self) -> Sums:
        (bets, codes), lines = self.flat_bets.lines.shape, self.most_lines
        rows = 2 * HIGHEST_COUNT + 1 if self.tables.counts else 0
        shapes = (bets, lines), (bets, lines, lines), (len(self.flat_bets.tallies), rows, codes)
        return Sums(np.zeros(1, TOTALS), *(np.zeros(shape, np.int64) for shape in shapes))


@lru_cache(maxsize=4)
def prepared(job: Job) -> Prepared:
    systems = {
        each: [find_bet(job.rules, bet) for bet in each.definition.bets] for each in job.defined
    }
    staked = [bet for bets in systems.values() for bet in bets]
    tables = round_tables(
        job.rules,
        [*(bet for bet, _ in job.tallied), *staked],
        [job.counts.of(bet.name) for bet in (*job.bets, *staked)],
        [each.definition.choose.road for each in systems],
    )
    stakes = stakes_of(systems, job.rules, job.terms.unit if job.terms else 0)
    choosers = choosers_of(systems, stakes.outcomes["name"], job.counts, tables)
    most_lines = 1 + max(len(bet.lines) for bet, _ in job.tallied)
    return Prepared(tables, _flat_bets(job, tables), choosers, stakes, most_lines)


def _flat_bets(job: Job, tables: RoundTables) -> FlatBets:
    codes = [tables.codes.bets[bet] for bet, _ in job.tallied]
    keys = [(each.plane, count) for each, (_, count) in zip(codes, job.tallied, strict=True)]
    shared = list(dict.fromkeys(keys))
    tallies = np.zeros(len(shared), TALLY)
    for tally, (plane, count) in zip(tallies, shared, strict=True):
        tally["codes"], tally["counted"] = plane, bool(count)
        if count:
            tally["calls"], tally["rows"] = tables.counts[count][["calls", "rows"]].item()
    lines = np.full((len(codes), max(len(each.lines) for each in codes)), -1, np.int64)
    for row, each in zip(lines, codes, strict=True):
        row[1 : len(each.lines)] = each.lines[1:]
    each_lane = job.size < _ENOUGH_BATCHES * (LANES if job.terms else BATCH)
    return FlatBets(tallies, np.array(list(map(shared.index, keys))), lines, each_lane)
