import re
import signal
import subprocess
import sys
from decimal import Decimal

import pytest

import baccarat
from baccarat.cli.typed import read_bets


def final_balance(out):
    return Decimal(re.search(r"Final balance +(\S+)", out)[1].replace(",", ""))


@pytest.mark.parametrize(
    ("line", "bets"),
    [
        ("b 10", {"banker": 10}),
        ("B10", {"banker": 10}),
        ("banker 10 tie 5", {"banker": 10, "tie": 5}),
        ("standoff 5", {"tie": 5}),
        ("tie on 7", {"tie": 7}),
        ("$1,000 on player, and 2.50 on tie", {"player": 1000, "tie": 2.5}),
        ("dragon 7 5 panda-8=2", {"dragon-7": 5, "panda-8": 2}),
        ("player pair 1 player 3", {"player-pair": 1, "player": 3}),
        ("b all", {"banker": None}),
        ("ALL IN on dragon 7", {"dragon-7": None}),
        ("player 10 tie all", {"player": 10, "tie": None}),
        ("player 10, all-in tie", {"player": 10, "tie": None}),
    ],
)
def test_bets_read_as_typed(line, bets):
    assert dict(read_bets(line, baccarat.load_rules("ez"))) == bets


@pytest.mark.parametrize("markers", [[], ["--markers"]])
def test_enter_repeats_a_bet_through_a_whole_shoe(cli, markers):
    winners = [coup.winner for coup in baccarat.new_shoe(seed=7).coups()]
    run = cli("play", "--seed", 7, *markers, typed="b 10" + "\n" * len(winners))
    won = winners.count("banker") * Decimal("9.5") - winners.count("player") * 10
    assert (run.status, final_balance(run.out)) == (0, 1000 + won)
    for news in ("The cut card is out", "last coup of shoe 1", "Shoe 2 is shuffled", "burn card"):
        assert news in run.out
    assert ("Markers collected" in run.out) == bool(markers)


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("b -5", "negative"),
        ("b ten", "not a number"),
        ("b 1.001", "too many decimal places"),
        ("b 99999999999", "too large"),
        ("b 0.5", "below the minimum"),
        ("b 600 p 600", "more than your balance"),
        ("b 5 b 5", "named twice"),
        ("b 5 dragon 7 5", "--rules ez"),
        ("super 6 5", "--add super-6"),
        ("b", "needs a stake"),
        ("pair 5", "'player-pair', 'banker-pair'"),
        ("buy 500", "Type buy by itself"),
        ("hlep", "Did you mean 'help'"),
        ("", "no bet to repeat"),
        ("double", "no bet to double"),
        ("double 20", "Type double by itself"),
        ("all", "as in: banker all"),
        ("b 10 all", "Say which bet 'all' is for"),
        ("b all p all", "stake all on only one bet"),
        ("b 999.50 t all", "less than the minimum on Tie"),
        ("all on bnaker", "Did you mean 'banker'"),
        ("history 2", "no shoe 2"),
        ("history x", "a shoe's number"),
        ("new", "type new shoe"),
        ("turn", "--table big"),
        pytest.param("x" * 5000, "longer than", id="long"),
    ],
)
def test_a_bad_line_stakes_nothing_and_play_goes_on(cli, line, cause):
    run = cli("play", typed=f"{line}\nwatch\nquit\n")
    assert cause in run.err
    assert "1 coup dealt, 0 with a bet" in run.out
    assert final_balance(run.out) == 1000


def test_a_broke_player_is_offered_a_buy_in(cli):
    out = cli("play", "--seed", 7, typed="b 1000\nbuy\n").out  # Player wins the first coup
    assert "You are broke" in out
    assert re.search(r"Bought in +2,000.00", out)


@pytest.mark.skipif(sys.platform == "win32", reason="Windows cannot send SIGINT to one process")
def test_ctrl_c_settles_up():
    command = [sys.executable, "-m", "baccarat", "play", "--seed", "7"]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    with subprocess.Popen(command, **pipes) as game:
        print("p 10", file=game.stdin, flush=True)
        next(row for row in game.stdout if "wins 10.00" in row)
        game.send_signal(signal.SIGINT)
        assert final_balance(game.stdout.read()) == 1010
        assert game.wait() == 0
