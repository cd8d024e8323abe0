"""What a piece of work finds. It is all integers, so parts add up exactly, in constant memory."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import astuple, dataclass, field
from operator import mul
from typing import TYPE_CHECKING

import numpy as np

from baccarat.simulation.kernels.arrays import Array
from baccarat.simulation.terms import ENDINGS, POINTS, SessionFigures

if TYPE_CHECKING:  # a replay has no need of Numba
    from baccarat.simulation.kernels.tally import Sums


SESSION = np.dtype([(name, np.int64) for name in SessionFigures.__slots__])
BANDED = 2048
"""The bands are drawn from this many sessions, the first."""

_POWERS = 10 ** np.arange(4, 19)
_UNSORTED = 200_000


class Histogram:
    """Amounts to four figures, towards zero, so that there are only so many to count."""

    def __init__(self, amounts: Array) -> None:
        step = 10 ** np.searchsorted(_POWERS, abs(amounts), side="right")
        self._values = [np.sign(amounts) * (abs(amounts) // step * step)]
        self._counts, self._unsorted = [np.ones(len(amounts), np.int64)], len(amounts)

    def add(self, other: "Histogram") -> None:
        self._values += other._values
        self._counts += other._counts
        self._unsorted += other._unsorted
        if self._unsorted > _UNSORTED:
            self.sorted()

    def sorted(self) -> tuple[Array, Array]:
        """Each amount once, from the lowest, and how often it came."""
        values, places = np.unique(np.concatenate(self._values), return_inverse=True)
        counts = np.zeros(len(values), np.int64)
        np.add.at(counts, places, np.concatenate(self._counts))
        self._values, self._counts, self._unsorted = [values], [counts], 0
        return values, counts


@dataclass(slots=True)
class SystemPart:
    totals: Counter[str]
    """Of each figure, of each ending, and of the products that the standard error needs."""
    results: Histogram
    drawdowns: Histogram
    lengths: Histogram
    extremes: list[tuple[int, int]]
    """The net result and the number of the worst session, and of the best. The first wins a tie."""
    balances: list[Array]
    kept: list[Array]

    def add(self, other: "SystemPart") -> None:
        self.totals.update(other.totals)
        self.results.add(other.results)
        self.drawdowns.add(other.drawdowns)
        self.lengths.add(other.lengths)
        both = self.extremes + other.extremes
        self.extremes = [pick(both, key=lambda each: each[0]) for pick in (min, max)]
        self.balances += other.balances
        self.kept += other.kept


@dataclass(slots=True)
class Part:
    done: int
    """Shoes, or sessions."""
    sums: "Sums"
    perfect: Counter[tuple[str, str]] = field(default_factory=Counter)
    systems: list[SystemPart] = field(default_factory=list)

    def add(self, other: "Part") -> None:
        self.done += other.done
        mine, theirs = self.sums, other.sums
        for name in mine.totals.dtype.names or ():
            mine.totals[name] += theirs.totals[name]
        self.sums = mine._replace(
            lines=mine.lines + theirs.lines,
            squares=mine.squares.astype(object) + theirs.squares,  # these outgrow 64 bits
            by_count=mine.by_count + theirs.by_count,
        )
        self.perfect.update(other.perfect)
        for system, more in zip(self.systems, other.systems, strict=True):
            system.add(more)


def system_part(sessions: Array, balances: Array, first: int, keep: bool) -> SystemPart:
    """From a SESSION for each, of which the first has this number, counted from 0."""
    net, staked, ones = sessions["net"], sessions["staked"], np.ones(len(sessions), np.int64)
    endings = np.bincount(sessions["ending"], minlength=len(ENDINGS)).tolist()
    totals = Counter(dict(zip(ENDINGS, endings, strict=True)))
    totals.update(
        {name: _dot(sessions[name], ones) for name in "net staked bets at_limit short".split()}
    )
    totals["ahead"] = int(np.count_nonzero(net > 0))
    totals["net net"], totals["net staked"] = _dot(net, net), _dot(net, staked)
    totals["staked staked"] = _dot(staked, staked)
    places = (int(net.argmin()), int(net.argmax())) if len(net) else ()
    return SystemPart(
        totals,
        results=Histogram(net),
        drawdowns=Histogram(sessions["drawdown"]),
        lengths=Histogram(sessions["coups"]),
        extremes=[(int(net[place]), first + place + 1) for place in places],
        balances=[balances[: BANDED - first]] if first < BANDED else [],
        kept=[sessions] if keep else [],
    )


def part_of_played(
    played: Iterable[tuple[SessionFigures, list[int]]], first: int, keep: bool
) -> SystemPart:
    """The same, from what `play_session` gives."""
    sessions, balances = [], []
    for number, (figures, points) in enumerate(played, first):
        sessions.append(astuple(figures))
        balances += [points] if number < BANDED else []
    return system_part(
        np.array(sessions, SESSION), np.array(balances, np.int64).reshape(-1, POINTS), first, keep
    )


def _dot(left: Array, right: Array) -> int:
    """Exactly, and in 64 bits where those are sure to be enough."""
    if int(abs(left).max(initial=0)) * int(abs(right).max(initial=0)) * len(left) < 2**63:
        return int(left @ right)
    return sum(map(mul, left.tolist(), right.tolist()))
