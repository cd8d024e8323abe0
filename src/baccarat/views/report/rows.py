"""A report as one flat table: a row for each line of a pay table, with its bet's figures."""

from collections.abc import Iterator
from decimal import Decimal
from fractions import Fraction

from baccarat.game.cards import RANKS
from baccarat.game.conditions import ANYTHING_ELSE, describe_line
from baccarat.game.money import ZERO
from baccarat.game.paytable import bet_result
from baccarat.library.reporting import Chapter, Report
from baccarat.odds.analysis import DECKS
from baccarat.odds.pricing import line_pays
from baccarat.records.writing import as_text
from baccarat.views.rows import Row, csv_text

_USERS_TEXT = ("rules", "bet", "label", "when", "seed")


def report_rows(report: Report) -> Iterator[Row]:
    """Figures are floats, but for ways. None is a figure that a bet does not have."""
    for row in _rows(report):
        inexact = {key: float(row[key]) for key in row if isinstance(row[key], Fraction | Decimal)}
        yield row | inexact


def report_csv(report: Report) -> str:
    """Money keeps its cents."""
    return csv_text(
        [
            row
            | {key: float(value) for key, value in row.items() if isinstance(value, Fraction)}
            | {key: as_text(row[key]) for key in _USERS_TEXT}
            for row in _rows(report)
        ]
    )


def _rows(report: Report) -> Iterator[Row]:
    run = report.simulation
    whole = {
        "shoes": run.shoes,
        "coups": run.coups,
        "seed": run.seed,
        "seat_liability": report.seat.net,
        "seat_liability_exact": report.seat.exact,
        "rules": report.rules.name,
        "decks": report.rules.decks,
        "rules_hash": f"sha256:{report.rules_hash}",
        "made_by": f"baccarat {report.version}",
    }
    for chapter in report.chapters:
        names, figures = (
            {"bet": chapter.bet.name, "label": chapter.bet.label},
            _bet(report, chapter),
        )
        yield from (names | line | figures | whole for line in _lines(chapter))


def _lines(chapter: Chapter) -> Iterator[Row]:
    whens = [*map(describe_line, chapter.bet.lines), ANYTHING_ELSE]
    for place, (when, pays) in enumerate(zip(whens, line_pays(chapter.bet), strict=True)):
        odds = chapter.odds.lines[place] if chapter.analysis else None
        yield {
            "line": place + 1,
            "when": str(when),
            "result": bet_result(pays),
            "pays": pays if isinstance(pays, Fraction) else None,
            "ways": odds and odds.ways,
            "chance": odds and odds.chance,
            "one_in": 1 / odds.chance if odds and odds.ways else None,
            "returns": odds and odds.returns,
        }


def _bet(report: Report, chapter: Chapter) -> Row:
    bet, odds, found, simulated = chapter
    top, by_decks = (found.top_award, found.edge_by_decks) if found else (None, {})
    minimum, maximum = report.rules.limits(bet)
    return {
        "commission": bet.commission,
        "hit_rate": odds.win,
        "push": odds.push,
        "return_to_player": found and found.return_to_player,
        "house_edge": odds.house_edge,
        "resolved_edge": found and found.resolved_edge,
        "standard_deviation": odds.standard_deviation,
        "top_award": top and top.pays,
        "top_award_chance": top and top.chance,
        "minimum": minimum,
        "maximum": maximum,
        "liability": top.liability.net if top else found and ZERO,
        "liability_stake": top and top.liability.stake,
        **{f"edge_decks_{decks}": by_decks.get(decks) for decks in DECKS},
        **{f"removal_{rank}": found and found.removal.effect_of(rank) for rank in RANKS},
        "simulated_edge": simulated.house_edge,
        "standard_error": simulated.standard_error,
        "verdict": simulated.verdict,
        "reason": odds.reason,
    }
