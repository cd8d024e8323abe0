"""The public functions. They take what people type, and hand exact values to the engine."""

import secrets
from collections.abc import Iterable
from numbers import Integral
from typing import TYPE_CHECKING

from baccarat.game.cards import Cards, parse_cards
from baccarat.game.coup import Coup, deal_coup
from baccarat.game.errors import MalformedInputError
from baccarat.game.explain import explain_coup
from baccarat.game.money import Amount, parse_money
from baccarat.game.paytable import Bet
from baccarat.game.rulefile import Rules, find_bet, load_rules
from baccarat.game.rules import RuleSet
from baccarat.game.settlement import Settlement, settle_bet
from baccarat.game.shoe import SEED_BITS, Shoe, prepare_shoe
from baccarat.odds.composition import what_is_left
from baccarat.odds.counting import Removal
from baccarat.odds.prices import Odds
from baccarat.roads.layout import Roads, lay_out
from baccarat.roads.results import Results, parse_results

if TYPE_CHECKING:
    from numpy import float64
    from numpy.typing import ArrayLike, NDArray

Bets = str | Bet | Iterable[str | Bet]

MAIN_BETS = ("banker", "player", "tie")


def deal(cards: Cards, rules: Rules = "standard") -> Coup:
    """Deal one coup from cards in the order they leave the shoe. Unused ones are ignored."""
    return deal_coup(parse_cards(cards), load_rules(rules).tableau)


def fresh_seed() -> int:
    """A seed from the operating system."""
    return secrets.randbits(SEED_BITS)


def new_shoe(rules: Rules = "standard", *, seed: int | None = None, cut: int | None = None) -> Shoe:
    """Shuffle, cut and burn. A seed and a cut name one shoe for good.

    Without a seed, the operating system gives one. Without a cut, the middle is cut.
    """
    seed = _plain(seed)
    return prepare_shoe(load_rules(rules), fresh_seed() if seed is None else seed, _plain(cut))


def explain(coup: Coup, rules: Rules = "standard") -> tuple[str, ...]:
    """Why each hand drew or stood, and who won: one sentence a step."""
    return tuple(step.text for step in explain_coup(coup, load_rules(rules).tableau))


def settle(coup: Coup, bet: str | Bet, stake: Amount, rules: Rules = "standard") -> Settlement:
    """Pay one bet on a coup, to the cent. The stake must be within the table's limits.

    A coup is only its cards: it does not remember a rule set, so name the one that pays.
    """
    rule_set = load_rules(rules)
    return settle_bet(rule_set, find_bet(rule_set, bet), parse_money(stake), coup)


def build_roads(results: Results) -> Roads:
    """The roads of one shoe, from its coups or from text such as "BBP(b)T"."""
    return lay_out(parse_results(results))


def price(
    rules: Rules = "standard",
    *,
    decks: int | None = None,
    seen: Cards = (),
    bets: Bets | None = None,
) -> Odds:
    """The exact odds of the next coup, once `seen` have left the shoe. All bets by default."""
    from baccarat.odds.study import study

    rule_set = load_rules(rules)
    chosen = rule_set.bets if bets is None else _find_bets(rule_set, bets)
    return study(rule_set, chosen, _plain(decks), parse_cards(seen)).odds


def effects_of_removal(
    bet: str | Bet, rules: Rules = "standard", *, decks: int | None = None, seen: Cards = ()
) -> Removal:
    """What taking out one more card of each rank does to the bettor's expectation."""
    from baccarat.odds.removal import removal_effects

    rule_set = load_rules(rules)
    decks = _plain(decks)
    left = what_is_left(rule_set.decks if decks is None else decks, parse_cards(seen))
    return removal_effects(find_bet(rule_set, bet), rule_set.tableau, left)


def batch_edges(
    compositions: "ArrayLike",
    bets: Bets = MAIN_BETS,
    rules: Rules = "standard",
) -> "NDArray[float64]":
    """House edges for many shoes, each a row of ten counts from ace to ten.

    The result has a row for each shoe and a column for each bet; for one name, just that column.
    """
    from baccarat.odds.batch import house_edges

    rule_set = load_rules(rules)
    edges = house_edges(compositions, _find_bets(rule_set, bets), rule_set.tableau)
    return edges[:, 0] if isinstance(bets, str | Bet) else edges


def _plain(number: int | None) -> int | None:
    """NumPy's integers as Python's. Anything else is left for the engine to judge."""
    whole = isinstance(number, Integral) and not isinstance(number, bool)
    return int(number or 0) if whole else number


def _find_bets(rules: RuleSet, names: Bets) -> list[Bet]:
    if isinstance(names, str) or not isinstance(names, Iterable):
        names = [names]
    bets = [find_bet(rules, name) for name in names]
    if not bets:
        raise MalformedInputError("Name at least one bet.")
    return bets
