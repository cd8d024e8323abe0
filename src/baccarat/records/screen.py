"""Checking many packed coups at once, by table. `checks` then puts each fault into words."""

from functools import lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from baccarat.game.cards import ANY_TEN, RANKS
from baccarat.game.coup import WINNER_OF
from baccarat.game.tableau import NATURAL, Tableau
from baccarat.records import batch
from baccarat.records.checks import sizes_due

_CARDS = [batch.CARDS.get(code) for code in range(256)]
_VALUE = np.array([card.value if card else 0 for card in _CARDS], np.uint8)
_RANK = np.array([(ANY_TEN, *RANKS).index(card.rank) if card else 0 for card in _CARDS], np.uint8)
_WINNER = np.array([list(map(batch.WINNERS.index, row)) for row in WINNER_OF], np.uint8)
_LETTER = np.frombuffer(b"TPBT", np.uint8)


class Screened(NamedTuple):
    results: str
    """A letter for each coup: as recorded, or else from its cards or totals."""
    faults: NDArray[np.uint8]
    """How many each coup has."""
    checked: dict[str, int]
    """In how many coups each thing could be checked."""


def screen(packed: bytes, tableau: Tableau) -> Screened:
    said = np.frombuffer(packed, np.uint8).reshape(-1, batch.WIDTH).T.copy()
    dealt, values = said[batch.PLAYER] > 0, _VALUE[said]
    firsts, totals, checks = [], [], []
    for hand, total, pair in (
        (batch.PLAYER, said[batch.PLAYER_TOTAL], said[batch.PLAYER_PAIR]),
        (batch.BANKER, said[batch.BANKER_TOTAL], said[batch.BANKER_PAIR]),
    ):
        firsts.append((values[hand] + values[hand + 1]) % 10)
        totals.append(np.where(dealt, (firsts[-1] + values[hand + 2]) % 10 + 1, total))
        one, other = _RANK[said[hand : hand + 2]]
        unknown = (values[hand] == values[hand + 1]) & ((one == 0) | (other == 0))
        checks.append(("totals", dealt & (total > 0), total != totals[-1]))
        checks.append(("pairs", dealt & (pair > 0) & ~unknown, (pair > 1) != (one == other)))
    due = _draws_due(tableau)[firsts[0], firsts[1], values[batch.PLAYER + 2]]
    drew = 2 * (said[batch.PLAYER + 2] > 0) + (said[batch.BANKER + 2] > 0)
    natural, flag = np.maximum(*firsts) >= NATURAL, said[batch.NATURAL]
    winner, recorded = _WINNER[tuple(np.clip(t, 1, 10) - 1 for t in totals)], said[batch.WINNER]
    checks += [
        ("draws", dealt, drew != due),
        ("winners", (recorded > 0) & (np.minimum(*totals) > 0), recorded != winner),
        ("naturals", dealt & (flag > 0), (flag > 1) != natural),
    ]
    faults, checked = np.zeros(len(dealt), np.uint8), dict[str, NDArray[np.bool_]]()
    for name, possible, wrong in checks:
        faults += possible & wrong
        checked[name] = possible | checked.get(name, False)
    results = _LETTER[np.where(recorded > 0, recorded, winner)].tobytes().decode()
    return Screened(results, faults, {name: int(each.sum()) for name, each in checked.items()})


@lru_cache(maxsize=8)
def _draws_due(tableau: Tableau) -> NDArray[np.uint8]:
    """By the two-card totals and Player's third card: 2 if Player draws, and 1 more if Banker."""
    sizes = np.array([sizes_due(tableau, *each) for each in np.ndindex(10, 10, 10)]) - 2
    return np.asarray(2 * sizes[:, 0] + sizes[:, 1], np.uint8).reshape(10, 10, 10)
