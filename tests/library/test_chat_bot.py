"""The example bot, run as its users would run it."""

import json
import subprocess
import sys
from decimal import Decimal

from support import ROOT

import baccarat

BAD_LINES = b"\nhello\n: bet b 1\nana: bet\nana: bet bnker 5\nana: bet b 5000\ncy: leave\n\xff\n"


def chat(folder, typed):
    command = [sys.executable, ROOT / "examples" / "chat_bot.py"]
    return subprocess.run(command, input=typed, capture_output=True, cwd=folder)


def winner_of(line):
    """From the cards alone, in a line like 'Player 6c Qd (6), Banker Qh Jh 5d (5): player'."""
    hands = (hand.split(" (")[0].split()[1:] for hand in line.split(", "))
    player, banker = (sum("A23456789".find(card[0]) + 1 for card in hand) % 10 for hand in hands)
    return "tie" if player == banker else "player" if player > banker else "banker"


def test_the_bot_keeps_its_shoe_its_bets_and_the_money_between_runs(tmp_path):
    (tmp_path / "table.json").write_text(json.dumps(baccarat.new_table(seed=7).to_dict()))
    bets = b"ana: bet banker 10\nbo: Bet Tie 2.50\n"
    coups = (bets + b"ana: deal\n") * 50
    first = chat(tmp_path, coups + bets)
    second = chat(tmp_path, BAD_LINES + b"bo: deal\n" + coups + b"ana: balance\nbo: leave\n")
    assert [(run.returncode, run.stderr) for run in (first, second)] == [(0, b"")] * 2
    said = (first.stdout + second.stdout).decode().splitlines()
    dealt = [line for line in said if line.startswith("Player ")]
    shoe = list(map(str, baccarat.new_shoe(seed=7).coups()))
    assert (len(dealt), dealt[: len(shoe)]) == (101, shoe)
    won = list(map(winner_of, dealt))
    ana = 1000 + Decimal("9.50") * won.count("banker") - 10 * won.count("player")
    bo = Decimal("2.50") * (9 * won.count("tie") - len(won))
    assert said[-2:] == [f"ana has {ana:,}.", f"bo leaves with {1000 + bo:,} ({bo:+,})."]
    assert second.stdout.decode().splitlines()[BAD_LINES.count(b"\n")] == dealt[50]


def test_the_bot_opens_a_table_and_leaves_a_damaged_one_alone(tmp_path):
    assert chat(tmp_path, b"ana: bet player pair 5\n").returncode == 0
    (file,) = tmp_path.iterdir()
    assert sys.platform == "win32" or file.stat().st_mode & 0o777 == 0o600
    assert baccarat.restore_table(json.loads(file.read_text())).seat("ana").bets == {
        "player-pair": 5
    }
    file.write_text(damaged := file.read_text().replace('"balance"', '"balanse"'))
    assert b"'balance' is missing" in chat(tmp_path, b"ana: deal\n").stderr
    assert file.read_text() == damaged
