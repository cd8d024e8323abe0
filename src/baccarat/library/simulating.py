"""Simulating bets, counts and systems."""

import secrets
from collections.abc import Iterable, Iterator

from baccarat.game.coup import Coup
from baccarat.game.paytable import Bet
from baccarat.game.rulefile import Rules, load_rules
from baccarat.game.shoe import check_seed
from baccarat.library.arguments import plain_int
from baccarat.odds.counting import Tags
from baccarat.records.model import RecordedShoe
from baccarat.simulation.job import MOST_SHOES, Systems, make_job
from baccarat.simulation.results import Simulation
from baccarat.simulation.session import Session, check_whole


def short_seed() -> int:
    """Easy to type again. Nothing here is secret."""
    return secrets.randbelow(10**9)


def simulate(
    rules: Rules = "standard",
    *,
    shoes: int | None = None,
    seed: int | None = None,
    bets: str | Iterable[str | Bet] = (),
    count: Tags | None = None,
    trigger: float | None = None,
    perfect: bool = False,
    systems: Systems = (),
    session: Session | None = None,
    sessions: int | None = None,
    workers: int | None = None,
    scheduler: str | None = None,
) -> Simulation:
    """Deal many shoes. One seed gives one answer, whatever the machine and the workers."""
    from baccarat.simulation.running import run

    seed = plain_int(seed)
    job = make_job(
        load_rules(rules),
        short_seed() if seed is None else seed,
        shoes=plain_int(shoes),
        bets=[bets] if isinstance(bets, str) else bets,
        count=count,
        trigger=trigger,
        perfect=perfect,
        systems=[systems] if isinstance(systems, str | type) else systems,
        session=session,
        sessions=plain_int(sessions),
    )
    return run(job, plain_int(workers), scheduler)


def replay(
    shoes: Iterable[RecordedShoe],
    systems: Systems,
    rules: Rules = "standard",
    *,
    session: Session | None = None,
    across_shoes: bool = False,
) -> Simulation:
    """Play systems over recorded shoes. Each is a session, unless sessions run `across_shoes`."""
    from baccarat.simulation import running

    named = [systems] if isinstance(systems, str | type) else systems
    job = make_job(load_rules(rules), 0, systems=named, session=session or Session())
    return running.replay(job, list(shoes), across_shoes)


def simulated_shoes(rules: Rules = "standard", *, shoes: int, seed: int) -> Iterator[list[Coup]]:
    """The very shoes that `simulate` bets on for this seed, with their cards."""
    from baccarat.simulation.shoes import dealt_shoes

    check_seed(seed)
    return dealt_shoes(load_rules(rules), seed, check_whole(shoes, "shoes", MOST_SHOES))
