"""Cards, money and pay tables as plain text."""

from collections.abc import Sequence
from decimal import Decimal
from fractions import Fraction
from itertools import zip_longest
from textwrap import wrap

from baccarat.game.cards import card_face
from baccarat.game.coup import Coup
from baccarat.game.describe import describe_bet
from baccarat.game.paytable import Bet, format_percent
from baccarat.game.rules import RuleSet


def signed(amount: Decimal) -> str:
    return f"{amount:+,}" if amount else f"{amount:,}"


def hand_rows(coup: Coup, unicode: bool) -> list[str]:
    rows = []
    for side, hand in (("Player", coup.player), ("Banker", coup.banker)):
        faces = " ".join(card_face(card, unicode) for card in hand.cards)
        rows.append(f"{side}  {faces:<12} total {hand.total}")
    return rows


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
