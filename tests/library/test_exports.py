"""Results as plain data, as rows, and as a notebook draws them."""

import json
from xml.etree.ElementTree import fromstring

import pytest
from support import ROOT

import baccarat

FRIDAY = ROOT / "examples" / "friday.csv"
COUNT = {"count": [0, 0, 0, -1, -1, -1, -1, 2, 2, 0], "trigger": 4, "perfect": True}
WITH_ROWS = {
    "odds": lambda: baccarat.price(seen="0"),
    "pay table": lambda: baccarat.price().bets["tie"],
    "removal": lambda: baccarat.effects_of_removal("tie"),
    "roads": lambda: baccarat.build_roads("BBP(bn9)TPBPPB"),
    "record": lambda: baccarat.read_record(FRIDAY)[0],
    "audit": lambda: baccarat.audit(FRIDAY),
    "count": lambda: baccarat.simulate("ez", shoes=2, seed=1, **COUNT),
    "systems": lambda: baccarat.simulate(systems=["flat", "paroli"], sessions=5, seed=1),
}


@pytest.mark.parametrize("name", WITH_ROWS)
def test_rows_are_flat_and_alike_and_a_dict_is_json(name):
    result = WITH_ROWS[name]()
    rows = result.to_rows()
    assert len({tuple(row) for row in rows}) == 1
    assert all(isinstance(v, str | int | float | None) for row in rows for v in row.values())
    assert json.loads(json.dumps(result.to_dict())) == result.to_dict()


def test_dicts_are_what_the_commands_print(cli):
    assert baccarat.price("ez").to_dict() == cli("odds", "--rules", "ez", "--json").json
    assert [baccarat.build_roads("BPT").to_dict()] == cli("roads", "BPT", "--json").json["shoes"]
    printed = json.loads(cli("audit", FRIDAY, "--json").out)
    assert baccarat.audit(FRIDAY).to_dict() | {"reading": printed["reading"]} == printed
    assert baccarat.load_rules("ez").to_dict() == cli("rules", "ez", "--json").json


def test_a_coup_and_its_settlement_as_rows():
    coup = baccarat.deal("3s Kh 3d 6c")
    assert coup.to_row() == {
        "winner": "tie",
        "player_cards": "3s 3d",
        "banker_cards": "Kh 6c",
        "player_total": 6,
        "banker_total": 6,
        "natural": False,
        "player_pair": True,
        "banker_pair": False,
    }
    paid = coup.settle("tie", 5)
    assert paid.to_row() == {"bet": "tie", "stake": 5, "result": "win", "net": 40, "commission": 0}
    assert paid.to_dict()["net"] == "40.00"


def test_a_row_does_not_guess():
    assert baccarat.deal("0 9 0 9").to_row()["player_pair"] is None
    (row,) = baccarat.RecordedShoe((baccarat.RecordedCoup("banker"),)).to_rows()
    assert [key for key, value in row.items() if value] == ["coup", "winner"]
    assert row["natural"] is None


def test_a_records_rows_have_the_keepers_own_money(cli, tmp_path):
    cli("play", "--seed", 7, "--save", tmp_path / "visit.txt", typed="p 10 tie 1\nwatch\n")
    rows = baccarat.read_record(tmp_path / "visit.txt")[0].to_rows()
    assert [(row["stake"], row["net"]) for row in rows] == [(11, 9), (None, None)]  # Player wins


def drawn(result):
    return " ".join(fromstring(result._repr_html_()).itertext())


def test_a_notebook_draws_coups_roads_and_odds():
    assert (
        drawn(baccarat.deal("Ts 4h 5d 4c")).split() == "Player 10♠ 5♦ 5 Banker 4♥ 4♣ 8 wins".split()
    )
    assert "Cockroach Pig" in drawn(baccarat.build_roads("BP"))
    assert "1.0579%" in drawn(baccarat.price())


def test_a_users_words_stay_text_in_a_notebook():
    bet = {"label": "<b>Tie & more", "lines": [{"winner": "tie", "pays": "9:1"}]}
    odds = baccarat.price({"name": "<i>House", "bets": {"more": bet}})
    assert ("<b>Tie & more" in drawn(odds), "<i>House" in drawn(odds)) == (True, True)
    assert "<b>Tie & more" in drawn(odds.bets["more"])


def test_the_roads_as_text_are_what_an_ascii_terminal_shows(cli, monkeypatch):
    monkeypatch.setenv("LC_ALL", "C")
    printed = [row.rstrip() for row in cli("roads", "BBPTPB").out.splitlines()]
    assert baccarat.roads_text(baccarat.build_roads("BBPTPB")).splitlines() == printed


@pytest.mark.parametrize("ending", ["txt", "csv", "json"])
def test_write_record_keeps_coups_and_details(ending, tmp_path):
    dealt = [baccarat.deal("3s Kh 2d 6c 8c"), baccarat.deal("4s 4h 4d 4c")]
    noted = baccarat.RecordedShoe((baccarat.RecordedCoup("tie"),), place='=澳门, "1"', rules="ez")
    baccarat.write_record([dealt, noted], path := tmp_path / f"shoes.{ending}")
    first, second = baccarat.read_record(path)
    assert [(c.winner, " ".join(map(str, c.player + c.banker))) for c in first.coups] == [
        ("banker", "3s 2d 8c Kh 6c"),
        ("tie", "4s 4d 4h 4c"),
    ]
    assert (second.place, second.rules, second.coups) == (noted.place, "ez", noted.coups)


def test_write_record_leaves_the_file_alone_when_it_fails(tmp_path):
    (path := tmp_path / "shoes.txt").write_text("kept")
    with pytest.raises(baccarat.MalformedInputError):
        baccarat.write_record([[baccarat.deal("4 4 4 4")], ["B"]], path)
    assert [(each.name, each.read_text()) for each in tmp_path.iterdir()] == [("shoes.txt", "kept")]
    with pytest.raises(baccarat.MalformedInputError, match=r"Cannot write \.xlsx"):
        baccarat.write_record([], tmp_path / "shoes.xlsx")
