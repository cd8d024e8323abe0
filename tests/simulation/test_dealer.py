from collections import Counter
from dataclasses import asdict, replace
from fractions import Fraction

import numba
import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from strategies import card_tests, rule_sets

import baccarat
from baccarat.simulation.kernels.dealer import _biased, _draw_places, new_shoes
from baccarat.simulation.kernels.lanes import LANES, plus, random_lanes, store
from baccarat.simulation.preparing.dealing import streams

DRAGON_COUNT = "0,0,0,-1,-1,-1,-1,2,2,0"


def test_the_generator_is_sfc64_and_a_draw_is_lemires():
    @numba.njit
    def draw(state, copy, bits, draws):
        store(bits, 0, random_lanes(copy, 0))
        store(bits, 1, random_lanes(copy, 0))
        _draw_places(state, plus(416, 0), draws, 1)

    state, bits, draws = (
        streams(1, "test", [0])[0],
        np.zeros((2, LANES), np.uint16),
        new_shoes().draws,
    )
    generator = np.random.SFC64()
    generator.state = generator.state | {"state": {"state": state[:4, 0].copy()}}
    draw(state, state.copy(), bits, draws)
    assert bits.view(np.uint64)[:, 0].tolist() == generator.random_raw(2).tolist()
    whole = ((bits[0].astype(object) << 16) + bits[1]) * 416 * 415 >> 32
    assert (draws.places[0].tolist(), draws.places[1].tolist()) == (
        list(whole // 415),
        list(whole % 415),
    )
    for left_over, biased in ((2**32 % (416 * 415) - 1, True), (2**32 % (416 * 415), False)):
        draws.fractions[:2, 3] = divmod(left_over, 2**16)
        assert _biased(draws, 1) == biased


@settings(max_examples=20)
@given(
    rule_sets() | rule_sets(has=card_tests()),
    st.integers(1, 12),
    st.booleans(),
    st.sampled_from(["default", "finish", "one-more"]),
)
def test_the_kernels_cards_give_the_same_coups_and_money_in_the_engine(rules, decks, burn, ending):
    rules = replace(rules, decks=decks, burn=burn, ending=ending, cut_card=12)
    shoes = list(baccarat.simulated_shoes(rules, shoes=35, seed=3))
    for bet in ("banker", "random"):
        run = baccarat.simulate(rules, shoes=35, seed=3, bets=bet)
        net = sum(baccarat.settle(coup, bet, 300, rules).net for shoe in shoes for coup in shoe)
        assert (run.coups, run.bets[bet].net_units) == (
            sum(map(len, shoes)),
            float(Fraction(net) / 300),
        )
    for shoe in shoes:
        cards = tuple(card for coup in shoe for card in coup.cards)
        assert max(Counter(cards).values()) <= decks
        if not burn:  # the engine's own shoe must end at the same coup
            padded = cards + cards[:1] * (52 * decks - len(cards))
            assert list(replace(baccarat.new_shoe(rules), cards=padded).coups()) == shoe


@pytest.mark.parametrize(
    ("ending", "coups"), [("default", 81.28), ("finish", 80.48), ("one-more", 81.48)]
)
def test_coups_a_shoe(ending, coups):
    run = baccarat.simulate(replace(baccarat.load_rules(), ending=ending), shoes=300_000, seed=1)
    assert run.coups / run.shoes == pytest.approx(coups, abs=0.015)


@pytest.mark.parametrize("rules", ["standard", "ez", "no-commission"])
def test_every_bet_is_near_its_exact_edge(rules):
    run = baccarat.simulate(rules, shoes=100_000, seed=1, bets=baccarat.load_rules(rules).bets)
    for name, exact in baccarat.price(rules).bets.items():
        assert (
            abs(run.bets[name].house_edge - exact.house_edge) < 3.3 * run.bets[name].standard_error
        )
        assert run.bets[name].standard_error == pytest.approx(
            exact.standard_deviation / run.coups**0.5, rel=0.12
        )


@pytest.mark.parametrize("shoes", [40, 26_000])
def test_intervals_cover_as_often_as_they_claim(shoes):
    intervals = (
        baccarat.simulate(shoes=shoes, seed=seed, bets="tie").bets["tie"].interval
        for seed in range(150)
    )
    assert 134 <= sum(low < 0.143596 < high for low, high in intervals) <= 149  # 142.5 ± 2.7


def test_no_shoe_is_dealt_twice():
    assert (
        len(
            {
                tuple(shoe[:3])
                for shoe in baccarat.simulated_shoes(
                    baccarat.load_rules().with_decks(1), shoes=4200, seed=1
                )
            }
        )
        == 4200
    )


def test_one_seed_gives_one_answer():
    one, three = (
        asdict(baccarat.simulate(shoes=200_001, seed=5, workers=n)) | {"seconds": 0} for n in (1, 3)
    )
    assert one == three
    assert one["coups"] == 16_255_320  # a signature: it changes only if the dealing does


def test_the_published_dragon_7_count():
    bet = baccarat.simulate(
        "ez", shoes=2_000_000, seed=1, bets="d7", count=DRAGON_COUNT, trigger=4
    ).bets["dragon-7"]
    assert bet.share == pytest.approx(0.0916, abs=0.0003)
    assert -bet.house_edge == pytest.approx(0.0803, abs=3 * bet.standard_error)
    assert bet.placed == sum(row.coups for row in bet.by_true_count if row.true_count >= 4)


def test_a_count_of_ranks_and_perfect_play_worked_out_apart():
    rules = replace(baccarat.load_rules("ez"), decks=1, burn=False)
    tags = dict(zip("A23456789TJQK", [0, 0, 0, -1, -1, -1, -1, 2, 2, 0.5, 0, 0, -0.5], strict=True))
    placed = gain = 0
    for shoe in baccarat.simulated_shoes(rules, shoes=5, seed=2):
        seen = []
        for coup in shoe:
            placed += sum(tags[card.rank] for card in seen) * 52 >= 1.5 * (52 - len(seen))
            gain += max(-baccarat.price(rules, seen=seen).bets["dragon-7"].house_edge, 0)
            seen += coup.cards
    run = baccarat.simulate(
        rules, shoes=5, seed=2, bets="d7", count=tags.values(), trigger=1.5, perfect=True
    )
    assert run.bets["dragon-7"].placed == placed
    assert run.bets["dragon-7"].perfect_play.units_a_shoe == pytest.approx(float(gain) / 5)
