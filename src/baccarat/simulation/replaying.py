"""Playing systems over recorded shoes."""

import time
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass

from baccarat.common.errors import MalformedInputError
from baccarat.common.sentences import say
from baccarat.records.model import RecordedShoe
from baccarat.simulation.coup_by_coup import SessionShoe, Turn, play_session
from baccarat.simulation.job import Job
from baccarat.simulation.parts import part_of_played
from baccarat.simulation.results import Simulation
from baccarat.simulation.system_figures import system_figures
from baccarat.simulation.terms import NEVER, Terms


@dataclass(frozen=True, slots=True)
class RecordedSessions:
    terms: Terms
    sessions: list[list[SessionShoe]]
    shoes: int


def sessions_in(shoes: Sequence[RecordedShoe], job: Job, across_shoes: bool) -> RecordedSessions:
    """Each shoe is a session; or so many shoes are; or so many coups are, `across_shoes`."""
    whole = [SessionShoe(shoe.coups, number) for number, shoe in enumerate(shoes, 1) if shoe.coups]
    if not (terms := job.terms):
        raise MalformedInputError(say("nothing-to-play", "Give a system to replay, such as flat."))
    if not whole:
        raise MalformedInputError(say("nothing-to-replay", "There are no coups to replay."))
    if across_shoes and terms.shoes == NEVER:
        return RecordedSessions(terms, list(_of_length(whole, terms.coups)), len(shoes))
    each = 1 if terms.shoes == NEVER else terms.shoes
    sessions = [whole[first : first + each] for first in range(0, len(whole), each)]
    longest = max(sum(len(shoe.coups) for shoe in session) for session in sessions)
    return RecordedSessions(terms._replace(coups=longest, span=longest), sessions, len(shoes))


def _of_length(shoes: list[SessionShoe], coups: int) -> Iterator[list[SessionShoe]]:
    session, room = [], coups
    for shoe in shoes:
        first = 0
        while part := shoe.coups[first : first + room]:
            session.append(SessionShoe(part, shoe.number, first + 1))
            first, room = first + len(part), room - len(part)
            if not room:
                yield session
                session, room = [], coups
    if session:
        yield session


def replay(
    job: Job, record: RecordedSessions, watch: Callable[[Turn], None] | None = None
) -> Simulation:
    started, systems, terms = time.perf_counter(), {}, record.terms
    for system in job.systems:
        played = (play_session(system, job.rules, terms, each, watch) for each in record.sessions)
        part = part_of_played(played, 0, job.keep_sessions)
        systems[system.name] = system_figures(system, job, terms, part)
    return Simulation(
        rules=job.rules.name,
        decks=job.rules.decks,
        seed=None,
        shoes=record.shoes,
        coups=sum(len(shoe.coups) for session in record.sessions for shoe in session),
        seconds=time.perf_counter() - started,
        partial=False,
        bets={},
        systems=systems,
    )
