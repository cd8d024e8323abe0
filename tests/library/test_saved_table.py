"""A program's saved table: it opens in every later version, and damage to it is named."""

import copy
import json
from decimal import Decimal

import pytest
from support import HARBOUR

import baccarat

# Never edit this: programs have files like it. A new version of the format gets a literal too.
VERSION_1 = r"""
{"format": "baccarat table", "version": 1, "seats": 14, "markers": true, "buy_in": "500.00",
 "seeded": true, "shoe": {"number": 3, "seed": "7", "coups": 2},
 "players": [
  {"name": "ana", "seat": 1, "balance": "520.00", "owed": "1.00", "bought_in": "500.00",
   "bets": [{"bet": "tie", "stake": "5.00"}, {"bet": "banker", "stake": "40.00"}]},
  {"name": "80351110224678912", "seat": 9, "balance": "0.00", "owed": "0.00",
   "bought_in": "75.50", "bets": []}],
 "rules": "{\"format\":1,\"name\":\"Club\",\"decks\":8,
\"shoe\":{\"burn\":true,\"cut_card\":14,\"ending\":\"default\"},
\"limits\":{\"minimum\":\"5.00\",\"maximum\":\"500.00\"},
\"rounding\":{\"commission_up_to\":\"0.25\",\"payout_down_to\":\"0.01\"},
\"tableau\":{\"player_draws_on\":[0,1,2,3,4,5],\"banker_draws_on\":[0,1,2,3,4,5],
\"banker_draws_against\":{\"0\":[0,1,2,3,4,5,6,7,8,9],\"1\":[0,1,2,3,4,5,6,7,8,9],
\"2\":[0,1,2,3,4,5,6,7,8,9],\"3\":[0,1,2,3,4,5,6,7,9],\"4\":[2,3,4,5,6,7],\"5\":[4,5,6,7],
\"6\":[6,7],\"7\":[]}},
\"bets\":{\"banker\":{\"label\":\"Banker\",\"aliases\":[],\"commission\":\"5%\",
\"lines\":[{\"winner\":\"banker\",\"pays\":\"1:1\"},{\"winner\":\"tie\",\"pays\":\"push\"}]},
\"tie\":{\"label\":\"Tie\",\"aliases\":[],\"commission\":\"0%\",
\"lines\":[{\"winner\":\"tie\",\"pays\":\"9:1\"}]}}}"}
"""
SAVED = json.loads(VERSION_1.replace("\n", ""))
GONE = object()


def test_a_table_of_the_first_version_opens_and_plays_on():
    table, coups = baccarat.restore_table(SAVED), tuple(baccarat.new_shoe(seed=7).coups())
    assert (table.rules.name, table.shoe_number, table.coups) == ("Club", 3, coups[:2])
    assert [(s.name, s.number, s.balance, s.owed, s.net, s.bets) for s in table.seats.values()] == [
        ("ana", 1, 520, 1, 19, {"tie": 5, "banker": 40}),
        ("80351110224678912", 9, 0, 0, Decimal("-75.50"), {}),
    ]
    assert table.buy_in("80351110224678912").seat("80351110224678912").balance == 500
    dealt, table = table.deal()
    balance, owed = {"banker": (555, 3), "player": (475, 1), "tie": (565, 1)}[coups[2].winner]
    seat = table.seat("ana")
    assert (dealt.coup, seat.balance, seat.owed) == (coups[2], balance, owed)
    second = baccarat.new_table(seed=7).new_shoe()
    assert table.new_shoe().deal()[0].coup == second.deal()[0].coup


def test_the_format_does_not_change_without_a_new_version():
    any_spelling = {"rules": ""}
    assert baccarat.restore_table(SAVED).to_dict() | any_spelling == SAVED | any_spelling


def test_the_saved_data_needs_no_rule_file_and_no_order_of_keys(rule_file):
    path = rule_file(HARBOUR.read_bytes())
    table = baccarat.new_table(path).sit("澳门")
    path.unlink()
    text = json.dumps(table.to_dict(), sort_keys=True)
    assert json.loads(text) == table.to_dict()
    assert baccarat.restore_table(json.loads(text)).rules == baccarat.load_rules(HARBOUR)


def test_a_balance_may_outgrow_the_largest_buy_in():
    rules = {"limits": {"minimum": 10**8, "maximum": 10**9}}
    table = baccarat.new_table(rules, seed=7).sit("ana").bet("ana", "player", 10**9).deal()[1]
    assert baccarat.restore_table(table.to_dict()).seat("ana").balance == 2 * 10**9  # Player won


def changed(data, path, value):
    data = inner = copy.deepcopy(data)
    for key in path[:-1]:
        inner = inner[key]
    if value is GONE:
        del inner[path[-1]]
    else:
        inner[path[-1]] = value
    return data


