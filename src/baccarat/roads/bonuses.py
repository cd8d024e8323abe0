"""The wins that a scoreboard marks, such as a Dragon 7, found from the pay tables themselves."""

from collections.abc import Iterable, Sequence
from fractions import Fraction
from typing import NamedTuple

from baccarat.game.coup import SIDES, Coup
from baccarat.game.paytable import MAIN_BETS, Bet
from baccarat.game.recorded import RecordedCoup
from baccarat.game.rules import RuleSet
from baccarat.game.settlement import possible_pays
from baccarat.roads.layout import Roads


class Bonus(NamedTuple):
    """A side bet that wins only when one hand wins with one total. That total is its mark."""

    bet: Bet
    total: int


def bonuses_won(rules: RuleSet, coups: Iterable[Coup | RecordedCoup]) -> list[Bonus | None]:
    """For each coup, the first in the rule set that it is known to have won."""
    offered = [(side, bonus) for bet in rules.bets for side, bonus in _as_bonus(bet)]

    def wins(coup: Coup | RecordedCoup, side: str, bonus: Bonus) -> bool:
        if isinstance(coup, Coup) and getattr(coup, side).total != bonus.total:
            return False  # most coups, and far quicker than settling them
        pays = possible_pays(bonus.bet, coup, rules.tableau)
        return bool(pays) and all(isinstance(each, Fraction) for each in pays)

    return [next((b for side, b in offered if wins(coup, side, b)), None) for coup in coups]


def by_cell(roads: Roads, name: str, bonuses: Sequence[Bonus | None]) -> Sequence[Bonus | None]:
    """From one for each coup, one for each cell of this road, if it shows them."""
    if name == "big_road":  # where a tie takes no cell
        return [each for each, result in zip(bonuses, roads.results, strict=False) if result != "T"]
    return bonuses if name == "bead_plate" else ()


def _as_bonus(bet: Bet) -> list[tuple[str, Bonus]]:
    """With the hand that must win; or nothing, for any other kind of bet."""
    winning = [dict(line.tests) for line in bet.lines if isinstance(line.pays, Fraction)]
    for side in SIDES if bet.name not in MAIN_BETS else ():
        totals = {
            total
            for tests in winning
            for total in tests.get(f"{side}_total", range(10))
            if total in tests.get("winner_total", range(10))
        }
        if len(totals) == 1 and all(tests.get("winner") == frozenset([side]) for tests in winning):
            (total,) = totals
            assert isinstance(total, int)
            return [(side, Bonus(bet, total))]
    return []
