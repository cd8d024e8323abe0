"""A long file is decoded and checked in arrays, with the answers that a coup at a time gives."""

import csv
import io
import json
import random
from itertools import count, islice

import pytest
from record_forms import hand, sheet_of

import baccarat
from baccarat import Card, MalformedInputError, RecordedCoup, RecordedShoe
from baccarat.records.checks import coup_faults
from baccarat.records.reading import arrays, decode
from baccarat.records.reading.reading import Reading
from baccarat.records.reading.record import read_entries
from baccarat.records.reading.sources import delimited, text

TABLEAU = baccarat.load_rules().tableau
DEALT = (
    (s, n, coup) for s in count(1) for n, coup in enumerate(baccarat.new_shoe(seed=s).coups(), 1)
)
COUPS = list(islice(DEALT, 4000))
SPELLINGS = {
    "plain": hand,
    "quoted": lambda cards: hand(cards, ","),
    "symbols": lambda cards: hand(cards).replace("T", "10").replace("s", "♠"),
    "run together": lambda cards: hand(cards, ""),
}


@pytest.fixture
def in_arrays(monkeypatch):
    """Whether each attempt to read rows in bulk succeeded."""
    taken, columns_in = [], arrays.columns_in

    def watched(*arguments):
        taken.append(columns := columns_in(*arguments))
        return columns

    monkeypatch.setattr(arrays, "columns_in", watched)
    return taken


def table(spell):
    return [["shoe", "hand", "player", "banker", "p_total", "b_total", "winner", "note"]] + [
        [s, n, spell(c.player.cards), spell(c.banker.cards), c[0].total, c[1].total, c.winner, 'a"']
        for s, n, c in COUPS
    ]


def written(rows):
    csv.writer(file := io.StringIO()).writerows(rows)
    return file.getvalue()


@pytest.mark.parametrize("spelling", SPELLINGS)
def test_arrays_give_the_coups_that_were_dealt(read, in_arrays, spelling):
    shoes = read(written(table(SPELLINGS[spelling])), "a.csv")
    assert in_arrays[0]
    assert [(int(shoe.name), *coup[:5]) for shoe in shoes for coup in shoe.coups] == [
        (s, c.winner, c.player.cards, c.banker.cards, c.player.total, c.banker.total)
        for s, _, c in COUPS
    ]


@pytest.mark.parametrize("uneven", [False, True])
def test_faults_deep_in_a_file_have_their_lines(rule_file, in_arrays, uneven):
    rows = table(hand)
    rows[3500][4], rows[3600][2], rows[3700][6] = (rows[3500][4] + 1) % 10, "Kx 5d", "bankr"
    rows[3900] += ["stray"] * uneven
    found = baccarat.audit(rule_file(written(rows), "a.csv"))
    assert bool(in_arrays[0]) != uneven
    assert [(f.shoe, f.coup, f.kind) for f in found.faults] == [
        (*rows[3500][:2], "wrong-total"),
        (*rows[3600][:2], "unreadable"),
        (*rows[3700][:2], "unreadable"),
    ]
    assert [fault.message[:10] for fault in found.faults[1:]] == ["Line 3,601", "Line 3,701"]
    assert found.unused == ("note", "column 9")[: 1 + uneven]


def test_blank_lines_between_shoes_keep_the_lines_numbers(rule_file, in_arrays):
    rows = [each for row in table(hand) for each in ([[], row] if row[1] == 1 else [row])]
    rows[-1][6] = "bankr"
    found = baccarat.audit(rule_file(written(rows), "a.csv"))
    assert in_arrays[0]
    assert found.coups == len(COUPS) - 1
    assert [fault.message[:10] for fault in found.faults] == [f"Line {len(rows):,}"]


def spoil(rng, cell):
    slips = ["", f" {cell}", f"  {cell}", f"{cell} ", cell.replace(" ", "  "), "0001"]
    return rng.choice([*slips, cell[:5], cell[:2], f"{cell} (7)", "#N/A", "24", f'"{cell}"'])


