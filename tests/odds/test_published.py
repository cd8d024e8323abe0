"""Figures published by Wizard of Odds and Eliot Jacobson, or enumerated apart from this package."""

from decimal import Decimal

import pytest
from support import HARBOUR, MISPRINT

import baccarat
from baccarat.game.rulefile import find_bet
from baccarat.odds.full_shoe import expected_cost

EDGES = [
    ("standard", "banker", 1.0579, 1.0558),
    (HARBOUR, "banker", 0.5993, 0.5972),
    ("ez", "banker", 1.0183, 1.0161),
    ("no-commission", "banker", 1.4581, 1.4548),
    ("standard", "player", 1.2351, 1.2374),
    ("standard", "tie", 14.3596, 14.4382),
    (HARBOUR, "tie", 4.8440, 4.9313),
    ("standard", "player-pair", 10.3614, 11.2540),
    ("standard", "banker-pair", 10.3614, 11.2540),
    ("standard", "either-pair", 13.7099, 14.5365),
    ("standard", "perfect-pair", 13.0294, 17.0716),
    ("standard", "big", 4.3457, 4.3545),
    ("standard", "small", 5.2829, 5.2687),
    ("ez", "dragon-7", 7.6113, 7.6062),
    ("ez", "panda-8", 10.1876, 10.2074),
    ("standard", "player-dragon-bonus", 2.6517, 2.6675),
    ("standard", "banker-dragon-bonus", 9.3731, 9.3889),
    ("no-commission", "lucky-6", 16.6836, 16.7163),
    ("no-commission", "big-tiger", 15.2533, 15.3025),
    ("no-commission", "small-tiger", 14.3325, 14.3547),
    ("no-commission", "tiger-tie", 30.7354, 30.8527),
    ("no-commission", "tiger-pair", 16.1217, 17.1737),
    ("no-commission", "lucky-7", 18.2961, 18.2583),
]


def edge(rules, bet, decks=8):
    return round(float(baccarat.price(rules, decks=decks).bets[bet].house_edge) * 100, 4)


@pytest.mark.parametrize(("rules", "bet", "eight", "six"), EDGES)
def test_house_edges(rules, bet, eight, six):
    assert (edge(rules, bet), edge(rules, bet, 6)) == (eight, six)


def test_the_misprint():
    edges = [edge(MISPRINT, bet) for bet in ("player", "banker", "tie")]
    assert edges == [-0.2046, 2.4588, 13.3505]


@pytest.mark.parametrize(
    ("decks", "banker", "player", "tie"),
    [
        (8, 2_292_252_566_437_888, 2_230_518_282_592_256, 475_627_426_473_216),
        (6, 403_095_751_234_560, 392_220_492_728_832, 83_552_962_932_288),
        (1, 6_737_232_640, 6_548_674_432, 1_372_227_328),
    ],
)
def test_ways(decks, banker, player, tie):
    assert baccarat.price(decks=decks).ways == {"banker": banker, "player": player, "tie": tie}


def test_standard_deviations():
    bets = baccarat.price(bets=["banker", "player", "tie"]).bets.values()
    assert [round(bet.standard_deviation, 4) for bet in bets] == [0.9274, 0.9512, 2.6409]


def test_the_cheapest_bets():
    cheapest = [baccarat.price(rules).cheapest for rules in ("standard", "ez", "no-commission")]
    assert cheapest == ["banker", "banker", "player"]


@pytest.mark.parametrize(
    ("rules", "bet", "effects"),
    [
        ("standard", "banker", [440, 522, 649, 1157, -827, -1132, -827, -502, -231, 188]),
        ("ez", "d7", [4981, -8963, -10761, -26803, -26348, -32422, -35837, 53782, 47850, 8630]),
    ],
)
def test_effects_of_removal(rules, bet, effects):
    found = baccarat.effects_of_removal(bet, rules).effects
    assert [round(effect * 10**7) for effect in found.values()] == effects + effects[-1:] * 3


def test_expected_cost_uses_the_real_stake_and_its_rounding(rule_file):
    rules = baccarat.load_rules(rule_file("[rounding]\ncommission_up_to = 0.25"))
    cost = expected_cost(rules, find_bet(rules, "banker"), Decimal(1))
    assert round(float(cost), 4) == 0.1023
