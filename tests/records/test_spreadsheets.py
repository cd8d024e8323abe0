"""Spreadsheets as people keep and save them."""

import csv
import io
import re
from datetime import datetime, timedelta
from decimal import Decimal

import openpyxl
import pytest
from openpyxl.styles import Font
from record_forms import RESULTS, SHOES, hand, results

import baccarat

COUPS = list(enumerate(SHOES[0], 1))
TALLY = [["Banker", 21], ["Player", 16], ["Tie", 3]]
EVENING = datetime(2026, 3, 9, 23, 40)


def book_of(rows, change=lambda book: None):
    book, data = openpyxl.Workbook(), io.BytesIO()
    for row in rows:
        book.active.append(row)
    change(book)
    book.save(data)
    return data.getvalue()


def csv_of(rows):
    csv.writer(text := io.StringIO()).writerows(rows)
    return text.getvalue()


@pytest.fixture(params=["xlsx", "csv"])
def saved(request, rule_file):
    write = book_of if request.param == "xlsx" else csv_of
    return lambda rows: rule_file(write(rows), f"a.{request.param}")


def hands(coup):
    return hand(coup.player.cards), hand(coup.banker.cards)


SHEETS = {
    "a template": [
        ["No.", "Winner"],
        *([n, c.winner] for n, c in COUPS),
        *([n, None] for n in range(41, 81)),
    ],
    "a template with formulas": [
        ["#", "Player", "Banker", "P total", "B total"],
        *([n, *hands(c), c.player.total, c.banker.total] for n, c in COUPS),
        *([n, None, None, 0, 0] for n in range(41, 81)),
    ],
    "a template whose formula calls a tie": [
        ["#", "Player", "Banker", "Winner"],
        *([n, *hands(c), c.winner] for n, c in COUPS),
        *([n, None, None, "Tie"] for n in range(41, 81)),
    ],
    "a tally under the results": [
        ["Hand", "Result", "Won"],
        *([n, c.winner, 5] for n, c in COUPS),
        *([None, side, count] for side, count in TALLY),
    ],
    "a template with one row to spare": [
        ["#", "Player", "Banker", "P total", "B total", "Winner"],
        *([n, *hands(c), c.player.total, c.banker.total, c.winner] for n, c in COUPS),
        [41, None, None, 0, 0, "Tie"],
    ],
    "a template of ticks": [
        ["Hand", "Player", "Banker"],
        *([n, "x" * (c.winner == "player"), "x" * (c.winner == "banker")] for n, c in COUPS),
        *([n, None, None] for n in range(41, 81)),
    ],
    "a tally above": [*TALLY, [], ["Hand", "Result"], *([n, c.winner] for n, c in COUPS)],
    "a note that says Total": [
        ["Note", "Winner"],
        *(["Total" * (n == 9), c.winner] for n, c in COUPS),
    ],
    "headed B/P": [["Hand", "B/P"], *([f"#{n}", c.winner] for n, c in COUPS)],
    "unknown headings": [["rnd", "PH", "BH", "R"], *([n, *hands(c), c.winner] for n, c in COUPS)],
    "a shoe in a row": [["Shoe", *range(1, 41)], [1, *RESULTS[0]]],
    "a total": [
        ["Hand", "Result", "Won"],
        *([n, c.winner, 5] for n, c in COUPS),
        ["TOTAL", 40, 200],
    ],
    "a total like a coup": [
        ["Hand", "Player", "Banker"],
        *([n, c.player.total, c.banker.total] for n, c in COUPS),
        ["Total:", 3, 8],
    ],
    "two rows of headings": [
        ["Hand", "Player", None, "Banker", None, "Result"],
        [None, "Cards", "Total", "Cards", "Total", None],
        *(
            [n, hands(c)[0], c.player.total, hands(c)[1], c.banker.total, c.winner]
            for n, c in COUPS
        ),
    ],
    "a card to a cell": [
        ["Banker", None, None, "Player", None, None],
        [1, 2, 3, 1, 2, 3],
        *(
            [cell for h in (c.banker, c.player) for cell in [*map(str, h.cards), None][:3]]
            for _, c in COUPS
        ),
    ],
    "newest first": [
        ["Time", "Result"],
        *([EVENING + timedelta(minutes=n), c.winner] for n, c in COUPS[::-1]),
    ],
    "newest first, with rows numbered": [
        ["#", "When", "Result"],
        *(
            [41 - n, f"{EVENING + timedelta(seconds=50 * n):%d/%m/%Y %I:%M %p}", c.winner]
            for n, c in COUPS[::-1]
        ),
    ],
}


@pytest.mark.parametrize("form", SHEETS)
def test_ordinary_sheets(saved, form):
    path = saved(SHEETS[form])
    assert results(baccarat.read_record(path)) == RESULTS[:1]
    assert baccarat.audit(path).faults == ()


