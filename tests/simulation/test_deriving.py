from dataclasses import replace
from math import exp, sqrt

import pytest

import baccarat

DRAGON = [0, 0, 0, -1, -1, -1, -1, 2, 2, 0]
SHOES = 6
EIGHTS_AND_NINES = baccarat.load_rules(add="eights-and-nines")


@pytest.mark.parametrize(
    ("bet", "rules", "level", "share", "advantage", "won"),
    [  # Eliot Jacobson's counts, with the default shoe
        ("dragon-7", "ez", 2, 0.0916, 0.0803, 0.73),
        ("eights-and-nines", EIGHTS_AND_NINES, 3, 0.1361, 0.0891, 1.213),
    ],
)
def test_it_wins_as_much_as_the_published_count(bet, rules, level, share, advantage, won):
    count = baccarat.derive_count(bet, rules, level=level, shoes=12_000, risk="1%")
    assert count.units_per_100 == pytest.approx(won, abs=3 * count.standard_error)
    assert count.standard_error < 0.02 * won
    assert count.share == pytest.approx(share, rel=0.04)
    assert -count.house_edge == pytest.approx(advantage, abs=3 * count.house_edge_error)
    assert (count.countable, count.trigger, max(map(abs, count.tags))) == (True, 4, level)
    assert sum(count.tags) + 3 * count.tags[-1] == 0
    rate = 2 * count.units_per_100 / count.standard_deviation**2
    assert exp(-rate * count.bankroll) <= 0.01 < exp(-rate * (count.bankroll - 1))
    if bet == "eights-and-nines":
        assert count.desirability == pytest.approx(7.06, rel=0.03)
    else:  # where the cards that fell may show an advantage, the exact edges show none
        rows = {row.true_count: row for row in count.by_true_count}
        assert rows[3].house_edge == pytest.approx(0.0025, abs=3 * 0.0006)
        assert rows[4].house_edge == pytest.approx(-0.0180, abs=3.3 * 0.0009)


def test_every_figure_worked_out_apart_on_the_shoes_that_simulate_deals(cli, rule_file):
    path = rule_file('extends = "ez"\ndecks = 2\n[shoe]\nburn = false\n')
    found = cli(
        "count",
        "--rules",
        path,
        "--bet",
        "d7",
        f"--tags={DRAGON}",
        "--shoes",
        SHOES,
        "--risk",
        "1%",
        "--json",
    ).json
    rules, coups, by_shoe = baccarat.load_rules(path), [], []
    for shoe in baccarat.simulated_shoes(rules, shoes=SHOES, seed=1):
        seen, first = [], len(coups)
        for coup in shoe:
            odds = baccarat.price(rules, seen=seen, bets="d7").bets["dragon-7"]
            running = sum(DRAGON[(card.value - 1) % 10] for card in seen)
            bet = running * 52 >= found["trigger"] * (104 - len(seen))
            coups.append((bet, -float(odds.house_edge), float(1600 * odds.win + odds.lose)))
            seen += coup.cards
        by_shoe.append((sum(gain * bet for bet, gain, _ in coups[first:]), len(shoe)))
    bets = [coup for coup in coups if coup[0]]
    mean = sum(gain for _, gain, _ in bets) / len(coups)
    variance = sum(square for *_, square in bets) / len(coups) - mean**2
    error = sqrt(
        sum((gain - mean * size) ** 2 for gain, size in by_shoe) * SHOES / (SHOES - 1)
    ) / len(coups)
    expected = {
        "share": len(bets) / len(coups),
        "house_edge": -mean * len(coups) / len(bets),
        "units_per_100": 100 * mean,
        "standard_error": 100 * error,
        "standard_deviation": sqrt(100 * variance),
        "desirability": 100 * 100 * mean / sqrt(100 * variance),
        "efficiency": mean * len(coups) / sum(max(gain, 0) for _, gain, _ in coups),
    }
    assert {key: found[key] for key in expected} == pytest.approx(expected)
    (row,) = (row for row in found["by_true_count"] if row["true_count"] == found["trigger"])
    assert (row["total_share"], row["total_units_per_100"]) == (
        found["share"],
        found["units_per_100"],
    )
    assert sum(row["share"] for row in found["by_true_count"]) == pytest.approx(1)
    run = baccarat.simulate(
        rules, shoes=SHOES, seed=1, bets="d7", count=found["tags"], trigger=found["trigger"]
    )
    assert run.bets["dragon-7"].placed == len(bets)


def test_two_shoes_are_too_few_to_tell():
    count = baccarat.derive_count("d7", "ez", tags=DRAGON, shoes=2, seed=1)
    assert (count.countable, count.bankroll, count.verdict[:13]) == (False, None, "Too few shoes")


def test_a_row_of_several_counts_says_which_and_unbalanced_tags_are_named():
    tags = [0, 0, 0, -4, -4, -4, -4, 8, 9, 0]
    count = baccarat.derive_count("d7", "ez", tags=tags, shoes=300)
    run = baccarat.simulate("ez", bets="d7", count=tags, trigger=0, shoes=300, seed=1)
    (row,) = (row for row in count.by_true_count if row.true_count <= 5 <= row.up_to)
    within = range(row.true_count, row.up_to + 1)
    coups = sum(
        each.coups for each in run.bets["dragon-7"].by_true_count if each.true_count in within
    )
    assert (len(within) > 1, row.share) == (True, coups / run.coups)
    assert "add up to 4 over a deck" in count.verdict


def test_counting_is_of_no_use_for_banker(cli):
    printed = cli("count", "--bet", "banker", "--shoes", 3000).out
    assert printed.startswith("Counting cards is of no real use for Banker.")
    assert max(map(len, printed.splitlines())) < 80


def test_a_bet_on_ranks_has_a_tag_for_each():
    kings = {"has": {"in": "opening", "rank": "K", "count": [2, 3, 4]}, "pays": "28:1"}
    rules = replace(baccarat.load_rules({"bets": {"kings": {"lines": [kings]}}}), decks=1)
    count = baccarat.derive_count("kings", rules, level=1, shoes=2000)
    assert (len(count.tags), count.tags[-1], sum(count.tags), count.countable) == (13, -1, 0, True)


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("--bet perfect-pair", "depends on suits"),
        ("--bet dragon-7", "--rules ez"),
        ("--bet tie --bet banker", "Give it once"),
        ("--bet tie --level 0", "1 to 12"),
        ("--bet tie --risk 100%", "risk of ruin"),
        ("--bet tie --tags=1,2", "10 tags"),
        ("--bet tie --tags=0,0,0,0,0,0,0,0,0,0", "must be 1 to 12"),
        ("--bet tie --tags=.5,0,0,0,0,0,0,0,0,0", "whole numbers"),
        ("--bet tie --tags=1,0,0,0,0,0,0,0,0,0 --level 1", "not both"),
        ("--bet tie --shoes 0", "number of shoes"),
    ],
)
def test_bad_input(cli, line, cause):
    result = cli("count", *line.split())
    assert (result.status, cause in result.err) == (2, True), result.err
