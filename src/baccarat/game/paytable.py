"""A bet is a pay table: lines that test a coup's facts, and what each pays."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from decimal import Decimal
from fractions import Fraction
from typing import Literal

from baccarat.common.errors import MalformedInputError
from baccarat.common.sentences import say
from baccarat.common.typed import half_width
from baccarat.common.words import quote
from baccarat.game.facts import Facts
from baccarat.game.has import Has

MAIN_BETS = ("banker", "player", "tie")
HIGHEST_PAYS = 1_000_000
MOST_BETS = 40
MOST_LINES = 100

BetResult = Literal["win", "lose", "push"]
Pays = Fraction | Literal["push", "lose"]
"""A win's profit for each unit staked, or what else happens to the stake."""

_NUMBER = r"([0-9]{1,12}(?:\.[0-9]{1,4})?|\.[0-9]{1,4})"
_THOUSANDS = re.compile(r"(?<![0-9.,])[1-9][0-9]{0,2}(?:,[0-9]{3})+(?![0-9,])")


@dataclass(frozen=True, slots=True)
class Line:
    """One line of a pay table. It matches when every fact named has one of the values listed."""

    tests: tuple[tuple[str, frozenset[object]], ...]
    pays: Pays
    has: tuple[Has, ...] = ()
    """Tests on the cards, which must all hold too."""

    def matches(self, facts: Facts) -> bool | None:
        """None if that turns on a rank or suit that was not noted."""
        if not all(getattr(facts, name) in values for name, values in self.tests):
            return False
        found = [has.holds(facts) for has in self.has]
        return False if False in found else None if None in found else True


@dataclass(frozen=True, slots=True)
class Bet:
    """A bet that a rule set offers. The first line that matches pays; no match loses."""

    name: str
    label: str
    aliases: tuple[str, ...]
    lines: tuple[Line, ...]
    commission: Fraction
    """The share of each win that the house keeps."""
    minimum: Decimal | None
    maximum: Decimal | None
    """Limits of this bet's own, in place of the table's."""
    labels: tuple[tuple[str, str], ...] = ()
    """A language's tag, and the label in it."""

    def line_for(self, facts: Facts) -> int | None:
        """The place of the first line that is known to match."""
        return next((place for place, line in enumerate(self.lines) if line.matches(facts)), None)

    def pays_for(self, facts: Facts) -> Pays:
        place = self.line_for(facts)
        return "lose" if place is None else self.lines[place].pays


def looks_at_cards(bet: Bet) -> bool:
    """Whether it has a `has`. Such a bet is slower to price, and may be too complex to."""
    return any(line.has for line in bet.lines)


def pays_allowed(bet: Bet, facts: Facts) -> Iterator[Pays]:
    """What each line pays that may be the first to match."""
    earlier: list[set[Has]] = []
    for line in bet.lines:
        if (matches := line.matches(facts)) is False:
            continue
        unknown = set() if matches else {has for has in line.has if not has.holds(facts)}
        if not any(tests <= unknown for tests in earlier):  # or that line would match first
            yield line.pays
        if matches:
            return
        earlier.append(unknown)
    yield "lose"


def bet_result(pays: Pays) -> BetResult:
    return "win" if isinstance(pays, Fraction) else pays


def unit_net(bet: Bet, pays: Pays) -> Fraction:
    """The profit on a stake of 1, after commission and without rounding."""
    if isinstance(pays, Fraction):
        return pays * (1 - bet.commission)
    return Fraction(0 if pays == "push" else -1)


def parse_pays(value: object) -> Pays:
    text = half_width(value).strip().lower() if isinstance(value, str) else ""
    if text == "push":
        return "push"
    if text == "lose":
        return "lose"
    text = _THOUSANDS.sub(lambda number: number[0].replace(",", ""), text)
    if not (match := re.fullmatch(rf"{_NUMBER}\s*(:|to|for)\s*{_NUMBER}", text)):
        fault = say(
            "not-a-payout",
            '{given} is not a payout. Write it like "9:1", "0.5:1" or "25 for 1", '
            'or "push" or "lose".',
        )
        raise MalformedInputError(fault.fill(given=quote(value)))
    win, stake = Fraction(match[1]), Fraction(match[3])
    if match[2] == "for":  # the stake is part of what is handed back
        if 0 < win == stake:
            return "push"
        win -= stake
    if not 0 < win <= stake * HIGHEST_PAYS or max((win / stake).as_integer_ratio()) >= 10**12:
        fault = say("payout-range", "A payout is above 0:1 and at most {most}:1, not {given}.")
        raise MalformedInputError(fault.fill(most=HIGHEST_PAYS, given=quote(value)))
    return win / stake


def parse_percent(value: object) -> Fraction:
    text = (
        "0%" if value in (0, "0") else half_width(value).strip() if isinstance(value, str) else ""
    )
    match = re.fullmatch(rf"{_NUMBER}\s*%", text)
    if not match or Fraction(match[1]) >= 100:
        fault = say(
            "not-a-percentage", '{given} is not a percentage below 100. Write it like "5%".'
        )
        raise MalformedInputError(fault.fill(given=quote(value)))
    return Fraction(match[1]) / 100


def format_pays(pays: Pays) -> str:
    """Write a payout as a rule file does: '8:1', '0.54:1', '1:3' or 'push'."""
    if not isinstance(pays, Fraction):
        return pays
    if 10_000 % pays.denominator:
        return f"{pays.numerator}:{pays.denominator}"
    return f"{_decimal(pays)}:1"


def format_percent(share: Fraction) -> str:
    return f"{_decimal(share * 100)}%"


def _decimal(number: Fraction) -> str:
    """A number of at most four decimal places, exactly and without trailing zeros."""
    whole, part = divmod(int(number * 10_000), 10_000)
    return f"{whole}.{part:04}".rstrip("0").rstrip(".")
