"""The batch path's inner loop: a polynomial in the cards left, for many shoes side by side."""

import numpy as np
from numpy.typing import NDArray

from baccarat.common.jit import kernel

LANES = 64
RUN = 7
"""Terms summed at a time. The length of every inner list of multisets divides by it."""


@kernel(error_model="numpy")  # no fused arithmetic, so that every machine rounds alike
def weigh(
    counts: NDArray[np.float64],
    steps: NDArray[np.int64],
    runs: NDArray[np.int64],
    nets: NDArray[np.float64],
    out: NDArray[np.float64],
) -> None:
    """Set `out[row, bet]` to the sum of the bet's net over all ordered six-card deals.

    Each of `steps` makes a multiset from an earlier one: (earlier, column, copies it had).
    Each of `runs` is (one multiset, the first of RUN others), and `nets` is by run, bet and term.
    """
    left = np.zeros((counts.shape[1], LANES))
    ways = np.ones((len(steps) + 1, LANES))
    sums = np.empty((nets.shape[1], LANES))
    for first in range(0, len(counts), LANES):
        rows = min(LANES, len(counts) - first)
        for lane in range(rows):
            for column in range(len(left)):
                left[column, lane] = counts[first + lane, column]
        for step in range(len(steps)):
            earlier, cards, new = ways[steps[step, 0]], left[steps[step, 1]], ways[step + 1]
            had = float(steps[step, 2])
            for lane in range(rows):
                new[lane] = earlier[lane] * (cards[lane] - had)
        sums[:] = 0
        for run in range(len(runs)):
            outer, at = ways[runs[run, 0]], runs[run, 1]
            w0, w1, w2, w3 = ways[at], ways[at + 1], ways[at + 2], ways[at + 3]
            w4, w5, w6 = ways[at + 4], ways[at + 5], ways[at + 6]
            for bet in range(len(sums)):
                total, net = sums[bet], nets[run, bet]
                n0, n1, n2, n3, n4, n5, n6 = net[0], net[1], net[2], net[3], net[4], net[5], net[6]
                for lane in range(rows):
                    inner = n0 * w0[lane] + n1 * w1[lane] + n2 * w2[lane] + n3 * w3[lane]
                    inner = inner + n4 * w4[lane] + n5 * w5[lane] + n6 * w6[lane]
                    total[lane] += outer[lane] * inner
        for lane in range(rows):
            for bet in range(len(sums)):
                out[first + lane, bet] = sums[bet, lane]
