"""The roads as rows of text. Every mark reads without its colour."""

from collections.abc import Sequence
from itertools import chain, zip_longest

from baccarat.common.sentences import say
from baccarat.common.words import series
from baccarat.game.labels import label_of
from baccarat.game.terms import WINNERS
from baccarat.roads.bonuses import Bonus, by_cell
from baccarat.roads.layout import (
    COLORS,
    DERIVED,
    INITIALS,
    ROWS,
    TITLES,
    Cell,
    Color,
    Roads,
    check_roads,
    tally,
    width_of,
)
from baccarat.roads.widths import cell_len, clipped, ljust

Row = tuple[tuple[str, str], ...]
"""Pieces of text, each with a style as Rich names them. Rich's own `Text` is too slow per cell."""
Bonuses = Sequence[Bonus | None]
"""One for each coup, where the rules are known."""

STYLES: dict[Color, str] = {"red": "bright_red", "blue": "bright_blue", "green": "green"}

_LEGEND = {
    # Translators: the key to the roads' marks. All eight should fit in 55 letters' width.
    "/": say("legend-tie", "tie"),
    # Translators: follows the figure 2, for two ties.
    "2": say("legend-ties", "ties"),
    "'": say("legend-banker-pair", "Banker pair"),
    ".": say("legend-player-pair", "Player pair"),
    # Translators: both hands have a pair.
    ":": say("legend-both-pairs", "both"),
    "*": say("legend-natural", "natural"),
    "r": say("mark-red", "red"),
    "b": say("mark-blue", "blue"),
}
_PAIR_MARKS = {
    (True, False): ("'", STYLES["red"]),
    (False, True): (".", STYLES["blue"]),
    (True, True): (":", "magenta"),
    (False, False): (" ", ""),
}
_BONUS_STYLE = "bold yellow"
_ROOM_FOR_TWO = 59
_BOARD_WIDTH = 79


def roads_text(roads: Roads) -> str:
    """All five roads and the ask road, in plain ASCII, as `baccarat roads` prints them."""
    check_roads(roads)
    return "\n".join(plain(row).rstrip() for row in draw_whole(roads, unicode=False))


def plain(row: Row) -> str:
    return "".join([text for text, _ in row])


def _cell_width(name: str) -> int:
    """A bead has an initial, which may be wide, a total, a flag and its pairs."""
    if name == "bead_plate":
        return max(cell_len(str(initial)) for initial in INITIALS.values()) + 3
    return 3 if name == "big_road" else 2


