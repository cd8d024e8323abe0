"""A process that makes calls for the server, one at a time. `workers.py` is the other end."""

import faulthandler
import os
import pickle
import sys
from contextlib import suppress

from baccarat.common.errors import BaccaratError

HEADER_BYTES = 8


def framed(message: object) -> bytes:
    """Its length, and then its pickle."""
    data = pickle.dumps(message)
    return len(data).to_bytes(HEADER_BYTES) + data


def main(seconds: float, memory: int) -> None:
    os.environ["OPENBLAS_NUM_THREADS"] = "1"  # NumPy would reserve memory for every core
    _limit_memory(memory)
    calls, answers, sys.stdout = sys.stdin.buffer, sys.stdout.buffer, sys.stderr
    nowhere = os.open(os.devnull, os.O_WRONLY)
    while size := int.from_bytes(calls.read(HEADER_BYTES)):
        # In case the server has died. This timer fires even inside a regular expression.
        faulthandler.dump_traceback_later(seconds + 1, exit=True, file=nowhere)
        answers.write(framed(_answer(calls.read(size))))
        answers.flush()
        faulthandler.cancel_dump_traceback_later()


def _answer(call: bytes) -> object:
    try:
        return pickle.loads(call)()
    except BaccaratError as error:
        return error


def _limit_memory(memory: int) -> None:
    """Windows has no such limit, and macOS may refuse it."""
    with suppress(ImportError, ValueError, OSError):
        import resource

        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
        resource.setrlimit(resource.RLIMIT_AS, (memory, memory))


if __name__ == "__main__":
    with suppress(MemoryError, BrokenPipeError):
        main(float(sys.argv[1]), int(sys.argv[2]))
