"""The roads."""

from collections.abc import Iterable, Sequence
from typing import NotRequired

from typing_extensions import TypedDict

from baccarat.game.labels import label_of
from baccarat.roads.bonuses import Bonus, by_cell
from baccarat.roads.layout import TITLES, Cell, Color, Roads
from baccarat.roads.sources import mark_sources


class MarkJson(TypedDict):
    column: int
    row: int
    color: Color


class BonusJson(TypedDict):
    """A side bet that the coup won, such as Dragon 7."""

    bet: str
    label: str
    total: int


class BeadJson(MarkJson):
    bonus: NotRequired[BonusJson]
    banker_pair: bool
    player_pair: bool
    natural: bool
    total: int | None


class CircleJson(MarkJson):
    bonus: NotRequired[BonusJson]
    ties: int
    banker_pair: bool
    player_pair: bool


class AskJson(TypedDict):
    banker: list[Color | None]
    player: list[Color | None]


class RoadsJson(TypedDict):
    results: str
    bead_plate: list[BeadJson]
    big_road: list[CircleJson]
    big_eye_boy: list[MarkJson]
    small_road: list[MarkJson]
    cockroach_pig: list[MarkJson]
    ask: AskJson


class NewestMarksJson(RoadsJson):
    """All that one more coup can change: each road's last cell and length, and the ask road."""

    lengths: dict[str, int]


class ShoesRoadsJson(TypedDict):
    shoes: list[RoadsJson]


class SourceJson(TypedDict):
    made_by: int
    compared: list[int]
    why: str


def roads_json(
    roads: Roads, bonuses: Sequence[Bonus | None] = (), part: slice = slice(None)
) -> RoadsJson:
    """`bonuses`, where the rules are known, has one for each coup."""
    beads = list(map(_bead, roads.bead_plate[part]))
    circles = list(map(circle_json, roads.big_road[part]))
    for name, cells in (("bead_plate", beads), ("big_road", circles)):
        for cell, bonus in zip(cells, by_cell(roads, name, bonuses)[part], strict=False):
            if bonus:
                cell["bonus"] = _bonus(bonus)
    return {
        "results": roads.results[part],
        "bead_plate": beads,
        "big_road": circles,
        "big_eye_boy": list(map(_mark, roads.big_eye_boy[part])),
        "small_road": list(map(_mark, roads.small_road[part])),
        "cockroach_pig": list(map(_mark, roads.cockroach_pig[part])),
        "ask": {"banker": list(roads.ask.banker), "player": list(roads.ask.player)},
    }


def newest_marks_json(roads: Roads, bonuses: Sequence[Bonus | None]) -> NewestMarksJson:
    lengths = {name: len(getattr(roads, name)) for name in TITLES}
    return {**roads_json(roads, bonuses, slice(-1, None)), "lengths": lengths}


def shoes_roads_json(shoes: Iterable[Roads]) -> ShoesRoadsJson:
    return {"shoes": list(map(roads_json, shoes))}


def sources_json(roads: Roads) -> dict[str, list[SourceJson]]:
    return {
        road: [
            {"made_by": source.made_by, "compared": list(source.compared), "why": str(source.why)}
            for source in sources
        ]
        for road, sources in mark_sources(roads).items()
    }


def circle_json(cell: Cell) -> CircleJson:
    return {
        "column": cell.column,
        "row": cell.row,
        "color": cell.color,
        "ties": cell.ties,
        "banker_pair": bool(cell.banker_pair),
        "player_pair": bool(cell.player_pair),
    }


def _bonus(bonus: Bonus) -> BonusJson:
    return {"bet": bonus.bet.name, "label": label_of(bonus.bet), "total": bonus.total}


def _bead(cell: Cell) -> BeadJson:
    return {
        "column": cell.column,
        "row": cell.row,
        "color": cell.color,
        "banker_pair": bool(cell.banker_pair),
        "player_pair": bool(cell.player_pair),
        "natural": bool(cell.natural),
        "total": cell.total,
    }


def _mark(cell: Cell) -> MarkJson:
    return {"column": cell.column, "row": cell.row, "color": cell.color}
