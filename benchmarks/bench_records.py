"""Auditing coups with cards, as CSV: the whole command's time and peak memory. Needs Linux."""

import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import baccarat


def write(path, coups):
    with path.open("w") as file:
        file.write("shoe,hand,player_cards,banker_cards,player_total,banker_total,winner\n")
        for shoe in range(1, coups):
            for number, coup in enumerate(baccarat.new_shoe(seed=shoe).coups(), 1):
                player, banker = (
                    " ".join(map(str, hand.cards)) for hand in (coup.player, coup.banker)
                )
                totals = f"{coup.player.total},{coup.banker.total}"
                file.write(f"{shoe},{number},{player},{banker},{totals},{coup.winner}\n")
                if not (coups := coups - 1):
                    return


with tempfile.TemporaryDirectory() as folder:
    for coups in (250_000, 500_000, 1_000_000):
        write(path := Path(folder, "coups.csv"), coups)
        start = time.perf_counter()
        command = [sys.executable, "-m", "baccarat", "audit", path]
        _, status, usage = os.wait4(subprocess.Popen(command, stdout=subprocess.DEVNULL).pid, 0)
        assert status == 0
        taken, peak = time.perf_counter() - start, usage.ru_maxrss * 1024 / 1e6
        print(f"{coups:,} coups: {taken:.1f} s, {peak:.0f} MB")
