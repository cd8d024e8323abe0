from collections import Counter
from fractions import Fraction
from math import floor

import pytest
from support import TOO_COMPLEX

import baccarat
from baccarat import Session

ON_CARDS = [
    *("three-giving-eight", "majestic-match", "perfect-9", "lucky-nines"),
    *("matching-aces", "player-lucky-8", "banker-lucky-8"),
]
BETS = ["tie", *ON_CARDS, "perfect-pair", "quik"]
RULES = baccarat.load_rules(
    {"add": [*ON_CARDS, "quik"], "bets": {"suited": {"lines": [TOO_COMPLEX]}}}
)


def net(coups, bet):
    return float(sum(Fraction(coup.settle(bet, 100).net) for coup in coups) / 100)


def test_the_simulators_cards_settled_again_give_the_same_money():
    coups = [coup for shoe in baccarat.simulated_shoes(RULES, shoes=70, seed=4) for coup in shoe]
    run = baccarat.simulate(RULES, shoes=70, seed=4, bets=[*BETS, "suited"])
    assert run.coups == len(coups)
    assert {bet: found.net_units for bet, found in run.bets.items()} == {
        bet: net(coups, bet) for bet in run.bets
    }
    assert (run.bets["suited"].exact_edge, run.to_dict()["bets"]["suited"]["exact_edge"]) == (
        None,
    ) * 2


def test_adding_a_bet_on_cards_changes_no_other_figure():
    alone, beside = (
        baccarat.simulate(RULES, shoes=500, seed=1, bets=bets).bets["tie"] for bets in ("tie", BETS)
    )
    assert alone == beside


def test_each_is_near_its_exact_edge():
    for bet in baccarat.simulate(RULES, shoes=40_000, seed=1, bets=ON_CARDS).bets.values():
        assert abs(bet.house_edge - bet.exact_edge) < 3.3 * bet.standard_error


def test_a_count_chooses_their_coups():
    rules = baccarat.load_rules(
        RULES.to_dict() | {"shoe": {**RULES.to_dict()["shoe"], "burn": False}}
    )
    placed, by_count = [], Counter()
    for shoe in baccarat.simulated_shoes(rules, shoes=33, seed=2):
        running, unseen = 0, 416
        for coup in shoe:
            by_count[max(-15, min(15, floor(running * 52 / unseen)))] += 1
            placed += [coup] * (running * 52 >= 2 * unseen)
            running += sum(-12 if card.rank == "9" else 1 for card in coup.cards)
            unseen -= len(coup.cards)
    count = {"count": [1] * 8 + [-12, 1], "trigger": 2}
    run = baccarat.simulate(rules, shoes=33, seed=2, bets=BETS, **count)
    for name, bet in run.bets.items():
        assert (bet.placed, bet.net_units) == (len(placed), net(placed, name))
        assert {row.true_count: row.coups for row in bet.by_true_count} == by_count


@pytest.mark.parametrize("bet", ["lucky-nines", "suited"])
def test_a_system_in_the_kernel_plays_as_in_python(bet):
    class Twin(baccarat.System):
        units = 1

        def bet(self, view):
            return {bet: self.units}

        def settled(self, net):
            self.units = 1 if net > 0 else 2 * self.units

    systems, terms = [f"martingale:{bet}", Twin], Session(bankroll=5000, unit=1, coups=130)
    run = baccarat.simulate(RULES, bets=BETS, systems=systems, session=terms, sessions=35, seed=1)
    assert run.systems[systems[0]] == run.systems["Twin"]
    assert {each.placed for each in run.bets.values()} == {run.coups} == {35 * 130}
