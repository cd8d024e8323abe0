"""The table as a program drives it. The money is kept a second time, here, in cents."""

import copy
import dataclasses
import decimal
import enum
import json
import pickle
import random
from decimal import Decimal

import numpy as np
import pytest

import baccarat

SHORT = {"decks": 1}  # a shoe of about seven coups
NAMES = [
    "ana",
    "Ana",
    "ana ",
    "007",
    "7",
    "9" * 300,
    "9" * 301,
    "e\u0301",
    "é",
    "\u200b",
    "Guest 1",
]


def through_json(table):
    return baccarat.restore_table(json.loads(json.dumps(table.to_dict(), sort_keys=True)))


def shoes_of(table, count, between=lambda table: table):
    shoes = []
    while len(shoes) < count:
        dealt, table = between(table).deal()
        shoes += [dealt.coups] * dealt.shoe_finished
    return shoes


def pays(bet, stake, winner):
    """The win or loss and its commission, in cents: 8 to 1 on Tie, 5% rounded up on Banker."""
    if bet == winner:
        return 8 * stake if bet == "tie" else stake, -(-stake // 20) if bet == "banker" else 0
    return 0 if winner == "tie" else -stake, 0


@pytest.mark.parametrize("seats", [7, 14])
@pytest.mark.parametrize("markers", [False, True])
def test_random_play_keeps_the_same_money_as_a_ledger(markers, seats):
    chance = random.Random(seats + markers)
    table = baccarat.new_table(SHORT, seats=seats, markers=markers, buy_in=50, seed=1)
    ledger = {}

    def collect():
        owing = {name: each["owed"] for name, each in ledger.items() if each["owed"]}
        for each in ledger.values():
            each["balance"] -= each["owed"]
            each["owed"] = 0
        return owing

    for _ in range(1200):
        name, bet = chance.choice(NAMES), chance.choice(["player", "banker", "banker", "tie"])
        own, luck = ledger.get(name), chance.random()
        if own is None and len(ledger) == seats:
            with pytest.raises(baccarat.IllegalActionError, match="seats are taken"):
                table.sit(name)
        elif own is None:
            table = table.sit(name)
            ledger[name] = {"balance": 5000, "owed": 0, "in": 5000, "bets": {}}
        elif (available := own["balance"] - own["owed"]) < 100:
            table = table.buy_in(name, 20)
            own["balance"] += 2000
            own["in"] += 2000
        elif luck < 0.55:
            stake = chance.choice([available, chance.randrange(100, 3000)])
            if sum((bets := own["bets"] | {bet: stake}).values()) > available:
                with pytest.raises(baccarat.IllegalActionError, match="more than your balance"):
                    table.bet(name, bet, Decimal(stake) / 100)
            else:
                table, own["bets"] = table.bet(name, bet[0], Decimal(stake) / 100), bets
        elif luck < 0.6:
            table = table.take_back(name, bet.upper())
            own["bets"].pop(bet, None)
        elif luck < 0.63:
            table, own["bets"] = table.take_back(name), {}
        elif luck < 0.67:
            seat, table = table.leave(name)
            assert (seat.name, seat.owed, seat.bets) == (name, 0, {})
            assert (100 * seat.balance, 100 * seat.net) == (available, available - own["in"])
            del ledger[name]
        elif luck < 0.69:
            table = table.new_shoe()
            collect()
        elif luck < 0.75:
            table, before = through_json(table), table
            assert (table, hash(table)) == (before, hash(before))
        else:
            dealt, table = table.deal()
            nets = {}
            for player, each in ledger.items():
                for bet, stake in each["bets"].items():
                    won, commission = pays(bet, stake, dealt.coup.winner)
                    each["balance"] += won if markers else won - commission
                    each["owed"] += commission * markers
                    nets.setdefault(player, []).append((bet, won - commission))
                each["bets"] = {}
            paid = dealt.settlements.items()
            assert {n: [(s.bet, 100 * s.net) for s in each] for n, each in paid} == nets
            collected = {name: 100 * owed for name, owed in dealt.markers_collected.items()}
            assert collected == (collect() if dealt.shoe_finished else {})
        assert ledger == {
            name: {
                "balance": 100 * seat.balance,
                "owed": 100 * seat.owed,
                "in": 100 * seat.bought_in,
                "bets": {bet: 100 * stake for bet, stake in seat.bets.items()},
            }
            for name, seat in table.seats.items()
        }
    assert table.shoe_number > 20


@pytest.mark.parametrize("seed", [0, 7])
def test_a_seed_gives_the_shoes_of_the_terminal_whoever_comes_and_goes(seed, cli, tmp_path):
    cli("play", "--seed", seed, "--save", tmp_path / "visit.txt", typed="watch 99\n" * 8)
    recorded = baccarat.read_record(tmp_path / "visit.txt")[:3]
    played = [[(coup.player, coup.banker) for coup in shoe.coups] for shoe in recorded]
    for between in (lambda t: t, through_json, lambda t: t.sit("ana").leave("ana")[1]):
        shoes = shoes_of(baccarat.new_table(seed=seed), 3, between)
        assert [[(c.player.cards, c.banker.cards) for c in shoe] for shoe in shoes] == played
    assert shoes[0] == tuple(baccarat.new_shoe(seed=seed).coups())
    assert shoes_of(baccarat.new_table(seed=seed).new_shoe(), 2) == shoes[1:]


@pytest.mark.parametrize("between", [lambda table: table, through_json], ids=["kept", "restored"])
def test_an_unseeded_tables_next_shoe_does_not_follow_from_this_one(between):
    table = baccarat.new_table(SHORT)
    one, other = (shoes_of(table, 2, between) for _ in range(2))
    assert one[0] == other[0]
    assert one[1] != other[1]


def test_the_end_of_a_shoe_is_told_as_data_and_in_words():
    shoe, table = baccarat.new_shoe(seed=7), baccarat.new_table(markers=True, seed=7).sit("ana")
    coups, told = tuple(shoe.coups()), []
    for number in range(len(coups)):
        assert (table.shoe_number, table.coups) == (1, coups[:number])
        assert table.cards_left == shoe.cards_left
        dealt, table = table.bet("ana", "banker", 20).deal()
        told.append((dealt.cut_card_shown, dealt.shoe_finished))
        shoe = shoe.deal()[1]
    assert told == [(False, False)] * (len(coups) - 2) + [(True, False), (False, True)]
    wins = [coup.winner for coup in coups].count("banker")  # each owes 5% of 20
    assert (dealt.coups, dealt.markers_collected) == (coups, {"ana": wins})
    assert dealt.announcements[1:3] == (
        f"That was the last coup of shoe 1 ({len(coups)} coups).",
        f"ana: Markers collected: {wins}.00 in commission.",
    )
    assert dealt.announcements[3].startswith("Shoe 2 is shuffled and cut.")
    assert (table.shoe_number, table.coups) == (2, ())


def test_a_table_never_changes():
    table = baccarat.new_table(seed=7).sit("ana").bet("ana", "tie", 5)
    before = table.to_dict()
    table.deal(), table.new_shoe(), table.leave("ana"), table.sit("bo"), table.take_back("ana")
    table.seat("ana").bets.clear(), table.seats.clear(), table.to_dict()["players"].clear()
    assert table.to_dict() == before
    assert table == copy.deepcopy(table) == pickle.loads(pickle.dumps(table))
    assert table not in (table.deal()[1], table.take_back("ana"), before)
    with pytest.raises(AttributeError):
        table.rules = None


def reachable(value):
    yield value
    if isinstance(value, dict | tuple):
        for item in value.values() if isinstance(value, dict) else value:
            yield from reachable(item)
    elif isinstance(value, baccarat.Table | baccarat.Seat | baccarat.Dealt):
        for name in dir(value):
            if not name.startswith("_"):
                yield from reachable(getattr(value, name))


def test_nothing_public_gives_away_the_seed_or_the_cards_to_come():
    seed = 123456789123456789
    table, seen = baccarat.new_table(SHORT, seed=seed).sit("ana"), set()
    assert not dataclasses.is_dataclass(table)
    while table.shoe_number == 1:
        dealt, table = table.bet("ana", "banker", 1).deal()
        seen |= set(dealt.coup.cards)
        found = list(reachable((dealt, table)))
        assert {each for each in found if isinstance(each, baccarat.Card)} == seen
        assert not any(isinstance(each, baccarat.Shoe) for each in found)
        assert not any(each in repr(found) for each in (str(seed), table.to_dict()["shoe"]["seed"]))


def test_a_callers_decimal_context_rounds_nothing():
    with decimal.localcontext(prec=3, traps=[decimal.Inexact]):
        table = baccarat.new_table({"limits": {"minimum": "1.23"}}, seed=7).sit("ana", "1234.56")
        table = through_json(table.bet("ana", "player", "100.01")).deal()[1]  # Player wins
        seats = table.seat("ana"), table.leave("ana")[0]
    assert {(str(seat.balance), str(seat.net)) for seat in seats} == {("1334.57", "100.01")}


def test_numpys_values_floats_and_kinds_of_text_will_do():
    name = enum.Enum("Name", {"ANA": "ana"}, type=str).ANA
    table = baccarat.new_table(
        seats=np.int64(14), markers=np.True_, buy_in=np.float32(50), seed=np.uint8(7)
    )
    table = table.sit(name).bet(np.str_("ana"), table.rules.bets[0], 2.1)
    plain = baccarat.new_table(seats=14, markers=True, buy_in=50, seed=7)
    assert repr(table.to_dict()) == repr(plain.sit("ana").bet("ana", "player", "2.10").to_dict())


def seated(count, **options):
    table = baccarat.new_table(**options)
    for number in range(count):
        table = table.sit(str(number))
    return table


MALFORMED, ILLEGAL = baccarat.MalformedInputError, baccarat.IllegalActionError
SLIPS = [
    (lambda t: t.sit("0"), ILLEGAL, "already have a seat"),
    (lambda t: t.sit(42), MALFORMED, r"not the int '42'. For an id, give str\(id\)"),
    (lambda t: t.sit(None), MALFORMED, r"is text, not the NoneType 'None'\.$"),
    (lambda t: t.sit(""), MALFORMED, "one or more"),
    (lambda t: t.sit("\ud83d\ude00"), MALFORMED, "whole characters"),
    (lambda t: t.sit("bo", 0), MALFORMED, "buy-in '0' is zero"),
    (lambda t: t.sit("bo", 0.5), ILLEGAL, "below the smallest bet"),
    (lambda t: t.seat("bo"), ILLEGAL, "Nobody called 'bo'"),
    (lambda t: t.bet("0", "banker", 0.1 + 0.2), MALFORMED, "too many decimal places"),
    (lambda t: t.bet("0", "banker", 0.5), ILLEGAL, "below the minimum"),
    (lambda t: t.bet("0", 10, "banker"), MALFORMED, "Unknown bet '10'"),
    (lambda t: t.take_back("0", "bankr"), MALFORMED, "Did you mean 'banker'"),
    (lambda t: t.buy_in("0"), ILLEGAL, "once you have run out"),
    (lambda _: seated(8), ILLEGAL, r"All 7 seats are taken.*new_table\(seats=14\)"),
    (lambda _: seated(15, seats=14), ILLEGAL, r"All 14 seats are taken\. You may watch\.$"),
    (lambda _: seated(0, seats=8), MALFORMED, "7 or 14 seats, not '8'"),
    (lambda _: seated(0, markers="no"), MALFORMED, "True or False"),
    (lambda _: seated(0, seed=-1), MALFORMED, "A seed is a whole number"),
    (lambda _: baccarat.Table("ez"), MALFORMED, "new_table"),
]


@pytest.mark.parametrize(("slip", "error", "words"), SLIPS)
def test_a_slip_is_told_its_cause(slip, error, words):
    with pytest.raises(error, match=words):
        slip(seated(1))


SOUND_CALLS = {
    "seat": ["0"],
    "sit": ["bo", 10],
    "bet": ["0", "banker", 1],
    "take_back": ["0", "banker"],
    "buy_in": ["0", 10],
    "leave": ["0"],
    "new_table": ["ez", 7, True, 10, 1],
}
JUNK = [-1, float("nan"), b"0", [None], {1: 2}, object(), print, np.zeros(2)]


@pytest.mark.parametrize("name", SOUND_CALLS)
def test_junk_in_any_argument_is_refused_with_our_error(name):
    def new_table(rules, seats, markers, buy_in, seed):
        baccarat.new_table(rules, seats=seats, markers=markers, buy_in=buy_in, seed=seed)

    broke = seated(1, seed=7).bet("0", "banker", 1000).deal()[1]  # Player wins
    call = getattr(broke if name == "buy_in" else seated(1), name, new_table)
    call(*(sound := SOUND_CALLS[name]))
    for place in range(len(sound)):
        for junk in JUNK:
            with pytest.raises(MALFORMED):
                call(*sound[:place], junk, *sound[place + 1 :])
