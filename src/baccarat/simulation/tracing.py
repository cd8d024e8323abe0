"""A session coup by coup, played again in Python on the same cards."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace

from baccarat.common.errors import MalformedInputError
from baccarat.common.integers import plain_int
from baccarat.common.sentences import Sentence, say
from baccarat.common.words import quote
from baccarat.game.money import ZERO
from baccarat.game.recorded import RecordedCoup, record_coup
from baccarat.game.rules import RuleSet
from baccarat.simulation.coup_by_coup import SessionShoe, Turn, Wager, play_session
from baccarat.simulation.job import Job
from baccarat.simulation.replaying import RecordedSessions
from baccarat.simulation.results import Simulation, SystemFigures, TraceRow
from baccarat.simulation.systems.finding import AnySystem
from baccarat.simulation.terms import GOAL, RUINED, STOP_LOSS, Terms

MOST_TRACED = 1_000_000
"""Coups, when every session of a simulation is traced."""

_ENDINGS = {
    # Translators: This and the next two are short notes of why a session ended.
    RUINED: say("ended-ruined", "Ruined"),
    STOP_LOSS: say("ended-stop-loss", "Hit the stop-loss"),
    GOAL: say("ended-goal", "Reached the goal"),
}


def check_traced(which: object, job: Job, record: RecordedSessions | None = None) -> int | str:
    """A session's number, "worst", "best" or "all"."""
    if not job.terms:
        fault = say("trace-without-system", "A trace needs a system, such as --system flat.")
        raise MalformedInputError(fault)
    sessions, word = len(record.sessions) if record else job.size, quote(plain_int(which)).words
    if word.isdecimal() and 1 <= int(word) <= sessions:
        return int(word)
    if word.lower() not in ("worst", "best", "all"):
        fault = say(
            "not-a-session-to-trace",
            "The session to trace is worst, best, all, or a number from 1 to {most}, not {given}.",
        )
        raise MalformedInputError(fault.fill(most=sessions, given=quote(which)))
    if (
        word.lower() == "all"
        and not record
        and sessions * job.terms.span * len(job.systems) > MOST_TRACED
    ):
        fault = say("trace-too-long", "A trace of all sessions is limited to {most} coups.")
        raise MalformedInputError(fault.fill(most=MOST_TRACED))
    return word.lower()


def with_traces(
    found: Simulation, job: Job, which: int | str, record: RecordedSessions | None = None
) -> Simulation:
    assert job.terms
    terms = record.terms if record else job.terms
    shoes_of = (lambda number: record.sessions[number - 1]) if record else _dealt(job, terms)
    systems = {}
    for system, figures in zip(job.systems, found.systems.values(), strict=True):
        rows = (
            row
            for number in _numbers(which, figures)
            for row in trace(system, job.rules, terms, shoes_of(number), number)
        )
        systems[system.name] = replace(figures, trace=tuple(rows))
    return replace(found, systems=systems)


def _numbers(which: int | str, figures: SystemFigures) -> Iterable[int]:
    if isinstance(which, int):
        return [which]
    extremes = {"worst": [figures.worst_session], "best": [figures.best_session]}
    return extremes.get(which, range(1, figures.sessions + 1))


def _dealt(job: Job, terms: Terms) -> Callable[[int], Iterable[SessionShoe]]:
    from baccarat.simulation.dealt import session_shoes, unpacked  # which loads Numba

    def shoes_of(number: int) -> Iterable[SessionShoe]:
        (shoes,) = session_shoes(job.rules, job.counts, terms, job.seed, range(number - 1, number))
        return unpacked(shoes, job.rules, job.counts)

    return shoes_of


def trace(
    system: AnySystem, rules: RuleSet, terms: Terms, shoes: Iterable[SessionShoe], session: int = 1
) -> list[TraceRow]:
    rows: list[TraceRow] = []
    figures, _ = play_session(
        system, rules, terms, shoes, lambda turn: rows.extend(_rows(turn, session))
    )
    if ending := _ENDINGS.get(figures.ending):
        if rows[-1].note:
            # Translators: It joins two notes, neither of which has a full stop.
            ending = say("two-notes", "{first}. {second}", first=rows[-1].note, second=ending)
        rows[-1] = replace(rows[-1], note=str(ending))
    return rows


def _rows(turn: Turn, session: int) -> Iterator[TraceRow]:
    """One for each bet, or one for a coup that was sat out."""
    coup = turn.coup if isinstance(turn.coup, RecordedCoup) else record_coup(turn.coup)
    hands = (" ".join(map(str, cards)) for cards in (coup.player, coup.banker))
    place = session, turn.shoe, turn.number, turn.winner
    row = TraceRow(
        *place, None, ZERO, ZERO, turn.balance, next(hands), next(hands), str(turn.reason or "")
    )
    if not turn.wagers:
        yield row
    balance = turn.balance - sum(wager.net for wager in turn.wagers)
    for wager in turn.wagers:
        balance, note = balance + wager.net, str(_why_not_wanted(wager) or "")
        yield replace(
            row, bet=wager.bet.name, stake=wager.stake, net=wager.net, balance=balance, note=note
        )


def _why_not_wanted(wager: Wager) -> Sentence | None:
    if wager.stake == wager.wanted:
        return None
    if wager.stake == wager.balance < wager.wanted:
        why = say("cut-to-balance", "The balance could not cover a stake of {wanted}")
    else:
        why = say("moved-to-limit", "The table's limits did not allow a stake of {wanted}")
    return why.fill(wanted=wager.wanted)
