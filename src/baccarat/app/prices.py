"""Odds in parts. A bet on cards is slow to price, so a page asks for each apart, afterwards."""

from collections.abc import Sequence
from dataclasses import replace

from baccarat.common.errors import MalformedInputError, sentence_of
from baccarat.common.sentences import say
from baccarat.game.cards import Card
from baccarat.game.labels import label_of
from baccarat.game.paytable import Bet, looks_at_cards
from baccarat.game.rulefile import find_bet
from baccarat.game.rules import RuleSet
from baccarat.odds.full_shoe import price_full_shoe
from baccarat.odds.prices import BetOdds, Odds
from baccarat.odds.pricing import line_pays
from baccarat.odds.study import study
from baccarat.odds.unpriced import UnpricedError
from baccarat.table.expected import ExpectedCost
from baccarat.table.state import TableState
from baccarat.views.expected import ExpectedJson, expected_json
from baccarat.views.odds import OddsJson, odds_json


def bets_asked(rules: RuleSet, bet: str = "", quick: bool = False) -> tuple[Bet, ...]:
    """The one that is named, or all; but if `quick`, none that looks at cards."""
    asked = (find_bet(rules, bet),) if bet else rules.bets
    return tuple(each for each in asked if not (quick and looks_at_cards(each)))


def odds_of(rules: RuleSet, bets: tuple[Bet, ...], decks: int, seen: Sequence[Card]) -> Odds:
    """Every bet is listed, but only these are priced. The others have no figures and no reason."""
    some = replace(rules, bets=bets)
    # Only a part shoe needs NumPy, which is slow to load in a browser.
    odds = study(some, bets, decks, seen).odds if seen else price_full_shoe(some, decks)
    listed = {bet.name: BetOdds(bet.name, label=label_of(bet)) for bet in rules.bets}
    return replace(odds, bets={**listed, **odds.bets})


def table_odds(table: TableState, bets: tuple[Bet, ...], full_shoe: bool) -> OddsJson:
    seen = table.shoe.seen if table.shoe and not full_shoe else ()
    return odds_json(odds_of(table.rules, bets, table.rules.decks, seen))


def price_expected(rules: RuleSet, cost: ExpectedCost) -> ExpectedJson:
    for name, nets in cost.to_price:
        if len(nets) != len(line_pays(find_bet(rules, name))):
            fault = say("not-this-tables", "That is not the to_price of a summary from this table.")
            raise MalformedInputError(fault)
    try:
        return expected_json(cost.net(rules))
    except UnpricedError as why:
        return expected_json(sentence_of(why))
