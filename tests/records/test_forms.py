"""The same two shoes, written in the ways that people write them."""

import io
import json
import zipfile

import openpyxl
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import baccarat
from baccarat import MalformedInputError
from baccarat.records.reading.reading import Reading
from baccarat.records.reading.record import read_entries

SHOES = [list(baccarat.new_shoe(seed=seed).coups())[:40] for seed in (7, 8)]
RESULTS = ["".join(coup.winner[0].upper() for coup in shoe) for shoe in SHOES]
COUPS = [(s, n, coup) for s, shoe in enumerate(SHOES, 1) for n, coup in enumerate(shoe, 1)]


def spelt(words, between=""):
    spelling = dict(zip("BPT", words.split(), strict=True))
    return [between.join(map(spelling.get, shoe)) for shoe in RESULTS]


def hand(cards, between=" ", show=str):
    return between.join(map(show, cards))


def three(cards, show=str, none=""):
    return ",".join([*map(show, cards), none][:3])


def rows(header, row):
    return "\n".join([header, *(row(s, n, coup) for s, n, coup in COUPS)]) + "\n"


def blocks(line, heading=""):
    return "\n".join(
        heading.format(s) + "".join(line(n, coup) + "\n" for n, coup in enumerate(shoe, 1))
        for s, shoe in enumerate(SHOES, 1)
    )


def value(card):
    return str(card.value)


def rank_number(card):
    return str("A23456789TJQK".index(card.rank) + 1)


def fields(coup):
    hands = {side: list(map(str, getattr(coup, side).cards)) for side in ("player", "banker")}
    return hands | {"winner": coup.winner}


@pytest.fixture
def read(rule_file):
    def read(content, name="record.txt", **options):
        return baccarat.read_record(rule_file(content, name), **options)

    return read


def results(shoes):
    return [baccarat.build_roads(shoe).results for shoe in shoes]


