"""Was it unusual, and do streaks predict anything? A record beside what the exact odds expect."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from fractions import Fraction
from typing import NamedTuple

from baccarat.common.sentences import Sentence
from baccarat.game.rules import RuleSet
from baccarat.game.tableau import Tableau
from baccarat.records import luck_wording as wording
from baccarat.records.intervals import exact_interval

FALSE_ALARMS = 0.05
"""The most often that a fair record is called unusual, all tests together."""
LONGEST = 5
"""Streaks of this length or more are counted together."""
ENOUGH_COUPS = 5000
"""From here, Banker's share is known to within about two points."""

_TESTS = 3 + LONGEST + 1  # the outcomes, what follows each length, and the most lopsided shoe


@dataclass(frozen=True, slots=True)
class Share:
    """How often something happened, with an exact interval for its true chance."""

    what: str
    """In English in any language, since programs compare it."""
    count: int
    out_of: int
    low: float
    high: float
    expected: float

    @property
    def unusual(self) -> bool:
        return not self.low <= self.expected <= self.high


@dataclass(frozen=True, slots=True)
class Luck:
    """A record's results and streaks beside the exact odds. `verdict` says it in sentences."""

    outcomes: tuple[Share, ...]
    streaks: tuple[Share, ...]
    """Shown but not tested: they are the same evidence as `after_streaks`."""
    after_streaks: tuple[Share, ...]
    unusual: bool
    small_sample: bool
    verdict: tuple[str, ...]


class _Odds(NamedTuple):
    """A shoe's own, under its rules and decks: the ways that each side wins, and ties."""

    banker: int
    player: int
    tie: int

    def wins(self, side: str) -> float:
        """Ties aside. `side` is a letter."""
        return (self.banker if side == "B" else self.player) / (self.banker + self.player)


