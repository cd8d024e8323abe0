"""Exact money: `Decimal` with two places outside, whole cents for arithmetic."""

import re
from decimal import Decimal

from baccarat.game.errors import MalformedInputError
from baccarat.game.words import quote

Amount = Decimal | int | float | str

ZERO = Decimal("0.00")
LARGEST_AMOUNT = Decimal(1_000_000_000)

_AMOUNT = re.compile(
    r"(?P<sign>[-+\u2212]?)[$€£¥]?"
    r"(?P<whole>[1-9][0-9]{0,2}(?:,[0-9]{3})+|[0-9]*)(?:\.(?P<part>[0-9]*))?"
)


def parse_money(amount: Amount, what: str = "stake") -> Decimal:
    """Read a positive amount, such as 10, "2.50" or "1,000". `what` names it in errors."""

    def refusal(fault: str) -> MalformedInputError:
        return MalformedInputError(f"The {what} {quote(amount)} {fault}.")

    too_large = f"is too large. The largest amount is {LARGEST_AMOUNT:,}"
    too_fine = "is finer than a cent. Use at most two decimal places"
    no_number = "is not a number. Write it like 10 or 2.50"
    if isinstance(amount, str):
        match = _AMOUNT.fullmatch(amount.strip())
        if not match or not (match["whole"] or match["part"]):
            comma = re.fullmatch(r"[0-9]+,[0-9]+", amount.strip())
            raise refusal("has a comma. Use a point for cents, as in 2.50" if comma else no_number)
        part = match["part"] or ""
        if len(part) > 2:  # even zeros: to many people "1.000" is a thousand
            raise refusal(too_fine)
        sign = "" if match["sign"] in ("", "+") else "-"
        value = Decimal(f"{sign}0{match['whole'].replace(',', '')}.{part}")
    elif isinstance(amount, Decimal | int | float) and not isinstance(amount, bool):
        value = Decimal(str(amount) if isinstance(amount, float) else amount)
    else:
        raise refusal(no_number)
    if value.is_nan():
        raise refusal(no_number)
    if value <= 0:
        raise refusal(f"is {'negative' if value else 'zero'}. It must be more than 0")
    if value > LARGEST_AMOUNT:
        raise refusal(too_large)
    if value < Decimal("0.01") or from_cents(to_cents(value)) != value:
        raise refusal(too_fine)
    return from_cents(to_cents(value))


# Neither conversion does Decimal arithmetic, so a caller's decimal context cannot round them.
def to_cents(amount: Decimal) -> int:
    numerator, denominator = amount.as_integer_ratio()
    return numerator * 100 // denominator


def from_cents(cents: int) -> Decimal:
    return Decimal(f"{cents}e-2")
