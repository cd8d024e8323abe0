"""Showing that a shoe's order was fixed before the cut."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from hashlib import sha256

from baccarat.common.errors import MalformedInputError
from baccarat.common.sentences import say
from baccarat.common.words import quote
from baccarat.game.coup import Coup
from baccarat.game.recorded import record_coup
from baccarat.game.shoe import Shoe, prepare_shoe
from baccarat.records.model import RecordedShoe
from baccarat.records.native import coup_line


@lru_cache(maxsize=1024)
def shoe_hash(seed: int, decks: int, rules: str) -> str:
    """`rules` is hashed as the record spells it, so a later version's spelling cannot matter."""
    return sha256(
        f"baccarat shoe\nseed: {seed}\ndecks: {decks}\nrules: {rules}\n".encode()
    ).hexdigest()


def record_shoe(
    shoe: Shoe, coups: Iterable[Coup], rules: str, name: str, date: str
) -> RecordedShoe:
    """A closed shoe, with all that is needed to deal it again. `rules` is the text as hashed."""
    decks = shoe.rules.decks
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


@dataclass(frozen=True, slots=True)
class Verification:
    shoes: tuple[Verdict, ...]
    unmatched: tuple[str, ...]
    """Hashes that were kept, and that none of the shoes has."""

    @property
    def verified(self) -> bool:
        return not self.unmatched and not any(verdict.faults for verdict in self.shoes)


def verify(shoes: Iterable[RecordedShoe], hashes: Iterable[str] = ()) -> Verification:
    kept = list(map(_parse_hash, hashes))
    verdicts = tuple(_verdicts(shoes, kept))
    found = {verdict.hash for verdict in verdicts}
    return Verification(verdicts, tuple(digest for digest in kept if digest not in found))


def _verdicts(shoes: Iterable[RecordedShoe], kept: Sequence[str]) -> Iterator[Verdict]:
    for number, shoe in enumerate(shoes, 1):
        if shoe.seed is None or shoe.cut is None or shoe.decks is None or not shoe.rules:
            raise MalformedInputError(
                say(
                    "cannot-deal-again",
                    "Shoe {shoe} lacks a seed, cut, decks or rules, so it cannot be dealt again. "
                    "Use a record downloaded from a table.",
                    shoe=number,
                )
            )
        rules = shoe.rule_set.with_decks(shoe.decks)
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


def _parse_hash(text: str) -> str:
    digest = "".join(str(text).lower().split())
    if not re.fullmatch(r"[0-9a-f]{64}", digest):
        raise MalformedInputError(
            say(
                "not-a-hash",
                "A hash is 64 of 0-9 and a-f, not {given}. Copy it whole.",
                given=quote(text),
            )
        )
    return digest
