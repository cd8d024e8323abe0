"""A derived count."""

from dataclasses import asdict
from typing import cast

from typing_extensions import TypedDict

from baccarat.simulation.results import DerivedCount


class DerivedRowJson(TypedDict):
    true_count: int
    up_to: int
    share: float
    house_edge: float
    standard_error: float | None
    total_share: float
    total_house_edge: float
    total_units_per_100: float
    total_error: float | None


class DerivedCountJson(TypedDict):
    rules: str
    decks: int
    cut_card: int
    bet: str
    seed: str
    shoes: int
    coups: int
    level: int
    tags: list[int]
    trigger: int
    share: float
    house_edge: float | None
    house_edge_error: float | None
    units_per_100: float
    standard_error: float | None
    standard_deviation: float
    desirability: float
    perfect_units_per_100: float
    efficiency: float
    risk: float
    bankroll: int | None
    countable: bool
    verdict: str
    by_true_count: list[DerivedRowJson]


def derived_count_json(count: DerivedCount) -> DerivedCountJson:
    whole = asdict(count)
    lists = {key: list(whole[key]) for key in ("tags", "by_true_count")}
    return cast(DerivedCountJson, whole | lists | {"seed": str(count.seed)})
