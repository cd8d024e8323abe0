"""The odds page's routes."""

from fastapi import APIRouter

from baccarat.api.odds import Pricing, price
from baccarat.game.document import catalogue
from baccarat.views.catalogue import CatalogueJson, catalogue_json
from baccarat.views.odds import DesignOddsJson
from baccarat.web.context import TheHouse

router = APIRouter(prefix="/api", tags=["odds"])


@router.get("/catalogue")
def side_bets() -> CatalogueJson:
    """The bets that `add` can put on a table."""
    return catalogue_json(catalogue())


@router.post("/odds")
async def odds(asked: Pricing, house: TheHouse) -> DesignOddsJson:
    """As `baccarat odds --json`, with a `rule_file` and, to compare, the `others`."""
    return await house.odds_workers.call(price, asked, house.menu)
