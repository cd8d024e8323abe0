"""The roads as rows of text. Every mark reads without its colour."""

from itertools import zip_longest

from rich.text import Text

from baccarat.common.sentences import say
from baccarat.game.terms import WINNERS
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
_ROOM_FOR_TWO = 59
_BOARD_WIDTH = 79
_CELL_WIDTHS = {"bead_plate": 4, "big_road": 3}


def roads_text(roads: Roads) -> str:
    """All five roads and the ask road, in plain ASCII, as `baccarat roads` prints them."""
    check_roads(roads)
    return "\n".join(row.plain.rstrip() for row in draw_whole(roads, unicode=False))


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


def draw_road(roads: Roads, name: str, width: int, unicode: bool) -> list[Text]:
    """A title and six rows, at most `width` wide. A road too wide shows its newest columns."""
    cells: tuple[Cell, ...] = getattr(roads, name)
    cell_width = _CELL_WIDTHS.get(name, 2)
    columns, first = max(width // cell_width, 1), _first_column(roads, name, width)
    marks = {(cell.column, cell.row): _mark(name, cell) for cell in cells if cell.column >= first}
    empty = Text(("·" if unicode else "-").ljust(cell_width), "bright_black")
    title = Text(str(TITLES[name]), "bold")
    if first:
        title = Text.assemble(
            title, " ", (str(say("more-columns", "<{hidden} more", hidden=first)), "dim")
        )
    rows = (
        Text().join(marks.get((column, row), empty) for column in range(first, first + columns))
        for row in range(ROWS)
    )
    return [title, *rows]


def draw_tally(roads: Roads) -> Text:
    counts = tally(roads).items()
    return Text("  ").join(Text(f"{WINNERS[w]} {count}", STYLES[COLORS[w]]) for w, count in counts)


def draw_ask(roads: Roads) -> Text:
    text = Text.assemble((str(say("ask-road", "Ask")), "bold"))
    for side in ("banker", "player"):
        text.append("  " + str(say("ask-if", "if {side}:", side=WINNERS[side])))
        for color in getattr(roads.ask, side):
            text.append(f" {color[0] if color else '-'}", STYLES.get(color))
    return text


def beside(left: list[Text], right: list[Text], width: int) -> list[Text]:
    """Two blocks of rows side by side, the first one `width` wide."""
    rows = []
    for first, second in zip_longest(left, right, fillvalue=Text()):
        row = Text.assemble(first)
        row.truncate(width, overflow="crop", pad=True)
        rows.append(row + second)
    return rows


def draw_others(roads: Roads, width: int, unicode: bool) -> list[Text]:
    """Every road but the Big Road, two abreast where there is room, and then the ask road."""
    widths = _widths(width)
    beads, eye, small, pig = (
        draw_road(roads, name, widths[name], unicode) for name in ("bead_plate", *DERIVED)
    )
    split = widths["small_road"] + 2
    upper = beside(beads, eye, split) if width >= _ROOM_FOR_TWO else beads + eye
    return [*upper, *beside(small, pig, split), draw_ask(roads)]


def draw_board(roads: Roads, width: int, unicode: bool) -> list[Text]:
    """All the roads in 23 rows, each showing its newest columns."""
    title, *big_road = draw_road(roads, "big_road", width, unicode)
    *others, ask = draw_others(roads, width, unicode)
    return [
        title + Text("   ") + draw_tally(roads),
        *big_road,
        *others,
        Text(str(LEGEND), "dim"),
        ask,
    ]


def draw_whole(roads: Roads, unicode: bool, width: int | None = None) -> list[Text]:
    """The board if it loses no column; otherwise each road on rows of its own."""
    board = min(width or _BOARD_WIDTH, _BOARD_WIDTH)
    if not any(_first_column(roads, name, room) for name, room in _widths(board).items()):
        return draw_board(roads, board, unicode)
    rows = [draw_tally(roads)]
    for name in TITLES:
        needed = max(road_width(roads, name), 24)
        rows += [Text(), *draw_road(roads, name, min(needed, width or needed), unicode)]
    return [*rows, Text(), Text(str(LEGEND), "dim"), draw_ask(roads)]


def _mark(name: str, cell: Cell) -> Text:
    style = STYLES[cell.color]
    if name in DERIVED:  # small letters, since these colours do not mean Banker and Player
        return Text(f"{cell.color[0]} ", style)
    letter, pairs = (
        (LETTERS[cell.color], f"bold {style}"),
        _PAIR_MARKS[cell.banker_pair, cell.player_pair],
    )
    if name == "bead_plate":
        total = "" if cell.total is None else str(cell.total)
        mark = Text.assemble(letter, (total, style), ("*" * cell.natural, "yellow"), pairs)
    else:
        ties = ("", "/", *"23456789", "+")[min(cell.ties, 10)]
        mark = Text.assemble(letter, (ties, STYLES["green"]), pairs)
    mark.align("left", _CELL_WIDTHS[name])
    return mark
