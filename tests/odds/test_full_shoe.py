"""The table's plain-Python odds agree with the NumPy count, which shares none of their sums."""

from fractions import Fraction

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from strategies import rule_sets

import baccarat
from baccarat.odds.full_shoe import house_edge, price_full_shoe, winning_chances


def test_the_published_eight_deck_counts():
    ways = {"banker": 2292252566437888, "player": 2230518282592256, "tie": 475627426473216}
    chances = {winner: Fraction(count, 4998398275503360) for winner, count in ways.items()}
    assert winning_chances(baccarat.load_rules()) == chances


@pytest.mark.parametrize("name", ["standard", "ez", "no-commission"])
@pytest.mark.parametrize("decks", [1, 8])
def test_every_built_in_bet(name, decks):
    rules = baccarat.load_rules(name).with_decks(decks)
    exact = {name: bet.house_edge for name, bet in baccarat.price(rules).bets.items()}
    assert {bet.name: house_edge(rules, bet) for bet in rules.bets} == exact
    assert price_full_shoe(rules, decks) == baccarat.price(rules)


@settings(max_examples=12)
@given(rule_sets(), st.sampled_from([1, 2, 6]))
def test_any_bet_under_any_tableau(rules, decks):
    rules = rules.with_decks(decks)
    exact = baccarat.price(rules, bets="random").bets["random"].house_edge
    assert house_edge(rules, rules.bets[-1]) == exact
    assert price_full_shoe(rules, decks) == baccarat.price(rules)  # with each line's warning
