"""Every form of record reads as the shoes that it was written from."""

import io
import json
import zipfile

import openpyxl
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from record_forms import (
    COUPS,
    PLAIN_TABLE,
    RESULTS,
    RESULTS_ONLY,
    WITH_CARDS,
    hand,
    results,
    rows,
    spelt,
    value,
    workbook,
)

import baccarat
from baccarat import MalformedInputError
from baccarat.records.reading.reading import Reading
from baccarat.records.reading.record import read_entries


@pytest.mark.parametrize("form", RESULTS_ONLY)
def test_results(read, form):
    assert results(read(RESULTS_ONLY[form])) == RESULTS


@pytest.mark.parametrize("form", WITH_CARDS)
def test_cards(read, form):
    shoes = read(WITH_CARDS[form])
    assert results(shoes) == RESULTS
    found = [
        hand(c.player, show=value) + hand(c.banker, show=value) for s in shoes for c in s.coups
    ]
    assert found == [
        hand(c.player.cards, show=value) + hand(c.banker.cards, show=value) for *_, c in COUPS
    ]
    assert baccarat.audit(shoes).faults == ()


@pytest.mark.parametrize(
    ("words", "encoding"),
    [
        ("庄 闲 和", "gbk"),
        ("莊 閒 和", "big5"),
        ("뱅커 플레이어 타이", "euc-kr"),
        ("バンカー プレイヤー タイ", "shift_jis"),
        ("バンカー プレイヤー タイ", "euc_jp"),
        ("Banco Punto Égalité", "cp1252"),
        ("莊 閒 和", "utf-16"),
        ("B P T", "utf-16-be"),
        ("B P T", "utf-32"),
        ("เจ้ามือ ผู้เล่น เสมอ", "utf-8"),
        ("เจ้ามือ ผู้เล่น เสมอ", "cp874"),
        ("Cái Con Hòa", "utf-8"),
        ("Ｂ Ｐ Ｔ", "utf-8-sig"),  # noqa: RUF001
    ],
)
def test_languages_and_encodings(read, words, encoding):
    assert results(read("\r\n".join(spelt(words, " ")).encode(encoding))) == RESULTS


def test_spreadsheets(read):
    table = [["Trip"], [], [None, "Shoe", "Winner"], *([None, s, c.winner] for s, _, c in COUPS)]
    assert results(read(workbook(table), "a.xlsx")) == RESULTS
    assert results(read(workbook(*([[r] for r in shoe] for shoe in RESULTS)), "a.xlsx")) == RESULTS


@pytest.mark.parametrize(
    ("content", "cause", "options"),
    [
        ("\n".join(spelt("0 1 2")), "digits .* --codes", {"codes": "0=B,1=P,2=T"}),
        ("\n".join(spelt("1 2 3", " ")), "digits .* --codes", {"codes": {1: "B", 2: "P", 3: "T"}}),
        ("\n".join(spelt("R B G", " ")), "blue .* --codes R=B,B=P,G=T", {"codes": "R=B,B=P,G=T"}),
        (
            rows("shoe,result", lambda s, n, c: f"{s},{'bpt'.index(c.winner[0])}"),
            "digits",
            {"codes": "0=banker, 1=player, 2=tie"},
        ),
        (
            rows("shoe,mine,theirs", lambda s, n, c: f"{s},B,{c.winner}"),
            "'mine' and 'theirs' could each",
            {"columns": {"result": "theirs"}},
        ),
    ],
    ids=range(5),
)
def test_an_ambiguity_is_named_and_an_option_settles_it(read, content, cause, options):
    with pytest.raises(MalformedInputError, match=cause):
        read(content)
    assert results(read(content, **options)) == RESULTS


def test_six_rows_may_be_a_bead_plate(read):
    plate = "\n".join(",".join(RESULTS[0][row::6]) for row in range(6))
    with pytest.raises(MalformedInputError, match="--split bead-plate"):
        read(plate, "plate.csv")
    assert results(read(plate, "plate.csv", split="bead-plate")) == RESULTS[:1]


@pytest.mark.parametrize("title", ["", "Friday at Crown", "Friday, Crown", "My shoe results"])
@pytest.mark.parametrize(
    "line", ["Shoe {}: {}", "Shoe {} {}", "Shoe #{} - {}", "Shoe {}\t{}", "Shoe {} (late): {}"]
)
@pytest.mark.parametrize("gap", ["", " ", ","])
def test_short_shoes_are_parted_by_their_labels(read, title, line, gap):
    shoes = ["BBPPTBPB", "PPPBBTBP"]
    lines = (line.format(n, gap.join(shoe)) for n, shoe in enumerate(shoes, 1))
    assert results(read("\n".join([title, *lines]))) == shoes


