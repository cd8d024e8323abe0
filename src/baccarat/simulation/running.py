"""Handing out a job's pieces: to threads, or to a Dask cluster."""

import os
import time
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import CancelledError, ThreadPoolExecutor
from contextlib import contextmanager
from dataclasses import replace
from functools import partial
from typing import Any

import numpy as np

from baccarat.common.errors import IllegalActionError, MalformedInputError
from baccarat.common.sentences import say
from baccarat.records.model import RecordedShoe
from baccarat.simulation.entrants import Entrant
from baccarat.simulation.figures import simulation_of, system_figures
from baccarat.simulation.job import Job
from baccarat.simulation.parts import Part, system_part
from baccarat.simulation.playing import Wager, play_session
from baccarat.simulation.results import Simulation
from baccarat.simulation.session import check_whole
from baccarat.simulation.work import do_piece, piece_size

MOST_WORKERS = 1024
_CLUSTER_PIECES = 256  # handed out ahead of the one awaited


def run(
    job: Job,
    workers: int | None = None,
    scheduler: str | None = None,
    progress: Callable[[int], None] = lambda done: None,
    stopped: Callable[[], bool] = lambda: False,
) -> Simulation:
    """Once `stopped`, it gives what it has: a run of the first so many shoes or sessions."""
    if workers is not None:
        check_whole(workers, "workers", MOST_WORKERS)
    total = do_piece(job, 0, 0)  # loads the kernels, which is start-up and not dealing
    step = piece_size(job)
    pieces = ((first, min(step, job.size - first)) for first in range(0, job.size, step))
    dealers = _cluster(scheduler, job) if scheduler else _threads(workers or _cores(), job)
    with dealers as (submit, ahead):
        started = time.perf_counter()
        waiting = deque(submit(*piece) for _, piece in zip(range(ahead), pieces, strict=False))
        while waiting and not (total.done and stopped()):
            try:
                part: Part = waiting.popleft()()
            except KeyboardInterrupt:
                if total.done and stopped():
                    break
                raise
            if piece := next(pieces, None):
                waiting.append(submit(*piece))
            total.add(part)
            progress(total.done)
        seconds = time.perf_counter() - started
    return simulation_of(job, total, seconds)


def replay(
    job: Job,
    shoes: Sequence[RecordedShoe],
    across_shoes: bool,
    watch: Callable[[RecordedShoe, Wager], None] | None = None,
) -> Simulation:
    """Each shoe is a session; or sessions of the job's length run on across them."""
    assert job.terms is not None
    started, sessions = time.perf_counter(), [[shoe] for shoe in shoes if shoe.coups]
    if not sessions:
        raise MalformedInputError(say("nothing-to-replay", "There are no coups to replay."))
    longest = max(len(shoe.coups) for shoe in shoes)
    terms = job.terms if across_shoes else job.terms._replace(coups=longest)
    if across_shoes:
        sessions, room = [], 0
        for shoe in shoes:
            coups = shoe.coups
            while coups:
                if not room:
                    sessions, room = [*sessions, []], terms.coups
                sessions[-1].append(replace(shoe, coups=coups[:room]))
                coups, room = coups[room:], max(room - len(coups), 0)

    def play(entrant: Entrant, session: list[RecordedShoe]) -> tuple[list[int], list[int]]:
        coups = [shoe.coups for shoe in session]
        tell = (lambda place, wager: watch(session[place], wager)) if watch else None
        return play_session(entrant, job.rules, terms, coups, tell)

    systems = {}
    for entrant in job.entrants:
        played = zip(*(play(entrant, session) for session in sessions), strict=True)
        figures, traces = map(np.array, played)
        systems[entrant.name] = system_figures(
            system_part(figures, traces, 0), len(sessions), terms
        )
    coups_in_all, seconds = sum(len(shoe.coups) for shoe in shoes), time.perf_counter() - started
    return Simulation(
        job.rules.name, job.rules.decks, None, len(shoes), coups_in_all, seconds, False, {}, systems
    )


def _cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


@contextmanager
def _threads(count: int, job: Job) -> Iterator[tuple[Callable[[int, int], Any], int]]:
    """The kernels run without the interpreter's lock."""
    if job.in_python:  # threads would not speed it up, and Ctrl-C could not reach it there
        yield lambda first, size: partial(do_piece, job, first, size), 1
        return
    pool = ThreadPoolExecutor(count)
    try:
        yield lambda first, size: pool.submit(do_piece, job, first, size).result, 3 * count
    finally:
        pool.shutdown(wait=False, cancel_futures=True)


@contextmanager
def _cluster(address: str, job: Job) -> Iterator[tuple[Callable[[int, int], Any], int]]:
    """Dask deals a lost worker's pieces again elsewhere."""
    try:
        from distributed import Client
    except ImportError:
        raise IllegalActionError(
            say("no-dask", 'A cluster needs Dask. In a clone, run: pip install ".[cluster]"')
        ) from None
    try:
        with Client(address, timeout=10, set_as_default=False) as client:
            client.wait_for_workers(1, timeout=30)
            # A partial keeps Dask from looking inside the job for keys of its own.
            work = partial(do_piece, job)
            yield (
                lambda first, size: (
                    client.submit(work, first, size, pure=False, priority=-first).result
                ),
                _CLUSTER_PIECES,
            )
    except (OSError, ValueError, CancelledError) as error:
        if isinstance(error, MalformedInputError):
            raise
        raise IllegalActionError(
            say(
                "cluster-unusable",
                "The cluster at {address} cannot be used: {cause}",
                address=address,
                cause=error,
            )
        ) from None