DAMAGE = [
    (("version",), GONE, "'version' is missing"),
    (("version",), 0, "version: This should be at least 1"),
    (("version",), True, "version: This should be a whole number"),
    (("notes",), "", "notes: "),
    (("seats",), 8, "7 or 14 seats"),
    (("seats",), 7, "players.1: Seat 9 is not free"),
    (("markers",), False, "players.0: Commission is owed"),
    (("buy_in",), "1.00", "below the smallest bet"),
    (("rules",), str(HARBOUR), "rules: "),
    (("rules",), "ez", "rules: This should be whole rules"),
    (("rules",), "[" * 10**5, "rules: This should be whole rules"),
    (("rules",), SAVED["rules"][:-9], "rules: This should be whole rules"),
    (("rules",), SAVED["rules"].replace('"decks":8', '"decks":99'), "rules: decks: "),
    (("shoe", "number"), 0, "shoe.number: "),
    (("shoe", "seed"), str(2**256), r"shoe.seed: [^\d]*2\^256\.$"),
    (("shoe", "seed"), "7" * 10**6, "shoe.seed: "),
    (("shoe", "coups"), 0, "players.0: Commission is owed"),
    (("shoe", "coups"), len(list(baccarat.new_shoe(seed=7).coups())), "shoe.coups: .* is over"),
    (("shoe", "coups"), 10**30, "shoe.coups: .* is over"),
    (("players",), SAVED["players"] * 8, "players: This takes up to 14"),
    (("players", 1, "name"), "ana", "players.1: 'ana' has two seats"),
    (("players", 1, "name"), "", "players.1.name: "),
    (("players", 1, "seat"), 1, "players.1: Seat 1 is not free"),
    (("players", 1, "bought_in"), "0.00", "players.1: The player never bought in"),
    (("players", 1, "owed"), "0.01", "players.1: .* more than the balance"),
    (("players", 0, "balance"), "45.00", "players.0: A stake of 45.00 is more than"),
    *[
        (("players", 0, "balance"), text, "players.0.balance: This should be money")
        for text in ("NaN", "-1.00", "1e999999999", "520.001", "520.00\n", "9" * 99 + ".00")
    ],
    (("players", 0, "bets", 0, "bet"), "banker", "players.0: Banker is named twice"),
    (("players", 0, "bets", 0, "bet"), "lucky", "players.0: Unknown bet 'lucky'"),
    (("players", 0, "bets", 0, "stake"), "4.99", "players.0: .* below the minimum"),
]


@pytest.mark.parametrize(("path", "value", "cause"), DAMAGE, ids=range(len(DAMAGE)))
def test_damage_is_named(path, value, cause):
    with pytest.raises(baccarat.MalformedInputError, match=cause) as caught:
        baccarat.restore_table(changed(SAVED, path, value))
    assert caught.value.id == "damaged-table"


@pytest.mark.parametrize(
    ("data", "id", "cure"),
    [
        (None, "not-a-saved-table", "to_dict"),
        (VERSION_1, "not-a-saved-table", "json.loads"),
        (baccarat.load_rules().to_dict(), "not-a-saved-table", "Table.to_dict"),
        ({"format": "baccarat table", "version": 2}, "table-too-new", "version 2 .* Upgrade"),
    ],
    ids=["nothing", "text", "rules", "later"],
)
def test_what_is_not_a_table_of_ours_is_told_apart(data, id, cure):
    with pytest.raises(baccarat.MalformedInputError, match=cure) as caught:
        baccarat.restore_table(data)
    assert caught.value.id == id


def places(data, path=()):
    if isinstance(data, dict | list):
        for key, value in data.items() if isinstance(data, dict) else enumerate(data):
            yield (*path, key), value
            yield from places(value, (*path, key))


def test_any_key_that_is_lost_or_of_another_type_is_refused():
    for path, value in places(SAVED):
        others = [
            each for each in (None, True, 1, 1.0, "1", [], {}) if type(each) is not type(value)
        ]
        for other in others + [GONE] * isinstance(path[-1], str):
            with pytest.raises(baccarat.MalformedInputError):
                baccarat.restore_table(changed(SAVED, path, other))


def test_changed_rules_are_refused_or_give_a_table_that_plays():
    rules, refused = json.loads(SAVED["rules"]), []
    for path, _ in places(rules):
        for other in (GONE, None, -1, 1.5, "zz", [], {}):
            text = json.dumps(changed(rules, path, other))
            try:
                table = baccarat.restore_table(SAVED | {"rules": text})
            except baccarat.MalformedInputError:
                refused.append(path)
            else:
                assert baccarat.restore_table(table.take_back("ana").deal()[1].to_dict()).coups
    assert set(refused) == {path for path, _ in places(rules)}
