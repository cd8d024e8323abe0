"""House edges for many shoes at once, from the ten counts that a caller gives for each."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import ArrayLike, NDArray

from baccarat.common.errors import MalformedInputError
from baccarat.common.sentences import say
from baccarat.game.cards import BY_VALUE
from baccarat.game.coup import MOST_CARDS
from baccarat.game.labels import label_of
from baccarat.game.paytable import Bet
from baccarat.game.rules import MOST_DECKS
from baccarat.game.tableau import Tableau
from baccarat.odds.lines import detail_of
from baccarat.odds.polynomial import COLUMNS, Floats, Polynomials

_CHUNK = 4096  # rows checked and converted at a time, so that memory stays flat
_MOST = MOST_DECKS * np.bincount(COLUMNS["values"])


def house_edges(compositions: ArrayLike, bets: Sequence[Bet], tableau: Tableau) -> Floats:
    """A row for each composition, and a column for each bet."""
    rows = _as_rows(compositions)
    for bet in bets:
        if (needs := detail_of(bet, tableau)) != "values":
            fault = say(
                "beyond-counts",
                "{bet} depends on {needs}, which ten counts do not give. Use baccarat.price "
                "with the cards seen.",
            )
            raise MalformedInputError(fault.fill(bet=label_of(bet), needs=needs))
    nets, edges = Polynomials(bets, tableau, "values"), np.empty((len(rows), len(bets)))
    for first in range(0, len(rows), _CHUNK):
        counts = np.ascontiguousarray(rows[first : first + _CHUNK], np.float64)
        _check_counts(counts, first)
        edges[first : first + _CHUNK] = -nets.means(counts)
    return edges


def _as_rows(compositions: ArrayLike) -> NDArray[np.generic]:
    cure = say("give-rows", "Give a row of ten counts, ace to ten, for each shoe.")
    try:
        rows = np.asarray(compositions)
    except ValueError:
        raise MalformedInputError(
            say("ragged-rows", "The rows differ in length.").then(cure)
        ) from None
    if rows.dtype.kind not in "iuf":
        fault = say("counts-not-numbers", "The counts must be numbers, not {kind}.")
        raise MalformedInputError(fault.fill(kind=rows.dtype.name).then(cure))
    if rows.ndim != 2 or rows.shape[1] != len(BY_VALUE):
        fault = say("wrong-shape", "The shape is {shape}, not (shoes, 10).", shape=rows.shape)
        raise MalformedInputError(fault.then(cure))
    return rows


def _check_counts(counts: Floats, first: int) -> None:
    bad = (counts != np.floor(counts)) | (counts < 0) | (counts > _MOST)
    if bad.any():
        row, column = np.argwhere(bad)[0]
        fault = say(
            "bad-count",
            "Row {row}, column {column} is {count}, but a count there is a whole number "
            "from 0 to {most}. Columns run from ace to ten.",
        )
        count, most = f"{counts[row, column]:g}", _MOST[column]
        raise MalformedInputError(
            fault.fill(row=first + row, column=column, count=count, most=most)
        )
    sizes: Floats = counts.sum(axis=1)
    if (short := sizes < MOST_CARDS).any():
        fault = say(
            "short-row",
            "Row {row} has {cards} cards. A coup can take {most}, so at least {most} must be left.",
        )
        cards = f"{sizes[short][0]:g}"
        raise MalformedInputError(
            fault.fill(row=first + short.argmax(), cards=cards, most=MOST_CARDS)
        )
