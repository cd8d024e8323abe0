"""What to simulate, checked, in a form that can be sent to any worker."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from decimal import Decimal
from fractions import Fraction
from itertools import chain
from itertools import count as numbers_from
from math import ceil

from baccarat.common.errors import MalformedInputError
from baccarat.common.sentences import Sentence, say
from baccarat.common.words import quote
from baccarat.game.labels import label_of
from baccarat.game.money import Amount, from_cents, parse_money, to_cents
from baccarat.game.paytable import MAIN_BETS, Bet
from baccarat.game.rulefile import find_bet
from baccarat.game.rules import RuleSet
from baccarat.game.settlement import check_limits
from baccarat.game.shoe import check_seed
from baccarat.simulation.counts import Count, Counts, GivenCounts, counts_of
from baccarat.simulation.systems.finding import AnySystem, DefinedSystem, SystemSource, find_system
from baccarat.simulation.terms import NEVER, Session, Terms, check_whole, coups_a_shoe, terms_of

MOST_SHOES = 10**12
MOST_SYSTEMS = 32
MOST_KEPT = 5_000_000
"""Sessions whose results can be kept one by one, over all the systems."""

Systems = Iterable[SystemSource]


@dataclass(frozen=True, slots=True)
class Job:
    rules: RuleSet
    seed: int
    size: int
    """Shoes; or sessions, if there are systems."""
    bets: tuple[Bet, ...]
    counts: Counts
    perfect: bool = False
    main_bet: Bet | None = None
    main_units: Decimal = Decimal(1)
    systems: tuple[AnySystem, ...] = ()
    terms: Terms | None = None
    keep_sessions: bool = False

    @property
    def defined(self) -> list[DefinedSystem]:
        """The systems that the kernel plays."""
        return [each for each in self.systems if isinstance(each, DefinedSystem)]

    @property
    def in_python(self) -> bool:
        return len(self.defined) < len(self.systems)

    @property
    def tallied(self) -> list[tuple[Bet, Count | None]]:
        """Each flat bet with its count; then the main bet, on every coup and by each count."""
        flat = [(bet, self.counts.of(bet.name)) for bet in self.bets]
        counts = dict.fromkeys([None, *(count for _, count in flat)])
        return flat + [(self.main_bet, count) for count in counts if self.main_bet]


def make_job(
    rules: RuleSet,
    seed: int,
    *,
    shoes: int | None = None,
    bets: Iterable[str | Bet] = (),
    count: GivenCounts | None = None,
    trigger: object = None,
    running: bool = False,
    perfect: bool = False,
    main_bet: str | Bet | None = None,
    main_units: Amount | None = None,
    systems: Systems = (),
    session: Session | None = None,
    sessions: int | None = None,
    keep_sessions: bool = False,
) -> Job:
    check_seed(seed)
    systems, terms = list(systems), None
    _refuse_if(
        not isinstance(session, Session | None),
        say(
            "not-a-session",
            "Give the terms as a baccarat.Session, not {given}.",
            given=quote(session),
        ),
    )
    if systems:
        terms, rules = terms_of(session or Session(), rules)
    _refuse_if(
        not systems and (session or sessions is not None or keep_sessions),
        say("terms-without-system", "A session's terms need a system, such as --system flat."),
    )
    counts = counts_of(rules, count, trigger, running)
    job = Job(rules, seed, 0, _flat_bets(rules, [*bets, *dict(counts.by_bet)]), counts, perfect)
    _refuse_if(
        main_bet is None and main_units is not None,
        say("units-without-main-bet", "Say which main bet that stake is for: --main-bet banker."),
    )
    if terms:
        _refuse_if(
            perfect, say("perfect-with-systems", "Perfect play is for flat bets, not for systems.")
        )
        _refuse_if(
            main_bet is not None,
            say("main-bet-with-systems", "A main bet's cost is for flat bets, not for systems."),
        )
        job = replace(
            job, terms=terms, systems=_systems(job, terms, systems), keep_sessions=keep_sessions
        )
        return replace(job, size=_sessions(job, terms, shoes, sessions))
    _refuse_if(
        shoes is None,
        say(
            "no-shoes",
            "Say how many shoes to deal (--shoes 1000000), or name a system (--system flat).",
        ),
    )
    if main_bet is not None:
        units = parse_money(1 if main_units is None else main_units, say("main-units", "main bet"))
        job = replace(job, main_bet=find_bet(rules, main_bet), main_units=units)
    return replace(job, size=check_whole(shoes, "shoes", MOST_SHOES))


def _refuse_if(wrong: object, fault: Sentence) -> None:
    if wrong:
        raise MalformedInputError(fault)


def _flat_bets(rules: RuleSet, names: list[str | Bet]) -> tuple[Bet, ...]:
    named = list(dict.fromkeys(find_bet(rules, name) for name in names))
    main = [bet for name in MAIN_BETS for bet in rules.bets if bet.name == name]
    return tuple(named or main or rules.bets)


def _sessions(job: Job, terms: Terms, shoes: int | None, sessions: int | None) -> int:
    _refuse_if(
        shoes is not None and sessions is not None,
        say(
            "shoes-and-sessions",
            "Give a number of shoes or of sessions, but not both. To set the shoes in each "
            "session, use --session-shoes.",
        ),
    )
    if shoes is not None:
        shoes = check_whole(shoes, "shoes", MOST_SHOES)
        if terms.shoes == NEVER:
            sessions = ceil(shoes * coups_a_shoe(job.rules) / terms.coups)
        else:
            sessions = ceil(shoes / terms.shoes)
    size = check_whole(10_000 if sessions is None else sessions, "sessions", MOST_SHOES)
    _refuse_if(
        job.keep_sessions and size * len(job.systems) > MOST_KEPT,
        say("too-many-kept", "Up to {most} sessions can be kept one by one.", most=MOST_KEPT),
    )
    return size


def _systems(job: Job, terms: Terms, given: list[SystemSource]) -> tuple[AnySystem, ...]:
    """One that is given twice is played once. Two that share a name are told apart by a number."""
    check_whole(len(given), "systems", MOST_SYSTEMS)
    named: dict[str, AnySystem] = {}
    for each in dict.fromkeys(find_system(each, job.rules, job.bets[0].name) for each in given):
        numbered = (f"{each.name} {number}" for number in numbers_from(len(named) + 1))
        title = next(name for name in chain([each.name], numbered) if name not in named)
        named[title] = replace(each, name=title)
        _refuse_if(
            job.counts and not isinstance(each, DefinedSystem),
            say(
                "count-with-own-system",
                "A system in Python keeps its own count, from view.seen or view.left.",
            ),
        )
        for bet in each.definition.bets if isinstance(each, DefinedSystem) else ():
            _check_stakes(job.rules, find_bet(job.rules, bet), terms)
    return tuple(named.values())


def _check_stakes(rules: RuleSet, bet: Bet, terms: Terms) -> None:
    check_limits(rules, bet, from_cents(terms.unit))
    coups = min(terms.coups, 2 * terms.span)
    wins = (line.pays for line in bet.lines if isinstance(line.pays, Fraction))
    factors = (max(win.numerator, ceil(win) * max(bet.commission.numerator, coups)) for win in wins)
    _refuse_if(
        to_cents(rules.limits(bet)[1]) * max(factors, default=1) >= 2**61,
        say(
            "wins-too-large",
            "Wins on {bet} could be too large to add up. Lower the table maximum.",
            bet=label_of(bet),
        ),
    )
