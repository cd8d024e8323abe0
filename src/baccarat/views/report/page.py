"""One self-contained page, fit to print. It has no script, and nothing that varies between runs."""

from collections.abc import Iterator
from pathlib import Path

from baccarat.common.words import counted, series
from baccarat.game.describe import describe_house, tableau_in_parts
from baccarat.game.labels import label_of
from baccarat.game.ruletext import rules_text
from baccarat.library.reporting import Report
from baccarat.simulation.confirming import USUAL_GAP, WIDEST_GAP
from baccarat.views.report.chapter import chapter_html
from baccarat.views.report.figures import NONE, percent
from baccarat.views.report.markup import Html, joined, table, tag, terms
from baccarat.views.report.verdicts import VERDICTS, barely_met

_NOTICE = (
    "This is an analysis of a game for play money, made by a program from the rules given to it. "
    "It is no certificate or approval, and it tests no cards, shuffler or other equipment."
)
_GAME = (
    "Player and Banker are each dealt two cards, in turn and Player first. An ace counts 1, a ten "
    "or face card 0, and any other card its number. A hand's total is the last digit of its sum. "
    "The higher total wins, and equal totals tie. One such deal is a coup."
)
_COUNTING = (
    "The exact figures count every order of the first six cards of a full, shuffled shoe, in whole "
    "numbers, and are rounded only to be printed. Burned cards that nobody sees do not change "
    "them. They are for a stake of 1 with no rounding of payouts, which only ever favours the "
    "house. Liabilities alone are rounded as the table rounds."
)
_DEALING = (
    "The simulation shuffles and deals whole shoes by the rules above, and stakes 1 on each bet in "
    "every coup. It shares the rules with the exact count, but not the counting. With the same "
    "rule file as RULES and any --add, this deals it again:"
)
_JUDGING = (
    f"A simulated edge agrees if it is within {USUAL_GAP} standard errors of the exact one. Luck "
    f"alone puts about one bet in twenty further out, so a gap of up to {WIDEST_GAP} is within "
    "chance. Luck passes that once in 16,000, and the run then disagrees, unless the cut card "
    "explains the rest. Dealing to a cut card moves an edge a little from a full shoe's, since a "
    "shoe that begins with short coups deals more of them. The allowance for that is a tenth of "
    "the bet's standard deviation, divided by the number of cards in the shoe."
)
_TERMS = {
    "Pays": "The profit on a win, before commission. At 8:1, a stake of 1 is returned with 8 more. "
    "A push returns the stake alone.",
    "Ways": "How many of the orders of a full shoe's first six cards are settled by this line. "
    "Every card is told apart, and six are counted even where the coup takes fewer.",
    "Chance": "A line's ways over all the ways.",
    "True odds": "The same chance, as once in so many coups. 1 in 10 is 9 to 1 against.",
    "Return": "A line's chance times its profit or loss on a stake of 1, after commission.",
    "House edge": "The bettor's mean loss as a share of the stake: the total return, negated.",
    "Edge per resolved bet": "The house edge over the chance that the bet does not push.",
    "Return to player": "100% less the house edge. It includes the stakes that are handed back.",
    "Standard deviation": "Of the profit or loss on one stake of 1.",
    "Hit rate": "The chance of a win. A push is not a hit.",
    "Top award": "The highest payout of any line that can pay, with the chance of that payout.",
    "Greatest liability": "The most profit that one stake within the limits can win, after "
    "commission and rounding. Where commission rounds up, it may come from a stake just under the "
    "maximum.",
    "Effect of removal": "The change in the return to player when one card of a rank leaves the "
    "full shoe. Above zero helps the bettor. Where suits matter, it is the mean over the suits.",
    "Standard error": "How far luck typically moves a simulated edge. It is the larger of the one "
    "measured in the run and the one that the exact standard deviation gives.",
}


def report_html(report: Report) -> str:
    title = f"{report.rules.name} rules: odds report"
    style = Html(Path(__file__).with_name("page.css").read_text("utf-8"))
    footer = f"baccarat {report.version} \u00b7 rules {report.rules_hash[:16]}"
    head = tag(
        "head",
        Html('\n<meta charset="utf-8">\n<meta name="viewport" content="width=device-width">\n'),
        tag("title", title),
        tag("style", style, Html(f'@page {{ @bottom-left {{ content: "{footer}" }} }}\n')),
    )
    main = tag(
        "main",
        tag("header", tag("p", "Punto banco", kind="game"), tag("h1", title), *_identity(report)),
        tag("section", tag("h2", "Summary"), *_summary(report)),
        tag("section", tag("h2", "The game"), *_game(report)),
        tag("section", tag("h2", "Method"), *_method(report)),
        tag("section", tag("h2", "Terms"), terms(_TERMS.items(), "terms")),
        *(chapter_html(report, *each) for each in enumerate(report.chapters, 1)),
        tag("section", tag("h2", "The rules that were hashed"), *_hashed(report), kind="whole"),
    )
    return f"<!doctype html>\n{tag('html', head, tag('body', main), lang='en')}"


