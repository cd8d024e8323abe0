"""What a piece of work finds. It is all integers, so parts add up exactly, in constant memory."""

from collections import Counter
from dataclasses import dataclass, field
from operator import mul

import numpy as np

from baccarat.simulation import session as s
from baccarat.simulation.kernels.dealer import Array
from baccarat.simulation.kernels.tally import Sums

TRACED = 2048
"""The bands are drawn from this many sessions, the first."""


@dataclass(slots=True)
class SystemPart:
    totals: Counter[object] = field(default_factory=Counter)
    results: Counter[int] = field(default_factory=Counter)
    drawdowns: Counter[int] = field(default_factory=Counter)
    lengths: Counter[int] = field(default_factory=Counter)
    traces: list[Array] = field(default_factory=list)

    def add(self, other: "SystemPart") -> None:
        self.totals.update(other.totals)
        self.results.update(other.results)
        self.drawdowns.update(other.drawdowns)
        self.lengths.update(other.lengths)
        self.traces += other.traces


@dataclass(slots=True)
class Part:
    done: int
    """Shoes, or sessions."""
    shoes: int
    sums: Sums
    perfect: Counter[tuple[int, str]] = field(default_factory=Counter)
    systems: list[SystemPart] = field(default_factory=list)

    def add(self, other: "Part") -> None:
        self.done += other.done
        self.shoes += other.shoes
        self.sums = Sums(
            *(
                mine.astype(object) + theirs
                for mine, theirs in zip(self.sums, other.sums, strict=True)
            )
        )
        self.perfect.update(other.perfect)
        for mine, theirs in zip(self.systems, other.systems, strict=True):
            mine.add(theirs)


def system_part(figures: Array, traces: Array, first: int) -> SystemPart:
    """From a row for each session, of which the first has this number."""
    nets, staked = figures[:, s.NET].tolist(), figures[:, s.STAKED].tolist()
    totals: dict[object, int] = {
        "net": sum(nets),
        "staked": sum(staked),
        "net net": sum(map(mul, nets, nets)),
        "net staked": sum(map(mul, nets, staked)),
        "staked staked": sum(map(mul, staked, staked)),
        "ahead": int((figures[:, s.NET] > 0).sum()),
        "bets": int(figures[:, s.BETS].sum()),
        "at limit": int(figures[:, s.AT_LIMIT].sum()),
        "short": int(figures[:, s.SHORT].sum()),
        **{ending: int(count) for ending, count in enumerate(np.bincount(figures[:, s.ENDING]))},
    }
    kept = [traces[: TRACED - first].copy()] if first < TRACED else []
    results, drawdowns, lengths = (_rounded(figures[:, n]) for n in (s.NET, s.DRAWDOWN, s.LASTED))
    return SystemPart(Counter(totals), results, drawdowns, lengths, kept)


def _rounded(cents: Array) -> Counter[int]:
    """To four figures, towards zero, so that there are only so many to count."""
    step = 10 ** np.searchsorted(10 ** np.arange(4, 19), abs(cents), side="right")
    return Counter((np.sign(cents) * (abs(cents) // step * step)).tolist())
