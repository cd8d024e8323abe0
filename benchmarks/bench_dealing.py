"""The library's dealing rate beside a bare loop over integers; its memory; start-up."""

import random
import sys

from measure import best_of, command_seconds, peak_megabytes

import baccarat

SHOES = 500
RULES = baccarat.load_rules()


def bare_loop(shoes=SHOES):
    """Shuffle, burn, deal and count winners, with integers alone and the tableau inline."""
    rng, wins = random.Random(1), [0, 0, 0]
    cards = [min(rank, 10) % 10 for rank in range(1, 14)] * 32
    for _ in range(shoes):
        rng.shuffle(cards)
        at = 1 + (cards[0] or 10)
        while at < len(cards) - 14:
            player = (cards[at] + cards[at + 2]) % 10
            banker = (cards[at + 1] + cards[at + 3]) % 10
            at += 4
            if player < 8 and banker < 8:
                draws = banker <= 5
                if player <= 5:
                    third = cards[at]
                    player, at = (player + third) % 10, at + 1
                    if banker >= 3:
                        draws = third != 8 if banker == 3 else 2 * banker - 6 <= third <= 7
                if draws:
                    banker, at = (banker + cards[at]) % 10, at + 1
            wins[(player > banker) - (player < banker)] += 1
    return sum(wins)


def library(shoes=SHOES):
    wins = {"player": 0, "banker": 0, "tie": 0}
    for seed in range(shoes):
        for coup in baccarat.new_shoe(RULES, seed=seed).coups():
            wins[coup.winner] += 1
    return sum(wins.values())


bare_time, library_time = best_of(9, bare_loop, library)
bare_rate, rate = bare_loop() / bare_time, library() / library_time
print(f"bare loop: {bare_rate:,.0f} coups/s")
print(f"library:   {rate:,.0f} coups/s, {rate / bare_rate:.2f} of the bare loop")
print(f"baccarat deal: {command_seconds('deal'):.2f} s")
if "--quick" not in sys.argv:
    before = peak_megabytes()
    library(100_000)
    print(f"peak memory: {before:.1f} MB before 100,000 shoes, {peak_megabytes():.1f} MB after")
