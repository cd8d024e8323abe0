"""The roads as rows of text. Every mark reads without its colour."""

from collections.abc import Sequence
from itertools import chain, zip_longest

from baccarat.common.sentences import say
from baccarat.game.terms import WINNERS
from baccarat.roads.bonuses import Bonus, by_cell
from baccarat.roads.layout import (
    COLORS,
    DERIVED,
    LETTERS,
    ROWS,
    TITLES,
    Cell,
    Color,
    Roads,
    check_roads,
    tally,
    width_of,
)

Row = tuple[tuple[str, str], ...]
"""Pieces of text, each with a style as Rich names them. Rich's own `Text` is too slow per cell."""
Bonuses = Sequence[Bonus | None]
"""One for each coup, where the rules are known."""

STYLES: dict[Color, str] = {"red": "bright_red", "blue": "bright_blue", "green": "green"}
LEGEND = say(
    "road-legend", "/ tie  2 ties  ' Banker pair  . Player pair  : both  * natural  r red  b blue"
)

_PAIR_MARKS = {
    (True, False): ("'", STYLES["red"]),
    (False, True): (".", STYLES["blue"]),
    (True, True): (":", "magenta"),
    (False, False): (" ", ""),
}
_BONUS_STYLE = "bold yellow"
_ROOM_FOR_TWO = 59
_BOARD_WIDTH = 79
_CELL_WIDTHS = {"bead_plate": 4, "big_road": 3}


def roads_text(roads: Roads) -> str:
    """All five roads and the ask road, in plain ASCII, as `baccarat roads` prints them."""
    check_roads(roads)
    return "\n".join(plain(row).rstrip() for row in draw_whole(roads, unicode=False))


def plain(row: Row) -> str:
    return "".join([text for text, _ in row])


def road_width(roads: Roads, name: str) -> int:
    """The characters that a road needs to show whole."""
    return width_of(getattr(roads, name)) * _CELL_WIDTHS.get(name, 2)


