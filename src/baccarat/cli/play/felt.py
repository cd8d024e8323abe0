"""The latest coup on the felt: cards, reasons, winnings and announcements."""

from itertools import zip_longest
from textwrap import wrap

from rich.text import Text

from baccarat.cli.play.pages import example_bet
from baccarat.cli.wording import signed
from baccarat.game.cards import RED_SUITS, Card, card_face
from baccarat.game.coup import Coup, Hand, Side
from baccarat.game.describe import describe_settlement
from baccarat.game.rulefile import find_bet
from baccarat.game.rules import RuleSet
from baccarat.library.playing import explain
from baccarat.roads.layout import COLORS
from baccarat.roads.terminal import STYLES
from baccarat.table.events import CoupDealt, Event, Settled
from baccarat.table.narration import announce

_HAND_WIDTH = 30
_RESULT_STYLES = {"win": "bold green", "lose": "", "push": ""}
_WELCOME = [
    "",
    "Welcome. Bet on which hand ends nearer 9: Player, Banker, or a Tie.",
    "Type {}, and the coup is dealt. It is all play money.",
    "",
]


def wrapped(text: str, width: int, style: str = "") -> list[Text]:
    return [Text(row, style) for row in wrap(text, width, break_on_hyphens=False) or [""]]


def beside(left: list[Text], right: list[Text], width: int) -> list[Text]:
    """Two blocks of rows side by side, the first one `width` wide."""
    rows = []
    for first, second in zip_longest(left, right, fillvalue=Text()):
        row = Text.assemble(first)
        row.truncate(width, overflow="crop", pad=True)
        rows.append(row + second)
    return rows


def draw_felt(
    happened: list[Event], rules: RuleSet, width: int, height: int, unicode: bool
) -> list[Text]:
    """The fullest drawing that fits: first the bets close up, then the cards lose their frames."""
    said = (announce(event, rules) for event in happened if not isinstance(event, Settled))
    news = [row for words in said if words for row in wrapped(str(words), width, "bold yellow")]
    coup = next((event.coup for event in happened if isinstance(event, CoupDealt)), None)
    if coup is None:
        return [
            *(row for text in _WELCOME for row in wrapped(text.format(example_bet(rules)), width)),
            *news,
        ]
    *reasons, result = explain(coup, rules)
    steps = [row for reason in reasons for row in wrapped(reason, width)]
    steps.append(Text(result, f"bold {STYLES[COLORS[coup.winner]]}"))
    settled = [event for event in happened if isinstance(event, Settled)]
    listed, packed = _bets_listed(settled, rules, width), _bets_packed(settled, rules, width)
    framed, bare = _hands(coup, unicode, framed=True), _hands(coup, unicode, framed=False)
    gap = [Text()]
    layouts = (
        gap + framed + steps + gap + listed + news,
        framed + steps + listed + news,
        framed + steps + packed + news,
        bare + steps + packed + news,
    )
    return next(
        (rows for rows in layouts if len(rows) <= height), bare + steps[-1:] + news + packed
    )


def _hands(coup: Coup, unicode: bool, framed: bool) -> list[Text]:
    player = _hand("player", coup.player, coup.winner == "player", unicode, framed)
    banker = _hand("banker", coup.banker, coup.winner == "banker", unicode, framed)
    return beside(player, banker, _HAND_WIDTH)


def _hand(side: Side, hand: Hand, wins: bool, unicode: bool, framed: bool) -> list[Text]:
    title = Text.assemble((f"{side.upper()} {hand.total}", f"bold {STYLES[COLORS[side]]}"))
    faces = [_face(card, unicode) for card in hand.cards]
    if not framed:
        return [Text(" ").join([title, *faces])]
    if wins:
        title.append_text(Text.assemble("  ", (" WINS ", f"reverse {STYLES[COLORS[side]]}")))
    top, edge, bottom = ("╭─────╮", "│", "╰─────╯") if unicode else ("+-----+", "|", "+-----+")
    middle = Text(" ").join(Text.assemble(edge, face, edge) for face in faces)
    return [
        title,
        Text(" ".join([top] * len(faces))),
        middle,
        Text(" ".join([bottom] * len(faces))),
    ]


def _face(card: Card, unicode: bool) -> Text:
    ink = "red3" if card.suit in RED_SUITS else "grey0"
    return Text(f" {card_face(card, unicode):>3} ", f"bold {ink} on bright_white")


def _bets_listed(settled: list[Settled], rules: RuleSet, width: int) -> list[Text]:
    return [
        row
        for event in settled
        for row in wrapped(
            str(describe_settlement(rules, event.settlement, event.marked)),
            width,
            _RESULT_STYLES[event.settlement.result],
        )
    ]


def _bets_packed(settled: list[Settled], rules: RuleSet, width: int) -> list[Text]:
    rows: list[Text] = []
    for event in settled:
        name, result = event.settlement.bet, event.settlement.result
        amount = "push" if result == "push" else signed(event.paid)
        item = Text.assemble((f"{find_bet(rules, name).label} {amount}", _RESULT_STYLES[result]))
        if rows and rows[-1].cell_len + 3 + item.cell_len <= width:
            rows[-1] += Text("   ") + item
        else:
            rows.append(item)
    return rows
