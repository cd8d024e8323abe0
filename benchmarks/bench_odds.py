"""The batch path beside plain nested loops; the exact path; bets on cards; start-up."""

import tracemalloc
from statistics import median

import numba
import numpy as np
from measure import best_of, command_seconds, seconds

import baccarat

FULL = np.array([32] * 9 + [128])
BETS = ["banker", "player", "tie", "dragon-7", "panda-8"]


@numba.njit(fastmath=True, error_model="numpy")
def nested_loops(rows):
    """EZ's five bets the usual way, compiled too: a loop for each card that is dealt."""
    edges = np.zeros((len(rows), 5))
    for row in range(len(rows)):
        left, net = np.roll(rows[row], 1).astype(np.float64), edges[row]
        size, ends = left.sum(), np.zeros((10, 10, 2, 2))
        for first_four in range(10_000):
            cards = (
                first_four // 1000,
                first_four // 100 % 10,
                first_four // 10 % 10,
                first_four % 10,
            )
            chance = 1.0
            for drawn, card in enumerate(cards):
                chance *= left[card] / (size - drawn)
                left[card] -= 1
            player, banker = (cards[0] + cards[2]) % 10, (cards[1] + cards[3]) % 10
            if player >= 8 or banker >= 8 or (player > 5 and banker > 5):
                ends[player, banker, 0, 0] += chance
            elif player > 5:
                for card in range(10):
                    share = chance * left[card] / (size - 4)
                    ends[player, (banker + card) % 10, 0, 1] += share
            else:
                for third in range(10):
                    share, total = chance * left[third] / (size - 4), (player + third) % 10
                    if banker < 3 or (third != 8 if banker == 3 else 2 * banker - 6 <= third <= 7):
                        for card in range(10):
                            part = share * (left[card] - (card == third)) / (size - 5)
                            ends[total, (banker + card) % 10, 1, 1] += part
                    else:
                        ends[total, banker, 1, 0] += share
            for card in cards:
                left[card] += 1
        for end, chance in np.ndenumerate(ends):
            pay(net, chance, *end)
    return -edges


@numba.njit
def pay(net, chance, player, banker, player_drew, banker_drew):
    lead = (banker > player) - (player > banker)
    dragon = lead > 0 and banker == 7 and banker_drew
    net[0] += 0 if dragon else chance * lead
    net[1] -= chance * lead
    net[2] += chance * (-1 if lead else 8)
    net[3] += chance * (40 if dragon else -1)
    net[4] += chance * (25 if lead < 0 and player == 8 and player_drew else -1)


def batch(rows):
    return baccarat.batch_edges(rows, BETS, "ez")


def exact(row):
    seen = np.repeat(list("A234567890"), FULL - row).tolist()
    bets = baccarat.price("ez", seen=seen, bets=BETS).bets.values()
    return [float(bet.house_edge) for bet in bets]


rng = np.random.default_rng(1)
rows = np.concatenate([rng.multivariate_hypergeometric(FULL, n, 500) for n in range(16, 416)])
rng.shuffle(rows)
few = rows[:300]
assert abs(nested_loops(few) - batch(few)).max() < 1e-9
batch_time, loops_time = best_of(5, lambda: batch(rows), lambda: nested_loops(few))
print(f"batch:        {batch_time / len(rows) * 1e6:.2f} µs a composition")
print(f"nested loops: {loops_time / len(few) * 1e6:.0f} µs a composition")
print(f"largest gap from the exact path: {abs(batch(few) - list(map(exact, few))).max():.1e}")
for many in (rows, np.tile(rows, (10, 1))):
    tracemalloc.start()
    output = batch(many).nbytes
    extra = (tracemalloc.get_traced_memory()[1] - output) / 1e6
    tracemalloc.stop()
    print(f"memory beyond input and output, {len(many):,} rows: {extra:.1f} MB")
cards = baccarat.new_shoe(seed=1).cards
for rules in ("standard", "ez", "no-commission"):
    baccarat.price(rules)
    times = [
        seconds(lambda n=n, r=rules: baccarat.price(r, seen=cards[:n])) for n in range(1, 400, 4)
    ]
    print(f"exact, all of {rules}, a new composition each time: {median(times) * 1e3:.1f} ms")
times = [seconds(lambda n=n: baccarat.price(seen=cards[:n], player=[cards[n]])) for n in range(100)]
print(f"exact, all of standard, with one card showing: {median(times) * 1e3:.1f} ms")
print(f"baccarat odds: {command_seconds('odds'):.2f} s")
