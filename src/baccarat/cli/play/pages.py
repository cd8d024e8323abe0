"""What the prompt's commands show, and the closing summary."""

from baccarat.cli.wording import pay_table, signed
from baccarat.game.describe import describe_house, describe_tableau
from baccarat.game.rulefile import find_bet
from baccarat.game.rules import RuleSet
from baccarat.game.words import counted
from baccarat.table.state import Seat

HINT = "Bet like b 10 or player 10 tie 5. Also: watch, roads, pays, help, quit."

HELP = [
    "Bet on which hand ends nearer 9. Aces count 1, tens and faces 0, and only",
    "the last digit of the sum counts. The drawing rules are fixed.",
    "",
    "  b 10, p 10, t 5     bet on Banker, Player or Tie, and deal",
    "  banker 10 tie 5     several bets at once; side bets go by name too",
    "  Enter               repeat your last bet",
    "  watch [N], w        watch a coup, or N coups, without betting",
    "  pays [BET]          every bet at this table, and what it pays",
    "  rules               the shoe, the limits and the drawing rules",
    "  roads, r            all five roads, and what their marks mean",
    "  buy                 a new buy-in, when you are broke",
    "  quit, q             settle up and leave",
]


def pays_page(rules: RuleSet, name: str, width: int) -> list[str]:
    bets = [find_bet(rules, name)] if name else rules.bets
    return [row for bet in bets for row in pay_table(rules, bet, width)]


def rules_page(rules: RuleSet) -> list[str]:
    return [*describe_tableau(rules.tableau), *describe_house(rules)]


def summary(seat: Seat, coups_dealt: int) -> list[str]:
    figures = {
        "Bought in": f"{seat.bought_in:,}",
        "Staked": f"{seat.staked:,}",
        "Commission paid": f"{seat.commission:,}",
        "Final balance": f"{seat.balance:,}",
        "Result": signed(seat.net),
    }
    return [
        f"Summary: {counted(coups_dealt, 'coup')} dealt, {seat.coups_bet:,} with a bet.",
        *(f"  {name:<17}{figure:>14}" for name, figure in figures.items()),
    ]