def test_a_flag_overrides_where_shoes_begin(read):
    assert results(read("BBP\nPPT\n")) == ["BBPPPT"]
    assert results(read("BBP\nPPT\n", split="lines")) == ["BBP", "PPT"]
    assert results(read(PLAIN_TABLE, split="none")) == ["".join(RESULTS)]
    assert results(read("result\nB\n\nP\n")) == ["BP"]


@pytest.mark.parametrize(
    ("content", "where"),
    [
        ("BBXP\nBP\n", "Line 1"),
        ("P6 B8\nP9 B2\n", "Line 1.*ambiguous"),
        ("BBPP dealer change\nPPBB\n", "Line 1"),
        ("Hand,Side,Result\n1,Banker,Win\n2,Banker,Loss\n", "Line 2"),
        ("Hand,Result\n1,B\n2,BP\n3,P\n", "Line 3"),
        ("B\tP\tB\nB\t\tB\nB\t\t\n", "Big Road"),
        ("Monday,Tuesday\nB,P\nP,P\nT,B\n", "Several columns"),
        ("bankr\nplayer\n", "Line 1"),
        ("B\nP\nthe dealer changed\nB\n", "Line 3"),
        ("shoe,result\n1,B\n1,\n1,P\n", "Line 3"),
        ("player,banker\nKh 5d,9s 9c\nKh,9s 9c\n", "Line 3"),
        ('shoe,result\n1,B\n1,"P\n1,B\n', "Line 3"),
        ('{"result": "B"}\n{"result": "P"}\n{"result": \n{"result": "P"}\n', "Line 3"),
        ('[{"result": "B"}, {"reslt": "P"}]', "Item 2"),
    ],
)
def test_a_line_that_cannot_be_read_is_named(read, content, where):
    with pytest.raises(MalformedInputError, match=where):
        read(content)


def test_limits(read):
    bomb = io.BytesIO()
    with zipfile.ZipFile(bomb, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        archive.writestr("xl/workbook.xml", b" " * (65 * 2**20))
    book, far = openpyxl.Workbook(), io.BytesIO()
    book.active["A1"] = book.active["XFD1000000"] = "B"
    book.save(far)
    for content, cause in (
        ("B" * (2**20 + 1), "longer than the limit"),
        ("[" * 100_000, "nested deeper"),
        (bomb.getvalue(), "Unpacked"),
        (far.getvalue(), "cells"),
    ):
        with pytest.raises(MalformedInputError, match=cause):
            read(content)


def test_published_forms(shared_data):
    folder = shared_data("records")
    for name, expected in json.loads((folder / "expected.json").read_text("utf-8")).items():
        if "ambiguous" in expected:
            with pytest.raises(MalformedInputError, match="--codes"):
                baccarat.read_record(folder / name)
            continue
        assert results(baccarat.read_record(folder / name)) == expected["results"]
        faults = [
            {"shoe": f.shoe, "coup": f.coup, "kind": f.kind}
            for f in baccarat.audit(folder / name).faults
        ]
        assert faults == expected.get("faults", [])


SAMPLES = [text.encode()[:400] for text in (*RESULTS_ONLY.values(), *WITH_CARDS.values())]
# Made once: a workbook holds the time, so its length could change between two draws.
SAMPLES += [workbook([["B"]]), b"baccarat record 1\nshoe\nB(p)\n"]


@st.composite
def damaged(draw):
    data = draw(st.sampled_from(SAMPLES))
    at = draw(st.integers(0, len(data)))
    junk = draw(
        st.binary(max_size=4) | st.text('BPT019,;"[]{}:/()\n -²', max_size=6).map(str.encode)
    )
    return data[:at] + junk + data[at + draw(st.integers(0, 30)) :]


@settings(max_examples=250)
@given(st.binary() | damaged())
def test_any_bytes_give_a_record_or_our_own_error(data):
    try:
        entries = list(read_entries(io.BytesIO(data), Reading(baccarat.load_rules().tableau)))
    except MalformedInputError:
        return
    assert isinstance(entries[0], baccarat.RecordedShoe)
