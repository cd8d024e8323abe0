"""Counts as `simulate` keeps them, and perfect play."""

from collections import Counter
from dataclasses import replace
from fractions import Fraction

import pytest

import baccarat

DRAGON, PANDA = [0, 0, 0, -1, -1, -1, -1, 2, 2, 0], [1, 1, -2, -2, -2, -1, -1, -2, 4, 1]
ANY = ["mixed", "colored", "suited"]
EZ = replace(baccarat.load_rules("ez"), burn=False)


def counted(tags, shoes, seed):
    """Each coup, with the running count and the cards unseen before it."""
    for shoe in baccarat.simulated_shoes(EZ, shoes=shoes, seed=seed):
        running, unseen = 0, 416
        for coup in shoe:
            yield coup, running, unseen
            running += sum(tags[(card.value - 1) % 10] for card in coup.cards)
            unseen -= len(coup.cards)


def units(coups, bet):
    return float(sum(coup.settle(bet, 1).net for coup in coups))


def test_each_bet_has_its_own_count_and_pays_for_its_main_bet(cli, rule_file):
    rules = rule_file('extends = "ez"\n[shoe]\nburn = false\n')
    found = cli(
        *("simulate", "--rules", rules, "--shoes", 40, "--seed", 5, "--json"),
        *("--main-bet", "b", "--main-units", 2.5),
        *("--bet", "d7", f"--count={DRAGON}", "--trigger", 2),
        *("--bet", "panda-8", f"--count={PANDA}", "--trigger", 5),
    ).json["bets"]
    for bet, tags, trigger in (("dragon-7", DRAGON, 2), ("panda-8", PANDA, 5)):
        coups = list(counted(tags, 40, 5))
        placed = [coup for coup, running, unseen in coups if running * 52 >= trigger * unseen]
        won, main = units(placed, bet), 2.5 * units(placed, "banker")
        always = 2.5 * units([coup for coup, *_ in coups], "banker")
        assert (found[bet]["placed"], found[bet]["net_units"]) == (len(placed), won)
        assert list(found[bet]["main_bet"].values()) == pytest.approx(
            [-main / 40, -always / 40, (won + main) / 40, (won + always) / 40]
        )


def test_a_bet_with_no_count_of_its_own_is_made_on_every_coup():
    run = baccarat.simulate(
        "ez", shoes=50, seed=1, bets="tie", count={"d7": DRAGON}, trigger={"Dragon 7": 4}
    )
    alone = baccarat.simulate("ez", shoes=50, seed=1, bets="d7", count=DRAGON, trigger=4)
    assert (run.bets["tie"].placed, run.bets["dragon-7"]) == (run.coups, alone.bets["dragon-7"])
    assert len({tuple(row) for row in run.to_rows()}) == 1
    with pytest.raises(baccarat.MalformedInputError, match="panda-8: A count needs a trigger"):
        baccarat.simulate("ez", shoes=1, count={"d7": DRAGON, "panda-8": PANDA}, trigger={"d7": 4})


def test_a_running_count():
    tags = [1, *DRAGON[1:]]  # unbalanced, so that it drifts up to its trigger
    coups = list(counted(tags, 40, 3))
    run = baccarat.simulate(EZ, shoes=40, seed=3, bets="d7", count=tags, trigger=28, running=True)
    placed, bet = [coup for coup, running, _ in coups if running >= 28], run.bets["dragon-7"]
    assert (bet.placed, bet.net_units, bet.by_true_count) == (len(placed), units(placed, "d7"), ())
    rows = Counter(min(max(running, 13), 43) for _, running, _ in coups)
    assert {row.running_count: row.coups for row in bet.by_running_count} == rows


def test_perfect_play_of_pairs_and_ranks_is_that_of_the_exact_odds():
    royal = {"has": {"in": "banker", "rank": ["K", "Q"], "count": 2}, "pays": "30:1"}
    drawn = {"has": {"in": "banker-third", "rank": "J"}, "player_pair": ANY, "pays": "300:1"}
    matched = {"pairs_match": True, "pays": "200:1"}
    kinds = [{"player_pair": "suited", "pays": "70:1"}, {"banker_pair": "colored", "pays": "12:1"}]
    rules = baccarat.load_rules(
        {
            "decks": 2,
            "shoe": {"burn": False},
            "bets": {
                "royal": {"lines": [royal, drawn]},
                "matched": {"lines": [matched, {"banker_pair": ANY, "pays": "13:1"}]},
                "suited": {"lines": [matched | {"player_pair": "mixed"}, *kinds]},
            },
        }
    )
    bets = ["matched", "suited", "royal"]
    gains = {bet: [] for bet in bets}
    for shoe in baccarat.simulated_shoes(rules, shoes=4, seed=1):
        seen = []
        for coup in shoe:
            for name, odds in baccarat.price(rules, seen=seen, bets=bets).bets.items():
                gains[name] += [-odds.house_edge] * (odds.house_edge < 0)
            seen += coup.cards
    run = baccarat.simulate(rules, shoes=4, seed=1, bets=bets, perfect=True)
    for name, expected in gains.items():
        play = run.bets[name].perfect_play
        assert expected, name
        assert play.share == len(expected) / run.coups
        assert play.units_a_shoe == pytest.approx(float(sum(expected, Fraction())) / 4)


def test_a_trigger_may_be_typed_with_the_minus_sign_that_pages_print():
    plain, printed = (
        baccarat.simulate(shoes=20, seed=1, count=[1] * 5 + [-1] * 5, trigger=f"{minus}1").to_dict()
        for minus in "-\N{MINUS SIGN}"
    )
    assert printed["bets"] == plain["bets"]
