"""The Big table. Seed 7 opens with Player 6c Qd against Banker Qh Jh 5d."""

import re
import signal
import subprocess
import sys

import pytest

import baccarat

BIG = "play", "--table", "big", "--seed", 7, "--ascii"


def test_each_card_is_peeled_and_then_turned(cli):
    out = cli(*BIG, typed="b 10\n" + "\n" * 6).out
    replies = out.split("\n> ")[1:]
    assert "Player  6c Qd        total 6\nBanker  ## ##\n" in replies[0]
    for card, turned_by in (("Qh", 2), ("Jh", 4), ("5d", 6)):
        assert [card in reply for reply in replies].index(True) == turned_by
    assert re.findall(r"You peek at its edge. ([^(:]+?)[ ]?[(:]", out) == [
        "A picture",
        "A picture",
        "Two sides",
    ]
    assert ["Player wins" in reply for reply in replies] == [False] * 6 + [True]


def test_every_rank_shows_its_own_side(cli):
    sides = dict.fromkeys("A23", "No side") | dict.fromkeys("45", "Two sides")
    sides |= dict.fromkeys("678", "Three sides") | dict.fromkeys("9T", "Four sides")
    coups = list(baccarat.new_shoe(seed=7).coups())[:20]
    typed = "".join("p 1 b 1\n" + "\n\n" * len(coup.cards) for coup in coups)
    ranks = [
        card.rank
        for coup in coups
        for card in (*coup.player.cards[:2], *coup.banker.cards[:2], *coup.cards[4:])
    ]
    assert len(set(ranks)) == 13
    calls = re.findall(r"You peek at its edge. ([^(:]+?)[ ]?[(:]", cli(*BIG, typed=typed).out)
    assert calls == [sides.get(rank, "A picture") for rank in ranks]


@pytest.mark.parametrize(("ending", "coups"), [("\n" * 7, 1), ("turn\n\n", 1), ("turn\n\n\n", 2)])
def test_a_stray_enter_after_a_squeeze_stakes_nothing(cli, ending, coups):
    assert f"{coups} with a bet" in cli(*BIG, typed="b 10\n" + ending).out


def test_the_dealer_turns_hands_that_nobody_backs(cli):
    out = cli(*BIG, typed="t 5\n\n").out
    assert "You hold" not in out
    assert "2 with a bet" in out


@pytest.mark.parametrize("line", ["b 5", "double", "all", "watch", "new shoe", "buy"])
def test_nothing_else_is_played_in_mid_squeeze(cli, line):
    run = cli(*BIG, typed=f"b 10\n{line}\n")
    assert "Finish this coup first" in run.err
    assert re.search(r"1 coup dealt, 1 with a bet.*Staked +10.00", run.out, re.S)


@pytest.mark.parametrize(("flags", "markers"), [((), True), (("--no-markers",), False)])
def test_the_big_table_has_markers_unless_told(cli, flags, markers):
    assert ("Commission owed" in cli(*BIG, *flags).out) == markers


@pytest.mark.parametrize("leaving", ["quit\n", ""])
def test_a_bet_plays_and_is_saved_when_its_player_leaves(cli, tmp_path, leaving):
    record = tmp_path / "visit.txt"
    out = cli(*BIG, "--save", record, typed="watch 2\nb 100\n\n" + leaving).out  # Banker wins
    assert "Markers collected: 5.00" in out
    assert re.search(r"Final balance +1,095.00", out)
    (shoe,) = baccarat.read_record(record)
    assert [[bet.net for bet in coup.bets] for coup in shoe.coups] == [[], [], [95]]
    assert cli("verify", record).status == 0


@pytest.mark.skipif(sys.platform == "win32", reason="Windows cannot send SIGINT to one process")
def test_ctrl_c_does_not_take_a_losing_bet_back():
    command = [sys.executable, "-m", "baccarat", *map(str, BIG)]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    with subprocess.Popen(command, **pipes) as game:
        print("b 10", file=game.stdin, flush=True)
        next(row for row in game.stdout if "You hold" in row)
        game.send_signal(signal.SIGINT)
        assert re.search(r"Player wins 6 to 5.*Final balance +990.00", game.stdout.read(), re.S)
        assert game.wait() == 0
