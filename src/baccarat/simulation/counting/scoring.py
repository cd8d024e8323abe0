"""Scoring a count on the exact edge of every coup, on the very shoes that `simulate` deals."""

from collections.abc import Iterator
from dataclasses import dataclass
from fractions import Fraction
from math import sqrt
from typing import NamedTuple

import numpy as np

from baccarat.odds.polynomial import Floats, Polynomials
from baccarat.simulation.counting.question import Question
from baccarat.simulation.counting.sample import true_counts
from baccarat.simulation.counting.unseen import full_shoe, unseen_cards
from baccarat.simulation.kernels.tally import BLOCK
from baccarat.simulation.preparing.dealing import streams
from baccarat.simulation.results import DerivedRow
from baccarat.simulation.sampling_error import error_of_sums


class Ratio(NamedTuple):
    """Sums over shoes, by row of the table, from which a ratio and its error follow."""

    top: Floats
    bottom: Floats
    top_top: Floats
    top_bottom: Floats
    bottom_bottom: Floats

    def at(self, row: int, shoes: int) -> tuple[float, float | None]:
        top, bottom, *squares = (Fraction(float(sums[row])) for sums in self)
        return float(top / bottom), error_of_sums(top, bottom, squares, shoes)


def _ratio(top: Floats, bottom: Floats) -> Floats:
    """From both by shoe and row."""
    top, bottom = np.broadcast_arrays(top, bottom)
    sums: Floats = np.stack([top, bottom, top * top, top * bottom, bottom * bottom]).sum(axis=1)
    return sums


@dataclass(slots=True)
class Scores:
    """Pieces are added in order, so even these floats do not depend on who dealt them."""

    shoes: int
    edges: Floats
    """A `Ratio` of the gain at each row to its coups."""
    total_edges: Floats
    """The same, for that row and those above."""
    total_gains: Floats
    """And of that gain to all the coups dealt."""
    squares: Floats
    """By row, the sum of the expected square of a bet's result."""
    perfect: float

    def add(self, other: "Scores") -> None:
        for name in self.__slots__:
            setattr(self, name, getattr(self, name) + getattr(other, name))

    @property
    def coups(self) -> int:
        return int(Ratio(*self.total_edges).bottom[0])


def score_block(
    question: Question, tags: tuple[int, ...], rows: range, first: int, size: int
) -> Scores:
    """`rows` has the true count at which each row of the table begins."""
    rules, detail = question.rules, question.detail
    nets = Polynomials([question.bet], rules.tableau, detail, (1, 2))
    full = full_shoe(rules, detail)
    state, by_shoe, perfect = streams(question.seed, "shoes", [first // BLOCK])[0], [], 0.0
    for counts, lengths in unseen_cards(rules, detail, state, size):
        gains, squares = nets.means(counts).T
        true = true_counts(tags, (full - counts).T, counts.sum(axis=1))
        row = ((true - rows.start) // rows.step).clip(0, len(rows) - 1).astype(np.intp)
        cell = row + len(rows) * np.arange(len(lengths)).repeat(lengths)
        cells = len(rows) * len(lengths)
        by_shoe.append([np.bincount(cell, weights, cells) for weights in (None, gains, squares)])
        perfect += float(gains.clip(0).sum())
    coups, gains, squares = np.concatenate(by_shoe, axis=1).reshape(3, size, len(rows))
    coups_up, gains_up = (each[:, ::-1].cumsum(axis=1)[:, ::-1] for each in (coups, gains))
    return Scores(
        shoes=size,
        edges=_ratio(gains, coups),
        total_edges=_ratio(gains_up, coups_up),
        total_gains=_ratio(gains_up, coups_up[:, :1]),
        squares=squares.sum(axis=0),
        perfect=perfect,
    )


def table_of(scores: Scores, rows: range) -> Iterator[DerivedRow]:
    """Without the rows that no coup reached."""
    edges, totals, gains = (
        Ratio(*each) for each in (scores.edges, scores.total_edges, scores.total_gains)
    )
    for row in np.flatnonzero(edges.bottom).tolist():
        (gain, error), (won, won_error) = edges.at(row, scores.shoes), gains.at(row, scores.shoes)
        yield DerivedRow(
            true_count=rows[row],
            up_to=rows[row] + rows.step - 1,
            share=float(edges.bottom[row] / scores.coups),
            house_edge=-gain,
            standard_error=error,
            total_share=float(totals.bottom[row] / scores.coups),
            total_house_edge=-totals.at(row, scores.shoes)[0],
            total_units_per_100=100 * won,
            total_error=won_error and 100 * won_error,
        )


def deviation_of_100(scores: Scores, row: int) -> float:
    """Of the result of 100 coups dealt, betting from that row up. Coups count as independent."""
    mean = Ratio(*scores.total_edges).top[row] / scores.coups
    return sqrt(100 * max(scores.squares[row:].sum() / scores.coups - mean**2, 0))
