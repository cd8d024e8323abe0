"""What to simulate, checked, in a form that can be sent to any worker."""

import os
from collections.abc import Iterable
from dataclasses import dataclass, replace
from fractions import Fraction
from math import ceil

from baccarat.common.errors import MalformedInputError
from baccarat.common.sentences import say
from baccarat.common.words import quote
from baccarat.game.cards import DECK
from baccarat.game.money import from_cents, to_cents
from baccarat.game.paytable import MAIN_BETS, Bet
from baccarat.game.rulefile import find_bet
from baccarat.game.rules import RuleSet
from baccarat.game.settlement import check_limits
from baccarat.game.shoe import check_seed
from baccarat.odds.counting import Tags, parse_tags
from baccarat.simulation.entrants import BuiltIn, Entrant, entrant
from baccarat.simulation.session import Session, Terms, check_whole, terms_of
from baccarat.simulation.systems import System

MOST_SHOES = 10**12
MOST_SYSTEMS = 32

SystemSource = str | os.PathLike[str] | type[System] | BuiltIn
Systems = Iterable[SystemSource]

_CARDS_A_COUP = 4.94


@dataclass(frozen=True, slots=True)
class Job:
    rules: RuleSet
    seed: int
    size: int
    """Shoes; or sessions, if there are systems."""
    bets: tuple[Bet, ...]
    tags: tuple[Fraction, ...] | None = None
    trigger: Fraction = Fraction(0)
    perfect: bool = False
    entrants: tuple[Entrant, ...] = ()
    terms: Terms | None = None

    @property
    def in_python(self) -> bool:
        return not all(isinstance(each, BuiltIn) for each in self.entrants)


def make_job(
    rules: RuleSet,
    seed: int,
    *,
    shoes: int | None = None,
    bets: Iterable[str | Bet] = (),
    count: Tags | None = None,
    trigger: object = None,
    perfect: bool = False,
    systems: Systems = (),
    session: Session | None = None,
    sessions: int | None = None,
) -> Job:
    check_seed(seed)
    systems, terms = list(systems), None
    if not isinstance(session, Session | None):
        raise MalformedInputError(
            say(
                "not-a-session",
                "Give the terms as a baccarat.Session, not {given}.",
                given=quote(session),
            )
        )
    if systems:
        terms, rules = terms_of(session or Session(), rules)
    elif session or sessions is not None:
        raise MalformedInputError(
            say("terms-without-system", "A session's terms need a system, such as --system flat.")
        )
    named = list(dict.fromkeys(find_bet(rules, name) for name in bets))
    chosen = tuple(
        named or [bet for name in MAIN_BETS for bet in rules.bets if bet.name == name] or rules.bets
    )
    if (count is None) != (trigger is None):
        raise MalformedInputError(
            say(
                "count-without-trigger",
                "A count needs a trigger, and a trigger a count: --count=TAGS --trigger 4.",
            )
        )
    tags = None if count is None else tuple(_thousandths(tag, "tag") for tag in parse_tags(count))
    blank = isinstance(trigger, str | None) and not trigger
    least = _thousandths(0 if blank else trigger, "trigger")
    if not terms:
        if shoes is None:
            raise MalformedInputError(
                say("no-shoes", "Say how many shoes to deal, as in --shoes 1000000.")
            )
        size = check_whole(shoes, "shoes", MOST_SHOES)
        return Job(rules, seed, size, chosen, tags, least, perfect)
    if perfect:
        raise MalformedInputError(
            say("perfect-with-systems", "Perfect play is for flat bets, not for systems.")
        )
    if shoes is not None and sessions is not None:
        raise MalformedInputError(
            say("shoes-and-sessions", "Give a number of shoes or of sessions, but not both.")
        )
    if shoes is not None:
        coups_a_shoe = (rules.decks * len(DECK) - rules.cut_card) / _CARDS_A_COUP
        sessions = ceil(check_whole(shoes, "shoes", MOST_SHOES) * coups_a_shoe / terms.coups)
    check_whole(len(systems), "systems", MOST_SYSTEMS)
    found = (s if isinstance(s, BuiltIn) else entrant(s, rules, chosen[0].name) for s in systems)
    named_once: dict[str, Entrant] = {}
    for each in dict.fromkeys(found):
        title = f"{each.name} {len(named_once) + 1}" if each.name in named_once else each.name
        named_once[title] = replace(each, name=title)
    entrants = tuple(named_once.values())
    for each in entrants:
        if tags and not isinstance(each, BuiltIn):
            raise MalformedInputError(
                say(
                    "count-with-own-system",
                    "A system of your own keeps its own count, from view.coups.",
                )
            )
        for name in each.bets if isinstance(each, BuiltIn) else ():
            _check_stakes(rules, find_bet(rules, name), terms)
    size = check_whole(10_000 if sessions is None else sessions, "sessions", MOST_SHOES)
    return Job(rules, seed, size, chosen, tags, least, entrants=entrants, terms=terms)


def _thousandths(number: object, what: str) -> Fraction:
    """So that the kernel can compare counts exactly, in integers."""
    try:
        exact = number if isinstance(number, Fraction) else Fraction(str(float(str(number))))
    except ValueError:
        exact = None
    if exact is None or abs(exact) > 10_000 or (1000 * exact).denominator > 1:
        shown = float(number) if isinstance(number, Fraction) else number
        raise MalformedInputError(
            say(
                "not-thousandths",
                "A {what} is -10,000 to 10,000, with up to 3 decimal places, not {given}.",
                what=what,
                given=quote(shown),
            )
        )
    return exact


def _check_stakes(rules: RuleSet, bet: Bet, terms: Terms) -> None:
    check_limits(rules, bet, from_cents(terms.unit))
    wins = (line.pays for line in bet.lines if isinstance(line.pays, Fraction))
    factor = max(
        (
            max(win.numerator, ceil(win) * max(bet.commission.numerator, terms.coups))
            for win in wins
        ),
        default=1,
    )
    if to_cents(rules.limits(bet)[1]) * factor >= 2**61:
        raise MalformedInputError(
            say(
                "wins-too-large",
                "Wins on {bet} could be too large to add up. Lower the maximum.",
                bet=bet.label,
            )
        )
