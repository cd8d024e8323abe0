"""What a simulation may say of an exact edge."""

from dataclasses import replace

import pytest

import baccarat
from baccarat.simulation.confirming import confirm


@pytest.mark.parametrize(
    ("shoes", "gap", "verdict"),
    [
        (100_000, -1.9, "agrees"),
        (100_000, 2.1, "within-chance"),
        (100_000, -3.9, "within-chance"),
        (100_000, 5, "disagrees"),
        (10_000_000, 5, "cut-card"),
        (10_000_000, -12, "disagrees"),
        (10, 0, "too-short"),
    ],
)
def test_verdicts(shoes, gap, verdict):
    odds, run = baccarat.price().bets["small"], baccarat.simulate(shoes=1, seed=1, bets="small")
    coups = 81 * shoes
    edge = float(odds.house_edge) + gap * odds.standard_deviation / coups**0.5
    found = replace(run.bets["small"], placed=coups, net_units=-edge * coups)
    said = confirm(odds, replace(run, shoes=shoes, coups=coups, bets={"small": found}))
    assert (said.verdict, said.gap) == (verdict, pytest.approx(gap, abs=1e-6))


def test_the_cut_cards_effect_is_not_called_a_fault():
    made = baccarat.report(decks=1, bets="small", shoes=20_000_000)
    assert made.verdicts == {"small": "cut-card"}
    assert "can see the effect of the cut card" in made.to_html()


def test_missing_a_rare_award_is_not_called_a_fault():
    sevens = {"has": {"in": "all", "rank": "7", "count": 6}, "pays": "1000000:1"}
    rules = {"bets": {"x": {"lines": [sevens, {"winner": "tie", "pays": "7:1"}]}}}
    made = baccarat.report(rules, bets="x", shoes=2000)
    run = baccarat.simulate(rules, bets="x", shoes=2000, seed=1).bets["x"]
    assert run.house_edge - run.exact_edge > 10 * run.standard_error
    assert made.verdicts == {"x": "agrees"}
    assert "says little of that award" in made.to_html()
