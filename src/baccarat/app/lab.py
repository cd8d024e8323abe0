"""Planning a run in the lab. It takes names only: no code and no path."""

from collections.abc import Sequence

from baccarat.app import limits
from baccarat.common.errors import MalformedInputError
from baccarat.common.sentences import say
from baccarat.game.rulefile import find_bet
from baccarat.game.rules import RuleSet
from baccarat.simulation.entrants import built_in
from baccarat.simulation.job import Job, make_job
from baccarat.simulation.session import Session


def plan_run(
    rules: RuleSet,
    seed: int,
    *,
    bet: str,
    systems: Sequence[str],
    count: str | None,
    trigger: str,
    session: Session,
    sessions: int,
) -> Job:
    """A count with no system bets one unit."""
    bet = find_bet(rules, bet).name
    chosen = [built_in(name, rules, bet) for name in systems or (["flat"] if count else [])]
    if not chosen:
        raise MalformedInputError(say("nothing-to-run", "Choose a system, or a count."))
    if sessions * session.coups * len(chosen) > limits.LAB_COUPS:
        fault = say(
            "run-too-long",
            "A run is limited to {most} coups: sessions times coups times systems. "
            "For more, use baccarat simulate.",
        )
        raise MalformedInputError(fault.fill(most=limits.LAB_COUPS))
    return make_job(
        rules,
        seed,
        bets=[bet],
        count=count,
        trigger=count and trigger,
        systems=chosen,
        session=session,
        sessions=sessions,
    )
