"""Simulating bets, counts and systems."""

import secrets
from collections.abc import Iterable, Iterator

from baccarat.common.integers import plain_int
from baccarat.game.coup import Coup
from baccarat.game.paytable import Bet
from baccarat.game.rulefile import Rules, find_bet, load_rules
from baccarat.game.rules import RuleSet, with_shoe
from baccarat.game.shoe import check_seed
from baccarat.library.arguments import LEFT_OUT, Shoes, listed, recorded_shoes
from baccarat.library.other_rules import pays_alike, warn_of_record
from baccarat.odds.counting import Tags
from baccarat.records.model import RecordedShoe
from baccarat.simulation.job import MOST_SHOES, Job, Systems, SystemSource, make_job
from baccarat.simulation.playing import Wager
from baccarat.simulation.results import Simulation
from baccarat.simulation.session import Session, check_whole


def short_seed() -> int:
    """Easy to type again. Nothing here is secret."""
    return secrets.randbelow(10**9)


def simulate(
    rules: Rules = "standard",
    *,
    decks: int | None = None,
    cut_card: int | None = None,
    shoes: int | None = None,
    seed: int | None = None,
    bets: str | Bet | Iterable[str | Bet] = (),
    count: Tags | None = None,
    trigger: float | None = None,
    perfect: bool = False,
    systems: SystemSource | Systems = (),
    session: Session | None = None,
    sessions: int | None = None,
    workers: int | None = None,
    scheduler: str | None = None,
) -> Simulation:
    """Deal many shoes. One seed gives one answer, whatever the machine and the workers."""
    from baccarat.simulation.running import run

    seed = plain_int(seed)
    job = make_job(
        with_shoe(load_rules(rules), decks, cut_card),
        short_seed() if seed is None else seed,
        shoes=shoes,
        bets=listed(bets),
        count=count,
        trigger=trigger,
        perfect=bool(perfect),
        systems=listed(systems),
        session=session,
        sessions=sessions,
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
    job = make_job(load_rules(rules), 0, systems=listed(systems), session=terms)
    others: list[RuleSet] = []

    def compare(shoe: RecordedShoe, wager: Wager) -> None:
        if rules is LEFT_OUT and shoe.rules and not others and _differs(shoe, wager, job, terms):
            others.append(shoe.rule_set)

    found = running.replay(job, list(recorded_shoes(shoes, with_rules=True)), across_shoes, compare)
    if others:
        warn_of_record(others[0])
    return found


def _differs(shoe: RecordedShoe, wager: Wager, job: Job, session: Session) -> bool:
    """Whether the shoe's own rules would have taken another stake, or paid another sum."""
    own = shoe.rule_set
    if not pays_alike(own, wager.coup, wager.bet.name, wager.stake, wager.net):
        return True
    bet = find_bet(own, wager.bet.name)
    low = bet.minimum or (own if session.minimum is None else job.rules).minimum
    high = bet.maximum or (own if session.maximum is None else job.rules).maximum
    return min(max(wager.wanted, low), high, wager.balance) != wager.stake


def simulated_shoes(rules: Rules = "standard", *, shoes: int, seed: int) -> Iterator[list[Coup]]:
    """The very shoes that `simulate` bets on for this seed, with their cards."""
    from baccarat.simulation.shoes import dealt_shoes

    check_seed(seed := plain_int(seed))
    return dealt_shoes(load_rules(rules), seed, check_whole(shoes, "shoes", MOST_SHOES))
