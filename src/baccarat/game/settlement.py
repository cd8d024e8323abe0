"""Paying a bet, to the cent."""

from collections.abc import Iterable
from dataclasses import dataclass
from decimal import Decimal
from fractions import Fraction
from functools import lru_cache

from baccarat.common.errors import IllegalActionError, MalformedInputError
from baccarat.common.exports import AsRow
from baccarat.common.sentences import say
from baccarat.game.coup import Coup
from baccarat.game.facts import Facts, possible_facts
from baccarat.game.labels import label_of
from baccarat.game.money import Amount, from_cents, parse_money, to_cents
from baccarat.game.paytable import Bet, BetResult, Pays, bet_result, pays_allowed
from baccarat.game.recorded import RecordedBet, RecordedCoup, facts_allowed, record_coup
from baccarat.game.rulefile import find_bet
from baccarat.game.rules import RuleSet
from baccarat.game.tableau import Tableau


@dataclass(frozen=True, slots=True)
class Settlement(AsRow):
    """What became of one bet."""

    bet: str
    stake: Decimal
    result: BetResult
    net: Decimal
    """The profit or loss, without the stake and after commission."""
    commission: Decimal


def check_limits(rules: RuleSet, bet: Bet, stake: Decimal) -> None:
    minimum, maximum = rules.limits(bet)
    if minimum <= stake <= maximum:
        return
    if stake < minimum:
        fault = say("below-minimum", "A stake of {stake} on {bet} is below the minimum.")
    else:
        fault = say("above-maximum", "A stake of {stake} on {bet} is above the maximum.")
    cure = say("bet-within", "Bet {minimum} to {maximum}.", minimum=minimum, maximum=maximum)
    raise IllegalActionError(fault.fill(stake=stake, bet=label_of(bet)).then(cure))


def payout(rules: RuleSet, bet: Bet, pays: Pays, stake: int) -> tuple[int, int]:
    """The net result of a stake, and the commission already taken from it; all in cents."""
    if not isinstance(pays, Fraction):
        return (0 if pays == "push" else -stake), 0
    return pay_win(stake, *win_terms(rules, bet, pays))


def net_of(rules: RuleSet, bet: Bet, pays: Pays, stake: Decimal) -> Decimal:
    """The same net result as money, whatever the table's limits."""
    return from_cents(payout(rules, bet, pays, to_cents(stake))[0])


def win_terms(rules: RuleSet, bet: Bet, pays: Fraction) -> tuple[int, int, int, int, int, int]:
    down, up = to_cents(rules.payout_down_to), to_cents(rules.commission_up_to)
    return (*pays.as_integer_ratio(), down, *bet.commission.as_integer_ratio(), up)


def pay_win(
    stake: int, pays: int, to: int, down: int, cut: int, of: int, up: int
) -> tuple[int, int]:
    """A win at `pays`:`to`, less `cut`/`of`. All integers, so that it can be compiled."""
    win = stake * pays // (to * down) * down
    commission = min(win, -(-win * cut // (of * up)) * up)
    return win - commission, commission


def possible_pays(bet: Bet, coup: Coup | RecordedCoup, tableau: Tableau) -> frozenset[Pays]:
    """What a bet might pay, given what is known. It can be settled only if there is one answer."""
    if isinstance(coup, Coup):
        return _pays(bet, possible_facts(coup))
    return _recorded_pays(bet, coup._replace(bets=()), tableau)


@lru_cache(maxsize=1024)  # a bare result leaves thousands of ways open
def _recorded_pays(bet: Bet, coup: RecordedCoup, tableau: Tableau) -> frozenset[Pays]:
    return _pays(bet, facts_allowed(coup, tableau))


def _pays(bet: Bet, possible: list[Facts]) -> frozenset[Pays]:
    return frozenset(pays for facts in possible for pays in pays_allowed(bet, facts))


def known_pays(bet: Bet, coup: Coup | RecordedCoup, tableau: Tableau) -> Pays | None:
    """None where too little is known to tell."""
    pays = possible_pays(bet, coup, tableau)
    return next(iter(pays)) if len(pays) == 1 else None


def settle_bet(rules: RuleSet, bet: Bet, stake: Decimal, coup: Coup) -> Settlement:
    check_limits(rules, bet, stake)
    if (pays := known_pays(bet, coup, rules.tableau)) is None:
        fault = say(
            "needs-whole-cards",
            "{bet} depends on ranks or suits that were not given. "
            "Write the cards in full, such as Kh.",
        )
        raise MalformedInputError(fault.fill(bet=label_of(bet)))
    net, commission = payout(rules, bet, pays, to_cents(stake))
    return Settlement(bet.name, stake, bet_result(pays), from_cents(net), from_cents(commission))


def settle_named(rules: RuleSet, bet: str | Bet, stake: Amount, coup: Coup) -> Settlement:
    """The same, for a bet and a stake as people write them."""
    return settle_bet(rules, find_bet(rules, bet), parse_money(stake), coup)


def record_settled(coup: Coup, settled: Iterable[Settlement]) -> RecordedCoup:
    """A coup as a record has it, with one player's bets."""
    bets = tuple(RecordedBet(each.bet, each.stake, each.net) for each in settled)
    return record_coup(coup)._replace(bets=bets)
