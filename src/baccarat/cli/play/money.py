"""The player's money in words, the same on the screen and in the transcript."""

from decimal import Decimal

from baccarat.app.solo import PlayedCoup, Visit
from baccarat.cli.wording import signed
from baccarat.common.words import counted
from baccarat.game.rulefile import find_bet
from baccarat.game.rules import RuleSet
from baccarat.table.state import Stakes, total_staked


def balance(visit: Visit) -> list[str]:
    owed = [f"Commission owed {visit.seat.owed:,}"] if visit.table.markers else []
    return [f"Balance {visit.seat.balance:,}", *owed]


def standing(visit: Visit) -> list[str]:
    return [*balance(visit), f"Result {signed(visit.seat.net)}"]


def net_row(played: PlayedCoup) -> str:
    """It names the commission, since with markers the balance rises by more than the net."""
    after = f", after {played.commission:,} commission" if played.commission else ""
    return f"Net this coup {signed(played.net)}{after}."


def buy_in_offer(visit: Visit) -> str:
    return f"You are broke. Type buy for a new buy-in of {visit.buy_in:,}, or quit."


def bet_and_stake(rules: RuleSet, name: str, stake: Decimal) -> str:
    return f"{find_bet(rules, name).label} {stake:,}"


def name_bets(bets: Stakes, rules: RuleSet, room: int) -> str:
    """Each by name if there is room, and the whole amount in any case."""
    total = f"{total_staked(bets):,}"
    named = ", ".join(bet_and_stake(rules, *bet) for bet in bets)
    named += f" ({total} in all)" if len(bets) > 1 else ""
    return named if len(named) <= room else f"{counted(len(bets), 'bet')}, {total} in all"


def on_the_felt(visit: Visit, width: int) -> str:
    lead = "On the felt: "
    return f"{lead}{name_bets(visit.seat.bets, visit.table.rules, width - len(lead) - 1)}."
