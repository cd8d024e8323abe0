"""Auditing and replaying a record that a user brings."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from functools import lru_cache
from typing import TYPE_CHECKING

from baccarat.common.errors import MalformedInputError
from baccarat.common.sentences import Sentence, known_name, say
from baccarat.game.rulefile import load_rules
from baccarat.game.rules import RuleSet
from baccarat.game.ruletext import rules_from_text, rules_text
from baccarat.records.audit import Audit, audit_parts
from baccarat.records.batch import Part
from baccarat.records.model import RecordedShoe
from baccarat.records.reading.reading import Reading

if TYPE_CHECKING:
    from baccarat.simulation.job import Job


def audit_record(
    name: str, parts: Iterable[Part], reading: Reading, rules: RuleSet | None, decks: int | None
) -> Audit:
    found = audit_parts(parts, rules, decks, reading)
    if not found.coups and found.faults:
        fault = say("nothing-read", "No coup in {file} could be read. {cause}")
        raise MalformedInputError(fault.fill(file=name, cause=found.faults[0].message))
    return found


def with_bets_added(parts: Iterable[Part], add: Sequence[str]) -> Iterator[Part]:
    """Put bets of the catalogue on each shoe's own rules."""

    @lru_cache
    def added(rules: str) -> str:
        return rules_text(load_rules(rules_from_text(rules or "standard"), add=add))

    for part in parts:
        yield replace(part, rules=added(part.rules)) if isinstance(part, RecordedShoe) else part


def check_replay(job: "Job", shoes: Sequence[RecordedShoe]) -> Sentence | None:
    """Refuse what cannot be replayed, and give any caution."""
    if job.counts:
        raise MalformedInputError(
            say("count-replayed", "A count can only be simulated, not replayed on a record.")
        )
    if any(shoe.rules and shoe.rule_set != job.rules for shoe in shoes):
        caution = say(
            "other-rules",
            "This record names other rules, but its bets are paid here by the {rules} rules.",
        )
        return caution.fill(rules=known_name(job.rules.name))
    return None
