"""What one line must pay for a target edge."""

import re
from fractions import Fraction

import pytest

import baccarat

LINES = [
    {"winner": "tie", "pays": "push"},
    {"winner": "banker", "margin": 1, "pays": "lose"},
    {"has": {"in": "player-opening", "same": "suit", "count": 2}, "pays": "1:1"},
    {"winner": "banker", "natural": True, "pays": "2:1"},
    {"winner": "tie", "natural": True, "pays": "50:1"},
]


def house(line=None, pays=None):
    lines = [each | {"pays": pays} if n == line else each for n, each in enumerate(LINES, 1)]
    return {"bets": {"x": {"commission": "4%", "lines": lines}}}


@pytest.mark.parametrize("edge", ["4%", " 4 % ", 0.04, Fraction(1, 25)])
def test_a_pair_at_a_chance_of_31_in_415(edge):
    target = baccarat.payout_for_edge("pp", edge)
    assert target.pays == Fraction(96, 100) * Fraction(415, 31) - 1
    assert target.nearest == {"11:1": Fraction(43, 415), "12:1": Fraction(12, 415)}


def test_a_payout_that_is_round_already():
    target = baccarat.payout_for_edge("pp", Fraction(12, 415))
    assert (target.pays, list(target.nearest)) == (12, ["12:1"])


@pytest.mark.parametrize("line", [1, 2, 3, 4])
@pytest.mark.parametrize("shoe", [{}, {"decks": 1, "seen": "9s 9h 8d Kc"}, {"banker": "4c"}])
def test_the_round_payouts_have_those_edges_when_written_in(line, shoe):
    target = baccarat.payout_for_edge("x", "-2.5%", house(), line=line, **shoe)
    priced = {
        pays: baccarat.price(house(line, pays), bets="x", **shoe).bets["x"].house_edge
        for pays in target.nearest
    }
    assert priced == target.nearest
    (low, above), (high, below) = ((Fraction(p[:-2]), edge) for p, edge in priced.items())
    assert above > Fraction(-1, 40) > below
    assert (target.pays - low) / (high - low) == (above + Fraction(1, 40)) / (above - below)


def test_the_command(cli):
    options = "odds", "--bet", "banker", "--target-edge", "0.5%", "--seen", "4 4"
    expected = baccarat.payout_for_edge("banker", "0.5%", seen="4 4").to_dict()
    assert cli(*options, "--json").json["target"] == expected
    out = cli("odds", "--bet", "tie", "--target-edge", "5%").out
    assert re.search(r"8:1 \(now\) +14.3596%\n9:1 +4.8440%", out)  # both are published


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ("--bet tie --target-edge 5", "like 5%"),
        ("--bet tie --target-edge 0.05", "like 5%"),
        ("--bet tie --target-edge 95%", "would leave it at 90.4844%"),
        ("--bet pdb --target-edge 5%", "has 8 lines"),
        ("--bet tie --line 2 --target-edge 5%", "only 1 line"),
        ("--bet tie --line 0 --target-edge 5%", "only 1 line"),
        ("--bet perfect --line 1 --decks 1 --target-edge 5%", "takes no coup"),
        ("--bet perfect --line 1 --seen K --target-edge 5%", "suit"),
        ("--bet tie --bet big --target-edge 5%", "one --bet"),
        ("--bet tie --compare --target-edge 5%", "one rule set"),
        ("--target-edge 5%", "one --bet"),
        ("--bet tie --line 1", "--target-edge"),
        ("--bet tie --target-edge 5% --target-edge 6%", "given 2 times"),
    ],
)
def test_the_command_refuses(cli, options, cause):
    run = cli("odds", *options.split())
    assert (run.status, run.out) == (2, "")
    assert cause in run.err


@pytest.mark.parametrize("edge", [5, float("nan"), None, False, 10**400])
def test_a_number_is_a_share(edge):
    with pytest.raises(baccarat.MalformedInputError, match=r"give 0\.05"):
        baccarat.payout_for_edge("tie", edge)


def test_a_shadowed_line_and_one_too_rare_to_pay_for_the_rest():
    with pytest.raises(baccarat.MalformedInputError, match="takes no coup"):
        baccarat.payout_for_edge("x", "5%", house(), line=5)
    sevens = {"has": {"in": "all", "rank": "7", "count": 6}, "pays": "9:1"}
    with pytest.raises(baccarat.MalformedInputError, match="Even at 1,000,000:1"):
        baccarat.payout_for_edge("x", "5%", {"bets": {"x": {"lines": [sevens]}}})