def test_what_is_passed_over_is_named(saved):
    said = " ".join(baccarat.audit(saved([*SHEETS["a template"], ["Total", 40]])).reading)
    assert "42 and 39 more" in said.partition("not filled in")[2]
    assert "a row of counts or sums" in said


def test_a_space_after_a_quoted_result(read):
    assert results(read('"hand" ,"result" \n"1" ,"B" \n2,"P"  \n', "a.csv")) == ["BP"]


@pytest.mark.parametrize(
    ("cells", "words"),
    [
        (["Ks 6d", "9c 9d", "#N/A"], "'#N/A' is a formula that failed"),
        (["#REF!", "9c 9d", "B"], "'#REF!' is a formula that failed"),
        ([datetime(2026, 3, 4), "9c 9d", "B"], "is a date, not cards"),
        (["4-Mar", "9c 9d", "B"], "is a date, not cards"),
    ],
)
def test_a_spoilt_cell_is_named(saved, cells, words):
    rows = [[*hands(c), c.winner] for _, c in COUPS[:5]]
    (fault,) = baccarat.audit(saved([["Player", "Banker", "Winner"], *rows, cells])).faults
    assert (fault.coup, fault.kind, words in fault.message) == (6, "unreadable", True)


def test_a_failed_formula_in_one_column_is_no_comment(saved):
    (fault,) = baccarat.audit(saved([["B"], ["#N/A"], ["P"]])).faults
    assert "2: '#N/A'" in fault.message


def test_a_failed_formula_is_no_shoes_name(saved):
    found = baccarat.audit(saved([["Shoe", "Result"], [1, "B"], ["#N/A", "P"], [1, "T"]]))
    assert (found.shoes, found.coups) == (1, 3)
    assert "a failed formula" in " ".join(found.reading)


def test_a_hidden_sheet_is_passed_over_and_named(rule_file):
    def hide(book):
        sheet = book.create_sheet("Lookup")
        sheet["A1"], sheet.sheet_state = "BBBB", "hidden"

    found = baccarat.audit(rule_file(book_of(SHEETS["a total"], hide), "a.xlsx"))
    assert found.coups == 40
    assert "The sheet 'Lookup' is hidden, so it is skipped." in found.reading


def test_a_far_cell_with_only_a_style_costs_nothing(read):
    def embolden(book):
        book.active["H1048576"].font = Font(bold=True)

    assert results(read(book_of(SHEETS["a total"], embolden), "a.xlsx")) == RESULTS[:1]


def test_the_keepers_bets_and_dates_are_kept(saved):
    path = saved(
        [
            ["Date", "Bet", "Stake", "Result", "P/L", "Balance"],
            ["2026-03-09", "Banker", 10, "B", 9.5, 109.5],
            ["2026-03-09", "", "", "P", "", 109.5],
            ["2026-03-09", "P", "$1,000", "B", "-1,000", -890.5],
            ["2026-03-10", "Player pair", 5, "T", "", -890.5],
            ["2026-03-10", "B", "lots", "T", "", -890.5],
            ["2026-03-10", "B", "", "P", "", -890.5],
        ]
    )
    (shoe,) = baccarat.read_record(path)
    assert shoe.date == "2026-03-09 to 2026-03-10"
    assert [coup.bets for coup in shoe.coups] == [
        (("banker", 10, Decimal("9.50")),),
        (),
        (("player", 1000, -1000),),
        (("player-pair", 5, None),),
        (),
        (),
    ]
    found = baccarat.audit(path)
    assert found.unused == ("Balance",)
    assert re.search(r"stake cannot be read: \w+ 6 and 1 more", " ".join(found.reading))


def test_a_tie_at_nothing_needs_no_winner(saved):
    path = saved([["Player total", "Banker total", "Winner"], [7, 4, "P"], [0, 0, None]])
    assert results(baccarat.read_record(path)) == ["PT"]


def test_the_last_coups_and_their_stakes_are_no_tally(saved):
    rows = [["B", 10], ["P", 10], ["Player", 25], ["Banker", 50], ["Tie", 10]]
    assert results(baccarat.read_record(saved([["Winner", "Stake"], *rows]))) == ["BPPBT"]


def test_a_column_of_stakes_for_each_side(saved):
    (shoe,) = baccarat.read_record(saved([["Result", "Banker bet", "Tie bet"], ["B", 10, 5]]))
    assert shoe.coups[0].bets == (("banker", 10, None), ("tie", 5, None))


def test_a_running_profit_is_not_each_bets_own(saved):
    rows = [["B", 10, "P", -10], ["B", 10, "P", -20], ["B", 10, "P", -30]]
    path = saved([["Bet", "Stake", "Result", "Profit"], *rows])
    assert {coup.bets for coup in baccarat.read_record(path)[0].coups} == {(("banker", 10, None),)}
    assert baccarat.audit(path).unused == ("Profit",)