def _first_column(roads: Roads, name: str, width: int) -> int:
    cells: tuple[Cell, ...] = getattr(roads, name)
    columns = max(width // _cell_width(name), 1)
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
    cell_width = _cell_width(name)
    columns, first = max(width // cell_width, 1), _first_column(roads, name, width)
    empty = (("·" if unicode else "-").ljust(cell_width), "bright_black")
    grid: list[list[Row]] = [[(empty,)] * columns for _ in range(ROWS)]
    for cell, bonus in zip_longest(getattr(roads, name), by_cell(roads, name, bonuses)):
        if first <= cell.column < first + columns:
            grid[cell.row][cell.column - first] = _mark(name, cell, bonus, cell_width)
    title: Row = ((str(TITLES[name]), "bold"),)
    if first:
        # Translators: so many older columns are out of view, to the left. Keep it short.
        more = say("more-columns", "<{hidden} more", hidden=first)
        title += ((" ", ""), (str(more), "dim"))
    if name == "bead_plate" and any(bonuses):
        labels = series((label_of(bonus.bet) for bonus in _different(bonuses)), "or")
        title += (("  ", ""), ("!", _BONUS_STYLE), (f" {labels}", "dim"))
    return [title, *(tuple(chain.from_iterable(marks)) for marks in grid)]


def draw_tally(roads: Roads) -> Row:
    row: Row = ()
    for winner, count in tally(roads).items():
        wins = say("tally", "{name} {coups}", name=WINNERS[winner], coups=count)
        row += (("  ", ""), (str(wins), STYLES[COLORS[winner]]))
    return row[1:]


def draw_bonus_key(bonuses: Bonuses) -> Row:
    """What each figure that stands for a letter on the Big Road means."""
    row: Row = ()
    for bonus in _different(bonuses):
        row += (("  ", ""), (str(bonus.total), "bold reverse"), (f" {label_of(bonus.bet)}", "dim"))
    return row


def draw_ask(roads: Roads, width: int) -> list[Row]:
    parts: list[Row] = [((str(say("ask-road", "Ask road")), "bold"),)]
    for side in ("banker", "player"):
        colors = getattr(roads.ask, side)
        marks = ((f" {color[0]}", STYLES[color]) if color else (" -", "") for color in colors)
        # Translators: the three marks that this win would add to the roads follow.
        label = say("ask-if", "if {side} wins:", side=WINNERS[side])
        parts.append(((str(label), ""), *marks))
    return _packed(parts, width)


def draw_legend(width: int) -> list[Row]:
    return _packed([((f"{mark} {meaning}", "dim"),) for mark, meaning in _LEGEND.items()], width)


def draw_others(roads: Roads, width: int, unicode: bool, bonuses: Bonuses = ()) -> list[Row]:
    """Every road but the Big Road, two abreast where there is room."""
    widths = _widths(width)
    beads, eye, small, pig = (
        draw_road(roads, name, widths[name], unicode, bonuses) for name in ("bead_plate", *DERIVED)
    )
    split = widths["small_road"] + 2
    upper = _abreast(beads, eye, split) if width >= _ROOM_FOR_TWO else beads + eye
    return [*upper, *_abreast(small, pig, split)]


def draw_board(roads: Roads, width: int, unicode: bool, bonuses: Bonuses = ()) -> list[Row]:
    """The five roads, each showing its newest columns, and the legend."""
    title, *big_road = draw_road(roads, "big_road", width, unicode, bonuses)
    others = draw_others(roads, width, unicode, bonuses)
    counts = ((text, f"bold {style}") for text, style in draw_tally(roads))
    title = (*title, ("   ", "bold"), *counts, *draw_bonus_key(bonuses))
    return [title, *big_road, *others, *draw_legend(width)]


def draw_whole(
    roads: Roads, unicode: bool, width: int | None = None, bonuses: Bonuses = ()
) -> list[Row]:
    """The board if it loses no column; otherwise each road on rows of its own."""
    board = min(width or _BOARD_WIDTH, _BOARD_WIDTH)
    if not any(_first_column(roads, name, room) for name, room in _widths(board).items()):
        return draw_board(roads, board, unicode, bonuses) + draw_ask(roads, board)
    rows = [draw_tally(roads) + draw_bonus_key(bonuses)]
    for name in TITLES:
        needed = max(width_of(getattr(roads, name)) * _cell_width(name), 24)
        rows += [(), *draw_road(roads, name, min(needed, width or needed), unicode, bonuses)]
    return [*rows, (), *draw_legend(board), *draw_ask(roads, board)]


def _packed(parts: list[Row], width: int) -> list[Row]:
    """As many to a row as fit, and none broken."""
    rows = parts[:1]
    for part in parts[1:]:
        joined = (*rows[-1], ("  ", ""), *part)
        rows[-1:] = [joined] if cell_len(plain(joined)) <= width else [rows[-1], part]
    return rows


def _abreast(left: list[Row], right: list[Row], width: int) -> list[Row]:
    return [
        (*_fitted(first, width - 1), (" ", ""), *second)
        for first, second in zip(left, right, strict=True)
    ]


def _fitted(row: Row, width: int) -> Row:
    """Cropped or padded to the width."""
    pieces = []
    for text, style in row:
        pieces.append((shown := clipped(text, width), style))
        width -= cell_len(shown)
        if shown != text:
            break
    return (*pieces, (" " * width, ""))


def _different(bonuses: Bonuses) -> list[Bonus]:
    return sorted(dict.fromkeys(filter(None, bonuses)), key=lambda bonus: bonus.total)


def _mark(name: str, cell: Cell, bonus: Bonus | None, width: int) -> Row:
    style = STYLES[cell.color]
    if name in DERIVED:  # small letters, since these colours do not mean Banker and Player
        return ((f"{cell.color[0]} ", style),)
    pairs = _PAIR_MARKS[cell.banker_pair, cell.player_pair]
    if name == "bead_plate":
        total = "" if cell.total is None else str(cell.total)
        flag = ("!", _BONUS_STYLE) if bonus else ("*" * cell.natural, "yellow")
        initial = ljust(str(INITIALS[cell.color]), width - 3), f"bold {style}"
        return initial, (total, style), flag, pairs, (" " * (2 - len(total + flag[0])), "")
    letter = INITIALS[cell.color].english, f"bold {style}"  # narrow, so that more columns fit
    if bonus:  # in the letter's place, since a figure after it counts ties
        letter = str(bonus.total), f"bold reverse {style}"
    ties = ("", "/", *"23456789", "+")[min(cell.ties, 10)]
    return letter, (ties, STYLES["green"]), pairs, ("" if ties else " ", "")
