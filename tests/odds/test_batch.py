import numpy as np
import pytest
from hypothesis import given, settings
from strategies import card_tests, rule_sets

import baccarat

FULL = np.array([32] * 9 + [128])
BETS = ["banker", "player", "tie", "dragon-7", "panda-8"]


def exact(row, bets, rules):
    seen = np.repeat(list("A234567890"), FULL - row).tolist()
    return [
        float(bet.house_edge) for bet in baccarat.price(rules, seen=seen, bets=bets).bets.values()
    ]


def compositions(count):
    rng = np.random.default_rng(1)
    sizes = [6, 7, 416, *rng.integers(6, 417, count - 3)]
    return np.array([rng.multivariate_hypergeometric(FULL, size) for size in sizes])


def test_the_batch_agrees_with_the_exact_path():
    rows = compositions(4200)
    edges = baccarat.batch_edges(rows, BETS, "ez")
    for place in (*range(10), 63, 64, 4095, 4096, 4199):
        assert edges[place] == pytest.approx(exact(rows[place], BETS, "ez"), abs=1e-12, rel=0)


@settings(max_examples=12)
@given(rule_sets(pairs=False) | rule_sets(False, card_tests("A23456789", whole_cards=False)))
def test_random_pay_tables(rules):
    rows = compositions(5)
    expected = [exact(row, "random", rules)[0] for row in rows]
    assert baccarat.batch_edges(rows, "random", rules) == pytest.approx(expected, abs=1e-12, rel=0)


def test_any_array_of_whole_numbers_will_do():
    rows = compositions(4)
    for form in (rows.tolist(), rows.astype(np.uint8), np.asfortranarray(rows, np.float32)):
        assert (baccarat.batch_edges(form) == baccarat.batch_edges(rows)).all()
    assert baccarat.batch_edges(rows[:0]).shape == (0, 3)


@pytest.mark.parametrize(
    ("rows", "cause"),
    [
        (FULL, r"shape is \(10,\)"),
        ([[4] * 13], r"shape is \(1, 13\)"),
        ([[4] * 10, [4] * 9], "differ in length"),
        ([["4"] * 10], "must be numbers"),
        ([FULL] * 5000 + [[-1] + [4] * 9], "Row 5000, column 0 is -1"),
        ([[4.5] * 10], "whole number"),
        ([[np.nan] * 10], "is nan"),
        ([FULL[::-1]], "from ace to ten"),
        ([FULL, [1] * 5 + [0] * 5], "Row 1 has 5 cards"),
    ],
)
def test_a_malformed_batch(rows, cause):
    with pytest.raises(baccarat.MalformedInputError, match=cause):
        baccarat.batch_edges(rows)


def test_bets_on_cards_that_need_only_values():
    bets = ["matching-aces", "three-giving-eight"]
    edges = baccarat.batch_edges([FULL], bets, baccarat.load_rules(add=bets))
    assert edges[0] == pytest.approx([0.169845, 0.086823], abs=5e-7)


@pytest.mark.parametrize(
    ("bet", "needs"), [("player-pair", "ranks"), ("king", "ranks"), ("lucky-nines", "suits")]
)
def test_a_bet_that_needs_more_than_values_is_refused(bet, needs):
    king = {"lines": [{"has": {"in": "all", "rank": "K"}, "pays": "1:1"}]}
    with pytest.raises(baccarat.MalformedInputError, match=f"depends on {needs}"):
        baccarat.batch_edges([FULL], bet, {"add": "lucky-nines", "bets": {"king": king}})
