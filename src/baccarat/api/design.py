"""The odds page's requests, and any page's for the price of one bet."""

from pydantic import Field

from baccarat.api.bodies import checked
from baccarat.api.odds import RulesForm
from baccarat.app.designer import pricing
from baccarat.app.designer.checking import check_design
from baccarat.app.menu import Menu
from baccarat.common.surrogates import without_surrogates
from baccarat.views.design import CheckedJson, ShoeOddsJson, TypedBet
from baccarat.views.odds import BetOddsJson


class TypedDesign(RulesForm):
    bets: list[TypedBet] = Field([], description="As the form holds them.")


class ShoeNow(RulesForm):
    seen: str = Field("", max_length=4000, description="The cards that are out, such as '9 Kh'.")
    coup: str = Field("", max_length=4000, description="Those of this coup, in dealing order.")


class OneBet(ShoeNow):
    rules: str = Field("standard", description="An id from /api/rules, or a rule set as JSON.")
    bet: str | TypedBet = Field(description="Its name, or a new one as it was typed.")


def check(asked: TypedDesign, menu: Menu) -> CheckedJson:
    return check_design(menu, asked.design(), asked.bets)


def shoe_odds(asked: ShoeNow, menu: Menu) -> ShoeOddsJson:
    return pricing.price_shoe(menu, asked.design(), asked.seen, asked.coup)


def bet_odds(body: bytes, menu: Menu) -> BetOddsJson:
    """It comes as bytes, since a score card's rules may be large."""
    asked = checked(OneBet, body)
    given = menu, asked.design(), asked.seen, asked.coup, asked.bet
    return without_surrogates(pricing.price_one_bet, *given)
