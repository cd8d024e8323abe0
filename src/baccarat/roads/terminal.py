"""The roads as rows of text. Every mark reads without its colour."""

from itertools import zip_longest

from rich.text import Text

from baccarat.roads.layout import (
    COLORS,
    DERIVED,
    ROWS,
    TITLES,
    Cell,
    Color,
    Roads,
    tally,
    width_of,
)

STYLES: dict[Color, str] = {"red": "bright_red", "blue": "bright_blue", "green": "green"}
LEGEND = "/ tie  2 ties  ' Banker pair  . Player pair  : both  * natural  r red  b blue"

_LETTERS = {color: winner[0].upper() for winner, color in COLORS.items()}
_PAIR_MARKS = {
    (True, False): ("'", STYLES["red"]),
    (False, True): (".", STYLES["blue"]),
    (True, True): (":", "magenta"),
    (False, False): (" ", ""),
}
_ROOM_FOR_TWO = 59
_BOARD_WIDTH = 79
_CELL_WIDTHS = {"bead_plate": 4, "big_road": 3}


def road_width(roads: Roads, name: str) -> int:
    """The characters that a road needs to show whole."""
    return width_of(getattr(roads, name)) * _CELL_WIDTHS.get(name, 2)


def draw_road(roads: Roads, name: str, width: int, unicode: bool) -> list[Text]:
    """A title and six rows, at most `width` wide. A road too wide shows its newest columns."""
    cells: tuple[Cell, ...] = getattr(roads, name)
    cell_width = _CELL_WIDTHS.get(name, 2)
    columns = max(width // cell_width, 1)
    first = max(width_of(cells) - columns, 0)
    if cells:  # an old dragon tail must not push the latest mark out of view
        first = min(first, max(cells[-1].column - min(3, columns - 1), 0))
    marks = {(cell.column, cell.row): _mark(name, cell) for cell in cells if cell.column >= first}
    empty = Text(("·" if unicode else "-").ljust(cell_width), "bright_black")
    title = Text(TITLES[name], "bold")
    if first:
        title = Text.assemble(title, (f" <{first} more", "dim"))
    rows = (
        Text().join(marks.get((column, row), empty) for column in range(first, first + columns))
        for row in range(ROWS)
    )
    return [title, *rows]


def draw_tally(roads: Roads) -> Text:
    counts = tally(roads).items()
    return Text("  ").join(Text(f"{w.title()} {count}", STYLES[COLORS[w]]) for w, count in counts)


def draw_ask(roads: Roads) -> Text:
    text = Text.assemble(("Ask", "bold"))
    for side in ("banker", "player"):
        text.append(f"  if {side.title()}:")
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
    split = width // 2 + 3

    def pair(left: str, right: str) -> list[Text]:
        first = draw_road(roads, left, split - 2, unicode)
        return beside(first, draw_road(roads, right, width - split, unicode), split)

    if width >= _ROOM_FOR_TWO:
        rows = pair("bead_plate", "big_eye_boy")
    else:
        rows = draw_road(roads, "bead_plate", width, unicode)
        rows += draw_road(roads, "big_eye_boy", width, unicode)
    return [*rows, *pair("small_road", "cockroach_pig"), draw_ask(roads)]


def draw_board(roads: Roads, width: int, unicode: bool) -> list[Text]:
    """All the roads in 23 rows, each showing its newest columns."""
    title, *big_road = draw_road(roads, "big_road", width, unicode)
    *others, ask = draw_others(roads, width, unicode)
    return [title + Text("   ") + draw_tally(roads), *big_road, *others, Text(LEGEND, "dim"), ask]


def draw_whole(roads: Roads, unicode: bool, width: int | None = None) -> list[Text]:
    """The board if it loses no column; otherwise each road on rows of its own."""
    board = draw_board(roads, min(width or _BOARD_WIDTH, _BOARD_WIDTH), unicode)
    if not any(" more" in row.plain for row in board):
        return board
    rows = [draw_tally(roads)]
    for name in TITLES:
        needed = max(road_width(roads, name), 24)
        rows += [Text(), *draw_road(roads, name, min(needed, width or needed), unicode)]
    return [*rows, Text(), Text(LEGEND, "dim"), draw_ask(roads)]


def _mark(name: str, cell: Cell) -> Text:
    style = STYLES[cell.color]
    if name in DERIVED:  # small letters, since these colours do not mean Banker and Player
        return Text(f"{cell.color[0]} ", style)
    letter, pairs = (
        (_LETTERS[cell.color], f"bold {style}"),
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
