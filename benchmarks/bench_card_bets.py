"""Bets that look at cards, priced without Numba: the time and the memory."""

import sys
from statistics import median

from measure import peak_megabytes, seconds

import baccarat
from baccarat.game.document import catalogue

HARD = {
    "three of one rank in the coup": {"same": "rank", "count": 3},
    "all of one suit": {"same": "suit", "count": "all"},
    "five or six of one suit": {"same": "suit", "count": [5, 6]},
    "exactly three of one suit": {"same": "suit", "count": 3},
}

sys.modules["numba"] = None
cards, slowest = baccarat.new_shoe(seed=1).cards, (0, "")
rules = baccarat.load_rules(add="player-lucky-8")
first = seconds(lambda: baccarat.price(rules, seen=cards[:1], bets="player-lucky-8"))
print(f"the first price of player-lucky-8, loading NumPy: {first:.2f} s")
for bet in catalogue():
    rules = baccarat.load_rules(add=bet.name)
    times = [
        seconds(lambda n=n, r=rules, b=bet.name: baccarat.price(r, seen=cards[:n], bets=b))
        for n in range(2, 400, 20)
    ]
    slowest = max(slowest, (max(times), bet.name))
    if any(line.has for line in bet.lines):
        removal = seconds(lambda r=rules, b=bet.name: baccarat.effects_of_removal(b, r))
        print(f"{bet.name}: {median(times) * 1e3:.0f} ms; effects of removal {removal:.1f} s")
print(f"slowest price of the catalogue: {slowest[1]}, {slowest[0] * 1e3:.0f} ms")
print(f"peak memory: {peak_megabytes():.0f} MB")
for name, has in HARD.items():
    rules = baccarat.load_rules(
        {"bets": {"x": {"lines": [{"has": {"in": "all", **has}, "pays": "1:1"}]}}}
    )
    took = seconds(lambda r=rules: baccarat.price(r, bets="x"))
    fate = "refused" if baccarat.price(rules, bets="x").bets["x"].reason else "priced"
    print(f"{name}: {fate} in {took:.2f} s")
print(f"peak memory: {peak_megabytes():.0f} MB")
