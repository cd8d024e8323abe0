"""A seat's expected result, where bets on cards put it off."""

from decimal import Decimal

from typing_extensions import TypedDict

from baccarat.common.sentences import Sentence
from baccarat.table.expected import ExpectedCost


class ToPriceJson(TypedDict):
    cost: str
    """Of the other bets, as a fraction."""
    nets: dict[str, list[str]]
    """What the stakes on each bet would have made on each of its lines, and last on none."""


class ExpectedJson(TypedDict):
    expected_net: str | None
    reason: str | None


def to_price_json(cost: ExpectedCost) -> ToPriceJson:
    nets = {bet: list(map(str, nets)) for bet, nets in cost.to_price}
    return {"cost": str(cost.priced), "nets": nets}


def expected_json(net: Decimal | Sentence) -> ExpectedJson:
    if isinstance(net, Sentence):
        return {"expected_net": None, "reason": str(net)}
    return {"expected_net": str(net), "reason": None}
