"""`roads` and `convert` as whole commands, at three sizes. Time should grow in step with size."""

import os
import tempfile
from pathlib import Path

from measure import command_seconds

import baccarat

SIZES = 125, 500, 2000


def row(title, times):
    print(f"{title:<22}", *(f"{each:>12}" for each in times), flush=True)


def measure(title, records, command, *options):
    times = (command_seconds(command, record, *options, runs=1) for record in records)
    row(title, [f"{taken:.1f} s" for taken in times])


with tempfile.TemporaryDirectory() as folder:
    shoes = [list(baccarat.new_shoe(seed=seed).coups()) for seed in range(max(SIZES))]
    records = [Path(folder, f"{size}.txt") for size in SIZES]
    for size, record in zip(SIZES, records, strict=True):
        baccarat.write_record(shoes[:size], record)
    row("With cards", [f"{size:,} shoes" for size in SIZES])
    measure("roads", records, "roads")
    measure("roads --json", records, "roads", "--json")
    measure("roads --svg -", records, "roads", "--svg", "-")
    for kind in ("txt", "csv", "json"):
        measure(f"convert to .{kind}", records, "convert", Path(folder, f"out.{kind}"))
    os.environ |= {"FORCE_COLOR": "1", "TERM": "xterm"}  # Rich then draws as on a terminal
    measure("roads, in colour", records, "roads")
