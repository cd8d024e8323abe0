"""The terms of a session, and the rules that both of its runners follow."""

from dataclasses import dataclass, replace
from typing import NamedTuple

from baccarat.common.errors import MalformedInputError
from baccarat.common.integers import plain_int
from baccarat.common.sentences import say
from baccarat.common.words import quote
from baccarat.game.money import Amount, from_cents, parse_money, to_cents
from baccarat.game.rules import RuleSet

MOST_COUPS = 1_000_000
POINTS = 50
"""Moments in a session at which the balance is noted, for the bands."""

NET, STAKED, DRAWDOWN, ENDING, BETS, AT_LIMIT, LASTED, SHORT = range(8)
"""The figures kept of each session."""
PLAYED_OUT, RUINED, STOPPED, GOAL = range(4)
"""How it can end."""

_NEVER = 2**62


@dataclass(frozen=True, slots=True, kw_only=True)
class Session:
    """One visit to the table. It runs across shoes."""

    bankroll: Amount = 1000
    unit: Amount | None = None
    """The base stake: 10, or the nearest that the table allows."""
    coups: int = 500
    stop_loss: Amount | None = None
    goal: Amount | None = None
    minimum: Amount | None = None
    maximum: Amount | None = None
    """Table limits, in place of the rule set's."""


class Terms(NamedTuple):
    """A session in cents."""

    bankroll: int
    unit: int
    coups: int
    stop_at: int
    goal_at: int


def check_whole(number: object, what: str, most: int) -> int:
    number = plain_int(number)
    if not isinstance(number, int) or isinstance(number, bool) or not 1 <= number <= most:
        raise MalformedInputError(
            say(
                "number-out-of-range",
                "The number of {what} is a whole number from 1 to {most}, not {given}.",
                what=what,
                most=most,
                given=quote(number),
            )
        )
    return number


def terms_of(session: Session, rules: RuleSet) -> tuple[Terms, RuleSet]:
    """Also gives the rules with the session's own limits."""

    def cents(amount: Amount | None, what: str, otherwise: int) -> int:
        return otherwise if amount is None else to_cents(parse_money(amount, what))

    limits = {"minimum": session.minimum, "maximum": session.maximum}
    given = {name: parse_money(limit, name) for name, limit in limits.items() if limit is not None}
    rules = replace(
        rules,
        minimum=given.get("minimum", rules.minimum),
        maximum=given.get("maximum", rules.maximum),
    )
    usual = min(max(1000, to_cents(rules.minimum)), to_cents(rules.maximum))
    bankroll, unit = cents(session.bankroll, "bankroll", 0), cents(session.unit, "unit", usual)
    if bankroll < unit:
        raise MalformedInputError(
            say(
                "bankroll-below-unit",
                "A bankroll of {bankroll} cannot cover a unit of {unit}.",
                bankroll=from_cents(bankroll),
                unit=from_cents(unit),
            )
        )
    stop_at = bankroll - cents(session.stop_loss, "stop-loss", _NEVER)
    goal_at = bankroll + cents(session.goal, "goal", _NEVER)
    return Terms(
        bankroll, unit, check_whole(session.coups, "coups", MOST_COUPS), stop_at, goal_at
    ), rules


def ending_at(balance: int, smallest: int, terms: Terms) -> int:
    if balance < smallest:
        return RUINED
    return STOPPED if balance <= terms.stop_at else GOAL if balance >= terms.goal_at else PLAYED_OUT


def point_after(point: int, coups: int) -> int:
    """The coup after which this point of the bands is noted."""
    return -(-(point + 1) * coups // POINTS)
