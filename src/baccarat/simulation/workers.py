"""Handing pieces of work to threads or to a Dask cluster, and taking their results in order."""

import os
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import CancelledError, ThreadPoolExecutor
from contextlib import AbstractContextManager, contextmanager
from dataclasses import dataclass
from functools import partial
from itertools import count, islice
from typing import Any, TypeVar

from baccarat.common.errors import IllegalActionError, MalformedInputError
from baccarat.common.sentences import say
from baccarat.simulation.terms import check_whole

MOST_WORKERS = 1024
_CLUSTER_PIECES = 256

_T = TypeVar("_T")


@dataclass(frozen=True, slots=True)
class Workers:
    submit: Callable[[Callable[[], Any]], Callable[[], Any]]
    """Starts a piece, and gives the means of waiting for it."""
    ahead: int
    """Pieces handed out beyond the one that is awaited."""

    def results(self, pieces: Iterable[Callable[[], _T]]) -> Iterator[_T]:
        started = map(self.submit, pieces)
        waiting = deque(islice(started, self.ahead))
        while waiting:
            result = waiting.popleft()()
            waiting.extend(islice(started, 1))
            yield result


def workers_for(
    workers: int | None, scheduler: str | None, in_python: bool = False
) -> AbstractContextManager[Workers]:
    if workers is not None:
        check_whole(workers, "workers", MOST_WORKERS)
    return _cluster(scheduler) if scheduler else _threads(workers or _cores(), in_python)


def _cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


@contextmanager
def _threads(threads: int, in_python: bool) -> Iterator[Workers]:
    """The kernels run without the interpreter's lock."""
    if in_python:  # threads would not speed it up, and Ctrl-C could not reach it there
        yield Workers(lambda piece: piece, 1)
        return
    pool = ThreadPoolExecutor(threads)
    try:
        yield Workers(lambda piece: pool.submit(piece).result, 3 * threads)
    finally:
        pool.shutdown(wait=False, cancel_futures=True)


@contextmanager
def _cluster(address: str) -> Iterator[Workers]:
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
            submit, order = partial(client.submit, pure=False), count()
            yield Workers(
                lambda piece: submit(piece, priority=-next(order)).result, _CLUSTER_PIECES
            )
    except (OSError, ValueError, CancelledError) as error:
        if isinstance(error, MalformedInputError):
            raise
        fault = say("cluster-unusable", "The cluster at {address} cannot be used: {cause}")
        raise IllegalActionError(fault.fill(address=address, cause=error)) from None
