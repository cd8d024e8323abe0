"""Where each mark of each road goes."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property, lru_cache
from itertools import groupby
from typing import Literal

from baccarat.common.errors import MalformedInputError
from baccarat.common.exports import AsRows, Drawn
from baccarat.common.sentences import say
from baccarat.common.words import quote
from baccarat.game.coup import Coup, Winner
from baccarat.roads.results import Result, Results, parse_results

Color = Literal["red", "blue", "green"]

ROWS = 6
COLORS: dict[Winner, Color] = {"banker": "red", "player": "blue", "tie": "green"}
DERIVED = ("big_eye_boy", "small_road", "cockroach_pig")
"""These look back one, two and three streaks."""
TITLES = {
    "bead_plate": say("bead-plate", "Bead Plate"),
    "big_road": say("big-road", "Big Road"),
    "big_eye_boy": say("big-eye-boy", "Big Eye Boy"),
    "small_road": say("small-road", "Small Road"),
    "cockroach_pig": say("cockroach-pig", "Cockroach Pig"),
}
INITIALS = {
    # Translators: one character, on a bead. Keep the letter unless casinos' boards do not.
    "red": say("banker-initial", "B"),
    "blue": say("player-initial", "P"),
    "green": say("tie-initial", "T"),
}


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

_shared_cell = lru_cache(maxsize=4096)(Cell)  # the same few recur in every shoe


@dataclass(frozen=True, slots=True)
class Ask:
    """The marks that Big Eye Boy, Small Road and Cockroach Pig would get if that side won next."""

    banker: tuple[Color | None, ...]
    player: tuple[Color | None, ...]


@dataclass(frozen=True)
class Roads(AsRows, Drawn):
    """The five roads of one shoe. Each road's cells are in the order they were marked.

    A road is laid out when it is first read, since a betting system may look at just one.
    """

    results: str
    _coups: tuple[Result | Coup, ...] = field(repr=False)

    @cached_property
    def bead_plate(self) -> Road:
        return tuple(
            _bead(place, result) for place, result in enumerate(parse_results(self._coups))
        )

    @cached_property
    def big_road(self) -> Road:
        return _big_road(parse_results(self._coups))

    @cached_property
    def big_eye_boy(self) -> Road:
        return _derived_road(self.results, 1)

    @cached_property
    def small_road(self) -> Road:
        return _derived_road(self.results, 2)

    @cached_property
    def cockroach_pig(self) -> Road:
        return _derived_road(self.results, 3)

    @cached_property
    def ask(self) -> Ask:
        return Ask(_ask(self.results + "B"), _ask(self.results + "P"))


def lay_out(results: Results) -> Roads:
    found = parse_results(results)
    return Roads("".join(result.winner[0] for result in found).upper(), found)


def check_roads(roads: object) -> None:
    if not isinstance(roads, Roads):
        fault = say("not-roads", "Give the roads that build_roads makes, not {given}.")
        raise MalformedInputError(fault.fill(given=quote(roads)))


def width_of(road: Road) -> int:
    return max((cell.column + 1 for cell in road), default=0)


def tally(roads: Roads) -> dict[Winner, int]:
    """How many coups each side has won, and the ties."""
    return {winner: roads.results.count(winner[0].upper()) for winner in COLORS}


def streak_lengths(results: str) -> list[int]:
    return list(map(len, re.findall("B+|P+", results.replace("T", ""))))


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
            yield _shared_cell(column, row, color)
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
        if not (result.winner == "tie" or result.banker_pair or result.player_pair):
            continue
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


def _derived_road(results: str, back: int) -> Road:
    streaks = streak_lengths(results)
    marks = (
        derived_mark(streaks, streak, length, back)
        for streak, final_length in enumerate(streaks)
        for length in range(1, final_length + 1)
    )
    return tuple(_place([mark for mark in marks if mark]))


def _ask(results: str) -> tuple[Color | None, ...]:
    streaks = streak_lengths(results)
    return tuple(derived_mark(streaks, len(streaks) - 1, streaks[-1], back) for back in (1, 2, 3))
