"""Warning that `rules` was left out, where the rules that dealt the cards would pay otherwise."""

import warnings
from decimal import Decimal
from typing import TYPE_CHECKING

from baccarat.common.errors import MalformedInputError, RulesWarning
from baccarat.common.sentences import say
from baccarat.game.coup import Coup
from baccarat.game.recorded import RecordedCoup
from baccarat.game.rulefile import bet_on_offer, find_bet
from baccarat.game.rules import RuleSet
from baccarat.game.settlement import Settlement, net_of, possible_pays
from baccarat.records.model import RecordedShoe

if TYPE_CHECKING:
    from baccarat.simulation.coup_by_coup import Wager
    from baccarat.simulation.terms import Session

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
        net_of(rules, bet, pays, stake) == net for pays in possible_pays(bet, coup, rules.tableau)
    )


def check_settlement(coup: Coup, paid: Settlement) -> None:
    if coup.rules and not pays_alike(coup.rules, coup, paid.bet, paid.stake, paid.net):
        warning = _COUP.fill(rules=coup.rules.name, bet=paid.bet)
        warnings.warn(str(warning), RulesWarning, stacklevel=3)


def would_differ(
    shoe: RecordedShoe,
    coup: Coup | RecordedCoup,
    wager: "Wager",
    played: RuleSet,
    session: "Session",
) -> bool:
    """Whether the shoe's own rules would have taken another stake, or paid another sum."""
    try:
        own = shoe.rule_set
    except MalformedInputError:  # such as "rules: Macau", which says nothing to compare
        return False
    if not pays_alike(own, coup, wager.bet.name, wager.stake, wager.net):
        return True
    bet = find_bet(own, wager.bet.name)
    low = bet.minimum or (own if session.minimum is None else played).minimum
    high = bet.maximum or (own if session.maximum is None else played).maximum
    return min(max(wager.wanted, low), high, wager.balance) != wager.stake


def warn_of_record(rules: RuleSet) -> None:
    warnings.warn(str(_RECORD.fill(rules=rules.name)), RulesWarning, stacklevel=3)
