"""The score card's routes. The browser keeps the shoes; these only read, mark and write them."""

import asyncio
from typing import Annotated, Literal

from fastapi import APIRouter, Request
from fastapi.responses import Response
from pydantic import BaseModel, Field

from baccarat.app import scorecard
from baccarat.records.document import ShoeDocument
from baccarat.records.reading.reading import Split
from baccarat.records.shapes import RecordJson
from baccarat.views.scorecard import ImportedJson, MarkedCardJson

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
def mark_card(document: ShoeDocument) -> MarkedCardJson:
    """A shoe's roads, each coup's faults and bets, and the odds of what is left."""
    return scorecard.mark_card(document.recorded())


@router.post(
    "/records/read", openapi_extra={"requestBody": {"content": {"application/octet-stream": {}}}}
)
async def read_record(
    request: Request,
    name: str = "",
    codes: str = "",
    split: Split = "auto",
    encoding: str = "",
    result: str = "",
) -> ImportedJson:
    """The shoes in the body, which is a record of any form, and how it was read."""
    options = {"codes": codes, "split": split, "encoding": encoding, "result": result}
    return await asyncio.to_thread(scorecard.read_cards, await request.body(), name, **options)


@router.post(
    "/records/write",
    response_class=Response,
    responses={200: {"model": RecordJson, "content": {kind: {} for kind in _TYPES.values()}}},
)
def write_record(body: Shoes, format: Literal["txt", "csv", "json", "svg"] = "txt") -> Response:
    """The shoes as a record, or their roads as a picture."""
    text = scorecard.write_cards((document.recorded() for document in body.shoes), format)
    return Response(text, media_type=_TYPES[format])
