"""Timing and memory, shared by the benchmarks."""

import os
import resource
import subprocess
import sys
import time
from statistics import median


def seconds(work):
    start = time.perf_counter()
    work()
    return time.perf_counter() - start


def best_of(rounds, *works):
    """The shortest time of each, taken in turns so that a busy moment hits them alike."""
    times = [[seconds(work) for work in works] for _ in range(rounds)]
    return [min(column) for column in zip(*times, strict=True)]


def peak_megabytes():
    unit = 1 if sys.platform == "darwin" else 1024
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * unit / 1e6


def command_seconds(*arguments, runs=15):
    """The median time of a whole command, from starting Python to its exit."""
    command = [sys.executable, "-m", "baccarat", *arguments]
    usual = {name: value for name, value in os.environ.items() if name != "PYTHONDONTWRITEBYTECODE"}
    subprocess.run(
        command, capture_output=True, check=True, env=usual
    )  # caches, as an install does
    return median(
        seconds(lambda: subprocess.run(command, capture_output=True, check=True))
        for _ in range(runs)
    )
