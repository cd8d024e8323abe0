"""Figures published by Wizard of Odds and Eliot Jacobson, or enumerated apart from this package."""

import json
import re
from fractions import Fraction
from itertools import product
from math import perm

import pytest
from support import ROOT

import baccarat
from baccarat.game.document import bet_document, catalogue

EDGES = {
    "super-6": 29.9772,
    "super-lucky-7": 14.8343,
    "ox-6": 10.3376,
    "kill-ox-tiger": 13.7559,
    "heavenly-9": 9.3105,
    "blazing-7s": 7.7797,
    "cover-all": 2.9664,
    "eight-over-six": 21.7887,
    "natural-nine-over-seven": 8.1032,
    "three-card-nine-over-seven": 11.8869,
    "three-card-nine-over-one": 13.8686,
    "bad-beat": 8.4585,
    "eights-and-nines": 7.3724,
    "tie-on-0": 12.4527,
    "tie-on-7": 6.3899,
    "quik": 8.1550,
    "three-giving-eight": 8.6823,
    "player-three-card-win": 5.6860,
    "banker-three-card-win": 8.3044,
    "five-cards": 8.9667,
    "six-cards": 4.6938,
    "lucky-99": 17.4210,
    "three-card-six": 13.3676,
    "majestic-match": 6.4597,
    "perfect-9": 7.4699,
    "lucky-nines": 8.2730,
    "matching-aces": 16.9845,
    "player-lucky-8": 11.9759,
}


def priced(name, **shoe):
    return baccarat.price(baccarat.load_rules(add=name), bets=name, **shoe).bets[name]


def percent(bet):
    return round(float(bet.house_edge) * 100, 4)


@pytest.mark.parametrize(("name", "edge"), EDGES.items())
def test_house_edges(name, edge):
    bet = priced(name)
    assert percent(bet) == edge
    assert [line.warning for line in bet.lines if line.warning] == []


def test_it_holds_those_and_the_built_in_side_bets():
    built_in = {
        b.name for r in ("standard", "ez", "no-commission") for b in baccarat.load_rules(r).bets
    }
    expected = {*EDGES, "banker-lucky-8", *built_in} - {"banker", "player", "tie"}
    assert {bet.name for bet in catalogue()} == expected


def test_players_suited_three_card_8_is_not_the_published_chance():
    both, one, *_ = priced("player-lucky-8").lines
    assert 0.0023 < both.chance + one.chance < 0.0024


def test_bankers_lucky_8_mirrors_players():
    rules = baccarat.load_rules(add=["player-lucky-8", "banker-lucky-8"])
    player, banker = (json.dumps(bet_document(bet)["lines"]) for bet in rules.bets[-2:])
    other = {"player": "banker", "banker": "player"}
    assert re.sub("player|banker", lambda side: other[side[0]], player) == banker


def test_two_to_one_baccarat():
    bets = baccarat.price(ROOT / "examples" / "two-to-one.toml").bets
    assert (percent(bets["banker"]), percent(bets["player"])) == (2.1970, 3.6242)


@pytest.mark.parametrize(
    ("total", "published"),
    [
        (0, [0.278792, 0.654627, 0.066581]),
        (6, [0.430362, 0.427801, 0.141838]),
        (9, [0.905475, 0, 0.094525]),
    ],
)
def test_the_chances_given_players_total(total, published):
    copies, ways = [128] + [32] * 9, dict.fromkeys(("player", "banker", "tie"), 0)
    for first, second in product(range(10), repeat=2):
        if (first + second) % 10 == total:
            hands = copies[first] * (copies[second] - (first == second))
            for winner, n in baccarat.price(player=f"{first} {second}", bets="tie").ways.items():
                ways[winner] += hands * n
    assert [round(n / sum(ways.values()), 6) for n in ways.values()] == published


def test_twelve_decks_by_hand():
    suited = Fraction(12 * 13 - 1, 623)
    royal = Fraction(2 * 4 * 12 * 12, perm(624, 2))
    lines = priced("majestic-match", decks=12).lines
    assert [line.chance for line in lines] == [royal, suited - royal, 1 - suited]
    assert sum(line.ways for line in lines) == perm(624, 6)


def test_effects_of_removal_by_hand():
    def expectation(cards, suits, kings_and_queens):
        pairs = sum(n * (n - 1) for n in suits)
        return Fraction(7 * pairs + 45 * 2 * kings_and_queens, 2 * perm(cards, 2)) - 1

    full, short = expectation(52, [13] * 4, 4), [12, 13, 13, 13]
    rules = baccarat.load_rules(add="majestic-match")
    effects = baccarat.effects_of_removal("majestic-match", rules, decks=1).effects
    assert effects["K"] == effects["Q"] == expectation(51, short, 3) - full
    assert effects["J"] == effects["5"] == expectation(51, short, 4) - full


def test_either_hand_is_each_hand_less_both():
    def win(*tests):
        lines = [{"has": has, "pays": "9:1"} for has in tests]
        return baccarat.price({"bets": {"x": {"lines": lines}}}).bets["x"].win

    player, banker = ({"in": side, "same": "suit", "count": 3} for side in ("player", "banker"))
    assert win(player, banker) == win(player) + win(banker) - win([player, banker])
