"""The catalogue of side bets, as the pages offer it."""

from collections.abc import Iterable

from typing_extensions import TypedDict

from baccarat.game.describe import describe_payouts
from baccarat.game.labels import label_of
from baccarat.game.paytable import MOST_BETS, Bet
from baccarat.views.rules import PayLineJson, pay_lines_json


class CatalogueBetJson(TypedDict):
    name: str
    label: str
    pays: str
    lines: list[PayLineJson]


class CatalogueJson(TypedDict):
    bets: list[CatalogueBetJson]
    most_bets: int
    """How many a table takes in all."""


def catalogue_json(bets: Iterable[Bet]) -> CatalogueJson:
    return {"bets": list(map(_bet, bets)), "most_bets": MOST_BETS}


def _bet(bet: Bet) -> CatalogueBetJson:
    pays = str(describe_payouts(bet))
    return {"name": bet.name, "label": label_of(bet), "pays": pays, "lines": pay_lines_json(bet)}