def _first_column(roads: Roads, name: str, width: int) -> int:
    cells: tuple[Cell, ...] = getattr(roads, name)
    columns = max(width // _CELL_WIDTHS.get(name, 2), 1)
    first = max(width_of(cells) - columns, 0)
    # An old dragon tail must not push the latest mark out of view.
    return min(first, max(cells[-1].column - min(3, columns - 1), 0)) if cells else first


def _widths(width: int) -> dict[str, int]:
    """The room that each road has on a board of this width."""
    left = width // 2 + 1
    right = width - left - 2
    upper = (left, right) if width >= _ROOM_FOR_TWO else (width, width)
    return dict(zip(TITLES, (upper[0], width, upper[1], left, right), strict=True))


def draw_road(
    roads: Roads, name: str, width: int, unicode: bool, bonuses: Bonuses = ()
) -> list[Row]:
    """A title and six rows, at most `width` wide. A road too wide shows its newest columns."""
    cell_width = _CELL_WIDTHS.get(name, 2)
    columns, first = max(width // cell_width, 1), _first_column(roads, name, width)
    empty = (("·" if unicode else "-").ljust(cell_width), "bright_black")
    grid: list[list[Row]] = [[(empty,)] * columns for _ in range(ROWS)]
    for cell, bonus in zip_longest(getattr(roads, name), by_cell(roads, name, bonuses)):
        if first <= cell.column < first + columns:
            grid[cell.row][cell.column - first] = _mark(name, cell, bonus)
    title: Row = ((str(TITLES[name]), "bold"),)
    if first:
        title += ((" ", ""), (str(say("more-columns", "<{hidden} more", hidden=first)), "dim"))
    if name == "bead_plate" and any(bonuses):
        labels = ", ".join(bonus.bet.label for bonus in _different(bonuses))
        title += (("  ", ""), ("!", _BONUS_STYLE), (f" {labels}", "dim"))
    return [title, *(tuple(chain.from_iterable(marks)) for marks in grid)]


def draw_tally(roads: Roads) -> Row:
    row: Row = ()
    for winner, count in tally(roads).items():
        row += (("  ", ""), (f"{WINNERS[winner]} {count}", STYLES[COLORS[winner]]))
    return row[1:]


def draw_bonus_key(bonuses: Bonuses) -> Row:
    """What each figure that stands for a letter on the Big Road means."""
    row: Row = ()
    for bonus in _different(bonuses):
        row += (("  ", ""), (str(bonus.total), "bold reverse"), (f" {bonus.bet.label}", "dim"))
    return row


def draw_ask(roads: Roads) -> Row:
    row: Row = ((str(say("ask-road", "Ask")), "bold"),)
    for side in ("banker", "player"):
        row += (("  " + str(say("ask-if", "if {side}:", side=WINNERS[side])), ""),)
        for color in getattr(roads.ask, side):
            row += ((f" {color[0]}", STYLES[color]) if color else (" -", ""),)
    return row


def draw_others(roads: Roads, width: int, unicode: bool, bonuses: Bonuses = ()) -> list[Row]:
    """Every road but the Big Road, two abreast where there is room, and then the ask road."""
    widths = _widths(width)
    beads, eye, small, pig = (
        draw_road(roads, name, widths[name], unicode, bonuses) for name in ("bead_plate", *DERIVED)
    )
    split = widths["small_road"] + 2
    upper = _abreast(beads, eye, split) if width >= _ROOM_FOR_TWO else beads + eye
    return [*upper, *_abreast(small, pig, split), draw_ask(roads)]


def draw_board(roads: Roads, width: int, unicode: bool, bonuses: Bonuses = ()) -> list[Row]:
    """All the roads in 23 rows, each showing its newest columns."""
    title, *big_road = draw_road(roads, "big_road", width, unicode, bonuses)
    *others, ask = draw_others(roads, width, unicode, bonuses)
    counts = ((text, f"bold {style}") for text, style in draw_tally(roads))
    title = (*title, ("   ", "bold"), *counts, *draw_bonus_key(bonuses))
    return [title, *big_road, *others, ((str(LEGEND), "dim"),), ask]


def draw_whole(
    roads: Roads, unicode: bool, width: int | None = None, bonuses: Bonuses = ()
) -> list[Row]:
    """The board if it loses no column; otherwise each road on rows of its own."""
    board = min(width or _BOARD_WIDTH, _BOARD_WIDTH)
    if not any(_first_column(roads, name, room) for name, room in _widths(board).items()):
        return draw_board(roads, board, unicode, bonuses)
    rows = [draw_tally(roads) + draw_bonus_key(bonuses)]
    for name in TITLES:
        needed = max(road_width(roads, name), 24)
        rows += [(), *draw_road(roads, name, min(needed, width or needed), unicode, bonuses)]
    return [*rows, (), ((str(LEGEND), "dim"),), draw_ask(roads)]


def _abreast(left: list[Row], right: list[Row], width: int) -> list[Row]:
    return [_fitted(first, width) + second for first, second in zip(left, right, strict=True)]


def _fitted(row: Row, width: int) -> Row:
    """Cropped or padded to the width."""
    pieces = []
    for text, style in row:
        pieces.append((text[: max(width, 0)], style))
        width -= len(text)
    return (*pieces, (" " * width, ""))


def _different(bonuses: Bonuses) -> list[Bonus]:
    return sorted(dict.fromkeys(filter(None, bonuses)), key=lambda bonus: bonus.total)


def _mark(name: str, cell: Cell, bonus: Bonus | None) -> Row:
    style = STYLES[cell.color]
    if name in DERIVED:  # small letters, since these colours do not mean Banker and Player
        return ((f"{cell.color[0]} ", style),)
    letter = LETTERS[cell.color], f"bold {style}"
    pairs = _PAIR_MARKS[cell.banker_pair, cell.player_pair]
    if name == "bead_plate":
        total = "" if cell.total is None else str(cell.total)
        flag = ("!", _BONUS_STYLE) if bonus else ("*" * cell.natural, "yellow")
        return letter, (total, style), flag, pairs, (" " * (2 - len(total + flag[0])), "")
    if bonus:  # in the letter's place, since a figure after it counts ties
        letter = str(bonus.total), f"bold reverse {style}"
    ties = ("", "/", *"23456789", "+")[min(cell.ties, 10)]
    return letter, (ties, STYLES["green"]), pairs, ("" if ties else " ", "")
