"""The coups on which tags are chosen. They are scored on others, which luck did not favour."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from baccarat.game.cards import DECK
from baccarat.odds.polynomial import Floats, Polynomials
from baccarat.simulation.counting.question import Question
from baccarat.simulation.counting.unseen import full_shoe, in_parts, unseen_cards
from baccarat.simulation.kernels.arrays import Array
from baccarat.simulation.kernels.tally import BLOCK
from baccarat.simulation.preparing.dealing import streams

BLOCKS = 5
_ONE_IN = 5
"""Neighbouring coups are much alike, so more is learnt from a few in each of many shoes."""


class Sample(NamedTuple):
    seen: Array
    """By kind of card, and coup."""
    unseen: Array
    gains: Array
    """By coup: the cards left, and what a bet expects, in parts of a unit."""


def sample_block(question: Question, block: int, shoes: int = BLOCK) -> Sample:
    rules, detail = question.rules, question.detail
    state = streams(question.seed, "tags", [block])[0]
    rounds = unseen_cards(rules, detail, state, shoes)
    counts = np.concatenate([unseen.counts[::_ONE_IN].copy() for unseen in rounds])
    gains = Polynomials([question.bet], rules.tableau, detail).means(counts)[:, 0]
    seen = (full_shoe(rules, detail) - counts).T
    return Sample(seen.astype(np.float32), counts.sum(axis=1).astype(np.float32), in_parts(gains))


def joined(samples: Sequence[Sample]) -> Sample:
    return Sample(*(np.concatenate(parts, axis=-1) for parts in zip(*samples, strict=True)))


def true_counts(tags: Sequence[int], seen: Array, unseen: Array) -> Floats:
    """Rounded down. The numbers are small enough for any float to hold them exactly."""
    running = np.array(tags, seen.dtype) @ seen
    counts: Floats = np.floor(running * len(DECK) / unseen)
    return counts
