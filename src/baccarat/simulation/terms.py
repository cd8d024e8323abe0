"""The terms of a session, and the rules on its money that Python and the kernel both follow."""

from dataclasses import dataclass, replace
from math import ceil
from typing import NamedTuple

from baccarat.common.errors import MalformedInputError
from baccarat.common.integers import plain_int
from baccarat.common.sentences import say
from baccarat.common.words import quote
from baccarat.game.cards import DECK
from baccarat.game.money import Amount, from_cents, parse_money, to_cents
from baccarat.game.rules import RuleSet

MOST_SESSION_COUPS = 1_000_000
MOST_SESSION_SHOES = 10_000
USUAL_COUPS = 500
POINTS = 50
"""Moments in a session at which the balance is noted, for the bands."""

ENDINGS = ("played out", "ruined", "stop-loss", "goal")
PLAYED_OUT, RUINED, STOP_LOSS, GOAL = range(len(ENDINGS))
NEVER = 2**62
"""A number of cents, steps or coups that no session reaches."""

COUPS_AND_SHOES = say("coups-and-shoes", "Give a session's length in coups or in shoes, not both.")

_USUAL_UNIT = 1000  # cents
_CARDS_A_COUP = 4.94
_THINGS = {
    # Translators: This and the next five complete "The number of {what} must be…".
    "shoes": say("number-of-shoes", "shoes"),
    "shoes in a session": say("number-of-session-shoes", "shoes in a session"),
    "coups": say("number-of-coups", "coups"),
    "sessions": say("number-of-sessions", "sessions"),
    "systems": say("number-of-systems", "systems"),
    "workers": say("number-of-workers", "workers"),
}
_AMOUNTS = {
    # Translators: This and the next three name an amount, as in "The {what} 'x' is not a number".
    "bankroll": say("amount-bankroll", "bankroll"),
    "unit": say("amount-unit", "unit"),
    "stop_loss": say("amount-stop-loss", "stop-loss"),
    "goal": say("amount-goal", "goal"),
    "minimum": say("minimum", "minimum"),
    "maximum": say("maximum", "maximum"),
}


@dataclass(frozen=True, slots=True, kw_only=True)
class Session:
    """One visit to the table. It runs across shoes."""

    bankroll: Amount = 1000
    unit: Amount | None = None
    """The base stake: 10, or the nearest that the table allows."""
    coups: int = USUAL_COUPS
    shoes: int | None = None
    """Its length in whole shoes, in place of `coups`."""
    stop_loss: Amount | None = None
    goal: Amount | None = None
    minimum: Amount | None = None
    maximum: Amount | None = None
    """Table limits, in place of the rule set's."""


class Terms(NamedTuple):
    """A session in cents."""

    bankroll: int
    unit: int
    stop_at: int
    goal_at: int
    coups: int
    shoes: int
    """It ends with whichever runs out. One of them is NEVER."""
    span: int
    """The coups that it is expected to have, over which the bands are drawn."""


@dataclass(slots=True)
class SessionFigures:
    """One session so far. The kernel's records have the same fields."""

    net: int = 0
    staked: int = 0
    drawdown: int = 0
    ending: int = PLAYED_OUT
    coups: int = 0
    bets: int = 0
    at_limit: int = 0
    short: int = 0


def coups_a_shoe(rules: RuleSet) -> float:
    """Roughly."""
    return (rules.decks * len(DECK) - rules.cut_card) / _CARDS_A_COUP


def check_whole(number: object, what: str, most: int) -> int:
    """`what` is a key of `_THINGS`."""
    number = plain_int(number)
    if not isinstance(number, int) or isinstance(number, bool) or not 1 <= number <= most:
        raise MalformedInputError(
            say(
                "number-out-of-range",
                "The number of {what} must be a whole number from 1 to {most}, not {given}.",
                what=str(_THINGS[what]),
                most=most,
                given=quote(number),
            )
        )
    return number


def terms_of(session: Session, rules: RuleSet) -> tuple[Terms, RuleSet]:
    """Also gives the rules with the session's own limits."""

    def cents(name: str, otherwise: int) -> int:
        given = getattr(session, name)
        return otherwise if given is None else to_cents(parse_money(given, str(_AMOUNTS[name])))

    minimum = cents("minimum", to_cents(rules.minimum))
    maximum = cents("maximum", to_cents(rules.maximum))
    rules = replace(rules, minimum=from_cents(minimum), maximum=from_cents(maximum))
    bankroll, unit = cents("bankroll", 0), cents("unit", min(max(_USUAL_UNIT, minimum), maximum))
    if bankroll < unit:
        raise MalformedInputError(
            say(
                "bankroll-below-unit",
                "A bankroll of {bankroll} cannot cover a unit of {unit}.",
                bankroll=from_cents(bankroll),
                unit=from_cents(unit),
            )
        )
    stop_at = bankroll - cents("stop_loss", NEVER)
    goal_at = bankroll + cents("goal", NEVER)
    return Terms(bankroll, unit, stop_at, goal_at, *_length(session, rules)), rules


def _length(session: Session, rules: RuleSet) -> tuple[int, int, int]:
    coups = check_whole(session.coups, "coups", MOST_SESSION_COUPS)
    if session.shoes is None:
        return coups, NEVER, coups
    if coups != USUAL_COUPS:
        raise MalformedInputError(COUPS_AND_SHOES)
    shoes = check_whole(session.shoes, "shoes in a session", MOST_SESSION_SHOES)
    return NEVER, shoes, ceil(shoes * coups_a_shoe(rules))


def stake_within(wanted: int, minimum: int, maximum: int, balance: int) -> tuple[int, bool, bool]:
    """The stake, or 0 if none is allowed; whether a limit moved it; whether the balance cut it."""
    allowed = min(max(wanted, minimum), maximum)
    return min(allowed, balance) * (balance >= minimum), allowed != wanted, allowed > balance


def drawdown_after(fall: int, deepest: int, net: int) -> tuple[int, int]:
    """How far the balance is now below its peak, and the furthest that it has been."""
    fall = max(fall - net, 0)
    return fall, max(deepest, fall)


def ending_at(balance: int, smallest: int, terms: Terms) -> int:
    if balance < smallest:
        return RUINED
    if balance <= terms.stop_at:
        return STOP_LOSS
    return GOAL if balance >= terms.goal_at else PLAYED_OUT


def point_after(point: int, span: int) -> int:
    """The coup after which this point of the bands is noted."""
    return -(-(point + 1) * span // POINTS)
