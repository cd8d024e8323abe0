"""What the prompt's commands show, and the closing summary."""

from baccarat.app.odds import next_coup_odds
from baccarat.cli import odds_text
from baccarat.cli.wording import pay_table, signed
from baccarat.common.sentences import say, say_count
from baccarat.game.describe import describe_house, describe_tableau
from baccarat.game.rulefile import find_bet
from baccarat.game.rules import RuleSet
from baccarat.odds.unpriced import UnpricedError
from baccarat.roads.widths import cell_len, ljust
from baccarat.table.state import SeatState, TableState

_FIGURES = {
    "bought in": say("summary-bought-in", "Bought in"),
    "staked": say("summary-staked", "Staked"),
    "commission": say("summary-commission", "Commission paid"),
    "balance": say("summary-balance", "Final balance"),
    "result": say("summary-result", "Result"),
    "expected": say("summary-expected", "Expected result"),
}


def pays_page(rules: RuleSet, name: str, width: int) -> list[str]:
    bets = [find_bet(rules, name)] if name else rules.bets
    return [row for bet in bets for row in pay_table(rules, bet, width)]


def rules_page(rules: RuleSet) -> list[str]:
    return list(map(str, [*describe_tableau(rules.tableau), *describe_house(rules)]))


def odds_page(table: TableState, name: str, width: int) -> list[str]:
    found = next_coup_odds(table, name)
    bet, *_ = found.odds.bets.values()
    lines = odds_text.pay_table(found, bet, width) if name else []
    if table.phase == "squeezing":
        title = say(
            "odds-before-deal", "This coup before it was dealt, from the {cards} cards then unseen:"
        )
    else:
        title = say("odds-from-unseen", "The next coup, from {cards} cards that you have not seen:")
    edges, notes = odds_text.edge_table(found, width), odds_text.notes(found, width)
    return [str(title.fill(cards=found.odds.cards_left)), *edges, *lines, *notes]


def summary(seat: SeatState, coups_dealt: int) -> list[str]:
    title = say_count(
        "visit-summary",
        "Summary: {count} coup dealt, {bet_on} with a bet.",
        "Summary: {count} coups dealt, {bet_on} with a bet.",
        count=coups_dealt,
    )
    return [
        str(title.fill(bet_on=seat.coups_bet)),
        _figure("bought in", f"{seat.bought_in:,}"),
        _figure("staked", f"{seat.staked:,}"),
        _figure("commission", f"{seat.commission:,}"),
        _figure("balance", f"{seat.balance:,}"),
        _figure("result", signed(seat.net)),
    ]


def expected_result(seat: SeatState, rules: RuleSet) -> list[str]:
    """The end of the summary. After bets on cards it takes a moment."""
    try:
        net = seat.expected_cost.net(rules)
    except UnpricedError as why:
        return [str(why)]
    meaning = say(
        "expected-meaning",
        "The expected result is what these bets make on average. The difference is luck.",
    )
    return [_figure("expected", signed(net)), str(meaning)]


def _figure(name: str, figure: str) -> str:
    widest = max(cell_len(str(each)) for each in _FIGURES.values())
    return f"  {ljust(str(_FIGURES[name]), widest)}  {figure:>14}"
