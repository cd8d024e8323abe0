"""The odds page's routes."""

from fastapi import APIRouter, Request

from baccarat.api import design
from baccarat.api.odds import Pricing, price
from baccarat.app.designer.form import describe_form
from baccarat.app.designer.loading import load_design
from baccarat.game.document import catalogue
from baccarat.views.catalogue import CatalogueJson, catalogue_json
from baccarat.views.design import CheckedJson, FormJson, LoadedJson, ShoeOddsJson
from baccarat.views.odds import BetOddsJson, DesignOddsJson
from baccarat.web.bodies import takes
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


@router.post("/bet", openapi_extra=takes(design.OneBet))
async def bet_odds(request: Request, house: TheHouse) -> BetOddsJson:
    """One bet's odds. Other answers leave a bet on cards to this, as it is slow to price."""
    return await house.odds_workers.call(design.bet_odds, await request.body(), house.menu)


@router.get("/design/form")
def design_form() -> FormJson:
    """The fields of the designer's form, and the catalogue's bets as it would hold them."""
    return describe_form()


@router.post("/design/check")
async def check_design(asked: design.TypedDesign, house: TheHouse) -> CheckedJson:
    """The faults in bets as they were typed; with none, their `rule_file`."""
    return await house.odds_workers.call(design.check, asked, house.menu)


@router.post("/design/shoe")
async def shoe_odds(asked: design.ShoeNow, house: TheHouse) -> ShoeOddsJson:
    """The chances card by card, and the odds of the bets that are quick to price."""
    return await house.odds_workers.call(design.shoe_odds, asked, house.menu)


@router.post("/design/load")
async def load(request: Request, house: TheHouse, name: str = "") -> LoadedJson:
    """The body is a rule file called `name`. The answer is its design."""
    return await house.odds_workers.call(load_design, await request.body(), name)
