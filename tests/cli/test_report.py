"""The report of `baccarat odds`, as a page and as a table."""

import csv
import io
import json
import re
from dataclasses import replace
from hashlib import sha256
from html.parser import HTMLParser

import pytest
from support import ROOT

import baccarat

# Published for eight decks by Wizard of Odds.
BANKER, PLAYER, TIE = 2_292_252_566_437_888, 2_230_518_282_592_256, 475_627_426_473_216
DEALS = BANKER + PLAYER + TIE
QUICK = "--shoes", 500
ODD_BETS = """
name = "=1+1 <i>House"
[bets.suited]
label = "@<script>alert(1)</script>"
lines = [{ has = { in = "all", same = "suit", count = 3 }, pays = "2:1" }]
[bets.sevens]
maximum = 5
lines = [
  { has = { in = "opening", rank = "7", count = 4 }, pays = "5000:1" },
  { winner = "tie", pays = "9:1" },
  { winner = "tie", player_total = 3, pays = "9000:1" },
]
[bets.idle]
lines = [{ cards = [4, 5, 6], pays = "push" }]
"""


class Page(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.tags, self.attributes, self.parts = set(), [], []
        self.feed(html)
        self.text = " ".join(" ".join(self.parts).split())

    def handle_starttag(self, tag, attributes):
        self.tags.add(tag)
        self.attributes += attributes

    def handle_data(self, data):
        self.parts.append(data)


@pytest.fixture
def report(cli, tmp_path):
    def write(*options):
        html, table = tmp_path / "report.html", tmp_path / "report.csv"
        run = cli("odds", "--html", html, "--csv", table, *QUICK, *options)
        assert run.status == 0, run.err
        return Page(html.read_text("utf-8")), list(csv.DictReader(io.StringIO(table.read_text())))

    return write


def test_bankers_figures_follow_from_the_published_ways(report):
    page, rows = report("--bet", "banker")
    assert [(row["result"], int(row["ways"])) for row in rows] == [
        ("win", BANKER),
        ("push", TIE),
        ("lose", PLAYER),
    ]
    loss = PLAYER - 0.95 * BANKER
    expected = {
        "one_in": DEALS / BANKER,
        "returns": 0.95 * BANKER / DEALS,
        "hit_rate": BANKER / DEALS,
        "house_edge": loss / DEALS,
        "return_to_player": 1 - loss / DEALS,
        "resolved_edge": loss / (BANKER + PLAYER),
        "standard_deviation": ((0.95**2 * BANKER + PLAYER) / DEALS - (loss / DEALS) ** 2) ** 0.5,
        "top_award_chance": BANKER / DEALS,
    }
    assert {key: float(rows[0][key]) for key in expected} == pytest.approx(expected)
    assert rows[0]["liability"] == "95000.00"
    edges = [float(rows[0][f"edge_decks_{decks}"]) for decks in (1, 6, 8)]
    assert edges == pytest.approx([0.010117, 0.010558, 0.010579], abs=1e-6)
    for shown in (f"{BANKER:,}", "1 in 2.18", "1.1692%", "98.9421%", "95,000.00", "1.0117%"):
        assert shown in page.text
    assert "Tie" not in page.text.partition("The rules that were hashed")[0]


def test_effects_of_removal_are_the_change_that_one_card_makes(report):
    _, (row, _) = report("--bet", "player-pair")
    after = 12 * (12 * 32 * 31 + 31 * 30) / (415 * 414)
    assert float(row["removal_7"]) == pytest.approx(after - 12 * 31 / 415, abs=1e-12)
    _, (row, _) = report("--rules", "ez", "--bet", "dragon-7")
    assert float(row["removal_8"]) == pytest.approx(0.005378, abs=1e-6)  # Eliot Jacobson's


def test_the_hash_is_of_the_text_shown_and_the_rules_command_gives_it_again(report, cli):
    options = "--rules", "ez", "--add", "ox-6", "--decks", 6
    page, rows = report(*options, "--bet", "ox-6")
    text = next(part for part in page.parts if part.startswith('{"format"'))
    assert json.loads(text) == cli("rules", *options, "--json").json
    digest = sha256(text.encode()).hexdigest()
    assert digest in page.text
    assert digest in cli("rules", *options).out
    assert digest not in cli("rules", "ez").out
    assert rows[0]["rules_hash"] == f"sha256:{digest}"
    assert cli("--version").out.strip() == rows[0]["made_by"]


def test_the_simulation_is_that_of_simulate(report, cli):
    options = "--add", "perfect-9", "--bet", "perfect-9", "--decks", 2, "--seed", 9
    run = cli("simulate", *options, *QUICK, "--json").json
    _, (row, *_) = report(*options)
    assert float(row["simulated_edge"]) == pytest.approx(run["bets"]["perfect-9"]["house_edge"])
    assert (int(row["coups"]), row["decks"]) == (run["coups"], "2")


def test_the_command_and_the_library_give_the_same_bytes(cli, tmp_path):
    made = baccarat.report("ez", bets=["d7", "b", "dragon-7"], shoes=500)
    options = "odds", "--rules", "ez", "--bet", "d7", "--bet", "b", *QUICK
    assert cli(*options, "--csv", "-").out == made.to_csv()
    printed = cli(*options, "--html", tmp_path / "a.html", "--json").json
    assert (tmp_path / "a.html").read_bytes() == made.to_html().encode()
    assert list(printed["bets"]) == list(made.verdicts) == ["dragon-7", "banker"]
    rows = made.to_rows()
    assert len({tuple(row) for row in rows}) == 1
    assert json.loads(json.dumps(rows)) == rows


def test_odd_bets_and_a_users_words(report, rule_file):
    bets = "--bet", "suited", "--bet", "sevens", "--bet", "idle"
    page, rows = report("--rules", rule_file(ODD_BETS), *bets)
    assert not page.tags & {"script", "i", "img", "link"}
    assert all(value.startswith("#") for key, value in page.attributes if key in ("href", "src"))
    assert "@<script>alert(1)</script>" in page.text
    suited, sevens, idle = (next(row for row in rows if row["bet"] == name) for name in bets[1::2])
    assert (suited["rules"], suited["label"][:2]) == ("'=1+1 <i>House", "'@")

    assert (suited["ways"], suited["house_edge"], suited["verdict"]) == ("", "", "unpriced")
    assert suited["reason"] in page.text
    assert f"{float(suited['simulated_edge']):.4%}".lstrip("-") in page.text

    assert (sevens["top_award"], sevens["liability"]) == ("5000.0", "25000.00")  # not line 3's
    four_sevens = 32 * 31 * 30 * 29 / (416 * 415 * 414 * 413)
    assert float(sevens["top_award_chance"]) == pytest.approx(four_sevens)
    assert "top award of 5000:1 only 1.2 times" in page.text
    assert "This bet favours the bettor." in page.text

    assert (idle["resolved_edge"], idle["liability"], idle["verdict"]) == ("", "0.00", "agrees")


def test_a_simulation_that_disagrees_is_written_and_fails(cli, tmp_path, monkeypatch):
    from baccarat.simulation import running

    def paying_nine(job, run=running.run, **options):
        rules = baccarat.load_rules(
            {"bets": {"tie": {"lines": [{"winner": "tie", "pays": "9:1"}]}}}
        )
        return run(replace(job, bets=(rules.bets[2],)), **options)

    monkeypatch.setattr(running, "run", paying_nine)
    run = cli("odds", "--bet", "tie", "--html", tmp_path / "a.html", *QUICK)
    assert run.status == 1
    assert "disagrees with the exact edge of Tie" in run.err
    assert "Rely on neither figure" in (tmp_path / "a.html").read_text("utf-8")


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ("--html a --seen Kh", "full shoe"),
        ("--csv a --banker 6", "full shoe"),
        ("--html a --compare", "one rule set"),
        ("--html a --rules ez --rules standard", "one rule set"),
        ("--html a --html b", "given 2 times"),
        ("--html a --csv ./a", "a file each"),
        ("--csv - --json", "instead of -"),
        ("--csv a --html nowhere/b", "Cannot write"),
        (f"--html {'a' * 300}", "Cannot write"),
        ("--html .", "Cannot write"),
        ("--rules house --html house", "the file being read"),
        ("--rules house --csv base.toml", "rule file's name"),
        ("--html a --shoes 0", "shoes"),
        ("--html a --seed -1", "A seed is"),
        ("--seed 3", "for a report"),
    ],
)
def test_refusals_write_nothing(cli, tmp_path, monkeypatch, options, cause):
    files = {"house": 'extends = "base.toml"', "base.toml": "decks = 6"}
    for name, text in files.items():
        (tmp_path / name).write_text(text)
    monkeypatch.chdir(tmp_path)
    run = cli("odds", *options.split())
    assert (run.status, run.out) == (2, "")
    assert cause in run.err
    assert {path.name: path.read_text() for path in tmp_path.iterdir()} == files


def test_the_manual_names_every_column(report):
    manual = (ROOT / "docs" / "report.md").read_text("utf-8")
    _, (row, _) = report("--bet", "tie")
    ranges = re.compile("edge_decks_|removal_")
    assert [key for key in row if f"`{key}`" not in manual and not ranges.match(key)] == []
