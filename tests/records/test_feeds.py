"""JSON, as live casinos and data sets give it."""

import json

import pytest
from record_forms import COUPS, RESULTS, results

import baccarat

ALL = "".join(RESULTS)


def names(cards):
    return list(map(str, cards))


LIVE = {
    "a summary": {
        "stats": {"playerWins": 3, "bankerWins": 9, "last": {"winner": "Tie"}},
        "seats": [{"name": "Al"}] * 99,
        "beads": [{"winner": c.winner} for *_, c in COUPS],
    },
    "pairs of hands": {"deals": [[names(h.cards) for h in c[:2]] for *_, c in COUPS]},
    "hands beside a winner": [
        {"won": c.winner, "hands": [names(c.banker.cards), names(c.player.cards)]}
        for *_, c in COUPS
    ],
    "rows": [[c.winner, c.player.total, c.banker.total] for *_, c in COUPS],
    "a list of counts too": {
        "overview": [{"winner": side, "seen": 3} for side in "BPT"],
        "log": [{"winner": c.winner, "p": c.player.total, "b": c.banker.total} for *_, c in COUPS],
    },
    "a Big Road too": {
        "bigRoad": [{"x": n, "winner": r} for n, r in enumerate(ALL.replace("T", ""))],
        "results": list(ALL),
    },
    "newest first, by seconds": [
        {"ts": 1_772_652_750 - n, "winner": r} for n, r in enumerate(ALL[::-1])
    ],
    "newest first, by id": [{"id": 900 - n, "winner": r} for n, r in enumerate(ALL[::-1])],
    "keyed by id": {f"-N{s}x{n}": {"winner": c.winner} for s, n, c in COUPS},
}


@pytest.mark.parametrize("form", LIVE)
def test_live_casinos_and_data_sets(read, form):
    shoes = read(json.dumps(LIVE[form]))
    assert (results(shoes), baccarat.audit(shoes).faults) == ([ALL], ())


def test_packets_that_repeat_the_shoe_so_far(read):
    coups = [{"winner": c.winner} for *_, c in COUPS]
    packets = (f"[12:{n:02}:00] {json.dumps({'history': coups[:n]})}" for n in (2, 3, 3, 40))
    assert results(read("\n".join(packets))) == RESULTS[:1]


def test_json_in_a_markdown_fence(rule_file):
    text = f"Here it is:\n```json\n{json.dumps(LIVE['a summary'], indent=1)}\n```\n"
    found = baccarat.audit(rule_file(text, "a.txt"))
    assert found.coups == 80
    assert found.unused == ("stats", "seats")
    assert "a Markdown fence: line 2" in " ".join(found.reading)


@pytest.mark.parametrize("keys", [("Speed A", "Speed B"), ("shoe_a", "shoe_b"), ("A", "B")])
@pytest.mark.parametrize("coup", [str, lambda result: {"winner": result}], ids=["plain", "keyed"])
def test_a_list_for_each_table(read, keys, coup):
    shoes = read(json.dumps({key: [*map(coup, r)] for key, r in zip(keys, RESULTS, strict=True)}))
    assert (results(shoes), tuple(shoe.name for shoe in shoes)) == (RESULTS, keys)


def test_a_list_of_guesses_is_no_table(read):
    text = json.dumps({"predicted": list(RESULTS[1]), "seen": list(RESULTS[0])})
    assert results(read(text)) == RESULTS[:1]


def test_one_table_can_be_chosen(read):
    tables = {"east": RESULTS[0], "west": RESULTS[1]}
    text = json.dumps({key: [{"winner": r} for r in shoe] for key, shoe in tables.items()})
    assert results(read(text, columns={"result": "west.winner"})) == RESULTS[1:]


def test_packets_from_two_tables_in_turn(read):
    packets = (
        json.dumps({"table": name, "history": list(shoe[:n])})
        for n in range(1, 41)
        for name, shoe in zip("xy", RESULTS, strict=True)
    )
    assert results(read("\n".join(packets))) == RESULTS


def test_packets_of_the_last_ten_coups(read):
    coups = [{"round": n, "winner": r} for n, r in enumerate(RESULTS[0], 1)]
    packets = (json.dumps({"history": coups[:n][-10:]}) for n in range(1, 41))
    assert results(read("\n".join(packets))) == RESULTS[:1]


@pytest.mark.parametrize(
    "line", [list, lambda shoe: {"results": list(shoe)}], ids=["bare", "keyed"]
)
def test_a_shoe_on_each_line_may_be_the_same_shoe(read, line):
    assert results(read(f"{json.dumps(line(RESULTS[0]))}\n" * 2)) == RESULTS[:1] * 2


def test_events_that_are_not_coups(read):
    events = [{"event": "shoe_start"}, {"event": "bet"}, {"event": "result", "winner": "B"}] * 2
    assert results(read("\n".join(map(json.dumps, events)))) == ["B", "B"]


@pytest.mark.parametrize(
    ("value", "unused"),
    [
        ([{"rank": "T", "winner": r} for r in "BP"], ("rank",)),
        ([["winner"], ["B", "Al"], ["P", "Bo"]], ("[1]",)),
        ([["winner", "winner"], ["B", "Al"], ["P", "Bo"]], ("[1]",)),
        ({"columns": ["winner"], "index": [0, 1], "data": [["B"], ["P"]]}, ("index",)),
        ({"totals": {"Banker": 1, "Player": 1}, "beads": ["B", "P"]}, ("totals",)),
    ],
)
def test_what_lies_beside_the_results_is_named(read, rule_file, value, unused):
    assert results(read(json.dumps(value))) == ["BP"]
    assert baccarat.audit(rule_file(json.dumps(value))).unused == unused


@pytest.mark.parametrize("fence", ["~~~json\n{}\n~~~", "```json {} ```"])
def test_other_fences(read, fence):
    assert results(read(fence.format(json.dumps(LIVE["rows"])))) == [ALL]
