"""One piece of a job. Its cards depend on the seed and its place alone, never on who deals it."""

from collections import Counter
from fractions import Fraction
from functools import lru_cache
from math import ceil, lcm

import numpy as np

from baccarat.game.cards import DECK, RANKS
from baccarat.game.money import to_cents
from baccarat.game.paytable import Bet
from baccarat.game.rulefile import find_bet
from baccarat.game.settlement import win_terms
from baccarat.odds.batch import house_edges
from baccarat.odds.pricing import line_pays
from baccarat.simulation import session as s
from baccarat.simulation.entrants import BuiltIn, Own
from baccarat.simulation.job import Job
from baccarat.simulation.kernels.dealer import MOST_COUPS, NO_CARD, Array
from baccarat.simulation.kernels.lanes import LANES
from baccarat.simulation.kernels.sessions import PROGRESS, Play, play_sessions
from baccarat.simulation.kernels.tally import BATCH, BLOCK, HIGHEST_COUNT, Count, Sums, tally_blocks
from baccarat.simulation.parts import Part, system_part
from baccarat.simulation.playing import play_session
from baccarat.simulation.shoes import coups_from, lane_cards, rounds
from baccarat.simulation.systems import PROGRESSIONS
from baccarat.simulation.tables import Meanings, dealing_of, meanings_of, streams

GAIN_SCALE = 10**9
"""Perfect play's gains are summed in these parts of a unit."""

_ENOUGH_BATCHES = 200
_COUPS_A_PIECE = 2_000_000


def piece_size(job: Job) -> int:
    """Enough to hide the cost of handing it out, and little enough to show progress."""
    if not job.terms:
        return BLOCK * (
            1 if job.perfect or meanings(job).wardrobe.needed else 8 if job.tags else 32
        )
    if job.in_python:
        return LANES
    return LANES * min(ceil(_COUPS_A_PIECE / LANES / job.terms.coups / len(job.entrants)), 128)


