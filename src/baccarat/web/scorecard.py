"""The score card's routes. The browser keeps the shoes; these only read, mark and write them."""

import asyncio
import io
from dataclasses import asdict, replace
from itertools import islice
from typing import Annotated, Any, Literal

from fastapi import APIRouter, Request
from fastapi.responses import Response
from pydantic import BaseModel, Field

from baccarat.game.errors import MalformedInputError
from baccarat.game.rulefile import load_rules
from baccarat.game.rules import RuleSet
from baccarat.library.playing import build_roads
from baccarat.odds.study import study, study_document
from baccarat.records.bets import with_results
from baccarat.records.checks import coup_faults
from baccarat.records.document import ShoeDocument, shoe_document
from baccarat.records.fairness import rules_from_text
from baccarat.records.model import RecordedShoe, entries_of, shoes_of
from baccarat.records.reading.reading import Reading, Split
from baccarat.records.reading.record import read_entries
from baccarat.records.writing import WRITERS
from baccarat.roads.document import roads_document
from baccarat.roads.sources import mark_sources
from baccarat.roads.svg import shoes_svg
from baccarat.web import limits

router = APIRouter(prefix="/api", tags=["score card"])

_TYPES = {
    "txt": "text/plain",
    "csv": "text/csv",
    "json": "application/json",
    "svg": "image/svg+xml",
}


class Shoes(BaseModel):
    shoes: Annotated[list[ShoeDocument], Field(min_length=1)]


@router.post("/scorecard")
def mark_card(document: ShoeDocument) -> dict[str, Any]:
    """A shoe's roads, each coup's faults and bets, and the odds of what is left."""
    shoe, rules = _settled(document)
    roads, decks = build_roads(shoe), shoe.decks or rules.decks
    seen = [card for coup in shoe.coups for card in coup.player + coup.banker]
    try:
        odds, trouble = study_document(study(rules, rules.bets, decks, seen)), None
    except MalformedInputError as error:
        odds, trouble = None, str(error)
    return {
        "roads": roads_document(roads),
        "sources": {name: list(map(asdict, each)) for name, each in mark_sources(roads).items()},
        "coups": [
            {
                "faults": [reason for _, reason in coup_faults(coup, rules.tableau)],
                "nets": [None if bet.net is None else str(bet.net) for bet in coup.bets],
            }
            for coup in shoe.coups
        ],
        "bets": [{"name": bet.name, "label": bet.label} for bet in rules.bets],
        "odds": odds,
        "no_odds": trouble,
    }


@router.post("/records/read")
async def read_record(
    request: Request,
    name: str = "",
    codes: str = "",
    split: Split = "auto",
    encoding: str = "",
    result: str = "",
) -> dict[str, Any]:
    """The shoes in the body, which is a record of any form, and how it was read."""
    reading = Reading(
        load_rules().tableau, encoding or None, codes, split, {"result": result} if result else {}
    )
    reading.unpacked_bytes = limits.UNPACKED_BYTES
    stream = read_entries(io.BytesIO(await request.body()), reading, name)
    entries = await asyncio.to_thread(list, islice(stream, limits.IMPORTED_COUPS + 1))
    if len(entries) > limits.IMPORTED_COUPS:
        raise MalformedInputError(
            f"A score card takes up to {limits.IMPORTED_COUPS:,} coups at once. "
            "For more, use baccarat audit."
        )
    shoes = list(map(_checked, shoes_of(entries)))
    return {"shoes": list(map(shoe_document, shoes)), "reading": reading.account()}


@router.post("/records/write", response_class=Response)
def write_record(body: Shoes, format: Literal["txt", "csv", "json", "svg"] = "txt") -> Response:
    """The shoes as a record, or their roads as a picture."""
    shoes = [_settled(document)[0] for document in body.shoes]
    texts = (
        [shoes_svg(list(map(build_roads, shoes)))]
        if format == "svg"
        else WRITERS[format](entries_of(shoes))
    )
    return Response("".join(texts), media_type=_TYPES[format])


def _checked(shoe: RecordedShoe) -> RecordedShoe:
    if len(shoe.coups) > limits.CARD_COUPS:
        raise MalformedInputError(
            f"A score card holds up to {limits.CARD_COUPS} coups, not {len(shoe.coups):,}."
        )
    return shoe


def _settled(document: ShoeDocument) -> tuple[RecordedShoe, RuleSet]:
    shoe = _checked(document.recorded())
    rules = rules_from_text(shoe.rules or "standard")
    return replace(shoe, coups=tuple(with_results(coup, rules) for coup in shoe.coups)), rules
