"""Counting the deals that reach each line, for a bet that looks at cards or a coup part dealt.

Every coup card by card would be two thousand million cases. So a case starts as the values in the
places that the bet looks at, and a card is turned over, into each kind that the tests to come tell
apart, only while a test cannot yet say yes or no. The game's own tests say which.
"""

import sys
from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from baccarat.game.cards import BY_VALUE, DECK, Card, could_be
from baccarat.game.coup import MOST_CARDS
from baccarat.game.ends import ends_of
from baccarat.game.paytable import Bet
from baccarat.game.tableau import Tableau
from baccarat.odds.card_tests import CardTest, card_tests, kinds_for, on_values
from baccarat.odds.composition import Composition, what_is_left
from baccarat.odds.coups import (
    NOT_DRAWN,
    VALUE_OF,
    Small,
    coup_ways,
    coups_of,
    end_ways,
    summed,
    value_counts,
)
from baccarat.odds.lines import Ints
from baccarat.odds.unpriced import MOST_CASES, MOST_STEPS, TOO_COMPLEX, UnpricedError, lacking

Flags = NDArray[np.bool_]

# A place holds a card of DECK, which stands for its kind; a value; no card; or a card showing.
_VALUES = len(DECK)
_EMPTY = _VALUES + NOT_DRAWN
_SHOWING = _EMPTY + 1
_BITS = 7
_TURNED_VALUE = np.array([*VALUE_OF, *[-128] * (2**_BITS - _VALUES)], np.int8)

# What else takes time, in steps of one test on one case.
_STEPS_TO_START, _STEPS_TO_ASK, _STEPS_TO_LIST = 1000, 100, 10
_NO, _YES, _UNKNOWN = range(3)


class Cases(NamedTuple):
    cards: Small
    """By place and case."""
    ways: Ints

    def where(self, chosen: Flags) -> "Cases":
        return Cases(self.cards[:, chosen], self.ways[chosen])


def turned_ways(
    bet: Bet, tableau: Tableau, composition: Composition, steps: int = MOST_STEPS
) -> list[int]:
    """By line, and last the deals that match none."""
    turner, ways = _Turner(composition, steps), [0] * (len(bet.lines) + 1)
    tests = [card_tests(line) for line in bet.lines]
    for lines, ends in _lines_in_play(bet, tableau).items():
        if not (to_ask := [test for line in lines[:-1] for test in tests[line]]):
            ways[lines[-1]] += int(end_ways(composition, tableau)[ends].sum())
            continue
        cases = _cases(ends, tableau, composition)
        for line in lines[:-1]:
            missed: list[Cases] = []
            for test in tests[line]:
                kinds = _Kinds(to_ask, composition)  # fewer tests need fewer kinds
                cases = turner.sift(turner.merged(cases, to_ask, kinds), test, kinds, missed)
                del to_ask[0]
            ways[line] += int(cases.ways.sum())
            cases = _together(missed)
        ways[lines[-1]] += int(cases.ways.sum())
    return ways


def lines_by_values(bet: Bet, tableau: Tableau) -> Ints:
    """For a bet that needs only values: its line, by start and by the 5th and 6th values."""
    shoe, ends = what_is_left(1), ends_of(tableau).facts
    coups, turner = coups_of(shoe, tableau), _Turner(shoe, sys.maxsize)
    lines = np.full(len(coups.ends), len(bet.lines))
    for place, line in reversed(list(enumerate(bet.lines))):
        met = np.array(list(map(on_values(line).matches, ends)))[coups.ends]
        for test in card_tests(line):
            met[met] = turner.ask(test, coups.values[:, met] + _VALUES) == _YES
        lines[met] = place
    return np.repeat(lines, 10 ** (coups.values == NOT_DRAWN).sum(axis=0)).reshape(-1, 100)


@lru_cache(maxsize=64)
def _lines_in_play(bet: Bet, tableau: Tableau) -> dict[tuple[int, ...], list[int]]:
    """The ends that leave each list of lines open. The last of a list takes whatever is left."""
    lines = [(on_values(line), bool(card_tests(line))) for line in bet.lines]

    def open_lines(end: int) -> Iterator[int]:
        for place, (line, asks_more) in enumerate(lines):
            if line.matches(facts[end]):
                yield place
                if not asks_more:
                    return
        yield len(lines)

    facts, found = ends_of(tableau).facts, defaultdict(list)
    for end in range(len(facts)):
        found[*open_lines(end),].append(end)
    return found


def _cases(ends: list[int], tableau: Tableau, composition: Composition) -> Cases:
    coups, ways = coups_of(composition, tableau), coup_ways(composition, tableau)
    wanted = np.isin(coups.ends, ends, kind="table")  # sorting needs numpy.ma, which the app lacks
    cards, ways = Cases(coups.values, ways).where(wanted & (ways > 0))
    cards += _VALUES
    for place, card in enumerate(composition.showing):
        if card:
            cards[place] = _SHOWING + place
    return Cases(cards, ways)


def _alike(cards: Small) -> tuple[Ints, Ints]:
    """One of each different case, and which of those each case is."""
    keys = np.zeros(cards.shape[1], np.int64)
    for place in cards:
        keys = keys << _BITS | place
    _, first, same = np.unique(keys, return_index=True, return_inverse=True)
    return first, same


