"""One bet's part of the page."""

from collections.abc import Iterator

from baccarat.game.cards import RANKS
from baccarat.game.describe import describe_bet
from baccarat.game.labels import label_of
from baccarat.game.paytable import format_pays, format_percent
from baccarat.library.reporting import Chapter, Report
from baccarat.odds.analysis import DECKS, Analysis
from baccarat.odds.prices import BetOdds
from baccarat.views.report.figures import chance, number, one_in, percent
from baccarat.views.report.markup import Html, table, tag, terms
from baccarat.views.report.verdicts import VERDICTS, reasons


def chapter_html(report: Report, place: int, chapter: Chapter) -> Html:
    bet, odds, analysis, _ = chapter
    rules = "Stakes run from {:,} to {:,}. ".format(*report.rules.limits(bet))
    rules += "The first line that matches the coup settles the bet, and it loses if none does."
    if bet.commission:
        rules += f" The house keeps {format_percent(bet.commission)} of each win as commission."
    if analysis:
        body = [*_pay_table(odds), *_figures(odds, analysis), *_other_shoes(report, analysis)]
    else:
        body = [
            table(["When", "Pays"], ([when, pays] for pays, when in describe_bet(bet))),
            tag("p", tag("b", "Not priced."), f" {odds.reason}", kind="warning"),
        ]
    heading = tag("h2", f"{place}. {label_of(bet)} ", tag("code", bet.name))
    simulation = _simulation(chapter, report.simulation.coups)
    return tag(
        "section", heading, tag("p", rules), *body, simulation, kind="bet", id=f"bet-{place}"
    )


def _pay_table(odds: BetOdds) -> Iterator[Html]:
    rows = (
        [
            each.when,
            each.pays,
            f"{each.ways:,}",
            chance(each.chance),
            one_in(each.chance),
            number(each.returns, 6),
        ]
        for each in odds.lines
    )
    ways, returns = sum(each.ways for each in odds.lines), sum(each.returns for each in odds.lines)
    total = ["Total", "", f"{ways:,}", number(1, 8), "", number(returns, 6)]
    yield table(["When", "Pays", "Ways", "Chance", "True odds", "Return"], rows, total, "lines")
    yield from (tag("p", each.warning, kind="warning") for each in odds.lines if each.warning)


def _figures(odds: BetOdds, found: Analysis) -> Iterator[Html]:
    def figure(name: str, value: str, note: str = "") -> tuple[str, Html]:
        return name, tag("span", tag("b", value), " ", tag("small", note))

    award, liability = ("none", "it never wins"), ("0.00", "")
    if top := found.top_award:
        award = format_pays(top.pays), one_in(top.chance)
        liability = f"{top.liability.net:,}", f"on a stake of {top.liability.stake:,}"
    figures = [
        figure("House edge", percent(found.house_edge), "per bet placed"),
        figure("Edge per resolved bet", percent(found.resolved_edge), "pushes left out"),
        figure("Return to player", percent(found.return_to_player)),
        figure("Standard deviation", number(odds.standard_deviation or 0, 4), "stakes"),
        figure("Hit rate", percent(odds.win), one_in(odds.win or 0)),
        figure("Pushes", percent(odds.push), one_in(odds.push or 0)),
        figure("Top award", *award),
        figure("Greatest liability", *liability),
    ]
    yield terms(figures, "figures")
    yield tag("p", "The house edge is exactly ", tag("code", found.house_edge), ".", kind="small")
    if found.house_edge < 0:
        yield tag("p", tag("b", "This bet favours the bettor."), kind="warning")


def _other_shoes(report: Report, found: Analysis) -> Iterator[Html]:
    def edge(decks: int) -> object:
        text = percent(found.edge_by_decks.get(decks))
        return tag("b", text) if decks == report.rules.decks else text

    def effect(rank: str) -> str:
        return rank and number(100 * found.removal.effects[rank], 5)

    halves = DECKS[: len(DECKS) // 2], DECKS[len(DECKS) // 2 :]
    edges = (table(["Decks", *each], [["Edge", *map(edge, each)]], kind="even") for each in halves)
    yield tag("div", tag("h3", "House edge by number of decks"), *edges, kind="whole")
    effects = (
        table(["Card", *ranks], [["Effect", *map(effect, ranks)]], kind="even")
        for ranks in (RANKS[:7], [*RANKS[7:], ""])  # the blank keeps the columns in line
    )
    yield tag("div", tag("h3", "Effects of removal, in percentage points"), *effects, kind="whole")


def _simulation(chapter: Chapter, coups: int) -> Html:
    found = chapter.simulated
    figures = chapter.odds.house_edge, found.house_edge, found.standard_error
    headings = ["Coups dealt", "Exact edge", "Simulated edge", "Standard error"]
    verdict = tag("b", f"{VERDICTS[found.verdict]}.")
    doubtful = found.verdict in ("disagrees", "too-short")
    return tag(
        "div",
        tag("h3", "Simulation"),
        table(headings, [[f"{coups:,}", *map(percent, figures)]]),
        tag("p", verdict, " ", reasons(chapter, coups), kind="warning" if doubtful else ""),
        kind="whole",
    )
