"""Cards, money, pay tables and columns as plain text."""

from collections.abc import Iterable, Sequence
from decimal import Decimal
from fractions import Fraction
from itertools import zip_longest

from baccarat.cli.wrapping import wrap
from baccarat.common.sentences import Series, say
from baccarat.common.words import COMMA, series
from baccarat.game.cards import Card, card_face
from baccarat.game.coup import SIDES, Coup, Side
from baccarat.game.describe import describe_bet
from baccarat.game.labels import label_of
from baccarat.game.names import typed_name
from baccarat.game.paytable import Bet, format_percent
from baccarat.game.rules import RuleSet
from baccarat.game.terms import WINNERS
from baccarat.roads.widths import cell_len, ljust, rjust

HOW_LINES_PAY = say(
    "how-lines-pay", "A bet is paid by the first of its lines that is true. If none is, it loses."
)
# Translators: goes between the notes on a bet, in the brackets after its name.
_SEMICOLON = say("list-semicolon", "; ")


def signed(amount: Decimal) -> str:
    return f"{amount:+,}" if amount else f"{amount:,}"


def with_commas(items: Iterable[object]) -> Series:
    return Series(tuple(items), COMMA, COMMA)


def hand_rows(coup: Coup, unicode: bool) -> list[str]:
    hands = zip(SIDES, (coup.player, coup.banker), strict=True)
    return [hand_row(side, hand.cards, hand.total, unicode) for side, hand in hands]


def hand_row(side: Side, cards: Iterable[Card | None], total: int | None, unicode: bool) -> str:
    """None is a card that is face down, or a total not yet known."""
    name = ljust(str(WINNERS[side]), max(cell_len(str(WINNERS[each])) for each in SIDES))
    faces = " ".join(card_face(card, unicode) if card else "##" for card in cards)
    # Translators: follows a hand's cards.
    worth = "" if total is None else say("cards-total", "total {total}", total=total)
    return f"{name}  {faces:<12} {worth}".rstrip()


def pay_table(rules: RuleSet, bet: Bet, width: int) -> list[str]:
    """A bet's names, then a row for each payout."""
    names = dict.fromkeys((typed_name(bet), bet.name, *bet.aliases[:1]))
    # Translators: what to type at the keyboard to make this bet.
    notes = [say("note-type", "type {names}", names=series(names, "or"))]
    if bet.commission:
        share = format_percent(bet.commission)
        notes.append(say("note-commission", "{share} commission on a win", share=share))
    if bet.minimum or bet.maximum:
        low, high = rules.limits(bet)
        notes.append(say("note-stakes", "stakes {minimum} to {maximum}", minimum=low, maximum=high))
    heading = say("bet-with-notes", "{bet} ({notes})", bet=label_of(bet))
    rows = wrap(str(heading.fill(notes=Series((*notes,), _SEMICOLON, _SEMICOLON))), width, "", " ")
    lines = [(str(pays), str(when)) for pays, when in describe_bet(bet)]
    margin = max([8, *(cell_len(pays) for pays, _ in lines)])
    for pays, when in lines:
        rows += wrap(when, width, f"{rjust(pays, margin)}  ", " " * (margin + 2))
    return rows


def percent(share: Fraction | float, places: int = 4) -> str:
    return f"{float(share) * 100:,.{places}f}%"


def columns(rows: Sequence[Sequence[object]], left: int = 1) -> list[str]:
    """Line up a table. The first `left` columns are text, and the others figures."""
    texts = [list(map(str, row)) for row in rows]
    widths = [max(map(cell_len, column)) for column in zip_longest(*texts, fillvalue="")]
    return [
        "  ".join(
            (ljust if place < left else rjust)(text, widths[place])
            for place, text in enumerate(row)
        ).rstrip()
        for row in texts
    ]


def help_rows(entries: Sequence[tuple[object, object]], width: int) -> list[str]:
    """What to type, and beside it what that does."""
    margin = max(cell_len(str(typed)) for typed, _ in entries) + 5
    return [
        row
        for typed, does in entries
        for row in wrap(str(does), width, ljust(f"  {typed}", margin), " " * margin)
    ]