def _together(parts: Sequence[Cases]) -> Cases:
    cards, ways = zip(*parts, strict=True)
    return Cases(np.concatenate(cards, axis=1), np.concatenate(ways))


@lru_cache(maxsize=256)
def _looks(test: CardTest, cards: tuple[Card | None, ...]) -> tuple[Small, Flags]:
    """For whatever a place may hold: the first that looks the same to this test, and whether
    knowing more of it could change the answer."""
    looks = [card and frozenset(map(test.group, could_be(card))) for card in cards]
    vague = [len(look or ()) > 1 for look in looks]
    return np.array(list(map(looks.index, looks)), np.int8), np.array(vague)


class _Kinds:
    """The kinds of card that some tests tell apart, and what a shoe has left of them."""

    def __init__(self, tests: list[CardTest], composition: Composition) -> None:
        kinds = np.array(kinds_for(frozenset(tests)))
        self.standing_for = np.array([*kinds, *range(_VALUES, _SHOWING + MOST_CARDS)], np.int8)
        self.copies = summed(np.array(composition.counts, np.int64), kinds, len(DECK))
        left = (np.arange(NOT_DRAWN)[:, None] == VALUE_OF) & (self.copies > 0)
        # By value: how many kinds of it are left, and those kinds first.
        self.spread, self.by_value = left.sum(axis=1), np.argsort(~left).astype(np.int8)
        # A card seen without its suit leaves open which kind of its value is one short.
        self.unsure = [
            card
            for card in composition.vague
            if len({kinds[DECK.index(each)] for each in could_be(card)}) > 1
        ]


class _Turner:
    """Turns cards over for one shoe, and keeps count of the work."""

    def __init__(self, composition: Composition, steps: int) -> None:
        self.steps_left = steps
        self.cards = (*DECK, *BY_VALUE, None, *composition.showing)
        self.of_value = value_counts(composition)

    def merged(self, cases: Cases, to_ask: list[CardTest], kinds: _Kinds) -> Cases:
        """Cases that differ only in what can no longer matter become one."""
        self._spend(len(cases.ways), _STEPS_TO_LIST * len(to_ask))
        cards, seen_by = kinds.standing_for[cases.cards], defaultdict(list)
        watched = {test.places for test in to_ask}
        for place in range(MOST_CARDS):
            seen_by[frozenset(places for places in watched if place in places)].append(place)
        unseen = seen_by[frozenset()]
        to_turn = np.delete(cards, unseen, axis=0) - _VALUES
        # A card that no test will see again matters only if it is turned, and shares its value
        # with one that is not: there is then one fewer of its kind left.
        for place in unseen:
            cards[place, (to_turn != _TURNED_VALUE[cards[place]]).all(axis=0)] = _EMPTY
        for places in seen_by.values():
            cards[places] = np.sort(cards[places], axis=0)
        first, same = _alike(cards)
        return Cases(cards[:, first], summed(cases.ways, same, len(first)))

    def sift(self, cases: Cases, test: CardTest, kinds: _Kinds, missed: list[Cases]) -> Cases:
        """The cases in which the test holds. The others join `missed`."""
        vague, met = _looks(test, self.cards)[1], []
        for place in (*test.places, None):
            answers = self.ask(test, cases.cards)
            met.append(cases.where(answers == _YES))
            missed.append(cases.where(answers == _NO))
            cases = cases.where(answers == _UNKNOWN)
            if not len(cases.ways):
                return _together(met)
            if place is not None:
                cases = self._turn(cases, place, vague, kinds)
        held = cases.cards[list(test.places), 0]
        raise lacking(self.cards[card] for card in held if vague[card])

    def ask(self, test: CardTest, cards: Small) -> Small:
        self._spend(cards.shape[1], _STEPS_TO_START)
        looks = _looks(test, self.cards)[0][cards[list(test.places)]]
        first, same = _alike(np.sort(looks, axis=0))
        self._spend(0, _STEPS_TO_ASK * len(first))
        held = ([self.cards[card] for card in case] for case in looks[:, first].T.tolist())
        answers = (test.holds_for(list(filter(None, each))) for each in held)
        return np.array([_UNKNOWN if each is None else each for each in answers], np.int8)[same]

    def _turn(self, cases: Cases, place: int, vague: Flags, kinds: _Kinds) -> Cases:
        """A case's deals divide among the kinds as the cards of that value do that it has left."""
        held = cases.cards[place]
        wanted = vague[held] & (held < _EMPTY)
        cards, ways = cases.where(wanted)
        values = cards[place] - _VALUES
        if any(card.value in values for card in kinds.unsure):
            raise lacking(kinds.unsure)
        spread = kinds.spread[values]
        self._spend(int(spread.sum()))
        left = self.of_value[values] - (_TURNED_VALUE[cards] == values).sum(axis=0)
        ways, turned = ways // left, [cases.where(~wanted)]
        for nth in range(spread.max(initial=0)):
            more, more_ways = Cases(cards, ways).where(nth < spread)
            kind = kinds.by_value[more[place] - _VALUES, nth]
            more_ways *= kinds.copies[kind] - (more == kind).sum(axis=0)
            more[place] = kind
            turned.append(Cases(more, more_ways).where(more_ways > 0))
        return _together(turned)

    def _spend(self, cases: int, other_steps: int = 0) -> None:
        self.steps_left -= cases + other_steps
        if self.steps_left < 0 or cases > MOST_CASES:
            raise UnpricedError(TOO_COMPLEX)
