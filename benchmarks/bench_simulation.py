"""The simulator beside plain C, timed in turns in one run. Needs a C compiler."""

import subprocess
import tempfile
from functools import partial
from pathlib import Path

from measure import best_of, command_seconds, peak_megabytes

import baccarat
from baccarat.simulation.kernels.dealer import deal_shoes
from baccarat.simulation.kernels.tally import count_codes
from baccarat.simulation.systems import PROGRESSIONS

ROUNDS = 5
DRAGON = {"rules": "ez", "bets": "dragon-7", "count": "0,0,0,-1,-1,-1,-1,2,2,0", "trigger": 4}
# Rich enough that no session ends early, so that every coup is bet.
RICH = baccarat.Session(bankroll=10**9, coups=1000, maximum=5000)
RUNS = {
    "flat bets": {"shoes": 1_500_000},
    "flat bets, two cores": {"shoes": 3_000_000, "workers": 2},
    "a pair bet": {"shoes": 100_000, "bets": "perfect-pair"},
    "a bet on cards": {"shoes": 50_000, "rules": {"add": "lucky-nines"}, "bets": "lucky-nines"},
    "a count": {"shoes": 400_000, **DRAGON},
    **{
        name: {"systems": name, "sessions": 20_000, "session": RICH}
        for name in (*(kind.name for kind in PROGRESSIONS), "martingale:follow")
    },
}


def plain_rate(program):
    coups, seconds, *_ = subprocess.run(
        [program, "200000"], capture_output=True, check=True
    ).stdout.split()
    return int(coups) / float(seconds)


def rate(options):
    run = baccarat.simulate(seed=1, **{"workers": 1, **options})
    return run.coups / run.seconds


def profile():
    """Each stage of a flat run alone, in nanoseconds a coup."""
    import numba
    import numpy as np

    from baccarat.simulation.kernels.dealer import _draw_places, new_shoes
    from baccarat.simulation.kernels.lanes import LANES, plus
    from baccarat.simulation.tables import dealing_of, streams

    @numba.njit
    def stage(which, state, rules, shoes, seen):
        for _ in range(10_000):
            if which == 0:
                deal_shoes(state, rules, shoes, False)
            elif which == 1:
                for coup in range(85):  # the longest of 32 shoes, on average
                    _draw_places(state, plus(416 - 4 * coup, 0), shoes.spare, 3)
            else:
                count_codes(shoes.ends, 85, LANES, seen)

    kit = (
        streams(1, "", [0])[0],
        dealing_of(baccarat.load_rules()),
        new_shoes(),
        np.zeros((1, 401), np.int32),
    )
    times = best_of(ROUNDS, *(partial(stage, which, *kit) for which in range(3)))
    dealing, drawing, tallying = (each / 10_000 / LANES / 81.28 * 1e9 for each in times)
    print(
        f"ns a coup: random places {drawing:.1f}, cards and tableau {dealing - drawing:.1f}, "
        f"tally {tallying:.1f}"
    )


with tempfile.TemporaryDirectory() as folder:
    program = Path(folder, "plain")
    subprocess.run(
        ["cc", "-O3", "-march=native", Path(__file__).with_name("plain.c"), "-o", program],
        check=True,
    )
    rounds = [[plain_rate(program), *map(rate, RUNS.values())] for _ in range(ROUNDS)]
plain, *rates = map(max, zip(*rounds, strict=True))
print(f"plain C: {plain / 1e6:.0f} million coups/s")
for name, each in zip(RUNS, rates, strict=True):
    print(f"{name}: {each / 1e6:.0f} million, {each / plain:.1f} times the C")
print(f"two cores: {rates[1] / rates[0]:.2f} times one")
before = peak_megabytes()
baccarat.simulate(shoes=20_000_000)
baccarat.simulate(systems="martingale", sessions=1_000_000, session=baccarat.Session(coups=100))
print(f"peak memory: {before:.0f} MB, and after long runs {peak_megabytes():.0f} MB")
print(f"start-up: {command_seconds('simulate', '--shoes', '1000', runs=5):.2f} s")
profile()
