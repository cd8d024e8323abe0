"""Cards, money and pay tables as plain text."""

from collections.abc import Iterable, Sequence
from decimal import Decimal
from fractions import Fraction
from itertools import zip_longest
from shutil import get_terminal_size
from textwrap import wrap

from baccarat.game.cards import Card, card_face
from baccarat.game.coup import SIDES, Coup, Side
from baccarat.game.describe import describe_bet
from baccarat.game.paytable import Bet, format_percent
from baccarat.game.rules import RuleSet
from baccarat.game.terms import WINNERS


def text_width() -> int:
    return max(get_terminal_size().columns - 1, 30)


def signed(amount: Decimal) -> str:
    return f"{amount:+,}" if amount else f"{amount:,}"


def hand_rows(coup: Coup, unicode: bool) -> list[str]:
    hands = zip(SIDES, (coup.player, coup.banker), strict=True)
    return [hand_row(side, hand.cards, hand.total, unicode) for side, hand in hands]


def hand_row(side: Side, cards: Iterable[Card | None], total: int | None, unicode: bool) -> str:
    """None is a card that is face down, or a total not yet known."""
    faces = " ".join(card_face(card, unicode) if card else "##" for card in cards)
    return f"{WINNERS[side]}  {faces:<12} {'' if total is None else f'total {total}'}"


def pay_table(rules: RuleSet, bet: Bet, width: int) -> list[str]:
    """A bet's names, then a row for each payout."""
    notes = [f"type {' or '.join((bet.name, *bet.aliases[:1]))}"]
    if bet.commission:
        notes.append(f"{format_percent(bet.commission)} commission on a win")
    if bet.minimum or bet.maximum:
        notes.append("stakes {:,} to {:,}".format(*rules.limits(bet)))
    rows = wrap(f"{bet.label} ({'; '.join(notes)})", width, subsequent_indent=" ")
    for pays, when in describe_bet(bet):
        rows += wrap(str(when), width, initial_indent=f"{pays!s:>8}  ", subsequent_indent=" " * 10)
    return rows


def percent(share: Fraction | float, places: int = 4) -> str:
    return f"{float(share) * 100:,.{places}f}%"


def columns(rows: Sequence[Sequence[str]], left: int = 1) -> list[str]:
    """Line up a table. The first `left` columns are text, and the others figures."""
    widths = [max(map(len, column)) for column in zip_longest(*rows, fillvalue="")]
    return [
        "  ".join(
            cell.ljust(widths[place]) if place < left else cell.rjust(widths[place])
            for place, cell in enumerate(row)
        ).rstrip()
        for row in rows
    ]
