"""Paying a bet, to the cent."""

from dataclasses import dataclass
from decimal import Decimal
from fractions import Fraction

from baccarat.game.coup import Coup
from baccarat.game.errors import IllegalActionError, MalformedInputError
from baccarat.game.facts import possible_facts
from baccarat.game.money import from_cents, to_cents
from baccarat.game.paytable import Bet, BetResult, Pays, result_of
from baccarat.game.rules import RuleSet


@dataclass(frozen=True, slots=True)
class Settlement:
    """What became of one bet."""

    bet: str
    stake: Decimal
    result: BetResult
    net: Decimal
    """The profit or loss, without the stake and after commission."""
    commission: Decimal


def check_limits(rules: RuleSet, bet: Bet, stake: Decimal) -> None:
    minimum, maximum = rules.limits(bet)
    if not minimum <= stake <= maximum:
        fault = "below the minimum" if stake < minimum else "above the maximum"
        raise IllegalActionError(
            f"A stake of {stake:,} on {bet.label} is {fault}. Bet {minimum:,} to {maximum:,}."
        )


def payout(rules: RuleSet, bet: Bet, pays: Pays, stake: int) -> tuple[int, int]:
    """The net result of a stake, and the commission already taken from it; all in cents."""
    if not isinstance(pays, Fraction):
        return (0 if pays == "push" else -stake), 0
    return pay_win(stake, *win_terms(rules, bet, pays))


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


def settle_bet(rules: RuleSet, bet: Bet, stake: Decimal, coup: Coup) -> Settlement:
    check_limits(rules, bet, stake)
    pays, *other_readings = {bet.pays_for(facts) for facts in possible_facts(coup)}
    if other_readings:
        raise MalformedInputError(
            f"{bet.label} depends on ranks or suits that were not given. "
            "Write the first four cards in full, such as Kh."
        )
    net, commission = payout(rules, bet, pays, to_cents(stake))
    return Settlement(bet.name, stake, result_of(pays), from_cents(net), from_cents(commission))
