"""Simulating bets, counts and systems."""

import secrets
from collections.abc import Iterable, Iterator, Mapping
from typing import SupportsIndex

from baccarat.common.integers import plain_int
from baccarat.common.sentences import say
from baccarat.game.coup import Coup
from baccarat.game.money import Amount
from baccarat.game.paytable import Bet
from baccarat.game.rulefile import Rules, load_rules
from baccarat.game.rules import RuleSet, with_shoe
from baccarat.game.shoe import check_seed
from baccarat.library.arguments import LEFT_OUT, Shoes, as_list, recorded_shoes, refuse
from baccarat.library.other_rules import warn_of_record, would_differ
from baccarat.odds.counting import Tags
from baccarat.simulation import replaying
from baccarat.simulation.counting.question import USUAL_RISK, USUAL_SEED, make_question
from baccarat.simulation.counts import GivenCounts
from baccarat.simulation.coup_by_coup import Turn
from baccarat.simulation.job import MOST_SHOES, Systems, make_job
from baccarat.simulation.replaying import sessions_in
from baccarat.simulation.results import DerivedCount, Simulation
from baccarat.simulation.systems.finding import SystemSource
from baccarat.simulation.terms import Session, check_whole
from baccarat.simulation.tracing import check_traced, with_traces


def short_seed() -> int:
    """Easy to type again. Nothing here is secret."""
    return secrets.randbelow(10**9)


def simulate(
    rules: Rules = "standard",
    *,
    decks: SupportsIndex | None = None,
    cut_card: SupportsIndex | None = None,
    shoes: SupportsIndex | None = None,
    seed: SupportsIndex | None = None,
    bets: str | Bet | Iterable[str | Bet] = (),
    count: GivenCounts | None = None,
    trigger: float | Mapping[str, float] | None = None,
    running: bool = False,
    perfect: bool = False,
    main_bet: str | Bet | None = None,
    main_units: Amount | None = None,
    systems: SystemSource | Systems = (),
    session: Session | None = None,
    sessions: SupportsIndex | None = None,
    keep_sessions: bool = False,
    trace: SupportsIndex | str | None = None,
    workers: SupportsIndex | None = None,
    scheduler: str | None = None,
) -> Simulation:
    """Deal many shoes. One seed gives one answer, whatever the machine and the workers."""
    from baccarat.simulation.running import run

    _check_scheduler(scheduler)
    seed = plain_int(seed)
    job = make_job(
        with_shoe(load_rules(rules), decks, cut_card),
        short_seed() if seed is None else seed,
        shoes=plain_int(shoes),
        bets=as_list(bets),
        count=count,
        trigger=trigger,
        running=bool(running),
        perfect=bool(perfect),
        main_bet=main_bet,
        main_units=main_units,
        systems=_systems(systems),
        session=session,
        sessions=plain_int(sessions),
        keep_sessions=bool(keep_sessions),
    )
    traced = None if trace is None else check_traced(trace, job)
    found = run(job, plain_int(workers), scheduler)
    return with_traces(found, job, traced) if traced else found


def _check_scheduler(scheduler: object) -> None:
    if not isinstance(scheduler, str | None) and not hasattr(scheduler, "scheduler_address"):
        raise refuse(say("not-an-address", "Give a scheduler's address, not {given}."), scheduler)


def _systems(given: SystemSource | Systems) -> list[SystemSource]:
    return [given] if isinstance(given, Mapping) else as_list(given)


def derive_count(
    bet: str | Bet,
    rules: Rules = "standard",
    *,
    decks: SupportsIndex | None = None,
    cut_card: SupportsIndex | None = None,
    level: SupportsIndex | None = None,
    tags: Tags | None = None,
    risk: float | str = USUAL_RISK,
    shoes: SupportsIndex | None = None,
    seed: SupportsIndex = USUAL_SEED,
    workers: SupportsIndex | None = None,
    scheduler: str | None = None,
) -> DerivedCount:
    """Find a count for a bet, or score these `tags`, on the exact edge of every coup."""
    from baccarat.simulation.counting.deriving import derive

    _check_scheduler(scheduler)
    rule_set = with_shoe(load_rules(rules), decks, cut_card)
    question = make_question(
        rule_set, bet, level=level, tags=tags, risk=risk, shoes=shoes, seed=plain_int(seed)
    )
    return derive(question, plain_int(workers), scheduler)


def replay(
    shoes: Shoes,
    systems: SystemSource | Systems,
    rules: Rules = LEFT_OUT,
    *,
    session: Session | None = None,
    across_shoes: bool = False,
    keep_sessions: bool = False,
    trace: SupportsIndex | str | None = None,
) -> Simulation:
    """Play systems over recorded shoes. Each is a session, unless `session` gives its shoes, or
    its coups run on `across_shoes`.

    It warns if `rules` is left out and a shoe's own would have paid otherwise.
    """
    terms = Session() if session is None else session
    job = make_job(
        load_rules(rules),
        0,
        systems=_systems(systems),
        session=terms,
        keep_sessions=bool(keep_sessions),
    )
    recorded, others = list(recorded_shoes(shoes, name_rules=True)), list[RuleSet]()

    def compare(turn: Turn) -> None:
        shoe = recorded[turn.shoe - 1]
        for wager in turn.wagers if shoe.rules else ():
            if not others and would_differ(shoe, turn.coup, wager, job.rules, terms):
                others.append(shoe.rule_set)

    record = sessions_in(recorded, job, across_shoes)
    traced = None if trace is None else check_traced(trace, job, record)
    found = replaying.replay(job, record, compare if rules is LEFT_OUT else None)
    if others:
        warn_of_record(others[0])
    return with_traces(found, job, traced, record) if traced else found


def simulated_shoes(
    rules: Rules = "standard", *, shoes: SupportsIndex, seed: SupportsIndex
) -> Iterator[list[Coup]]:
    """The very shoes that `simulate` bets on for this seed, with their cards."""
    from baccarat.simulation.dealt import dealt_shoes

    check_seed(plain := plain_int(seed))
    return dealt_shoes(load_rules(rules), plain, check_whole(shoes, "shoes", MOST_SHOES))
