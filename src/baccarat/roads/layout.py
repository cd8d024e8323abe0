"""Where each mark of each road goes."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import groupby
from typing import Literal

from baccarat.game.coup import Side, Winner
from baccarat.roads.results import Result

Color = Literal["red", "blue", "green"]

ROWS = 6
COLORS: dict[Winner, Color] = {"banker": "red", "player": "blue", "tie": "green"}
DERIVED = ("big_eye_boy", "small_road", "cockroach_pig")
"""These look back one, two and three streaks."""
TITLES = {name: name.replace("_", " ").title() for name in ("bead_plate", "big_road", *DERIVED)}


@dataclass(frozen=True, slots=True)
class Cell:
    """A mark on a road, counted from 0. A road leaves at its default what it does not show."""

    column: int
    row: int
    color: Color
    ties: int = 0
    banker_pair: bool = False
    player_pair: bool = False
    natural: bool = False
    total: int | None = None


Road = tuple[Cell, ...]


@dataclass(frozen=True, slots=True)
class Ask:
    """The marks that Big Eye Boy, Small Road and Cockroach Pig would get if that side won next."""

    banker: tuple[Color | None, ...]
    player: tuple[Color | None, ...]


@dataclass(frozen=True, slots=True)
class Roads:
    """The five roads of one shoe. Each road's cells are in the order they were marked."""

    results: str
    bead_plate: Road
    big_road: Road
    big_eye_boy: Road
    small_road: Road
    cockroach_pig: Road
    ask: Ask


def lay_out(results: Sequence[Result]) -> Roads:
    sides = [result.winner for result in results if result.winner != "tie"]
    streaks = streak_lengths(sides)
    big_eye_boy, small_road, cockroach_pig = (_derived_road(streaks, back) for back in (1, 2, 3))
    return Roads(
        results="".join(result.letter for result in results),
        bead_plate=tuple(_bead(place, result) for place, result in enumerate(results)),
        big_road=_big_road(results),
        big_eye_boy=big_eye_boy,
        small_road=small_road,
        cockroach_pig=cockroach_pig,
        ask=Ask(_ask(sides, "banker"), _ask(sides, "player")),
    )


def width_of(road: Road) -> int:
    return max((cell.column + 1 for cell in road), default=0)


def tally(roads: Roads) -> dict[Winner, int]:
    """How many coups each side has won, and the ties."""
    return {winner: roads.results.count(winner[0].upper()) for winner in COLORS}


def streak_lengths(marks: Sequence[str]) -> list[int]:
    return [len(list(streak)) for _, streak in groupby(marks)]


def _place(colors: Sequence[Color]) -> Iterator[Cell]:
    """Run each streak down a column, and to the right once it is stopped: the dragon tail."""
    taken: set[tuple[int, int]] = set()
    start = 0
    for color, streak in groupby(colors):
        while (start, 0) in taken:
            start += 1
        column, row = start, 0
        for _ in streak:
            taken.add((column, row))
            yield Cell(column, row, color)
            if column > start or row == ROWS - 1 or (column, row + 1) in taken:
                column += 1
            else:
                row += 1


def _bead(place: int, result: Result) -> Cell:
    return Cell(
        *divmod(place, ROWS),
        color=COLORS[result.winner],
        banker_pair=result.banker_pair,
        player_pair=result.player_pair,
        natural=result.natural,
        total=result.total,
    )


def _big_road(results: Sequence[Result]) -> Road:
    colors = [COLORS[result.winner] for result in results if result.winner != "tie"]
    if results and not colors:
        colors = [COLORS["tie"]]
    cells = list(_place(colors))
    decided = 0
    for result in results:
        decided += result.winner != "tie"
        latest = max(decided - 1, 0)  # ties that open a shoe join the first circle
        cell = cells[latest]
        cells[latest] = replace(
            cell,
            ties=cell.ties + (result.winner == "tie"),
            banker_pair=cell.banker_pair or result.banker_pair,
            player_pair=cell.player_pair or result.player_pair,
        )
    return tuple(cells)


def derived_mark(streaks: Sequence[int], streak: int, length: int, back: int) -> Color | None:
    """The mark for the moment at which streak number `streak` reaches `length`."""
    if length == 1:
        if streak - 1 < back:
            return None
        return "red" if streaks[streak - 1] == streaks[streak - 1 - back] else "blue"
    if streak < back:
        return None
    return "blue" if streaks[streak - back] == length - 1 else "red"


def _derived_road(streaks: Sequence[int], back: int) -> Road:
    marks = (
        derived_mark(streaks, streak, length, back)
        for streak, final_length in enumerate(streaks)
        for length in range(1, final_length + 1)
    )
    return tuple(_place([mark for mark in marks if mark]))


def _ask(sides: Sequence[Winner], side: Side) -> tuple[Color | None, ...]:
    streaks = streak_lengths([*sides, side])
    return tuple(derived_mark(streaks, len(streaks) - 1, streaks[-1], back) for back in (1, 2, 3))
