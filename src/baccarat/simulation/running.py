"""Running a job, piece by piece."""

import time
from collections.abc import Callable
from functools import partial

from baccarat.simulation.bet_figures import bet_figures
from baccarat.simulation.job import Job
from baccarat.simulation.pieces import do_piece, piece_size
from baccarat.simulation.results import Simulation
from baccarat.simulation.system_figures import system_figures
from baccarat.simulation.workers import workers_for


def run(
    job: Job,
    workers: int | None = None,
    scheduler: str | None = None,
    progress: Callable[[int], None] = lambda done: None,
    stopped: Callable[[], bool] = lambda: False,
) -> Simulation:
    """Once `stopped`, it gives what it has: a run of the first so many shoes or sessions."""
    pool = workers_for(workers, scheduler, job.in_python)
    total = do_piece(job, 0, 0)  # loads the kernels, which is start-up and not dealing
    progress(0)
    step = piece_size(job)
    pieces = (
        partial(do_piece, job, first, min(step, job.size - first))
        for first in range(0, job.size, step)
    )
    with pool as dealers:
        started, parts = time.perf_counter(), dealers.results(pieces)
        while total.done < job.size and not (total.done and stopped()):
            try:
                part = next(parts)
            except KeyboardInterrupt:
                if total.done and stopped():
                    break
                raise
            total.add(part)
            progress(total.done)
        seconds = time.perf_counter() - started
    (totals,) = total.sums.totals
    return Simulation(
        rules=job.rules.name,
        decks=job.rules.decks,
        seed=job.seed,
        shoes=int(totals["shoes"]),
        coups=int(totals["coups"]),
        seconds=seconds,
        partial=total.done < job.size,
        bets={bet.name: bet_figures(job, place, total) for place, bet in enumerate(job.bets)},
        systems={
            system.name: system_figures(system, job, job.terms, part)
            for system, part in zip(job.systems, total.systems, strict=True)
            if job.terms
        },
    )