@pytest.mark.parametrize("seed", range(40))
def test_arrays_read_a_spoilt_table_just_as_csv_does(monkeypatch, in_arrays, seed):
    rng = random.Random(seed)
    spell, between = rng.choice([*SPELLINGS.values()]), rng.choice([";", "; ", "\t"])
    columns = sorted({*rng.sample(range(7), rng.randint(1, 6)), 6})
    rows = [[str(row[n]) for n in columns] for row in table(spell)[:400]]
    for row in rng.sample(rows[100:], 12):
        place = rng.randrange(len(row))
        row[place] = spoil(rng, row[place])
    data = "".join(between.join(row) + "\n" * rng.choice([1] * 50 + [2]) for row in rows).encode()
    monkeypatch.setattr(text, "_BLOCK", rng.choice([30, 400]))
    monkeypatch.setattr(decode, "_CHUNK", 7)

    def entries(long):
        monkeypatch.setattr(delimited, "_LONG", long)
        return [*read_entries(io.BytesIO(data), reading := Reading(TABLEAU))], reading.account()

    assert entries(long=1) == entries(long=10**6)
    assert any(in_arrays) or len(columns) < 3  # which may be read as plain text


def test_cards_in_the_middle_of_a_long_file_are_seen(rule_file):
    dealt = [[hand(c.player.cards), hand(c.banker.cards), c.winner] for *_, c in COUPS[:99]]
    bare = [["", "", "banker"]] * 9000
    found = baccarat.audit(rule_file(written([["uno", "dos", "winner"], *bare, *dealt, *bare])))
    assert found.coups_with_cards == 99


def test_a_long_key_is_not_copied_whole(rule_file):
    item = {"winner": "B", "k" * 9999: {"x": 1, "y": 2}}
    assert [len(key) for key in baccarat.audit(rule_file(json.dumps([item]))).unused] == [200, 200]


def test_the_audit_finds_just_what_the_scalar_checker_does():
    rng = random.Random(3)

    def coup():
        sizes = rng.choice([(0, 0), (2, 2), (2, 3), (3, 2), (3, 3)])
        hands = (tuple(Card(rng.choice("0A23456789TK")) for _ in range(size)) for size in sizes)
        totals = (rng.choice([None, rng.randrange(10)]) for _ in range(2))
        flags = (rng.choice([None, True, False]) for _ in range(3))
        return RecordedCoup(rng.choice(["banker", "player", "tie"]), *hands, *totals, *flags)

    coups = [coup() for _ in range(3000)]
    found = baccarat.audit(RecordedShoe(tuple(coups), marked=False))
    assert [(f.coup, f.kind) for f in found.faults] == [
        (n, kind) for n, each in enumerate(coups, 1) for kind, _ in coup_faults(each, TABLEAU)
    ]


def test_one_long_line_is_read_only_as_far_as_it_is_wanted():
    line = io.BytesIO(b"B" * 500_000 + b"X")
    first = list(islice(read_entries(line, Reading(TABLEAU)), 10_000))
    assert first[1:] == [RecordedCoup("banker")] * 9999


def test_a_heading_that_once_backtracked_for_good(read):
    with pytest.raises(MalformedInputError, match="Line 1"):
        read("Shoe 1 1-1-" + "11111-1-" * 22 + "11x\nB\n")


@pytest.mark.parametrize(
    ("rows", "strings", "cause"),
    [
        (
            '<row r="1"><c r="A1"><v>1</v></c><c r="XFD1"><v>1</v></c></row>'
            '<row r="6000"><c><v>1</v></c></row>',
            "",
            "spans 98,304,000 cells",
        ),
        ('<row><c t="s"><v>0</v></c></row>' * 1000, f"<si><t>{'B' * 100_000}</t></si>", "Unpacked"),
    ],
    ids=["a cell with no place", "one long text in many cells"],
)
def test_a_small_workbook_cannot_ask_for_gigabytes(read, rows, strings, cause):
    assert len(read(sheet_of('<row><c t="s"><v>0</v></c></row>', "<si><t>B</t></si>"))) == 1
    with pytest.raises(MalformedInputError, match=cause):
        read(sheet_of(rows, strings))
