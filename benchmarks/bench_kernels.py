"""Where the simulator's time goes: each stage alone, in nanoseconds a coup."""

from functools import partial

import numba
import numpy as np
from measure import best_of

import baccarat
from baccarat.simulation.job import make_job
from baccarat.simulation.kernels.card_bets import find_lines
from baccarat.simulation.kernels.choices import choose_bets, new_choices
from baccarat.simulation.kernels.counts import keep_count
from baccarat.simulation.kernels.dealer import MOST_COUPS, deal_shoes
from baccarat.simulation.kernels.lanes import LANES
from baccarat.simulation.kernels.money import Group, begin_sessions, new_carried, play_round
from baccarat.simulation.kernels.roads import ask_roads
from baccarat.simulation.kernels.tally import new_batches, tally_round
from baccarat.simulation.kernels.whole_cards import draw_whole_cards
from baccarat.simulation.parts import SESSION
from baccarat.simulation.preparing.dealing import streams
from baccarat.simulation.preparing.jobs import prepared
from baccarat.simulation.terms import POINTS

ROUNDS = 3000
RULES = baccarat.load_rules("ez", add="lucky-nines")
RICH = {"session": baccarat.Session(bankroll=10**9, maximum=5000)}
COUNT = {"bets": ["d7"], "count": "0,0,0,-1,-1,-1,-1,2,2,0", "trigger": 4}
ROAD = {"choose": {"road": "small-road", "color": "red"}}
# Each stage is timed as the difference between a job with it and the same job without.
STAGES = {
    "dealing values": ({}, "", "deal"),
    "the tally": ({}, "deal", "tally"),
    "keeping a count": (COUNT, "deal", "count"),
    "its tally": (COUNT, "deal count", "tally"),
    "choosing a fixed bet": ({"systems": ["flat"]}, "deal", "choose"),
    "choosing by a pattern": ({"systems": ["flat:oppose-3"]}, "deal", "choose"),
    "staking by steps": ({"systems": ["martingale"], **RICH}, "deal choose", "stake"),
    "a grind": ({"systems": ["oscars-grind"], **RICH}, "deal choose", "stake"),
    "a cancellation line": ({"systems": ["labouchere"], **RICH}, "deal choose", "stake"),
    "asking a road": ({"systems": [ROAD], **RICH}, "deal", "road"),
    "ranks and suits": ({"bets": ["pp"]}, "deal", "whole"),
    "the lines of Lucky Nines": ({"bets": ["lucky-nines"]}, "deal whole", "lines"),
}
STEPS = ("deal", "whole", "lines", "count", "tally", "road", "choose", "stake")


@numba.njit
def play(steps, state, rounds, roads, choosers, stakes, terms, bets, shoes, sums, group):
    deal, whole, lines, count, tally, road, choose, stake = steps
    wanted, batches, dealt = np.full(LANES, MOST_COUPS, np.uint16), new_batches(bets), 0
    choices, carried = new_choices(), new_carried(1)
    begin_sessions(carried, 0)
    for _ in range(ROUNDS * deal):
        coups = deal_shoes(state, rounds.rules, shoes, rounds.keep_cards, wanted)
        dealt += shoes.lengths.sum()
        if whole:
            draw_whole_cards(state, rounds.whole_cards, shoes, coups)
        if lines:
            find_lines(rounds.card_bets, shoes, coups)
        if count:
            keep_count(rounds.counts[0], rounds.rules.up_to[9], shoes, coups)
        if tally:
            tally_round(bets, shoes, coups, batches, sums)
        if road:
            ask_roads(roads, shoes, coups)
        if choose:
            choose_bets(choosers, 0, shoes, coups, choices)
        if stake:
            play_round(stakes, terms, group, choices, shoes.lengths, carried)
    return dealt


def timed(options, steps):
    job = make_job(RULES, 1, shoes=10**6, **options)
    ready, terms = prepared(job), job.terms or make_job(RULES, 1, systems=["flat"]).terms
    tables = ready.tables
    group = Group(0, np.zeros(LANES, SESSION), np.zeros((0, POINTS), np.int64))
    return partial(
        play,
        tuple(step in steps.split() for step in STEPS),
        streams(1, "", [0])[0],
        *(tables.rounds, tables.ask_roads, ready.choosers, ready.stakes, terms, ready.flat_bets),
        *(tables.new_shoes(), ready.new_sums(), group),
    )


coups = timed({}, "deal")()
for name, (options, before, stage) in STAGES.items():
    without, with_it = best_of(7, timed(options, before), timed(options, f"{before} {stage}"))
    print(f"{name}: {(with_it - without) / coups * 1e9:.1f}")
