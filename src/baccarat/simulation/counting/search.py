"""Finding the balanced whole-number tags, and the trigger, that win most on a sample of coups.

The effects of removal give the direction. Tags that lie near it are tried, and the best of them is
then changed a step at a time for as long as that wins more.
"""

from collections.abc import Iterator
from functools import cache, partial
from itertools import combinations, permutations, product
from typing import NamedTuple

import numpy as np

from baccarat.odds.polynomial import Floats, Polynomials
from baccarat.simulation.counting.question import Question
from baccarat.simulation.counting.sample import Sample, true_counts
from baccarat.simulation.counting.unseen import full_shoe, in_parts
from baccarat.simulation.kernels.arrays import Array

WholeTags = tuple[int, ...]

_FURTHEST = 1000
"""True counts beyond this are taken together."""
_TRIED = 120
_ENOUGH_BETS = 200
"""With fewer in the sample, the best tags would be those that chance had favoured."""


class Fit(NamedTuple):
    gain: float
    bets: int
    trigger: int


def best_trigger(sample: Sample, tags: WholeTags) -> Fit:
    counts = true_counts(tags, sample.seen, sample.unseen).clip(-_FURTHEST, _FURTHEST)
    lowest = int(counts.min())
    gains = np.bincount((counts - lowest).astype(np.intp), sample.gains)[::-1].cumsum()[::-1]
    trigger = lowest + int(gains.argmax())
    return Fit(float(gains.max()), int(np.count_nonzero(counts >= trigger)), trigger)


def best_tags(question: Question, sample: Sample) -> WholeTags:
    copies, fit = full_shoe(question.rules, question.detail), cache(partial(best_trigger, sample))
    sizes = (copies // copies.min()).astype(np.int64)  # a ten is four ranks
    nearest = _nearest(_effects(question, copies), sizes, question.level)
    best, earlier = max(nearest, key=lambda tags: fit(tags).gain), None
    while best != earlier and fit(best).gain > 0:
        steps = (
            tags for tags in _neighbours(best, sizes) if 0 < max(map(abs, tags)) <= question.level
        )
        best, earlier = max((best, *steps), key=lambda tags: fit(tags).gain), best
    return best if fit(best).gain > 0 and fit(best).bets >= _ENOUGH_BETS else nearest[0]


def _effects(question: Question, copies: Floats) -> Array:
    """Of removing each kind of card. For a pair they are all alike, and half the ranks are set
    against the other half, since any lopsided shoe helps it."""
    nets = Polynomials([question.bet], question.rules.tableau, question.detail)
    means = nets.means(np.vstack([copies, copies - np.eye(len(copies))]))[:, 0]
    effects = in_parts(means[1:] - means[0])
    return effects if effects.any() else np.sign(np.arange(len(copies)) - len(copies) // 2)


def _nearest(effects: Array, sizes: Array, level: int) -> list[WholeTags]:
    """Balanced tags, from the best correlated: each rounded up or down, at many scales."""
    ups = np.array(list(product((0, 1), repeat=len(effects))))
    found = []
    for quarters in range(2, 8 * level + 1):  # the largest effect is clipped, past 4 * level
        floors = effects * quarters // (4 * abs(effects).max())
        rounded = (floors + ups).clip(-level, level)
        found.append(rounded[(rounded @ sizes == 0) & rounded.any(axis=1)])
    tags = np.unique(np.concatenate(found), axis=0)
    correlations = tags @ (effects * sizes) / np.sqrt(tags**2 @ sizes)
    return list(map(tuple, tags[np.argsort(-correlations, kind="stable")[:_TRIED]].tolist()))


def _neighbours(tags: WholeTags, sizes: Array) -> Iterator[WholeTags]:
    """One tag up and another down; or the ten's against four others. All stay balanced."""
    singles = np.flatnonzero(sizes == 1).tolist()
    changes = [{up: 1, down: -1} for up, down in permutations(singles, 2)]
    for ten in np.flatnonzero(sizes > 1).tolist():
        for others, way in product(combinations(singles, sizes[ten]), (1, -1)):
            changes.append({ten: way} | dict.fromkeys(others, -way))
    for change in changes:
        yield tuple(tag + change.get(place, 0) for place, tag in enumerate(tags))
