"""Dealing, settling and drawing the roads."""

import secrets

from baccarat.game.cards import Cards, parse_cards
from baccarat.game.coup import Coup, deal_coup
from baccarat.game.explain import explain_coup
from baccarat.game.money import Amount, parse_money
from baccarat.game.paytable import Bet
from baccarat.game.rulefile import Rules, find_bet, load_rules
from baccarat.game.settlement import Settlement, settle_bet
from baccarat.game.shoe import SEED_BITS, Shoe, prepare_shoe
from baccarat.library.arguments import plain_int
from baccarat.records.checks import result_of
from baccarat.records.model import RecordedShoe
from baccarat.roads.layout import Roads, lay_out
from baccarat.roads.results import Results, parse_results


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
    seed = plain_int(seed)
    return prepare_shoe(load_rules(rules), fresh_seed() if seed is None else seed, plain_int(cut))


def explain(coup: Coup, rules: Rules = "standard") -> tuple[str, ...]:
    """Why each hand drew or stood, and who won: one sentence a step."""
    return tuple(step.text for step in explain_coup(coup, load_rules(rules).tableau))


def settle(coup: Coup, bet: str | Bet, stake: Amount, rules: Rules = "standard") -> Settlement:
    """Pay one bet on a coup, to the cent. The stake must be within the table's limits.

    A coup is only its cards: it does not remember a rule set, so name the one that pays.
    """
    rule_set = load_rules(rules)
    return settle_bet(rule_set, find_bet(rule_set, bet), parse_money(stake), coup)


def build_roads(results: Results | RecordedShoe) -> Roads:
    """The roads of one shoe, from its coups, its record, or text such as "BBP(b)T"."""
    if isinstance(results, RecordedShoe):
        results = map(result_of, results.coups)
    return lay_out(parse_results(results))
