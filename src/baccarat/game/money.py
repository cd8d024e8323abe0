"""Exact money: `Decimal` with two places outside, whole cents for arithmetic."""

import re
from decimal import Decimal
from fractions import Fraction
from numbers import Rational, Real
from typing import SupportsIndex

from baccarat.common.errors import MalformedInputError
from baccarat.common.integers import plain_int
from baccarat.common.sentences import Sentence, say
from baccarat.common.typed import half_width
from baccarat.common.words import quote

Amount = Decimal | SupportsIndex | float | str

ZERO = Decimal("0.00")
LARGEST_AMOUNT = Decimal(1_000_000_000)

_ZEROS = dict.fromkeys("百백", 2) | dict.fromkeys("千천", 3) | dict.fromkeys("万萬만", 4)
AFTER_FIGURES = f"[{''.join(_ZEROS)}]?[元块塊円원]?"
"""As in 1万 or 5천원."""
_AMOUNT = re.compile(
    r"(?P<sign>[-+\u2212]?)[$€£¥₩]?"
    r"(?P<whole>[1-9][0-9]{0,2}(?:,[0-9]{3})+|[0-9]*)(?:\.(?P<part>[0-9]*))?"
    f"(?P<after>{AFTER_FIGURES})"
)

STAKE = say("stake", "stake")
AMOUNT = say("amount", "amount")
_NO_NUMBER = say("not-a-number", "The {what} {given} is not a number. Write it like 10 or 2.50.")
_COMMA = say("decimal-comma", "The {what} {given} has a comma. Use a point for cents, as in 2.50.")
_NEGATIVE = say("negative-amount", "The {what} {given} is negative. It must be more than 0.")
_NOTHING = say("zero-amount", "The {what} {given} is zero. It must be more than 0.")
_TOO_LARGE = say(
    "amount-too-large",
    "The {what} {given} is too large. The largest amount is {largest}.",
    largest=LARGEST_AMOUNT,
)
_TOO_FINE = say(
    "amount-too-fine", "The {what} {given} has too many decimal places. Use at most two."
)


def parse_money(amount: Amount, what: Sentence | str = STAKE) -> Decimal:
    """Read a positive amount, such as 10, "2.50" or "1,000". `what` names it in errors."""

    def refusal(fault: Sentence) -> MalformedInputError:
        return MalformedInputError(fault.fill(what=what, given=quote(amount)))

    amount = plain_int(amount)
    if isinstance(amount, str):
        typed = half_width(amount).strip()
        match = _AMOUNT.fullmatch(typed)
        if not match or not (match["whole"] or match["part"]):
            comma = re.fullmatch(r"[0-9]+,[0-9]+", typed)
            raise refusal(_COMMA if comma else _NO_NUMBER)
        part = match["part"] or ""
        if len(part) > 2:  # even zeros: to many people "1.000" is a thousand
            raise refusal(_TOO_FINE)
        sign = "" if match["sign"] in ("", "+") else "-"
        whole, zeros = match["whole"].replace(",", ""), _ZEROS.get(match["after"][:1], 0)
        value = Decimal(f"{sign}0{whole}.{part}e{zeros}")
    elif isinstance(amount, Decimal | int) and not isinstance(amount, bool):
        value = Decimal(amount)
    elif isinstance(amount, Real) and not isinstance(amount, Rational):  # a float of any width
        value = Decimal(str(amount))
    else:
        raise refusal(_NO_NUMBER)
    if value.is_nan():
        raise refusal(_NO_NUMBER)
    if value <= 0:
        raise refusal(_NEGATIVE if value else _NOTHING)
    if value > LARGEST_AMOUNT:
        raise refusal(_TOO_LARGE)
    if value < Decimal("0.01") or from_cents(to_cents(value)) != value:
        raise refusal(_TOO_FINE)
    return from_cents(to_cents(value))


# Neither conversion does Decimal arithmetic, so a caller's decimal context cannot round them.
def to_cents(amount: Decimal) -> int:
    numerator, denominator = amount.as_integer_ratio()
    return numerator * 100 // denominator


def from_cents(cents: int) -> Decimal:
    return Decimal(f"{cents}e-2")


def nearest_cent(amount: Fraction) -> Decimal:
    """For averages. What is really paid is rounded by the rule set."""
    return from_cents(round(100 * amount))
