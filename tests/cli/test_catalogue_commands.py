"""`baccarat bets`, and `--add` wherever `--rules` is taken."""

import re

import pytest
from live import Server
from support import HARBOUR

import baccarat
from baccarat.cli import COMMANDS
from baccarat.game.document import catalogue

NAMES = [bet.name for bet in catalogue()]


def test_the_catalogue_is_listed_with_its_edges(cli):
    out = cli("bets").out
    assert re.search(r"super-6 +12:1 +5.3864% +29.9772%", out)
    assert "trade marks" in out
    printed = cli("bets", "--decks", 6, "--json").json
    assert printed == baccarat.price_catalogue(decks=6).to_dict()
    assert list(printed["bets"]) == NAMES
    assert printed["bets"]["player-pair"]["house_edge_exact"] == "35/311"  # 1 - 12 * 23/311


def test_naming_bets_shows_their_pay_tables(cli):
    out = cli("bets", "Ox 6", "d7").out
    assert "40:1  Player wins with a three-card 6" in out
    assert ("dragon-7" in out, "panda-8" in out) == (True, False)
    assert "Did you mean 'super-6'" in cli("bets", "supr-6").err


@pytest.mark.parametrize("names", [NAMES[:23], NAMES[23:]])
def test_every_wording_fits_80_columns(cli, monkeypatch, names):
    monkeypatch.setenv("COLUMNS", "80")
    add, bets = ("--add", ",".join(names)), (f"--bet={name}" for name in names)
    for run in (
        cli("bets", *names),
        cli("rules", *add),
        cli("odds", *add, *bets, "--decks", 12, "--removal"),
        cli("play", *add, typed="pays\n"),
    ):
        assert (run.status, run.err) == (0, "")
        assert [row for row in run.out.splitlines() if len(row) > 80] == []


@pytest.mark.parametrize("name", COMMANDS)
def test_add_goes_with_rules(cli, name):
    options = cli(name, "--help").out.partition("Options:")[2]
    assert ("--add BET" in options) == ("--rules RULES" in options or name == "rules")


def test_add_is_repeated_or_has_commas(cli):
    bets = cli("rules", "--add", "ox-6, quik,", "--add", "bad-beat", "--json").json["bets"]
    assert list(bets)[-3:] == ["ox-6", "quik", "bad-beat"]
    compared = cli("odds", "--compare", "--add", "ox-6", "--bet", "ox-6", "--json").json
    assert [list(each["bets"]) for each in compared["rule_sets"]] == [["ox-6"]] * 3


@pytest.mark.parametrize("command", ["deal", "play", "train", "odds", "rules", "simulate"])
def test_an_unknown_bet_is_refused(cli, command):
    run = cli(command, "--add", "supr-6")
    assert (run.status, run.out) == (2, "")
    assert "Did you mean 'super-6'" in run.err


def test_deal_needs_suits_only_where_they_decide(cli):
    options = "deal", "--add", "majestic-match", "--bet", "majestic-match=10"
    assert "wins 250.00" in cli(*options, "Kh 4 Qh 4").out
    assert "loses" in cli(*options, "Kh 4 Qs 4").out
    run = cli(*options, "K 4 Q 4")
    assert (run.status, run.out) == (2, "")
    assert "Write the cards in full" in run.err


def test_a_visit_with_added_bets_audits_verifies_and_replays(cli, tmp_path):
    path, add = tmp_path / "visit.txt", ("--add", "lucky-nines")
    cli("play", *add, "--seed", 7, "--save", path, typed="lucky nines 5\n\n\n")
    (shoe,) = baccarat.read_record(path)
    assert [bet.bet for coup in shoe.coups for bet in coup.bets] == ["lucky-nines"] * 3
    assert cli("verify", path, "--hash", shoe.hash).status == 0
    assert cli("audit", path, "--add", "ox-6", "--json").json == cli("audit", path, "--json").json
    replay = cli("simulate", "--record", path, *add, "--system", "flat:lucky-nines", "--unit", 5)
    assert (replay.status, "other rules" in replay.err) == (0, False)


def test_an_audit_adds_to_the_records_own_rules(cli, tmp_path):
    own = {"bets": {"ox-6": {"lines": [{"winner": "tie", "pays": "2:1"}]}}}
    baccarat.write_record([[baccarat.deal("4 4 4 4", own)]], path := tmp_path / "shoe.txt")
    assert "pay table of their own" in cli("audit", path, "--add", "ox-6").err
    assert cli("audit", path, "--add", "ox-6", "--rules", "ez").status == 0


def test_a_server_adds_to_every_rule_set_and_keeps_their_ids(tmp_path):
    with Server(tmp_path / "a.db", "--rules", HARBOUR, "--add", "ox-6") as server:
        offered = server.http.get("/api/rules").json()["rule_sets"]
        assert server.open_table(rules="ez")
    assert [each["id"] for each in offered][1:] == ["standard", "ez", "no-commission"]
    assert len({each["name"] for each in offered}) == 4
    assert {each["bets"][-1]["name"] for each in offered} == {"ox-6"}
