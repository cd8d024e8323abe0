"""The two hands as cards: face up, face down, or bent up at the side."""

from rich.text import Text

from baccarat.app.squeeze import Edge, Squeeze
from baccarat.cli.play.rows import beside
from baccarat.common.sentences import say
from baccarat.game.cards import RED_SUITS, Card, card_face
from baccarat.game.coup import SIDES, Side
from baccarat.game.terms import WINNERS
from baccarat.roads.layout import COLORS
from baccarat.roads.terminal import STYLES
from baccarat.table.felt import Felt, ShownHand

_HAND_WIDTH = 30
_PIPS = {0: "     ", 2: " * * ", 3: "* * *", 4: "** **", None: "[===]"}
_FINER = str.maketrans("*[=]#", "•╘═╛░")


def draw_hands(
    felt: Felt, unicode: bool, squeeze: Squeeze | None = None
) -> tuple[list[Text], list[Text]]:
    """With the cards in frames, and on one row."""
    player, banker = (_hand(felt, side, unicode, squeeze) for side in SIDES)
    width = max(_HAND_WIDTH, player[1].cell_len + 1)
    return beside(player[0], banker[0], _HAND_WIDTH), beside([player[1]], [banker[1]], width)


def _hand(
    felt: Felt, side: Side, unicode: bool, squeeze: Squeeze | None
) -> tuple[list[Text], Text]:
    hand: ShownHand = getattr(felt, side)
    color = STYLES[COLORS[side]]
    total = "" if hand.total is None else hand.total
    title = Text.assemble((f"{str(WINNERS[side]).upper()} {total:1}", f"bold {color}"))
    top, wall, bottom = ("╭─────╮", "│", "╰─────╯") if unicode else ("+-----+", "|", "+-----+")
    faces, frames = [], []
    for place, card in hand.cards:
        held = squeeze if squeeze and squeeze.place == place else None
        face = _face(card, unicode) if card else _back(held.edge if held else None, unicode)
        style = "bold yellow" if held else ""
        middle = Text.assemble((wall, style), face, (wall, style))
        faces.append(face)
        frames.append((Text.assemble((top, style)), middle, Text.assemble((bottom, style))))
    bare = Text(" ").join([title, *faces])
    if felt.winner == side:
        wins = str(say("hand-wins", "Wins")).upper()
        title = Text.assemble(title, "  ", (f" {wins} ", f"reverse {color}"))
    return [title, *(Text(" ").join(row) for row in zip(*frames, strict=True))], bare


def _face(card: Card, unicode: bool) -> Text:
    ink = "red3" if card.suit in RED_SUITS else "grey0"
    return Text(f" {card_face(card, unicode):>3} ", f"bold {ink} on bright_white")


def _back(edge: Edge | None, unicode: bool) -> Text:
    """A peeled card's pips are all drawn alike, so that it keeps its suit to itself."""
    marks = _PIPS[edge.pips] if edge else "#####"
    style = "bold grey0 on bright_white" if edge else "bright_white on dark_blue"
    return Text(marks.translate(_FINER) if unicode else marks, style)
