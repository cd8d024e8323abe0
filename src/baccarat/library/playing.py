"""Dealing, settling and drawing the roads."""

import secrets
from typing import SupportsIndex

from baccarat.common.errors import MalformedInputError, sentence_of
from baccarat.common.integers import plain_int
from baccarat.common.sentences import Sentence, say
from baccarat.game.cards import Cards, parse_cards
from baccarat.game.coup import Coup, deal_coup, remembering
from baccarat.game.explain import explain_coup
from baccarat.game.money import Amount
from baccarat.game.paytable import Bet
from baccarat.game.rulefile import Rules, load_rules
from baccarat.game.settlement import Settlement, settle_named
from baccarat.game.shoe import SEED_BITS, Shoe, prepare_shoe
from baccarat.library.arguments import LEFT_OUT, check_coup
from baccarat.library.other_rules import check_settlement
from baccarat.records.model import RecordedShoe
from baccarat.roads.layout import Roads, lay_out
from baccarat.roads.results import Results


def deal(cards: Cards, rules: Rules = "standard") -> Coup:
    """Deal one coup from cards in the order they leave the shoe. Unused ones are ignored."""
    parsed, rule_set = parse_cards(cards), load_rules(rules)
    return remembering(rule_set)(deal_coup(parsed, rule_set.tableau))


def fresh_seed() -> int:
    """A seed from the operating system."""
    return secrets.randbits(SEED_BITS)


def new_shoe(
    rules: Rules = "standard",
    *,
    seed: SupportsIndex | None = None,
    cut: SupportsIndex | None = None,
) -> Shoe:
    """Shuffle, cut and burn. A seed and a cut name one shoe for good.

    Without a seed, the operating system gives one. Without a cut, the middle is cut.
    The rules give the number of decks: for six, write `new_shoe({"decks": 6})`.
    """
    seed = plain_int(seed)
    return prepare_shoe(load_rules(rules), fresh_seed() if seed is None else seed, plain_int(cut))


def explain(coup: Coup, rules: Rules = "standard") -> tuple[str, ...]:
    """Why each hand drew or stood, and who won: one sentence a step."""
    steps = explain_coup(check_coup(coup), load_rules(rules).tableau)
    return tuple(str(step.sentence) for step in steps)


def settle(coup: Coup, bet: str | Bet, stake: Amount, rules: Rules = LEFT_OUT) -> Settlement:
    """Pay one bet under `rules`, whichever dealt the coup. `coup.settle` uses the coup's own.

    It warns if `rules` is left out and the coup's own would have paid otherwise.
    """
    settlement = settle_named(load_rules(rules), bet, stake, check_coup(coup))
    if rules is LEFT_OUT:
        check_settlement(coup, settlement)
    return settlement


def build_roads(results: Results | RecordedShoe) -> Roads:
    """The roads of one shoe, from its coups, its record, or text such as "BBP(b)T"."""
    try:
        return lay_out(results.coups if isinstance(results, RecordedShoe) else results)
    except MalformedInputError as error:
        if not (cure := _cure_for(results)):
            raise
        raise MalformedInputError(sentence_of(error).then(cure)) from None


def _cure_for(results: object) -> Sentence | None:
    if isinstance(results, Shoe):
        return say("roads-of-a-shoe", "Write shoe.coups().")
    if isinstance(results, list) and results and isinstance(results[0], RecordedShoe):
        return say("roads-of-one-shoe", "Roads are for one shoe at a time, such as shoes[0].")
    return None
