"""The counts that a simulation keeps, and which bet each one is for."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from numbers import Number

from baccarat.common.errors import MalformedInputError
from baccarat.common.sentences import Sentence, say
from baccarat.common.validation import at_key
from baccarat.common.words import quote
from baccarat.game.labels import label_of
from baccarat.game.rulefile import find_bet
from baccarat.game.rules import RuleSet
from baccarat.game.vocabulary import plain
from baccarat.odds.counting import Tags, parse_tags

HIGHEST_COUNT = 15
"""A count's table has this many rows on each side of its middle."""

GivenCounts = Tags | Mapping[str, Tags]
"""One for all the bets, or one for each by name."""

_UNPAIRED = say(
    "count-without-trigger",
    "A count needs a trigger, and a trigger a count: --count=TAGS --trigger 4.",
)
# Translators: The value that a card count gives a card. It is {what} in "not-thousandths".
_TAG = say("count-tag", "tag")
# Translators: The count at which betting begins. It is {what} in "not-thousandths".
_TRIGGER = say("count-trigger", "trigger")


@dataclass(frozen=True, slots=True)
class Count:
    tags: tuple[Fraction, ...]
    """Ace to king."""
    trigger: Fraction
    running: bool = False
    """Whether the trigger is a running count, and not a true one."""

    @property
    def middle(self) -> int:
        """Of its table. A running count may roam far from 0."""
        return int(self.trigger) if self.running else 0


@dataclass(frozen=True, slots=True)
class Counts:
    for_all: Count | None = None
    by_bet: tuple[tuple[str, Count], ...] = ()

    def __bool__(self) -> bool:
        return bool(self.for_all or self.by_bet)

    def of(self, bet: str) -> Count | None:
        return dict(self.by_bet).get(bet, self.for_all)


def counts_of(rules: RuleSet, count: GivenCounts | None, trigger: object, running: bool) -> Counts:
    if (count is None) != (trigger is None):
        raise MalformedInputError(_UNPAIRED)
    if count is None:
        if running:
            raise MalformedInputError(
                say("running-without-count", "A running count needs tags: --count=TAGS.")
            )
        return Counts()

    def one(tags: object, least: object) -> Count:
        exact = tuple(_thousandths(tag, _TAG) for tag in parse_tags(tags))  # type: ignore[arg-type]
        blank = isinstance(least, str) and not least
        return Count(exact, _thousandths(0 if blank else least, _TRIGGER), running)

    tags, triggers = _by_bet(rules, count, _is_by_rank(count)), _by_bet(rules, trigger)
    if tags and triggers and (odd := tags.keys() ^ triggers.keys()):
        raise MalformedInputError(_UNPAIRED.at(at_key(min(odd))))
    if not (named := tags or triggers):
        return Counts(one(count, trigger))
    pairs = ((bet, one(tags.get(bet, count), triggers.get(bet, trigger))) for bet in named)
    return Counts(by_bet=tuple(pairs))


def _is_by_rank(count: object) -> bool:
    """Such as {"A": 1}, which `parse_tags` explains better than an unknown bet would."""
    return isinstance(count, Mapping) and all(isinstance(tag, Number) for tag in count.values())


def _by_bet(rules: RuleSet, given: object, skip: bool = False) -> dict[str, object]:
    if skip or not isinstance(given, Mapping):
        return {}
    return pair_with_bets(rules, list(given), list(given.values()))


def pair_with_bets(
    rules: RuleSet, bets: Sequence[str], values: Iterable[object]
) -> dict[str, object]:
    found: dict[str, object] = {}
    for name, value in zip(bets, values, strict=True):
        if (bet := find_bet(rules, name)).name in found:
            fault = say(
                "two-counts-a-bet",
                "{bet} is given twice. To compare two counts, run each with the same seed.",
            )
            raise MalformedInputError(fault.fill(bet=label_of(bet)))
        found[bet.name] = value
    return found


def _thousandths(number: object, what: Sentence) -> Fraction:
    """So that the kernel can compare counts exactly, in integers."""
    try:
        typed = plain(str(number))
        exact = number if isinstance(number, Fraction) else Fraction(str(float(typed)))
    except ValueError:
        exact = None
    if exact is None or abs(exact) > 10_000 or (1000 * exact).denominator > 1:
        shown = float(number) if isinstance(number, Fraction) else number
        raise MalformedInputError(
            say(
                "not-thousandths",
                "A {what} must be a number from -10,000 to 10,000, with up to 3 decimal places, "
                "not {given}.",
                what=str(what),
                given=quote(shown),
            )
        )
    return exact