def _identity(report: Report) -> Iterator[Html]:
    run, shown, offered = report.simulation, len(report.chapters), len(report.rules.bets)
    facts = {
        "Shoe": f"{counted(report.rules.decks, 'deck')} of 52 cards",
        "Bets": f"{shown} of the {counted(offered, 'bet')} that these rules offer",
        "Simulation": f"{counted(run.shoes, 'shoe')}, {run.coups:,} coups, seed {run.seed}",
        "Made by": f"baccarat {report.version}",
        "SHA-256 of the rules": tag("code", report.rules_hash),
    }
    yield terms(facts.items(), "terms")
    yield tag("p", _NOTICE, kind="small")


def _summary(report: Report) -> Iterator[Html]:
    rare = [each.bet for each in report.chapters if barely_met(each, report.simulation.coups)]
    rows = []
    for place, (bet, odds, found, simulated) in enumerate(report.chapters, 1):
        top = found and found.top_award
        rows.append(
            [
                tag("a", f"{place}. {label_of(bet)}", href=f"#bet-{place}"),
                percent(odds.house_edge),
                percent(found.return_to_player if found else None),
                percent(odds.win),
                f"{top.liability.net:,}" if top else "0.00" if found else NONE,
                VERDICTS[simulated.verdict] + ("*" if bet in rare else ""),
            ]
        )
    headings = ["Bet", "House edge", "Return to player", "Hit rate", "Greatest liability"]
    yield table([*headings, "Simulation"], rows)
    if rare:
        yield tag("p", "* The run is too short to say much of this bet's top award.", kind="small")
    if cheap := [label_of(each.bet) for each in report.chapters if (each.odds.house_edge or 0) < 0]:
        yield tag("p", tag("b", "In the bettor's favour:"), f" {series(cheap)}.", kind="warning")
    if report.chapters[1:] and report.seat.bets:
        yield tag("p", *_seat(report))


def _seat(report: Report) -> Iterator[object]:
    seat = report.seat
    yield "With the bets in this report, the most that one seat can win on one coup is "
    yield tag("b", f"{'' if seat.exact else 'no more than '}{seat.net:,}")
    yield f", from {series(label_of(bet) for bet in seat.bets)}, with no other bet placed."
    if not seat.exact:
        yield " That takes every test on cards to go the seat's way at once, which may not happen."


def _game(report: Report) -> Iterator[Html]:
    yield tag("p", _GAME)
    rules, rows = tableau_in_parts(report.rules.tableau)
    drawing = [tag("li", rule) for rule in rules]
    drawing += [tag("li", row, kind="indented") for row in rows]
    house = (tag("li", each) for each in describe_house(report.rules))
    yield tag(
        "div",
        tag("div", tag("h3", "Drawing rules"), tag("ul", *drawing)),
        tag("div", tag("h3", "Shoe, limits and rounding"), tag("ul", *house)),
        kind="beside whole",
    )


def _method(report: Report) -> Iterator[Html]:
    run = report.simulation
    command = ["baccarat simulate", "--rules RULES", f"--decks {run.decks}", f"--shoes {run.shoes}"]
    command += [f"--seed {run.seed}", *(f"--bet {each.bet.name}" for each in report.chapters)]
    yield tag("p", _COUNTING)
    yield tag("p", _DEALING, *(joined([" ", tag("code", part, kind="flag")]) for part in command))
    yield tag("p", _JUDGING)


def _hashed(report: Report) -> Iterator[Html]:
    yield tag(
        "p",
        "The SHA-256 is of the text below, as one line of ASCII with no line break at its end. It "
        "is the whole rule set, so a rule file's comments and layout do not change it. In this "
        "version, ",
        tag("code", f"baccarat rules RULES --decks {report.rules.decks}"),
        " prints the same hash, given the same rule file as RULES and any --add.",
    )
    yield tag("pre", rules_text(report.rules))
