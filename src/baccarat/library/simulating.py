"""Simulating bets, counts and systems."""

import secrets
from collections.abc import Iterable, Iterator
from typing import SupportsIndex

from baccarat.common.integers import plain_int
from baccarat.common.sentences import say
from baccarat.game.coup import Coup
from baccarat.game.paytable import Bet
from baccarat.game.rulefile import Rules, load_rules
from baccarat.game.rules import RuleSet, with_shoe
from baccarat.game.shoe import check_seed
from baccarat.library.arguments import LEFT_OUT, Shoes, as_list, recorded_shoes, refuse
from baccarat.library.other_rules import warn_of_record, would_differ
from baccarat.odds.counting import Tags
from baccarat.records.model import RecordedShoe
from baccarat.simulation.job import MOST_SHOES, Systems, SystemSource, make_job
from baccarat.simulation.playing import Wager
from baccarat.simulation.results import Simulation
from baccarat.simulation.session import Session, check_whole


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
    count: Tags | None = None,
    trigger: float | None = None,
    perfect: bool = False,
    systems: SystemSource | Systems = (),
    session: Session | None = None,
    sessions: SupportsIndex | None = None,
    workers: SupportsIndex | None = None,
    scheduler: str | None = None,
) -> Simulation:
    """Deal many shoes. One seed gives one answer, whatever the machine and the workers."""
    from baccarat.simulation.running import run

    if not isinstance(scheduler, str | None) and not hasattr(scheduler, "scheduler_address"):
        raise refuse(say("not-an-address", "Give a scheduler's address, not {given}."), scheduler)
    seed = plain_int(seed)
    job = make_job(
        with_shoe(load_rules(rules), decks, cut_card),
        short_seed() if seed is None else seed,
        shoes=plain_int(shoes),
        bets=as_list(bets),
        count=count,
        trigger=trigger,
        perfect=bool(perfect),
        systems=as_list(systems),
        session=session,
        sessions=plain_int(sessions),
    )
    return run(job, plain_int(workers), scheduler)


def replay(
    shoes: Shoes,
    systems: SystemSource | Systems,
    rules: Rules = LEFT_OUT,
    *,
    session: Session | None = None,
    across_shoes: bool = False,
) -> Simulation:
    """Play systems over recorded shoes. Each is a session, unless sessions run `across_shoes`.

    It warns if `rules` is left out and a shoe's own would have paid otherwise.
    """
    from baccarat.simulation import running

    terms = Session() if session is None else session
    job = make_job(load_rules(rules), 0, systems=as_list(systems), session=terms)
    others: list[RuleSet] = []

    def compare(shoe: RecordedShoe, wager: Wager) -> None:
        if shoe.rules and not others and would_differ(shoe, wager, job.rules, terms):
            others.append(shoe.rule_set)

    recorded = list(recorded_shoes(shoes, name_rules=True))
    found = running.replay(job, recorded, across_shoes, compare if rules is LEFT_OUT else None)
    if others:
        warn_of_record(others[0])
    return found


def simulated_shoes(
    rules: Rules = "standard", *, shoes: SupportsIndex, seed: SupportsIndex
) -> Iterator[list[Coup]]:
    """The very shoes that `simulate` bets on for this seed, with their cards."""
    from baccarat.simulation.shoes import dealt_shoes

    check_seed(plain := plain_int(seed))
    return dealt_shoes(load_rules(rules), plain, check_whole(shoes, "shoes", MOST_SHOES))
