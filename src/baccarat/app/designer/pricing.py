"""Pricing a design: whole, or the quick bets first and each slow one by itself."""

from bisect import bisect_left
from collections.abc import Sequence

from baccarat.app.coups import rules_meant
from baccarat.app.designer.design import Design
from baccarat.app.designer.form import Faults, as_bet, read_pay_table
from baccarat.app.menu import Menu
from baccarat.common.errors import MalformedInputError, sentence_of
from baccarat.game.cards import Card, Cards, parse_cards
from baccarat.game.document import catalogue_bet
from baccarat.game.paytable import Bet, looks_at_cards
from baccarat.game.rulefile import find_bet
from baccarat.game.rules import RuleSet, check_decks
from baccarat.game.tableau import Tableau
from baccarat.odds.composition import Composition, what_is_left
from baccarat.odds.study import study
from baccarat.table.felt import deal_so_far
from baccarat.views.design import ShoeOddsJson, TypedBet, shoe_odds_json
from baccarat.views.odds import BetOddsJson, DesignOddsJson, bet_odds_json, design_odds_json


def price_design(menu: Menu, design: Design, seen: Cards, with_others: bool) -> DesignOddsJson:
    rules, cards = design.rule_set(menu), parse_cards(seen)
    own = design.rules if design.text is None else None
    others = (each for key, each in menu.rule_sets.items() if with_others and key != own)
    return design_odds_json(
        study(rules, rules.bets, seen=cards),
        rules.bets[-1].name if design.side_bet else None,
        design.rule_file(menu),
        (study(each, each.bets, rules.decks, cards) for each in others),
    )


def price_shoe(menu: Menu, design: Design, seen: Cards, coup: Cards) -> ShoeOddsJson:
    """Cards past the end of the coup are left out, and `used` says so."""
    from baccarat.odds.exact import price_bet, winning_ways  # these load NumPy

    rules, out, cards = design.base(menu), parse_cards(seen), parse_cards(coup)
    decks, part = _decks(design, rules), deal_so_far(cards, rules.tableau)
    left = _checked_left(rules.tableau, decks, out, cards)
    steps = (_left(rules.tableau, decks, out, cards[:n]) for n in range(part.used + 1))
    bets = bets_offered(rules, design.add)
    quick = {b.name: price_bet(b, rules.tableau, left) for b in bets if not looks_at_cards(b)}
    chances = [winning_ways(rules.tableau, each) for each in steps]
    return shoe_odds_json(left.size, part, chances, bets, quick)


def price_one_bet(
    menu: Menu, design: Design, seen: Cards, coup: Cards, asked: str | TypedBet
) -> BetOddsJson:
    from baccarat.odds.exact import price_bet

    rules = rules_meant(menu, design.rules) if design.text is None else design.base(menu)
    if isinstance(asked, str):
        offered = {bet.name: bet for bet in bets_offered(rules, design.add)}
        bet = offered.get(asked) or find_bet(rules, asked)
    else:
        faults: Faults = {}
        section = read_pay_table(asked, faults)
        if faults:
            raise MalformedInputError(next(iter(faults.values())))
        bet = as_bet("my-bet", section)
    left = _left(rules.tableau, _decks(design, rules), parse_cards(seen), parse_cards(coup))
    return bet_odds_json(price_bet(bet, rules.tableau, left))


def bets_offered(rules: RuleSet, add: Sequence[str]) -> tuple[Bet, ...]:
    """Checking the design says why a bet cannot be added. The others still have their odds."""
    bets = {bet.name: bet for bet in rules.bets}
    for bet in filter(None, map(catalogue_bet, add)):
        bets.setdefault(bet.name, bet)
    return tuple(bets.values())


def _decks(design: Design, rules: RuleSet) -> int:
    decks = rules.decks if design.decks is None else design.decks
    check_decks(decks)
    return decks


def _left(
    tableau: Tableau, decks: int, seen: tuple[Card, ...], coup: tuple[Card, ...]
) -> Composition:
    felt = deal_so_far(coup, tableau).felt
    hands = ([card for _, card in hand.cards if card] for hand in (felt.player, felt.banker))
    return what_is_left(decks, seen, *hands)


def _checked_left(
    tableau: Tableau, decks: int, seen: tuple[Card, ...], coup: tuple[Card, ...]
) -> Composition:
    """A refusal's `fitting` is how many of the cards come before the first that cannot be."""

    def fault(count: int) -> MalformedInputError | None:
        try:
            _left(tableau, decks, seen[:count], coup[: max(0, count - len(seen))])
        except MalformedInputError as error:
            return error
        return None

    try:
        return _left(tableau, decks, seen, coup)
    except MalformedInputError as error:
        counts = range(1, len(seen) + len(coup) + 1)
        fitting = bisect_left(counts, True, key=lambda count: bool(fault(count)))
        raise MalformedInputError(sentence_of(error).fill(fitting=fitting)) from None
