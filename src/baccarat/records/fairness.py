"""Showing that a shoe's order was fixed before the cut."""

import json
import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from hashlib import sha256

from baccarat.game.coup import Coup
from baccarat.game.errors import MalformedInputError
from baccarat.game.rulefile import BUILT_IN, load_rules
from baccarat.game.rules import RuleSet
from baccarat.game.shoe import Shoe, prepare_shoe
from baccarat.game.words import quote, series
from baccarat.records.model import RecordedShoe, record_coup
from baccarat.records.native import coup_line


def rules_text(rules: RuleSet) -> str:
    """The whole rule set on one line of ASCII."""
    from baccarat.game.document import to_document

    return json.dumps(to_document(rules), separators=(",", ":"))


@lru_cache(maxsize=32)
def rules_from_text(text: str) -> RuleSet:
    """Never a path: a record from someone else must not make us open files."""
    from baccarat.game.document import from_document

    if text.lower() in BUILT_IN:
        return load_rules(text)
    try:
        document = json.loads(text)
    except (ValueError, RecursionError):
        document = None
    if not isinstance(document, dict):
        raise MalformedInputError(
            f"A record's rules are {series(BUILT_IN, 'or')}, or JSON, not {quote(text)}."
        )
    return from_document(document)


@lru_cache(maxsize=1024)
def shoe_hash(seed: int, decks: int, rules: str) -> str:
    """`rules` is hashed as the record spells it, so a later version's spelling cannot matter."""
    return sha256(
        f"baccarat shoe\nseed: {seed}\ndecks: {decks}\nrules: {rules}\n".encode()
    ).hexdigest()


def record_shoe(shoe: Shoe, coups: Iterable[Coup], name: str, date: str) -> RecordedShoe:
    """A closed shoe, with all that is needed to deal it again."""
    rules, decks = rules_text(shoe.rules), shoe.rules.decks
    return RecordedShoe(
        tuple(map(record_coup, coups)),
        name=name,
        date=date,
        rules=rules,
        decks=decks,
        seed=shoe.seed,
        cut=shoe.cut,
        hash=shoe_hash(shoe.seed, decks, rules),
    )


@dataclass(frozen=True, slots=True)
class Verdict:
    """One shoe, dealt again from its seed and cut."""

    shoe: int
    hash: str
    """Worked out afresh from the record's seed, decks and rules."""
    kept: bool
    """Whether it is one of the hashes that were kept."""
    cut: int
    coups: int
    finished: bool
    """False for a shoe that was closed before its last coup."""
    faults: tuple[str, ...]


def verify(shoes: Iterable[RecordedShoe], kept: Sequence[str] = ()) -> Iterator[Verdict]:
    for number, shoe in enumerate(shoes, 1):
        if shoe.seed is None or shoe.cut is None or shoe.decks is None or not shoe.rules:
            raise MalformedInputError(
                f"Shoe {number} lacks a seed, cut, decks or rules, so it cannot be dealt again. "
                "Use a record downloaded from a table."
            )
        rules = rules_from_text(shoe.rules).with_decks(shoe.decks)
        dealt = list(map(record_coup, prepare_shoe(rules, shoe.seed, shoe.cut).coups()))
        digest = shoe_hash(shoe.seed, shoe.decks, shoe.rules)
        faults = [
            f"Coup {place} is recorded as {coup_line(recorded)}, but is dealt as {coup_line(real)}."
            for place, (recorded, real) in enumerate(zip(shoe.coups, dealt, strict=False), 1)
            if recorded[:3] != real[:3]
        ]
        if len(shoe.coups) > len(dealt):
            faults.append(f"The record has {len(shoe.coups)} coups, but the shoe has {len(dealt)}.")
        if shoe.hash and shoe.hash.lower() != digest:
            faults.insert(0, "The record's own hash is not that of its seed, decks and rules.")
        coups = len(shoe.coups)
        yield Verdict(
            number, digest, digest in kept, shoe.cut, coups, coups >= len(dealt), (*faults,)
        )


def parse_hash(text: str) -> str:
    digest = "".join(text.lower().split())
    if not re.fullmatch(r"[0-9a-f]{64}", digest):
        raise MalformedInputError(f"A hash is 64 of 0-9 and a-f, not {quote(text)}. Copy it whole.")
    return digest
