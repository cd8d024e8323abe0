"""Deriving a count: choose its tags and trigger on one sample, and score them on another."""

from collections.abc import Callable
from decimal import Decimal
from functools import partial
from math import ceil, log

import numpy as np

from baccarat.common.sentences import Sentence, say
from baccarat.game.labels import label_of
from baccarat.odds.polynomial import COLUMNS
from baccarat.simulation.counting.question import Question
from baccarat.simulation.counting.sample import BLOCKS, Sample, joined, sample_block, true_counts
from baccarat.simulation.counting.scoring import (
    Ratio,
    Scores,
    deviation_of_100,
    score_block,
    table_of,
)
from baccarat.simulation.counting.search import best_tags, best_trigger
from baccarat.simulation.kernels.tally import BLOCK
from baccarat.simulation.results import DerivedCount
from baccarat.simulation.workers import workers_for

LEAST_DESIRABILITY = 1
"""Below it, the expected win takes over a million coups to equal one standard deviation."""

_ENOUGH_SHOES = 1000
"""To say that a count wins nothing."""
_MOST_ROWS = 45
_SEARCH = 0.3
"""The share of the work, for showing progress."""


def derive(
    question: Question,
    workers: int | None = None,
    scheduler: str | None = None,
    progress: Callable[[float], None] = lambda share: None,
) -> DerivedCount:
    pool = workers_for(workers, scheduler)
    load_kernels(question)
    progress(0)
    with pool as dealers:
        samples = []
        for each in dealers.results(partial(sample_block, question, n) for n in range(BLOCKS)):
            samples.append(each)
            progress(_SEARCH / 2 * len(samples) / BLOCKS)
        sample = joined(samples)
        tags = question.tags or best_tags(question, sample)
        trigger = best_trigger(sample, tags).trigger
        rows = _rows(sample, tags, trigger)
        pieces = (
            partial(score_block, question, tags, rows, first, min(BLOCK, question.shoes - first))
            for first in range(0, question.shoes, BLOCK)
        )
        parts = dealers.results(pieces)
        scores = next(parts)
        for part in parts:
            scores.add(part)
            progress(_SEARCH + (1 - _SEARCH) * scores.shoes / question.shoes)
    return _figures(question, tags, trigger, rows, scores)


def load_kernels(question: Question) -> None:
    sample_block(question, 0, shoes=0)


def _rows(sample: Sample, tags: tuple[int, ...], trigger: int) -> range:
    """They cover the usual counts, and one of them begins at the trigger."""
    counts = true_counts(tags, sample.seen, sample.unseen)
    low, high = map(int, np.quantile(counts, [0.05, 0.995], method="lower"))
    low, high = min(low, trigger - 2), max(high, trigger + 2)
    step = ceil((high - low + 1) / _MOST_ROWS)
    return range(trigger - ceil((trigger - low) / step) * step, high + 1, step)


def _figures(
    question: Question, tags: tuple[int, ...], trigger: int, rows: range, scores: Scores
) -> DerivedCount:
    row, totals, rules = rows.index(trigger), Ratio(*scores.total_edges), question.rules
    gain, gain_error = totals.at(row, scores.shoes) if totals.bottom[row] else (None, None)
    won, won_error = Ratio(*scores.total_gains).at(row, scores.shoes)
    won, won_error = 100 * won, won_error and 100 * won_error
    deviation, perfect = deviation_of_100(scores, row), 100 * scores.perfect / scores.coups
    desirability = 100 * won / deviation if deviation else 0.0
    clear = won_error is not None and won > 2 * won_error
    countable = clear and desirability >= LEAST_DESIRABILITY
    verdict = _verdict(question, won, desirability, perfect, clear, countable)
    return DerivedCount(
        rules=rules.name,
        decks=rules.decks,
        cut_card=rules.cut_card,
        bet=question.bet.name,
        seed=question.seed,
        shoes=scores.shoes,
        coups=scores.coups,
        level=question.level,
        tags=tags,
        trigger=trigger,
        share=float(totals.bottom[row] / scores.coups),
        house_edge=None if gain is None else -gain,
        house_edge_error=gain_error,
        units_per_100=won,
        standard_error=won_error,
        standard_deviation=deviation,
        desirability=desirability,
        perfect_units_per_100=perfect,
        efficiency=max(won, 0) / perfect if perfect else 0.0,
        risk=question.risk,
        bankroll=ceil(-log(question.risk) * deviation**2 / (2 * won)) if clear else None,
        countable=countable,
        verdict=str(verdict.then(_unbalanced(question, tags))),
        by_true_count=tuple(table_of(scores, rows)),
    )


def _verdict(
    question: Question,
    won: float,
    desirability: float,
    perfect: float,
    clear: bool,
    countable: bool,
) -> Sentence:
    """`clear` if the win is too large to be sampling error."""
    if not clear and (desirability >= LEAST_DESIRABILITY or question.shoes < _ENOUGH_SHOES):
        return say("too-few-shoes", "Too few shoes were dealt to tell whether this count wins.")
    if countable:
        worth = say("can-be-counted", "{bet} can be beaten by counting cards.")
    elif question.tags:
        worth = say("tags-no-use", "These tags are of no real use for {bet}.")
    else:
        worth = say("cannot-be-counted", "Counting cards is of no real use for {bet}.")
    if clear:
        wins = say(
            "count-wins",
            "On average the count wins {units} units in 100 coups. It takes about {coups} coups "
            "for the expected win to match the usual swing of luck (one standard deviation).",
            units=_two_figures(won),
            coups=_two_figures(10**6 / desirability**2),
        )
    else:
        wins = say("count-wins-nothing", "If the count wins at all, it is too little to measure.")
    ceiling = say(
        "perfect-ceiling",
        "No count can beat perfect play, which works out the exact odds before every coup and "
        "wins {units} units in 100 coups.",
        units=_two_figures(perfect),
    )
    return worth.fill(bet=label_of(question.bet)).then(wins, ceiling)


def _unbalanced(question: Question, tags: tuple[int, ...]) -> Sentence | None:
    total = sum(tags[column] for column in COLUMNS[question.detail])
    warning = say(
        "tags-unbalanced",
        "These tags add up to {total} over a deck, not 0, so the true count drifts. "
        "Check them, or test them as a running count.",
    )
    return warning.fill(total=total) if total else None


def _two_figures(number: float) -> Decimal:
    return Decimal(f"{number:.2g}")
