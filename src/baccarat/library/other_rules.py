"""Warning that `rules` was left out, where the rules that dealt the cards would pay otherwise."""

import warnings
from decimal import Decimal

from baccarat.common.errors import RulesWarning
from baccarat.common.sentences import Sentence, say
from baccarat.game.coup import Coup
from baccarat.game.money import to_cents
from baccarat.game.recorded import RecordedCoup
from baccarat.game.rulefile import bet_on_offer
from baccarat.game.rules import RuleSet
from baccarat.game.settlement import Settlement, payout, possible_pays

_COUP = say(
    "coup-paid-as-standard",
    "This coup was dealt under the {rules} rules, which settle {bet} otherwise, but it was paid as "
    "Standard. Use coup.settle(bet, stake), or give rules.",
)
_RECORD = say(
    "record-paid-as-standard",
    "These shoes were dealt under the {rules} rules, which give other figures, but they were "
    "replayed as Standard. Give rules, such as shoes[0].rule_set.",
)


def pays_alike(
    rules: RuleSet, coup: Coup | RecordedCoup, name: str, stake: Decimal, net: Decimal
) -> bool:
    """Whether these rules, too, are sure to give this net result."""
    bet = bet_on_offer(rules, name)
    return bet is not None and all(
        payout(rules, bet, pays, to_cents(stake))[0] == to_cents(net)
        for pays in possible_pays(bet, coup, rules.tableau)
    )


def check_settlement(coup: Coup, paid: Settlement) -> None:
    if coup.rules and not pays_alike(coup.rules, coup, paid.bet, paid.stake, paid.net):
        _warn(_COUP.fill(rules=coup.rules.name, bet=paid.bet))


def warn_of_record(rules: RuleSet) -> None:
    _warn(_RECORD.fill(rules=rules.name))


def _warn(sentence: Sentence) -> None:
    warnings.warn(str(sentence), RulesWarning, stacklevel=4)  # the line that called the library
