"""The signals that ask a process to stop."""

import signal
from collections.abc import Callable, Iterator
from contextlib import contextmanager

_NAMES = "SIGINT", "SIGTERM", "SIGHUP", "SIGBREAK"  # no system has all four


@contextmanager
def on_stop(action: Callable[[], object]) -> Iterator[None]:
    """Act on the first of them. From then on all are ignored, so that none cuts the stop short."""

    def stop(*_: object) -> None:
        for number in before:
            signal.signal(number, _do_nothing)  # Python complains if a pending one is SIG_IGN
        action()

    numbers = (getattr(signal, name) for name in _NAMES if hasattr(signal, name))
    # One that is ignored already stays so, as `nohup` expects.
    before = {n: was for n in numbers if (was := signal.getsignal(n)) is not signal.SIG_IGN}
    for number in before:
        signal.signal(number, stop)
    try:
        yield
    finally:
        for number, was in before.items():
            signal.signal(number, was if signal.getsignal(number) is stop else signal.SIG_IGN)


def _do_nothing(*_: object) -> None:
    pass
