"""Showing that a shoe's order was fixed before the cut."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from hashlib import sha256

from baccarat.common.errors import MalformedInputError, located
from baccarat.common.sentences import Sentence, say
from baccarat.common.words import quote
from baccarat.game.coup import Coup
from baccarat.game.recorded import RecordedCoup, record_coup
from baccarat.game.shoe import Shoe, prepare_shoe
from baccarat.game.tableau import Tableau
from baccarat.records.checks import coup_faults
from baccarat.records.model import AT_COUP, RecordedShoe
from baccarat.records.native import coup_line

_WRONG_HASH = say("wrong-hash", "The record's own hash is not that of its seed, decks and rules.")
_WRONG_COUP = say("not-as-dealt", "Coup {coup} is recorded as {said}, but is dealt as {dealt}.")
_TOO_MANY = say("more-than-dealt", "The record has {recorded} coups, but the shoe has {dealt}.")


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
    """Its name if that is a number, and otherwise its place in the record."""
    name: str
    """As the record has it, or else its place."""
    hash: str
    """Worked out afresh from the record's seed, decks and rules."""
    kept: bool
    """Whether it is one of the hashes that were kept."""
    cut: int
    coups: int
    finished: bool
    """False for a shoe that was closed before its last coup."""
    faults: tuple[Sentence, ...]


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
    verdicts = tuple(_verdict(shoe, place, kept) for place, shoe in enumerate(shoes, 1))
    found = {verdict.hash for verdict in verdicts}
    return Verification(verdicts, tuple(digest for digest in kept if digest not in found))


def _verdict(shoe: RecordedShoe, place: int, kept: Sequence[str]) -> Verdict:
    name = " ".join(shoe.name.split()) or str(place)
    if shoe.seed is None or shoe.cut is None or shoe.decks is None or not shoe.rules:
        fault = say(
            "cannot-deal-again",
            "Shoe {shoe} lacks a seed, cut, decks or rules, so it cannot be dealt again. "
            "Use a record downloaded from a table.",
        )
        raise MalformedInputError(fault.fill(shoe=_number_in(name) or name))
    with located(say("shoe-number", "Shoe {shoe}", shoe=_number_in(name) or name)):
        rules = shoe.rule_set.with_decks(shoe.decks)
        dealt = list(map(record_coup, prepare_shoe(rules, shoe.seed, shoe.cut).coups()))
    digest = shoe_hash(shoe.seed, shoe.decks, shoe.rules)
    faults = [_WRONG_HASH] if shoe.hash and shoe.hash.lower() != digest else []
    faults += _differences(shoe.coups, dealt, rules.tableau)
    return Verdict(
        shoe=_number_in(name) or place,
        name=name,
        hash=digest,
        kept=digest in kept,
        cut=shoe.cut,
        coups=len(shoe.coups),
        finished=len(shoe.coups) >= len(dealt),
        faults=tuple(faults),
    )


def _number_in(name: str) -> int | None:
    """A table names each shoe with its number."""
    return int(name) if re.fullmatch(r"[0-9]{1,9}", name) else None


def _differences(
    coups: Sequence[RecordedCoup], dealt: Sequence[RecordedCoup], tableau: Tableau
) -> Iterator[Sentence]:
    for number, (recorded, real) in enumerate(zip(coups, dealt, strict=False), 1):
        if recorded[:3] != real[:3]:
            yield _WRONG_COUP.fill(coup=number, said=coup_line(recorded), dealt=coup_line(real))
        else:
            place = AT_COUP.fill(coup=number)
            yield from (reason.at(place) for _, reason in coup_faults(recorded, tableau))
    if len(coups) > len(dealt):
        yield _TOO_MANY.fill(recorded=len(coups), dealt=len(dealt))


def _parse_hash(text: str) -> str:
    digest = "".join(str(text).lower().split())
    if not re.fullmatch(r"[0-9a-f]{64}", digest):
        raise MalformedInputError(
            say(
                "not-a-hash",
                "A hash is 64 characters, each 0-9 or a-f, not {given}. Copy all of it.",
                given=quote(text),
            )
        )
    return digest