PLAIN_TABLE = rows("shoe,result", lambda s, n, c: f"{s},{c.winner}")
RESULTS_ONLY = {
    "a shoe on each line": "\n".join(RESULTS),
    "words": "\n".join(spelt("Banker Player Tie", ", ")),
    "a title": "My trip to the coast\n\n" + "\n".join(RESULTS),
    "wrapped": "\n\n".join("\n".join(r[n : n + 10] for n in range(0, 40, 10)) for r in RESULTS),
    "one a line": blocks(lambda n, c: c.winner),
    "numbered": blocks(lambda n, c: f"{n}. {c.winner.title()} wins"),
    "headings": blocks(lambda n, c: c.winner[0], "=== Shoe #{} ===\n"),
    "headings in line": "\n".join(f"Shoe {n}: {r}" for n, r in enumerate(RESULTS, 1)),
    "table": PLAIN_TABLE,
    "title and empty rows": "Results\n\n" + PLAIN_TABLE.replace("\n", "\n,\n"),
    "tabs": PLAIN_TABLE.replace(",", "\t").upper(),
    "spaces": PLAIN_TABLE.replace(",", "   "),
    "markdown": rows("| Shoe | Winner |\n|---|---|", lambda s, n, c: f"| {s} | {c.winner} |"),
    "own bets": rows("Hand;Bet;Winner;Result", lambda s, n, c: f"{n};B;{c.winner};lose"),
    "merged cells": rows("Shoe,Who", lambda s, n, c: f"{s if n == 1 else ''},{c.winner}"),
    "no headings": rows("", lambda s, n, c: f"2026-01-0{s},{n},{c.winner[0]}"),
    "marks": rows(
        "shoe,player,banker,tie",
        lambda s, n, c: ",".join(
            [str(s), *(str(int(c.winner == w)) for w in ("player", "banker", "tie"))]
        ),
    ),
    "totals": rows("shoe,player,banker", lambda s, n, c: f"{s},{c.player.total},{c.banker.total}"),
    "mixed tables": "table,result\n"
    + "".join(f"a,{a}\nb,{b}\n" for a, b in zip(*RESULTS, strict=True)),
    "newest first": "shoe,round,result\n"
    + "".join(f"{s},{n},{c.winner}\n" for s, n, c in COUPS[::-1]),
    "a shoe in each column": "Shoe 1,Shoe 2\n"
    + "".join(f"{a},{b}\n" for a, b in zip(*RESULTS, strict=True)),
    "a shoe in each cell": "id,results\n" + "".join(f"{n},{r}\n" for n, r in enumerate(RESULTS)),
    "remarks": "\n".join(f"Shoe {n} (by the door): {r}" for n, r in enumerate(RESULTS, 1)),
    "reused numbers": rows("Shoe,#,Result", lambda s, n, c: f"1,{n},{c.winner}"),
    "JSON columns": json.dumps({"shoe": [s for s, *_ in COUPS], "result": list("".join(RESULTS))}),
    "JSON runs": json.dumps(RESULTS),
    "JSON lists": json.dumps(list(map(list, RESULTS)), indent=1),
    "JSON by name": json.dumps({"first": RESULTS[0], "second": RESULTS[1]}),
    "JSON wrapped": json.dumps(
        {"data": {"shoes": [{"id": r[:5], "results": list(r)} for r in RESULTS]}}
    ),
}
WITH_CARDS = {
    "hands": rows(
        "Shoe,Player Hand,Banker Hand,Outcome,Dealer",
        lambda s, n, c: (
            f'{s},"{hand(c.player.cards, ",")}",{hand(c.banker.cards, "-")},{c.winner},Al'
        ),
    ),
    "columns": rows(
        "shoe_no,P1,P2,P3,B1,B2,B3",
        lambda s, n, c: f"{s},{three(c.player.cards)},{three(c.banker.cards)}",
    ),
    "numbers with 0 for none": rows(
        "shoe,p1,p2,p3,b1,b2,b3,winner",
        lambda s, n, c: (
            f"{s},{three(c.player.cards, rank_number, '0')},"
            f"{three(c.banker.cards, rank_number, '0')},{c.winner}"
        ),
    ),
    "Banker first, no headings": blocks(
        lambda n, c: (
            f"{three(c.banker.cards, value, '-')},{three(c.player.cards, value, '-')},{c.winner}"
        ),
        "Shoe {}\n",
    ),
    "dealing order": rows("shoe,cards", lambda s, n, c: f"{s},{hand(c.cards)}"),
    "dealing order in text": blocks(lambda n, c: f"{hand(c.cards)} {c.winner}"),
    "no suits": blocks(lambda n, c: f"{hand(c.cards, show=lambda k: k.rank)} {c.winner[0]}"),
    "slashes": blocks(lambda n, c: f"{hand(c.player.cards)} / {hand(c.banker.cards)}"),
    "labelled": blocks(
        lambda n, c: (
            f"Hand {n}: Player: {hand(c.player.cards)} ({c.player.total}) "
            f"Banker: {hand(c.banker.cards)} ({c.banker.total}) -> {c.winner.title()} wins"
        )
    ),
    "JSON": json.dumps({"shoes": [{"hands": list(map(fields, shoe))} for shoe in SHOES]}),
    "JSON Lines": "".join(json.dumps({"shoeId": s, **fields(c)}) + "\n" for s, n, c in COUPS),
    "nested JSON": json.dumps(
        [
            {"shoe": s, "result": c.winner}
            | {
                side: {
                    "cards": [{"rank": k.rank, "suit": k.suit} for k in h.cards],
                    "score": h.total,
                }
                for side, h in (("player", c.player), ("banker", c.banker))
            }
            for s, n, c in COUPS
        ]
    ),
}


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
        ("Ｂ Ｐ Ｔ", "utf-8-sig"),  # noqa: RUF001
    ],
)
def test_languages_and_encodings(read, words, encoding):
    assert results(read("\r\n".join(spelt(words, " ")).encode(encoding))) == RESULTS


def workbook(*sheets):
    book, data = openpyxl.Workbook(), io.BytesIO()
    book.active["A1"] = "Notes to myself"
    for lines in sheets:
        sheet = book.create_sheet()
        for line in lines:
            sheet.append(line)
    book.save(data)
    return data.getvalue()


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