class Tally:
    """Takes a record's results a stretch at a time, as letters. Each shoe keeps its own odds."""

    def __init__(self) -> None:
        self._priced: dict[tuple[Tableau, int], _Odds] = {}
        self._coups_under = Counter[_Odds]()
        # By side, length, and whether it was broken before its shoe ended.
        self._streaks = defaultdict[_Odds, Counter[tuple[str, int, bool]]](Counter)
        self._shoes = Counter[tuple[_Odds, int, int]]()  # by Banker's and Player's wins
        self._first_with: dict[tuple[_Odds, int, int], int] = {}
        self._odds, self._waiting = _Odds(1, 1, 0), list[str]()
        self._number = self._banker = self._player = self._coups = 0

    def begin_shoe(self, number: int, rules: RuleSet, decks: int) -> None:
        self._end_shoe()
        if (rules.tableau, decks) not in self._priced:
            from baccarat.odds.composition import what_is_left
            from baccarat.odds.exact import price_bets

            ways = price_bets(rules, (), decks, what_is_left(decks)).ways
            self._priced[rules.tableau, decks] = _Odds(ways["banker"], ways["player"], ways["tie"])
        if (odds := self._priced[rules.tableau, decks]) != self._odds:
            self.count_streaks()
        self._number, self._odds = number, odds

    def add(self, results: str) -> None:
        self._banker += results.count("B")
        self._player += results.count("P")
        self._coups += len(results)
        self._waiting.append(results)

    def count_streaks(self) -> None:
        """Of the results added so far. It is much quicker for many shoes at once."""
        import numpy as np

        text = "".join(self._waiting).replace("T", "")
        ended = text.rstrip(text[-1:].strip("."))  # the last streak may yet go on
        self._waiting = [text[len(ended) :]]
        letters = np.frombuffer(f".{ended} ".encode(), np.uint8)
        starts = np.flatnonzero(letters[1:] != letters[:-1]) + 1
        sides, unbroken = letters[starts[:-1]], letters[starts[1:]] == ord(".")
        kinds = 4 * np.diff(starts) + 2 * (sides == ord("B")) + unbroken
        for kind, count in zip(
            *np.unique(kinds[sides != ord(".")], return_counts=True), strict=True
        ):
            length, banker, stop = int(kind) // 4, kind & 2, kind & 1
            self._streaks[self._odds]["B" if banker else "P", length, not stop] += int(count)

    def _end_shoe(self) -> None:
        shoe = self._odds, self._banker, self._player
        self._shoes[shoe] += 1
        self._first_with.setdefault(shoe, self._number)
        self._coups_under[self._odds] += self._coups
        self._waiting.append(".")  # a shoe's end
        self._banker = self._player = self._coups = 0

    def _each_streak(self) -> Iterator[tuple[float, int, bool, int]]:
        """The chance that it goes on, its length, whether it was broken, and how many there are."""
        for odds, streaks in self._streaks.items():
            for (side, length, broken), count in streaks.items():
                yield odds.wins(side), length, broken, count

    def _outcomes(self) -> list[Share]:
        banker = sum(n * wins for (_, wins, _), n in self._shoes.items())
        player = sum(n * wins for (_, _, wins), n in self._shoes.items())
        coups, under = self._coups_under.total(), +self._coups_under or Counter([self._odds])
        chances = (
            sum(Fraction(n * odds[winner], sum(odds)) for odds, n in under.items()) / under.total()
            for winner in range(3)
        )
        counts = zip(_Odds._fields, (banker, player, coups - banker - player), chances, strict=True)
        return [_share(winner.title(), n, coups, float(chance)) for winner, n, chance in counts]

    def weigh(self) -> Luck:
        self._end_shoe()
        self.count_streaks()
        coups, outcomes = self._coups_under.total(), self._outcomes()
        after = [self._after(length) for length in range(1, LONGEST + 1)]
        lopsided = self._lopsided()
        odd = [share.what.lower() for share in outcomes if share.unusual]
        streaky = [length for length, share in enumerate(after, 1) if share.unusual]
        verdict = [wording.of_outcomes(odd), *lopsided, wording.of_streaks(streaky, LONGEST)]
        if small := coups < ENOUGH_COUPS:
            verdict.append(wording.of_small_sample(coups, outcomes[0].low, outcomes[0].high))
        verdict.append(wording.of_false_alarms(_TESTS, FALSE_ALARMS))
        unusual = bool(odd or streaky or lopsided)
        return Luck((*outcomes,), self._lengths(), (*after,), unusual, small, (*map(str, verdict),))

    def _after(self, length: int) -> Share:
        """How often a streak of this length went on."""
        went_on = chances = 0
        expected = 0.0
        for chance, final, broken, streaks in self._each_streak():
            longer = max(final - length, 0) if length == LONGEST else int(final > length)
            ended = broken and (final >= length if length == LONGEST else final == length)
            went_on, chances = went_on + streaks * longer, chances + streaks * (longer + ended)
            expected += streaks * (longer + ended) * chance
        what = f"After {length}{' or more' * (length == LONGEST)} in a row"
        return _share(what, went_on, chances, expected / chances if chances else 0.5)

    def _lengths(self) -> tuple[Share, ...]:
        def at_least(length: int) -> float:
            """The expected streaks of at least this length. The end of a shoe cuts one short."""
            return sum(
                shoes * chance**length * (1 + (sum(decided) - length) * (1 - chance))
                for (odds, *decided), shoes in self._shoes.items()
                for chance in map(odds.wins, "BP")
                if sum(decided) >= length
            )

        shares, total = [], sum(streaks.total() for streaks in self._streaks.values())
        for length in range(1, LONGEST + 1):
            last = length == LONGEST
            count = sum(
                n for _, final, _, n in self._each_streak() if min(final, LONGEST) == length
            )
            expected = (at_least(length) - (0 if last else at_least(length + 1))) / (
                at_least(1) or 1
            )
            shares.append(_share(f"{length}{' or more' * last} long", count, total, expected))
        return tuple(shares)

    def _lopsided(self) -> list[Sentence]:
        """A single crooked shoe would be lost in the totals."""
        shoes = sum(n for (_, banker, player), n in self._shoes.items() if banker + player)
        odd = sorted(
            (number, banker, player)
            for (odds, banker, player), number in self._first_with.items()
            if shoes > 1
            and _share("", banker, banker + player, odds.wins("B"), _TESTS * shoes).unusual
        )
        return [wording.of_lopsided_shoe(*shoe, shoes) for shoe in odd[:3]]


def _share(what: str, count: int, out_of: int, expected: float, tests: int = _TESTS) -> Share:
    """A Clopper-Pearson interval, widened by Bonferroni's rule."""
    low, high = exact_interval(count, out_of, FALSE_ALARMS / tests / 2)
    return Share(what, count, out_of, low, high, expected)
