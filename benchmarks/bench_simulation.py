"""The simulator beside plain C, timed in turns in one run. Needs a C compiler."""

import subprocess
import tempfile
from functools import partial
from pathlib import Path
from statistics import median

from measure import command_seconds, peak_megabytes, seconds

import baccarat
from baccarat.simulation.systems.finding import BUILT_IN

ROUNDS = 9
SHORT = baccarat.Session(coups=2)
DRAGON = {"rules": "ez", "bets": "dragon-7", "count": "0,0,0,-1,-1,-1,-1,2,2,0", "trigger": 4}
# Rich enough that no session ends early, so that every coup is played.
RICH = {"sessions": 40_000, "session": baccarat.Session(bankroll=10**9, coups=1000, maximum=5000)}
ON_A_ROAD = {
    "choose": {"road": "small-road", "color": "red"},
    "stake": {"steps": [1, 2], "loss": 1},
}
RUNS = {
    "flat bets": {"shoes": 2_000_000},
    **{name: {"systems": name, **RICH} for name in (*BUILT_IN, "martingale:follow")},
    "patterns, waits and stops": {
        "systems": Path(__file__).parents[1] / "examples" / "systems" / "against-three.toml",
        **RICH,
    },
    "martingale, on the usual terms": {"systems": "martingale", "sessions": 80_000},
    "a road": {"systems": ON_A_ROAD, **RICH},
    "a count": {"shoes": 500_000, **DRAGON},
    "a system with a count": {"systems": "flat", **DRAGON, **RICH},
    "a pair bet": {"shoes": 200_000, "bets": "perfect-pair"},
    "a bet on cards": {"shoes": 150_000, "rules": {"add": "lucky-nines"}, "bets": "lucky-nines"},
}


def plain_rate(program):
    coups, taken, *_ = subprocess.run(
        [program, "200000"], capture_output=True, check=True
    ).stdout.split()
    return int(coups) / float(taken)


def rate(options):
    run = baccarat.simulate(seed=1, **{"workers": 1, **options})
    return run.coups / run.seconds


with tempfile.TemporaryDirectory() as folder:
    program = Path(folder, "plain")
    subprocess.run(
        ["cc", "-O3", "-march=native", Path(__file__).with_name("plain.c"), "-o", program],
        check=True,
    )
    rounds = [[plain_rate(program), *map(rate, RUNS.values())] for _ in range(ROUNDS)]
plain, *best = map(max, zip(*rounds, strict=True))
rates = dict(zip(RUNS, best, strict=True))
print(f"plain C: {plain / 1e6:.0f} million coups/s")
for name, each in rates.items():
    print(f"{name}: {each / 1e6:.0f} million, {each / plain:.1f} times the C")
for name, size, number in (("flat bets", "shoes", 2**21), ("martingale", "sessions", 96_000)):
    # Each core has as much to do, so that a busy moment is as likely to hit either run.
    turns = [
        [rate(RUNS[name] | {size: cores * number, "workers": cores}) for cores in (1, 2)]
        for _ in range(ROUNDS)
    ]
    print(f"two cores, {name}: {median(two / one for one, two in turns):.2f} times one")
before = peak_megabytes()
baccarat.simulate(shoes=20_000_000)
baccarat.simulate(systems="martingale", sessions=5_000_000, session=baccarat.Session(coups=100))
print(f"peak memory: {before:.0f} MB, and after long runs {peak_megabytes():.0f} MB")
count = command_seconds("count", "--rules", "ez", "--bet", "dragon-7", runs=1)
alone = command_seconds("count", "--rules", "ez", "--bet", "dragon-7", "--workers", "1", runs=1)
print(f"baccarat count: {count:.1f} s, and {alone:.1f} s on one core")
shoe = baccarat.RecordedShoe((baccarat.RecordedCoup("banker"), baccarat.RecordedCoup("tie")) * 40)
for shoes in (250, 1000):
    run = partial(baccarat.replay, [shoe] * shoes, "flat", session=SHORT, across_shoes=True)
    print(f"replaying {80 * shoes:,} coups, two to a session: {seconds(run):.1f} s")
print(f"start-up: {command_seconds('simulate', '--shoes', '1000', runs=5):.2f} s")
