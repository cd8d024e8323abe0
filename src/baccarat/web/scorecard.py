"""The score card's routes. The browser keeps the shoes; these only read, mark and write them."""

from functools import partial
from typing import Literal

from fastapi import APIRouter, Request
from fastapi.responses import Response

from baccarat.api import cards
from baccarat.app.importing import read_cards
from baccarat.common.surrogates import without_surrogates
from baccarat.records.document import ShoeDocument
from baccarat.records.reading.reading import Split
from baccarat.records.shapes import RecordJson
from baccarat.views.scorecard import CardRulesJson, ImportedJson, MarkedCardJson
from baccarat.views.totals import TotalsJson
from baccarat.web.bodies import takes
from baccarat.web.context import TheHouse

router = APIRouter(prefix="/api", tags=["score card"])

_TYPES = {
    "txt": "text/plain",
    "csv": "text/csv",
    "json": "application/json",
    "svg": "image/svg+xml",
}


@router.post("/scorecard", openapi_extra=takes(ShoeDocument))
async def mark_card(
    request: Request, house: TheHouse, odds: bool = True, quick: bool = False
) -> MarkedCardJson:
    """A shoe's roads, each coup's faults and bets, and unless declined the odds of what is left."""
    return await house.card_workers.call(cards.mark, await request.body(), odds, quick)


@router.post("/scorecard/rules", openapi_extra=takes(cards.MoreBets))
async def add_to_rules(request: Request, house: TheHouse) -> CardRulesJson:
    """A shoe's rules, with more bets from the catalogue."""
    return await house.card_workers.call(cards.add_bets, await request.body())


@router.post("/scorecard/totals", openapi_extra=takes(cards.Shoes))
async def total_cards(request: Request, house: TheHouse, quick: bool = False) -> TotalsJson:
    """The bets of many shoes beside their expected cost, and whether the shoes were unusual."""
    return await house.file_workers.call(cards.total, await request.body(), quick)


@router.post(
    "/records/read", openapi_extra={"requestBody": {"content": {"application/octet-stream": {}}}}
)
async def read_record(
    request: Request,
    house: TheHouse,
    name: str = "",
    codes: str = "",
    split: Split = "auto",
    encoding: str = "",
    result: str = "",
) -> ImportedJson:
    """The shoes in the body, which is a record of any form, and how it was read."""
    options = {"codes": codes, "split": split, "encoding": encoding, "result": result}
    read = partial(read_cards, await request.body(), name, **options)
    return await house.file_workers.call(without_surrogates, read)


@router.post(
    "/records/write",
    response_class=Response,
    responses={200: {"model": RecordJson, "content": {kind: {} for kind in _TYPES.values()}}},
    openapi_extra=takes(cards.Shoes),
)
async def write_record(
    request: Request, house: TheHouse, format: Literal["txt", "csv", "json", "svg"] = "txt"
) -> Response:
    """The shoes as a record, or their roads as a picture."""
    text = await house.file_workers.call(cards.write, await request.body(), format)
    return Response(text, media_type=_TYPES[format])
