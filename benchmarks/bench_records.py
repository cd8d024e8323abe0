"""Auditing a million coups with cards, beside a bare pass of `csv.reader`. Needs Linux.

The audit's time and peak memory are those of the whole command, from starting Python.
"""

import csv
import os
import subprocess
import sys
import tempfile
from itertools import count, islice
from pathlib import Path
from statistics import median

from measure import seconds

import baccarat

COUPS = 1_000_000
ROUNDS = 5


def hand(held):
    return " ".join(map(str, held.cards))


def three(held):
    return [*(card.rank for card in held.cards), ""][:3]


def coups():
    shoes = (baccarat.new_shoe(seed=shoe).coups() for shoe in count(1))
    numbered = ((s, n, c) for s, shoe in enumerate(shoes, 1) for n, c in enumerate(shoe, 1))
    return islice(numbered, COUPS)


FORMS = {
    "shoe,hand,player_cards,banker_cards,player_total,banker_total,winner": lambda coup: (
        [hand(coup.player), hand(coup.banker), coup.player.total, coup.banker.total, coup.winner]
    ),
    "shoe,hand,p1,p2,p3,b1,b2,b3,winner": lambda coup: (
        [*three(coup.player), *three(coup.banker), coup.winner]
    ),
    "shoe,hand,cards,winner": lambda coup: [hand(coup), coup.winner],
}


def bare_pass(path):
    with path.open(newline="") as file:
        for _ in csv.reader(file):
            pass


def audit(path, peaks):
    command = [sys.executable, "-m", "baccarat", "audit", path]
    usual = {name: value for name, value in os.environ.items() if name != "PYTHONDONTWRITEBYTECODE"}
    process = subprocess.Popen(command, stdout=subprocess.DEVNULL, env=usual)
    _, status, usage = os.wait4(process.pid, 0)
    assert status == 0
    peaks.append(usage.ru_maxrss * 1024 / 1e6)


def compare(path):
    peaks = []
    times = [
        (seconds(lambda: bare_pass(path)), seconds(lambda: audit(path, peaks)))
        for _ in range(ROUNDS)
    ]
    bare, whole = map(median, zip(*times, strict=True))
    print(f"  csv.reader {bare:.2f} s, audit {whole:.2f} s: {whole / bare:.1f} times, ", end="")
    print(f"{max(peaks):.0f} MB")


with tempfile.TemporaryDirectory() as folder:
    for headings, cells in FORMS.items():
        with (path := Path(folder, "coups.csv")).open("w", newline="") as file:
            file.write(headings + "\r\n")
            csv.writer(file).writerows([s, n, *cells(coup)] for s, n, coup in coups())
        print(headings)
        compare(path)
