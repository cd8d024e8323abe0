"""What a user does in the lab. It takes names and data only: no code and no path."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import reduce
from typing import Any

import tomli_w

from baccarat.app import limits
from baccarat.app.records import check_replay
from baccarat.common.errors import MalformedInputError, located
from baccarat.common.files import decode, in_file
from baccarat.common.sentences import say
from baccarat.game.document import catalogue_bet
from baccarat.game.labels import label_of
from baccarat.game.paytable import MOST_BETS
from baccarat.game.rulefile import LARGEST_FILE, bet_on_offer, find_bet, load_rules
from baccarat.game.rules import RuleSet
from baccarat.game.shoe import prepare_shoe
from baccarat.records.model import RecordedShoe
from baccarat.roads.results import result_of
from baccarat.simulation.coup_by_coup import SessionShoe
from baccarat.simulation.job import Job, make_job
from baccarat.simulation.systems.describing import describe
from baccarat.simulation.systems.document import from_document, to_document
from baccarat.simulation.systems.finding import (
    DefinedSystem,
    built_in,
    from_definition,
    parse_system,
)
from baccarat.simulation.terms import NEVER, USUAL_COUPS, Session
from baccarat.views.lab import (
    OwnSystemJson,
    ReplayedJson,
    WatchedJson,
    own_system_json,
    replayed_json,
    watched_json,
)

_NOTHING_TO_RUN = say("nothing-to-run", "Choose a system, or enter a card count.")


@dataclass(frozen=True, slots=True)
class Chosen:
    """The systems that were asked for, and their table."""

    rules: RuleSet
    bet: str
    systems: tuple[DefinedSystem, ...]
    session: Session


def with_bet(rules: RuleSet, bet: str) -> RuleSet:
    """The lab offers the catalogue's bets at any table."""
    if not (added := catalogue_bet(bet)) or bet_on_offer(rules, bet):
        return rules
    if len(rules.bets) >= MOST_BETS:
        fault = say(
            "no-room-for-bet",
            "There is no room for {bet}: a table takes up to {most} bets, counting its own. "
            "Use fewer side bets.",
        )
        raise MalformedInputError(fault.fill(bet=label_of(added), most=MOST_BETS))
    return load_rules(rules, add=bet)


def choose(
    rules: RuleSet, bet: str, names: Sequence[str], own: Mapping[str, Any] | None, session: Session
) -> Chosen:
    rules, systems = with_bet(rules, bet), []
    bet = find_bet(rules, bet).name
    if own is not None:
        with located(say("own-system", "Your own system")):
            system, rules = _own(own, rules)
        systems.append(system)
    return Chosen(rules, bet, (*systems, *(built_in(name, rules, bet) for name in names)), session)


def _own(document: Mapping[str, Any], rules: RuleSet) -> tuple[DefinedSystem, RuleSet]:
    """The system, and the rules with whichever of the catalogue's bets it names."""
    definition = from_document(document)
    rules = reduce(with_bet, definition.bets, rules)
    return from_definition(definition, rules), rules


def plan_run(
    chosen: Chosen, seed: int, sessions: int, count: str | None, trigger: str, running: bool
) -> Job:
    """A count with no system bets one unit."""
    rules = chosen.rules
    if not (systems := chosen.systems or ((built_in("flat", rules, chosen.bet),) if count else ())):
        raise MalformedInputError(_NOTHING_TO_RUN)
    staked = (bet for system in systems for bet in system.definition.bets)
    job = make_job(
        rules,
        seed,
        bets=[chosen.bet, *(staked if count else ())],  # for what the count did for each
        count=count,
        trigger=count and trigger,
        running=running and bool(count),
        systems=systems,
        session=chosen.session,
        sessions=sessions,
    )
    assert job.terms
    if sessions * job.terms.span * len(systems) > limits.LAB_COUPS:
        fault = say(
            "run-too-long",
            "A run is limited to {most} coups: sessions times coups times systems. "
            "For more, use baccarat simulate.",
        )
        raise MalformedInputError(fault.fill(most=limits.LAB_COUPS))
    return job


def read_back(document: Mapping[str, Any], rules: RuleSet) -> OwnSystemJson:
    system, rules = _own(document, rules)
    tidy, stem = to_document(system.definition), "-".join(re.findall(r"\w+", system.name.lower()))
    description = describe(system.definition, rules)
    return own_system_json(description, tidy, tomli_w.dumps(tidy), f"{stem or 'system'}.toml")


def load_system(data: bytes, file_name: str, rules: RuleSet) -> OwnSystemJson:
    text = decode(data, LARGEST_FILE, file_name)
    with located(in_file(file_name)):
        found = read_back(parse_system(text), rules)
        if len(found["system"]["choose"].get("after", ())) > limits.LAB_PATTERNS:
            fault = say(
                "too-many-for-the-form",
                "The form holds up to {most} patterns. For more, use baccarat simulate.",
            )
            raise MalformedInputError(fault.fill(most=limits.LAB_PATTERNS))
    return found


def _job(chosen: Chosen) -> Job:
    if not chosen.systems:
        raise MalformedInputError(say("choose-a-system", "Choose a system first."))
    return make_job(
        chosen.rules, 0, systems=chosen.systems, session=chosen.session, keep_sessions=True
    )


def watch(chosen: Chosen, seed: int, recorded: RecordedShoe | None) -> WatchedJson:
    """The first system, over a recorded shoe or else a new one."""
    from baccarat.simulation.tracing import trace  # which loads NumPy, as a server must not

    job = _job(chosen)
    assert job.terms
    if recorded and len(recorded.coups) > limits.CARD_COUPS:
        fault = say("too-long-to-watch", "A shoe of up to {most} coups can be watched.")
        raise MalformedInputError(fault.fill(most=limits.CARD_COUPS))
    coups = recorded.coups if recorded else list(prepare_shoe(job.rules, seed).coups())
    system = job.defined[0]
    rows = trace(system, job.rules, job.terms._replace(coups=NEVER), [SessionShoe(coups, 1)])
    return watched_json(describe(system.definition, job.rules), rows, list(map(result_of, coups)))


def replay(chosen: Chosen, shoes: Sequence[RecordedShoe]) -> ReplayedJson:
    """Each shoe is a session."""
    from baccarat.simulation import replaying

    job = _job(replace(chosen, session=replace(chosen.session, coups=USUAL_COUPS, shoes=1)))
    caution = check_replay(job, shoes)
    return replayed_json(replaying.replay(job, replaying.sessions_in(shoes, job, False)), caution)
