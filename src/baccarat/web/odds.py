"""The odds page's route."""

from fastapi import APIRouter

from baccarat.api.odds import Pricing, price
from baccarat.views.odds import DesignOddsJson
from baccarat.web.context import TheHouse

router = APIRouter(prefix="/api", tags=["odds"])


@router.post("/odds")
async def odds(asked: Pricing, house: TheHouse) -> DesignOddsJson:
    """As `baccarat odds --json`, with a `rule_file` and, to compare, the `others`."""
    return await house.odds_workers.call(price, asked, house.menu)