def do_piece(job: Job, first: int, size: int) -> Part:
    meaning = meanings(job)
    lines = 1 + max(len(bet.lines) for bet in job.bets)
    shapes = (
        2,
        (len(job.bets), lines),
        (len(job.bets), lines, lines),
        (2 * HIGHEST_COUNT + 1, meaning.lines.shape[1]),
    )
    sums = Sums(*(np.zeros(shape, np.int64) for shape in shapes))
    if job.terms:
        return _sessions(job, job.terms, first, size, sums)
    states = streams(job.seed, "shoes", range(first // BLOCK, ceil((first + size) / BLOCK)))
    perfect = _perfect_play(job, states.copy(), size) if job.perfect else Counter()
    each_shoe = job.size < _ENOUGH_BATCHES * BATCH
    tally_blocks(
        states,
        size,
        dealing_of(job.rules),
        meaning.wardrobe,
        meaning.card_bets,
        _count(job),
        meaning.lines,
        each_shoe,
        sums,
    )
    return Part(size, size, sums, perfect)


def _system_bets(job: Job) -> list[Bet]:
    names = (name for each in job.entrants if isinstance(each, BuiltIn) for name in each.bets)
    return [find_bet(job.rules, name) for name in dict.fromkeys(names)]


@lru_cache(maxsize=4)
def meanings(job: Job) -> Meanings:
    """For the flat bets, and then the systems' bets."""
    faces_differ = bool(job.tags and len(set(job.tags[9:])) > 1)
    return meanings_of(job.rules, [*job.bets, *_system_bets(job)], faces_differ)


@lru_cache(maxsize=4)
def _count(job: Job) -> Count:
    tags = dict(zip(RANKS, job.tags or [Fraction()] * len(RANKS), strict=True))
    scale, table = lcm(*(tag.denominator for tag in tags.values())), np.zeros(NO_CARD + 1, np.int64)
    for number, card in enumerate(DECK):
        table[number if meanings(job).wardrobe.needed else card.value] = tags[card.rank] * scale
    return Count(bool(job.tags), table, scale, *job.trigger.as_integer_ratio())


def _perfect_play(job: Job, states: Array, size: int) -> Counter[tuple[int, str]]:
    """Bet whenever the exact odds of the unseen cards favour it, and add up what that expects."""
    found = Counter[tuple[int, str]]()
    column = np.zeros((NO_CARD + 1, 10), np.int16)
    column[range(10), np.arange(-1, 9)] = 1  # the batch path's columns run from ace to ten
    full = job.rules.decks * column[[card.value for card in DECK]].sum(axis=0)
    house_edges([full], job.bets, job.rules.tableau)  # refuses a pair bet, even in an empty piece
    dealt = rounds(job.rules, states[0], whole_cards=False) if size else iter(())
    for done, (shoes, coups) in zip(range(0, size, LANES), dealt, strict=False):
        gone = column[shoes.cards[:coups]].sum(axis=1, dtype=np.int16)
        left = full - column[shoes.cards[MOST_COUPS, 0]] - (gone.cumsum(axis=0) - gone)
        live = (shoes.ends[:coups] > 0) & (np.arange(LANES) < size - done)
        gains = np.zeros((coups, LANES, len(job.bets)), np.int64)
        gains[live] = np.rint(
            -GAIN_SCALE * house_edges(left[live], job.bets, job.rules.tableau)
        ).clip(0)
        for bet, by_shoe in enumerate(gains.sum(axis=0).T.tolist()):
            found[bet, "placed"] += int(np.count_nonzero(gains[:, :, bet]))
            found[bet, "gain"] += sum(by_shoe)
            found[bet, "gain gain"] += sum(gain * gain for gain in by_shoe)
    return found


@lru_cache(maxsize=4)
def _play(job: Job) -> Play:
    rules, bets, meaning = job.rules, _system_bets(job), meanings(job)
    built_in = [each for each in job.entrants if isinstance(each, BuiltIn)]
    systems, fresh = np.zeros((len(built_in), 5), np.int64), np.zeros(len(built_in), PROGRESS)
    for row, each in enumerate(built_in):
        places = [[bet.name for bet in bets].index(name) for name in each.bets]
        systems[row] = (
            PROGRESSIONS.index(each.kind),
            each.streak,
            each.against,
            places[0],
            places[-1],
        )
        fresh[row] = tuple(getattr(each.make(), name) for name in PROGRESS.names or ())
    pays = np.zeros((len(bets), 1 + max((len(bet.lines) for bet in bets), default=0), 6), np.int64)
    for row, bet in enumerate(bets):
        for line, paid in enumerate(line_pays(bet)):
            pays[row, line] = (
                win_terms(rules, bet, paid) if isinstance(paid, Fraction) else -(paid == "lose")
            )
    limits = np.array([list(map(to_cents, rules.limits(bet))) for bet in bets], np.int64).reshape(
        -1, 2
    )
    lines, among = meaning.lines[len(job.bets) :], meaning.among_card_bets[len(job.bets) :]
    return Play(systems, fresh, limits, lines, among, meaning.winners, pays)


def _sessions(job: Job, terms: s.Terms, first: int, size: int, sums: Sums) -> Part:
    play, meaning = _play(job), meanings(job)
    states = streams(job.seed, "sessions", range(first // LANES, ceil((first + size) / LANES)))
    own = _own_sessions(job, terms, states.copy(), size)
    figures, traces = (
        np.zeros((len(play.systems), size, n), np.int64) for n in (s.SHORT + 1, s.POINTS)
    )
    each_session = job.size < _ENOUGH_BATCHES * LANES
    flat_lines, dealing = meaning.lines[: len(job.bets)], dealing_of(job.rules)
    shoes = play_sessions(
        states,
        dealing,
        meaning.wardrobe,
        meaning.card_bets,
        play,
        terms,
        _count(job),
        flat_lines,
        each_session,
        sums,
        figures,
        traces,
    )
    compiled = zip(figures, traces, strict=True)
    played = (own[each.name] if isinstance(each, Own) else next(compiled) for each in job.entrants)
    return Part(
        size, shoes, sums, systems=[system_part(each[0], each[1], first) for each in played]
    )


def _own_sessions(
    job: Job, terms: s.Terms, states: Array, size: int
) -> dict[str, tuple[Array, Array]]:
    """At most one group of sessions, on the cards that the kernel is about to deal."""
    shapes = (size, s.SHORT + 1), (size, s.POINTS)
    own = {
        each: (np.zeros(shapes[0], np.int64), np.zeros(shapes[1], np.int64))
        for each in job.entrants
        if isinstance(each, Own)
    }
    lanes: list[list[Array]] = [[] for _ in range(size if own else 0)]
    lengths = np.zeros(len(lanes), np.int64)
    for shoes, coups in rounds(job.rules, states[0], whole_cards=True) if lanes else ():
        for lane, cards in enumerate(lanes):
            cards.append(lane_cards(shoes, coups, lane).astype(np.uint8))
            lengths[lane] += len(cards[-1])
        if lengths.min() >= terms.coups:
            break
    for lane, cards in enumerate(lanes):
        for each, (figures, traces) in own.items():
            dealt = (coups_from(shoe, job.rules) for shoe in cards)
            figures[lane], traces[lane] = play_session(each, job.rules, terms, dealt)
    return {each.name: found for each, found in own.items()}
