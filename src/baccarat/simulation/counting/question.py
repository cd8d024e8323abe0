"""Which count is wanted, checked, in a form that can be sent to any worker."""

from dataclasses import dataclass

from baccarat.common.errors import MalformedInputError
from baccarat.common.integers import plain_int
from baccarat.common.sentences import say
from baccarat.common.words import quote
from baccarat.game.labels import label_of
from baccarat.game.paytable import Bet
from baccarat.game.rulefile import find_bet
from baccarat.game.rules import RuleSet
from baccarat.game.shoe import check_seed
from baccarat.game.vocabulary import plain
from baccarat.odds.composition import Detail
from baccarat.odds.counting import Tags, faces_differ, parse_tags
from baccarat.simulation.terms import check_whole

USUAL_LEVEL, HIGHEST_LEVEL = 2, 12
USUAL_RISK = "5%"
USUAL_SEED = 1
"""The same question gets the same count."""
USUAL_SHOES = {"values": 60_000, "ranks": 20_000}
MOST_SHOES = 100_000_000


@dataclass(frozen=True, slots=True)
class Question:
    rules: RuleSet
    bet: Bet
    detail: Detail
    level: int
    risk: float
    seed: int
    shoes: int
    tags: tuple[int, ...] | None
    """The user's own, to be scored in place of any that would be found."""


def make_question(
    rules: RuleSet,
    bet: str | Bet,
    *,
    level: object = None,
    tags: Tags | None = None,
    risk: object = USUAL_RISK,
    shoes: object = None,
    seed: int = USUAL_SEED,
) -> Question:
    from baccarat.odds.lines import detail_of  # which loads NumPy, as a server must not

    check_seed(seed)
    found = find_bet(rules, bet)
    if (detail := detail_of(found, rules.tableau)) == "suits":
        fault = say(
            "count-on-suits",
            "{bet} depends on suits. A count has one tag for each rank, so it cannot track suits.",
        )
        raise MalformedInputError(fault.fill(bet=label_of(found)))
    own = None
    if tags is not None:
        if level is not None:
            raise MalformedInputError(
                say("level-and-tags", "Give tags to score, or a level to find some, but not both.")
            )
        own = _whole_tags(tags, detail)
        detail, level = "ranks" if len(own) > 10 else detail, max(map(abs, own))
    size = check_whole(USUAL_SHOES[detail] if shoes is None else shoes, "shoes", MOST_SHOES)
    return Question(rules, found, detail, _level(level), _risk(risk), seed, size, own)


def _level(given: object) -> int:
    level = USUAL_LEVEL if given is None else plain_int(given)
    if type(level) is not int or not 1 <= level <= HIGHEST_LEVEL:
        fault = say(
            "level-range",
            "A count's level, which is its largest tag, must be 1 to {most}, not {given}.",
        )
        raise MalformedInputError(fault.fill(most=HIGHEST_LEVEL, given=quote(given)))
    return level


def _whole_tags(given: Tags, detail: Detail) -> tuple[int, ...]:
    tags = parse_tags(given)
    if any(tag.denominator > 1 for tag in tags):
        raise MalformedInputError(
            say("tags-not-whole", "These tags must be whole numbers. Double any that have halves.")
        )
    return tuple(map(int, tags if detail == "ranks" or faces_differ(tags) else tags[:10]))


def _risk(given: object) -> float:
    """As "5%", or 0.05. A bare 5 could only mean 5%."""
    text = plain(quote(given).words)
    try:
        number = float(text.removesuffix("%"))
    except ValueError:
        number = 0
    risk = number / 100 if text.endswith("%") or number >= 1 else number
    if not 0 < risk < 1:
        fault = say(
            "risk-range", "A risk of ruin is above 0 and below 100%, as in 5%, not {given}."
        )
        raise MalformedInputError(fault.fill(given=quote(given)))
    return risk
