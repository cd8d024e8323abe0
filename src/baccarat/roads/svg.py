"""The roads as one self-contained SVG picture."""

from collections.abc import Callable, Sequence
from html import escape
from math import ceil

from baccarat.common.languages import ENGLISH, spoken
from baccarat.common.sentences import say
from baccarat.game.coup import SIDES
from baccarat.game.terms import WINNERS
from baccarat.roads.layout import (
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
from baccarat.roads.widths import cell_len

_INK: dict[Color, str] = {"red": "#c62828", "blue": "#1554b8", "green": "#17753b"}
_CELL = 28  # marks are drawn about (0, 0) in a cell of this size, and scaled to fit
_MARGIN = 16
_TITLE = 26
_FEWEST_COLUMNS = 24
_HALF_EM = 7  # enough for an average letter, or half a wide character
_ASK_MARKS = 87  # the room for three marks after their label
_IF_NEXT = say("if-next", "If {side} wins next")


def roads_svg(roads: Roads) -> str:
    """Draw all five roads and the ask road."""
    check_roads(roads)
    return shoes_svg([roads])


def shoes_svg(shoes: Sequence[Roads]) -> str:
    """Each shoe's roads, one below another."""
    parts, width, height = [], 0, 0
    for number, roads in enumerate(shoes, 1):
        board, across, down = _board(roads, number if len(shoes) > 1 else None)
        parts.append(_at(_MARGIN, height + _MARGIN, 1, board))
        width, height = max(width, across), height + down
    title = escape(str(say("picture-of-roads", "Baccarat roads")))
    # Chinese and Japanese draw some of the same characters differently.
    language = "" if spoken() == ENGLISH else f' xml:lang="{spoken()}"'
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}"{language} '
        f'viewBox="0 0 {width} {height}" role="img" font-family="sans-serif" font-size="13">\n'
        f'<title>{title}</title>\n<rect width="100%" height="100%" fill="#fff"/>\n'
        + "\n".join(parts)
        + "\n</svg>\n"
    )


def _board(roads: Roads, number: int | None) -> tuple[str, int, int]:
    """The drawing, its width and its height."""
    scales = {name: 0.5 if name in DERIVED else 1 for name in TITLES}
    needed = (round(width_of(getattr(roads, name)) * scale + 0.5) for name, scale in scales.items())
    note = say("no-prediction", "Roads show the past. They cannot predict the next coup.")
    words = max(_text_width(note), 2 * (_ask_label_width() + _ASK_MARKS))
    inner = max(_FEWEST_COLUMNS, *needed, ceil(words / _CELL)) * _CELL
    counts = say("road-tally", "Banker {banker}, Player {player}, Tie {tie}", **tally(roads))
    title = counts.at(say("shoe-number", "Shoe {shoe}", shoe=number) if number else None)
    parts, top = [_text(0, 12, title, 'font-weight="bold"')], 16
    for name, scale in scales.items():
        size = int(_CELL * scale)
        parts.append(_text(0, top + _TITLE - 7, TITLES[name]))
        top += _TITLE
        parts.append(_grid(top, inner, size))
        parts += [
            _at((cell.column + 0.5) * size, top + (cell.row + 0.5) * size, scale, _DRAW[name](cell))
            for cell in getattr(roads, name)
        ]
        top += ROWS * size
    parts += _ask_road(roads, top + _TITLE)
    parts.append(_text(0, top + 2 * _TITLE, note, 'fill="#555"'))
    return "\n".join(parts), inner + 2 * _MARGIN, top + 2 * _TITLE + 2 * _MARGIN


def _at(x: float, y: float, scale: float, content: str) -> str:
    return f'<g transform="translate({x:.1f} {y:.1f}) scale({scale})">{content}</g>'


def _text(x: float, y: float, text: object, attributes: str = "") -> str:
    return f'<text x="{x}" y="{y}" {attributes}>{escape(str(text))}</text>'


def _grid(top: int, width: int, size: int) -> str:
    across = "".join(f"M0 {top + row * size}h{width}" for row in range(ROWS + 1))
    down = "".join(f"M{x} {top}v{ROWS * size}" for x in range(0, width + 1, size))
    return f'<path d="{across}{down}" stroke="#d5d5d5" fill="none"/>'


def _text_width(text: object) -> int:
    return cell_len(str(text)) * _HALF_EM


def _ask_label_width() -> int:
    return max(_text_width(_IF_NEXT.fill(side=WINNERS[side])) for side in SIDES)


def _ask_road(roads: Roads, y: int) -> list[str]:
    parts, label = [], _ask_label_width()
    for left, side in ((0, "banker"), (label + _ASK_MARKS, "player")):
        parts.append(_text(left, y, _IF_NEXT.fill(side=WINNERS[side])))
        for place, (name, color) in enumerate(zip(DERIVED, getattr(roads.ask, side), strict=True)):
            mark = _DRAW[name](Cell(0, 0, color)) if color else '<path d="M-6 0h12" stroke="#555"/>'
            parts.append(_at(left + label + 13 + place * 18, y - 4, 0.5, mark))
    return parts


def _ring(cell: Cell, thickness: int = 5) -> str:
    return f'<circle r="10" fill="none" stroke="{_INK[cell.color]}" stroke-width="{thickness}"/>'


def _dot(cell: Cell) -> str:
    return f'<circle r="12" fill="{_INK[cell.color]}"/>'


def _slash(color: Color, thickness: int) -> str:
    stroke = f'stroke="{_INK[color]}" stroke-width="{thickness}" stroke-linecap="round"'
    return f'<path d="M-9 9L9-9" {stroke}/>'


def _spot(x: int, y: int, ink: str) -> str:
    return f'<circle cx="{x}" cy="{y}" r="3.8" fill="{ink}" stroke="#fff" stroke-width="1.2"/>'


def _pair_dots(cell: Cell) -> str:
    banker, player = _spot(-9, -9, _INK["red"]), _spot(9, 9, _INK["blue"])
    return banker * cell.banker_pair + player * cell.player_pair


def _bead(cell: Cell) -> str:
    label = str(INITIALS[cell.color]) + ("" if cell.total is None else str(cell.total))
    style = 'fill="#fff" font-size="11" font-weight="bold" text-anchor="middle"'
    natural = _spot(9, -9, "#e0a100") * cell.natural
    return _dot(cell) + _text(0, 4, label, style) + _pair_dots(cell) + natural


def _circle(cell: Cell) -> str:
    ring = "" if cell.color == "green" else _ring(cell, 3)
    ties = _slash("green", 3) if cell.ties else ""
    if cell.ties > 1:
        halo = 'stroke="#fff" stroke-width="3" paint-order="stroke"'
        ties += _text(0, 4.5, cell.ties, f'{halo} font-weight="bold" text-anchor="middle"')
    return ring + ties + _pair_dots(cell)


_DRAW: dict[str, Callable[[Cell], str]] = {
    "bead_plate": _bead,
    "big_road": _circle,
    "big_eye_boy": _ring,
    "small_road": _dot,
    "cockroach_pig": lambda cell: _slash(cell.color, 5),
}
