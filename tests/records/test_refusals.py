"""A refusal names the true cause, and suggests an option only where it would work."""

import sqlite3
from contextlib import closing

import pytest
from records.not_shoes import NOT_SHOES, SHOE, table

import baccarat
from baccarat import MalformedInputError


@pytest.mark.parametrize(
    ("cause", "content"),
    [
        pytest.param(cause, content, id=f"{cause} {n}")
        for cause, contents in NOT_SHOES.items()
        for n, content in enumerate(contents)
    ],
)
def test_the_cause_is_named(read, cause, content):
    with pytest.raises(MalformedInputError) as refusal:
        read(content)
    assert refusal.value.id == cause
    assert "--codes" not in str(refusal.value)
    assert "--column" not in str(refusal.value)


@pytest.mark.parametrize(
    ("text", "slip"),
    [
        ("B B P X T B", "X"),
        ("B,P,X,T", "X"),
        ("BBPXTB", "X"),
        ("BBPT" * 20 + "XYB", "XY"),
        ("庄闲和大庄", "大"),
        ("Banker Player Bankr Tie", "Bankr"),
        ("Bankr", "Bankr"),
    ],
)
def test_a_slip_among_results_is_named_as_it_was_typed(read, text, slip):
    with pytest.raises(MalformedInputError, match=f"Line 1: '{slip}' is not a result"):
        read(text)


def test_a_database_is_not_read_as_text(tmp_path):
    with closing(sqlite3.connect(path := tmp_path / "shoes.csv")) as database:
        database.execute("CREATE TABLE coups AS SELECT 'Banker' AS result")
    with pytest.raises(MalformedInputError, match=r"SQLite database\. Export its table as CSV"):
        baccarat.read_record(path)


def test_a_shoe_beside_its_own_past_is_still_a_shoe(read):
    numbered = table("round,last_3,result", ((n + 1, SHOE[:n][-3:], r) for n, r in enumerate(SHOE)))
    previous = table("previous,result", zip(" " + SHOE, SHOE, strict=False))
    for text in (numbered, previous):
        assert baccarat.build_roads(read(text)[0]).results == SHOE


def test_unknown_words_are_cured_by_the_options_named(read):
    text = table("dealer,corner", (("Al", {"B": "East", "P": "West"}[r]) for r in "BPPBB"))
    with pytest.raises(MalformedInputError, match="--column result=corner and its --codes"):
        read(text)
    (shoe,) = read(text, columns={"result": "corner"}, codes="East=B,West=P")
    assert baccarat.build_roads(shoe).results == "BPPBB"


def test_no_meaning_is_made_up_for_unknown_words(read):
    text = table("bet,result", [("Ost", "Ost"), ("Ost", "West"), ("West", "Ost")])
    with pytest.raises(MalformedInputError, match=r"'Ost' and 'West'.*--codes WORD=B,WORD=P"):
        read(text)


def test_an_option_given_twice_is_not_half_dropped(cli):
    run = cli("roads", "-", "--column", "result=1", "--column", "result=2", typed="B,P\n")
    assert (run.status, "Two columns are given" in run.err) == (2, True)
