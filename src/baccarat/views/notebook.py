"""Coups and odds as HTML for a notebook. It is styled inline, to suit light and dark themes."""

from collections.abc import Iterable
from fractions import Fraction
from html import escape

from baccarat.game.cards import RED_SUITS, Card, card_face
from baccarat.game.coup import SIDES, Coup
from baccarat.game.terms import WINNERS
from baccarat.odds.prices import BetOdds, Odds
from baccarat.views.odds import describe_showing

_CARD = (
    "display:inline-block;width:2.4em;margin-right:.25em;padding:.9em 0;border:1px solid #888;"
    "border-radius:.3em;background:#fff;font-weight:bold;text-align:center"
)


def coup_html(coup: Coup) -> str:
    rows = []
    for side, hand in zip(SIDES, (coup.player, coup.banker), strict=True):
        result = {side: "wins", "tie": "ties"}.get(coup.winner, "")
        cards = "".join(map(_card, hand.cards))
        rows.append(
            f'<tr><th>{WINNERS[side]}</th><td style="text-align:left">{cards}</td>'
            f"<td>{hand.total}</td><td><b>{result}</b></td></tr>"
        )
    return f"<table>{''.join(rows)}</table>"


def odds_html(odds: Odds) -> str:
    rows = (
        [bet.label, *map(_percent, (bet.house_edge, bet.win, bet.push, bet.lose))]
        for bet in odds.bets.values()
    )
    caption = f"{odds.rules} rules, {odds.cards_left} cards left"
    if showing := describe_showing(odds):
        caption += f". {showing}"
    return _table(caption, ["Bet", "House edge", "Win", "Push", "Lose"], rows)


def pay_table_html(bet: BetOdds) -> str:
    rows = (
        [line.when, line.pays, f"{line.ways:,}", _percent(line.chance), _percent(line.returns)]
        for line in bet.lines
    )
    caption = f"{bet.label}: {bet.reason or f'house edge {_percent(bet.house_edge)}'}"
    return _table(caption, ["When", "Pays", "Ways", "Chance", "Return"], rows)


def _card(card: Card) -> str:
    ink = "#c62828" if card.suit in RED_SUITS else "#111"
    return f'<span style="{_CARD};color:{ink}">{card_face(card, unicode=True)}</span>'


def _percent(share: Fraction | None) -> str:
    return "-" if share is None else f"{float(share):.4%}"


def _table(caption: str, headings: list[str], rows: Iterable[list[str]]) -> str:
    def row(tag: str, cells: list[str]) -> str:
        return f"<tr>{''.join(f'<{tag}>{escape(cell)}</{tag}>' for cell in cells)}</tr>"

    body = "".join(row("td", cells) for cells in rows)
    return f"<table><caption>{escape(caption)}</caption>{row('th', headings)}{body}</table>"
