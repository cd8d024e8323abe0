import csv

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import baccarat

EVERYTHING = """baccarat record 1

shoe =1+1
date: 2026-12-25
place: @home, "Köln"
notes: 'tis the first line
notes: -and the second
rules: ez
decks: 6
seed: 123456789012345678901234567890
cut: 0
B(p) 3s 3d / Kh 7c; totals 6 7; not bn; bet banker 10.00 +9.50; bet tie 1.00 -1.00
? T 5 0 / 9 9; has b
?; totals 3 3
T(bpn); totals 8 8; bet player 5.00 +0.00
P; totals 7 ?; bet panda-8 2.00

shoe

shoe third
B
"""


@pytest.mark.parametrize("form", ["txt", "csv", "json"])
def test_a_round_trip_loses_nothing(cli, rule_file, tmp_path, form):
    between, back = tmp_path / f"between.{form}", tmp_path / "back.txt"
    assert cli("convert", rule_file(EVERYTHING, "a.txt"), between, "--json").json["coups"] == 6
    assert cli("convert", between, back).status == 0
    assert back.read_text("utf-8") == EVERYTHING


def test_text_stays_text_in_a_spreadsheet(cli, rule_file, tmp_path):
    cli("convert", rule_file(EVERYTHING, "a.txt"), tmp_path / "a.csv")
    with (tmp_path / "a.csv").open(encoding="utf-8-sig", newline="") as file:
        rows = list(csv.DictReader(file))
    assert (rows[0]["shoe_name"], rows[0]["shoe_seed"][:3]) == ("'=1+1", "'12")
    assert not [cell for row in rows for cell in row.values() if cell.startswith(tuple("=+-@"))]


def test_it_never_overwrites_its_input_or_leaves_half_a_file(cli, rule_file, tmp_path):
    good, bad = rule_file("BBP", "good.txt"), rule_file("B\nP\nX\n", "bad.txt")
    (tmp_path / "link.txt").hardlink_to(good)  # on Windows a symbolic link takes a privilege
    assert "being read" in cli("convert", good, tmp_path / "link.txt").err
    assert "being read" in cli("roads", good, "--svg", good).err
    run = cli("convert", bad, good)
    assert (run.status, "Line 3" in run.err, good.read_text("utf-8")) == (2, True, "BBP")
    assert sorted(path.name for path in tmp_path.iterdir()) == ["bad.txt", "good.txt", "link.txt"]


def test_roads_reads_a_file_and_standard_input(cli, rule_file):
    for run in (
        cli("roads", rule_file("12\n\n213", "a.txt"), "--codes", "1=B,2=P,3=T", "--json"),
        cli("roads", "-", "--json", typed="bp\n\npbt"),
    ):
        assert [shoe["results"] for shoe in run.json["shoes"]] == ["BP", "PBT"]
        assert "2 shoes" in run.err
    assert "no file" in cli("roads", "missing.csv").err


def test_play_saves_its_shoes(cli, tmp_path):
    path = tmp_path / "played.txt"
    cli("play", "--seed", 7, "--save", path, typed="p 10\n" + "w 999\n" * 2 + "w 3\n")
    first, second = baccarat.read_record(path)
    assert (len(first.coups), len(second.coups)) == (80, 3)
    assert first.coups[0].bets == (("player", 10, 10),)
    assert baccarat.verify_shoe(second, second.hash)
    assert "already exists" in cli("play", "--save", path).err


def hands(ranks):
    cards = st.builds(baccarat.Card, st.sampled_from(ranks))
    return st.lists(cards, min_size=2, max_size=3).map(tuple)


@st.composite
def narrow_shoes(draw):
    """With few ranks and totals, as a record's habits would be guessed from."""
    held = draw(st.sampled_from([hands("T5"), hands("0T9K"), st.just(())]))
    total = draw(st.sampled_from([st.none(), st.just(1), st.integers(0, 1), st.integers(0, 9)]))
    winner, flag = st.sampled_from(["banker", "player", "tie"]), st.none() | st.booleans()
    coup = st.builds(
        baccarat.RecordedCoup, winner, held, held, total, total, flag, flag, flag, st.just(())
    )
    size = draw(st.integers(0, 12))
    name = draw(st.sampled_from(["", "Total", "B", "# 1", "shoe 2"]))
    return baccarat.RecordedShoe(tuple(draw(coup) for _ in range(size)), name=name)


@settings(max_examples=60)
@given(st.lists(narrow_shoes(), min_size=1, max_size=2))
def test_our_own_csv_is_never_guessed_at(tmp_path_factory, shoes):
    baccarat.write_record(shoes, path := tmp_path_factory.getbasetemp() / "narrow.csv")
    assert baccarat.read_record(path) == shoes
