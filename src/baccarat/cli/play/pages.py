"""What the prompt's commands show, and the closing summary."""

from dataclasses import replace
from decimal import Decimal

from baccarat.app.odds import next_coup_odds
from baccarat.cli import odds_text
from baccarat.cli.wording import pay_table, signed
from baccarat.common.words import counted
from baccarat.game.describe import describe_house, describe_tableau
from baccarat.game.rulefile import find_bet
from baccarat.game.rules import RuleSet
from baccarat.odds.unpriced import UnpricedError
from baccarat.table.state import SeatState, TableState

ALSO = "Also: watch, roads, pays, odds, help, quit."

HELP = [
    "Bet on which hand ends nearer 9. Aces count 1, tens and faces 0, and only "
    "the last digit of the sum counts.",
    "  b 10, p 10, t 5   bet on Banker, Player or Tie, and deal",
    "  banker 10 tie 5   several bets at once; side bets too",
    "  Enter             repeat your last bets",
    "  double            double your last bets, and deal",
    "  b all, all        stake all on Banker, or your last bet",
    "  watch [N], w      watch N coups without betting",
    "  history [N]       the coups of this shoe, or of shoe N",
    "  new shoe          end this shoe, and shuffle another",
    "  roads, r          all five roads, and their marks",
    "  pays [BET]        the bets here, and what they pay",
    "  odds [BET]        the next coup's odds, from cards seen",
    "  rules             the shoe, limits and drawing rules",
    "  buy               a new buy-in, when you are broke",
    "  quit, q           settle up and leave",
]
_LONGEST_LABEL = 28  # a longer one would wrap every row of the odds at 80 columns
_SQUEEZE_HELP = [
    "You squeeze the hands that you bet on:",
    "  Enter             peel a card, and then turn it",
    "  turn              turn all your cards at once",
]


def help_page(table: TableState) -> list[str]:
    if table.style == "mini":
        return HELP
    return _SQUEEZE_HELP + HELP if table.phase == "squeezing" else HELP + _SQUEEZE_HELP


def example_bet(rules: RuleSet) -> str:
    """A line that this table would accept."""
    bet = next((bet for bet in rules.bets if bet.name == "banker"), rules.bets[0])
    minimum, maximum = rules.limits(bet)
    return f"{bet.name} {min(max(minimum, Decimal(10)), maximum)}".removesuffix(".00")


def hint(rules: RuleSet) -> str:
    return f"Type a bet, such as {example_bet(rules)}. {ALSO}"


def pays_page(rules: RuleSet, name: str, width: int) -> list[str]:
    bets = [find_bet(rules, name)] if name else rules.bets
    return [row for bet in bets for row in pay_table(rules, bet, width)]


def rules_page(rules: RuleSet) -> list[str]:
    return list(map(str, [*describe_tableau(rules.tableau), *describe_house(rules)]))


def odds_page(table: TableState, name: str) -> list[str]:
    found = next_coup_odds(table if name else _with_short_labels(table), name)
    lines = odds_text.pay_table(found, *found.odds.bets.values()) if name else []
    cards = counted(found.odds.cards_left, "card")
    title = f"The next coup, from {cards} that you have not seen:"
    if table.phase == "squeezing":
        title = f"This coup before it was dealt, from the {cards} then unseen:"
    return [title, *odds_text.edge_table(found), *lines, *odds_text.notes(found)]


def _with_short_labels(table: TableState) -> TableState:
    bets = (
        replace(bet, label=f"{bet.label[: _LONGEST_LABEL - 3]}...")
        if len(bet.label) > _LONGEST_LABEL
        else bet
        for bet in table.rules.bets
    )
    return replace(table, rules=replace(table.rules, bets=tuple(bets)))


def summary(seat: SeatState, coups_dealt: int) -> list[str]:
    figures = {
        "Bought in": f"{seat.bought_in:,}",
        "Staked": f"{seat.staked:,}",
        "Commission paid": f"{seat.commission:,}",
        "Final balance": f"{seat.balance:,}",
        "Result": signed(seat.net),
    }
    return [
        f"Summary: {counted(coups_dealt, 'coup')} dealt, {seat.coups_bet:,} with a bet.",
        *(_figure(name, figure) for name, figure in figures.items()),
    ]


def expected_result(seat: SeatState, rules: RuleSet) -> list[str]:
    """The end of the summary. After bets on cards it takes a moment."""
    try:
        net = seat.expected_cost.net(rules)
    except UnpricedError as why:
        return [str(why)]
    return [
        _figure("Expected result", signed(net)),
        "The expected result is what the same bets average. The difference is luck.",
    ]


def _figure(name: str, figure: str) -> str:
    return f"  {name:<17}{figure:>14}"
