"""double, all, history and new shoe. Seed 7 opens with two wins for Player."""

import re
from decimal import Decimal
from itertools import accumulate, islice

import pytest

import baccarat


def stakes(out):
    return re.findall(r"^(.+) bet of ([\d,.]+) ", out, re.M)


def to_first_banker_win():
    winners = [coup.winner for coup in baccarat.new_shoe(seed=7).coups()]
    return "watch\n" * winners.index("banker")


def test_double_doubles_every_bet_until_it_cannot(cli):
    run = cli("play", "--seed", 7, "--balance", 100, typed="b 20 t 2.50\ndouble\ndouble\n")
    assert stakes(run.out) == [
        ("Banker", "20.00"),
        ("Tie", "2.50"),
        ("Banker", "40.00"),
        ("Tie", "5.00"),
    ]
    assert "Cannot double. A stake of 90.00 is more than your balance of 32.50." in run.err


def test_all_takes_what_the_other_bets_leave(cli):
    out = cli("play", "--seed", 7, typed="player 10 tie all\nall\n").out
    assert stakes(out) == [("Player", "10.00"), ("Tie", "990.00")]
    assert "Enter cannot repeat 1,000.00: you have 20.00 to bet." in out


def test_all_stops_at_the_maximum_and_says_so(cli):
    out = cli("play", "--seed", 7, "--balance", 250_000, typed="all on player\n").out
    assert "You stake 100,000.00 on Player, which is its maximum." in out
    assert "Enter repeats Player 100,000.00." in out


def test_a_marked_win_is_explained_and_all_spares_the_marker(cli):
    out = cli("play", "--seed", 7, "--markers", typed=to_first_banker_win() + "b 100\nall\n").out
    assert "Net this coup +95.00, after 5.00 commission. Running result +95.00." in out
    assert "Balance 1,100.00  Commission owed 5.00" in out
    assert stakes(out)[-1] == ("Banker", "1,095.00")
    assert "everything but the 5.00 that you owe" in out


def test_history_adds_up_shoe_by_shoe(cli):
    typed = "b 100\n" * 9 + "watch\nnew shoe\np 20\nhistory 1\nhistory\n"
    out = cli("play", "--seed", 7, "--markers", "--ascii", typed=typed).out
    first, second = out.split("> history")[1:]
    coups = list(islice(baccarat.new_shoe(seed=7).coups(), 10))
    nets = [{"banker": 95, "player": -100, "tie": 0}[coup.winner] for coup in coups[:9]]
    rows = [row for row in first.splitlines() if row[:1].isdigit()]
    for row, coup, net, result in zip(rows, coups, nets, accumulate(nets), strict=False):
        cards = " ".join(map(str, coup.banker.cards)).replace("T", "10")
        assert f"{coup.banker.total}: {cards}" in row
        assert row.split()[-5:-2] == [coup.winner.title(), "Banker", "100.00"]
        assert list(map(Decimal, row.split()[-2:])) == [net, result]
    assert len(rows) == 10
    assert "9 with a bet" in first
    assert f"staked 900.00, net {sum(nets):+.2f} after {5 * nets.count(95)}.00 commission" in first
    assert "Shoe 2: 1 coup " in second
    assert f"before this shoe was {sum(nets):+.2f}" in " ".join(second.split())


def test_new_shoe_collects_markers_and_a_seed_keeps_its_shoes(cli, tmp_path):
    early, whole = tmp_path / "early.txt", tmp_path / "whole.txt"
    typed = to_first_banker_win() + "b 100\nnew shoe\nnew shoe\nwatch 3\n"
    out = cli("play", "--seed", 7, "--markers", "--save", early, typed=typed).out
    assert "Markers collected: 5.00 in commission.\nShoe 2 is shuffled" in out
    cli("play", "--seed", 7, "--save", whole, typed="watch 99\n" * 6)
    first, third = baccarat.read_record(early)
    assert first.coups[-1].bets[0].net == 95
    assert (third.name, third.coups) == ("3", baccarat.read_record(whole)[2].coups[:3])
    assert cli("verify", early).status == 0


def test_new_shoes_alone_save_nothing(cli, tmp_path):
    assert "nothing was saved" in cli("play", "--save", tmp_path / "a", typed="new shoe\n").out
    assert not (tmp_path / "a").exists()


def test_the_ask_road_follows_each_coup(cli):
    out = cli("play", "--seed", 7, typed="watch 6\n").out
    winners = [coup.winner[0] for coup in islice(baccarat.new_shoe(seed=7).coups(), 6)]
    # Streaks of 2, 1, 1, 1, 1. A Banker win would begin a streak, and a Player win lengthen one.
    assert "".join(winners) == "ppbpbp"
    asked = re.findall("^Ask road +(.*)", out, re.M)[-1]
    assert asked == "if Banker wins: r r r  if Player wins: b b b"


@pytest.mark.parametrize(
    "name",
    ["double", "all", "history", "new", "new-shoe", "all-in", "all-small", "double-up", "turn"],
)
def test_a_bet_named_like_a_command_is_still_a_bet(cli, rule_file, name):
    rules = rule_file(
        f'extends = "standard"\n[bets.{name}]\nlabel = "Mine"\n'
        'lines = [{ winner = "tie", pays = "2:1" }]\n'
    )
    words = name.replace("-", " ")
    typed = f"{words} 1\n2 on {words}\nb 3 {words} 4\nb 5\n{words}\nb {words}\n"
    out = cli("play", "--seed", 7, "--rules", rules, typed=typed).out
    bets = [("Mine", 1), ("Mine", 2), ("Banker", 3), ("Mine", 4), ("Banker", 5)]
    assert stakes(out) == [(label, f"{stake}.00") for label, stake in bets]
    assert "Shoe 2" not in out
