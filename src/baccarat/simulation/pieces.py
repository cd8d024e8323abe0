"""One piece of a job. Its cards depend on the seed and its place alone, never on who deals it."""

from math import ceil

import numpy as np

from baccarat.simulation.counting.perfect import perfect_play
from baccarat.simulation.coup_by_coup import play_session
from baccarat.simulation.dealt import session_shoes, unpacked
from baccarat.simulation.job import Job
from baccarat.simulation.kernels.lanes import LANES
from baccarat.simulation.kernels.sessions import Played, play_sessions
from baccarat.simulation.kernels.tally import BLOCK, tally_shoes
from baccarat.simulation.parts import BANDED, SESSION, Part, SystemPart, part_of_played, system_part
from baccarat.simulation.preparing.dealing import streams
from baccarat.simulation.preparing.jobs import prepared
from baccarat.simulation.terms import POINTS, Terms

_COUPS_A_PIECE = 8_000_000
_MOST_SESSIONS_A_PIECE = 16_384


def piece_size(job: Job) -> int:
    """Enough to hide the cost of handing it out, and little enough to show progress."""
    if not job.terms:
        whole_cards = prepared(job).tables.rounds.whole_cards.needed
        return BLOCK * (1 if job.perfect else 8 if whole_cards else 32)
    if job.in_python:
        return LANES
    sessions = min(_COUPS_A_PIECE / job.terms.span / len(job.systems), _MOST_SESSIONS_A_PIECE)
    return LANES * ceil(sessions / LANES)


def do_piece(job: Job, first: int, size: int) -> Part:
    """So many shoes or sessions, from this one."""
    return _sessions(job, job.terms, first, size) if job.terms else _shoes(job, first, size)


def _shoes(job: Job, first: int, size: int) -> Part:
    ready = prepared(job)
    part = Part(size, ready.new_sums())
    states = streams(job.seed, "shoes", range(first // BLOCK, ceil((first + size) / BLOCK)))
    if job.perfect:
        part.perfect = perfect_play(
            job.rules, job.bets, streams(job.seed, "shoes", [first // BLOCK])[0], size
        )
    tally_shoes(
        states, size, ready.tables.rounds, ready.flat_bets, ready.tables.new_shoes(), part.sums
    )
    return part


def _sessions(job: Job, terms: Terms, first: int, size: int) -> Part:
    ready, defined = prepared(job), job.defined
    tables, sums, banded = ready.tables, ready.new_sums(), min(size, max(BANDED - first, 0))
    played = Played(
        np.zeros((len(defined), size), SESSION), np.zeros((len(defined), banded, POINTS), np.int64)
    )
    play_sessions(
        states=streams(job.seed, "sessions", range(first // LANES, ceil((first + size) / LANES))),
        rounds=tables.rounds,
        roads=tables.ask_roads,
        choosers=ready.choosers,
        stakes=ready.stakes,
        terms=terms,
        bets=ready.flat_bets,
        shoes=tables.new_shoes(),
        sums=sums,
        played=played,
    )
    parts = _python_sessions(job, terms, range(first, first + size)) | {
        system.name: system_part(sessions, balances, first, job.keep_sessions)
        for system, sessions, balances in zip(defined, *played, strict=True)
    }
    return Part(size, sums, systems=[parts[system.name] for system in job.systems])


def _python_sessions(job: Job, terms: Terms, sessions: range) -> dict[str, SystemPart]:
    if not job.in_python:
        return {}
    dealt = session_shoes(job.rules, job.counts, terms, job.seed, sessions) if sessions else []
    parts = {}
    for system in (each for each in job.systems if each not in job.defined):
        played = (
            play_session(system, job.rules, terms, unpacked(shoes, job.rules, job.counts))
            for shoes in dealt
        )
        parts[system.name] = part_of_played(played, sessions.start, job.keep_sessions)
    return parts
