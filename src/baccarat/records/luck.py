"""Was it unusual, and do streaks predict anything? A record beside what the exact odds expect."""

from collections import Counter
from dataclasses import dataclass

from baccarat.common.words import counted, series
from baccarat.game.coup import Winner
from baccarat.game.rules import RuleSet

FALSE_ALARMS = 0.05
"""The most often that a fair record is called unusual, all tests together."""
LONGEST = 5
"""Streaks of this length or more are counted together."""
ENOUGH_COUPS = 5000
"""From here, Banker's share is known to within about two points."""

_TESTS = 3 + LONGEST + 1  # the outcomes, what follows each length, and the most lopsided shoe
_SIDES: tuple[Winner, ...] = ("banker", "player")


@dataclass(frozen=True, slots=True)
class Share:
    """How often something happened, with an exact interval for its true chance."""

    what: str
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
    outcomes: tuple[Share, ...]
    streaks: tuple[Share, ...]
    """Shown but not tested: they are the same evidence as `after_streaks`."""
    after_streaks: tuple[Share, ...]
    unusual: bool
    small_sample: bool
    verdict: tuple[str, ...]


class Tally:
    """Takes results one at a time, in constant memory."""

    def __init__(self) -> None:
        self._outcomes = Counter[Winner]()
        self._streaks = Counter[
            tuple[Winner, int, bool]
        ]()  # side, length, and whether it was broken
        self._shoes = Counter[tuple[int, int]]()  # by Banker's and Player's wins
        self._first_with: dict[tuple[int, int], int] = {}
        self._number, self._side, self._length = 0, _SIDES[0], 0
        self._wins = dict.fromkeys(_SIDES, 0)

    def begin_shoe(self, number: int) -> None:
        if self._length:
            self._streaks[self._side, self._length, False] += 1
            wins = self._wins["banker"], self._wins["player"]
            self._shoes[wins] += 1
            self._first_with.setdefault(wins, self._number)
            self._outcomes.update(self._wins)
        self._number, self._length, self._wins = number, 0, dict.fromkeys(_SIDES, 0)

    def add(self, winner: Winner) -> None:
        if winner == "tie":
            self._outcomes[winner] += 1
            return
        self._wins[winner] += 1
        if winner != self._side and self._length:
            self._streaks[self._side, self._length, True] += 1
            self._length = 0
        self._side, self._length = winner, self._length + 1

    def weigh(self, rules: RuleSet, decks: int) -> Luck:
        from baccarat.odds.composition import what_is_left
        from baccarat.odds.exact import price_bets

        self.begin_shoe(0)
        ways = price_bets(rules, (), decks, what_is_left(decks)).ways
        coups, deals = self._outcomes.total(), sum(ways.values())
        wins = {side: ways[side] / (deals - ways["tie"]) for side in _SIDES}  # ties aside
        outcomes = [_share(w.title(), self._outcomes[w], coups, n / deals) for w, n in ways.items()]
        after = [self._after(length, wins) for length in range(1, LONGEST + 1)]
        lopsided = self._lopsided(wins["banker"])
        odd = [share.what for share in outcomes if share.unusual]
        streaky = [f"after {_run(n)}" for n, share in enumerate(after, 1) if share.unusual]
        small = coups < ENOUGH_COUPS
        verdict = [
            f"Unusual: the share of {series(odd)} is further from the odds than luck explains."
            if odd
            else "The shares of Banker, Player and Tie are within what luck explains.",
            *lopsided,
            f"Unusual: streaks went on at another rate than the odds expect {series(streaky)}."
            if streaky
            else "Streaks predicted nothing here: they went on as often as luck explains.",
        ]
        if small:
            verdict.append(
                f"The sample is too small to show any but a gross bias: after "
                f"{counted(coups, 'coup')}, Banker's true share could be anywhere from "
                f"{outcomes[0].low:.0%} to {outcomes[0].high:.0%}."
            )
        verdict.append(
            f"The ranges allow for {_TESTS} tests, so a fair record is called unusual at most "
            f"1 time in {round(1 / FALSE_ALARMS)}. Slips in the recording can cause it too."
        )
        unusual = bool(odd or streaky or lopsided)
        return Luck((*outcomes,), self._lengths(wins), (*after,), unusual, small, (*verdict,))

    def _after(self, length: int, wins: dict[Winner, float]) -> Share:
        """How often a streak of this length went on."""
        went_on = chances = 0
        expected = 0.0
        for (side, final, broken), streaks in self._streaks.items():
            longer = max(final - length, 0) if length == LONGEST else int(final > length)
            ended = broken and (final >= length if length == LONGEST else final == length)
            went_on, chances = went_on + streaks * longer, chances + streaks * (longer + ended)
            expected += streaks * (longer + ended) * wins[side]
        return _share(
            f"After {_run(length)}", went_on, chances, expected / chances if chances else 0.5
        )

    def _lengths(self, wins: dict[Winner, float]) -> tuple[Share, ...]:
        def at_least(length: int) -> float:
            """The expected streaks of at least this length. The end of a shoe cuts one short."""
            return sum(
                shoes * chance**length * (1 + (sum(decided) - length) * (1 - chance))
                for decided, shoes in self._shoes.items()
                for chance in wins.values()
                if sum(decided) >= length
            )

        shares, total = [], self._streaks.total()
        for length in range(1, LONGEST + 1):
            last = length == LONGEST
            count = sum(
                n for (_, final, _), n in self._streaks.items() if min(final, LONGEST) == length
            )
            expected = (at_least(length) - (0 if last else at_least(length + 1))) / (
                at_least(1) or 1
            )
            shares.append(_share(f"{length}{' or more' * last} long", count, total, expected))
        return tuple(shares)

    def _lopsided(self, chance: float) -> list[str]:
        """A single crooked shoe would be lost in the totals."""
        shoes = self._shoes.total()
        odd = sorted(
            (number, banker, player)
            for (banker, player), number in self._first_with.items()
            if shoes > 1 and _share("", banker, banker + player, chance, _TESTS * shoes).unusual
        )
        return [
            f"Unusual: shoe {number} went {banker} to Banker and {player} to Player, which is "
            f"lopsided even for one of {shoes:,}."
            for number, banker, player in odd[:3]
        ]


def _run(length: int) -> str:
    return f"{length} or more in a row" if length == LONGEST else f"{length} in a row"


def _share(what: str, count: int, out_of: int, expected: float, tests: int = _TESTS) -> Share:
    """A Clopper-Pearson interval, widened by Bonferroni's rule."""
    from scipy.special import betaincinv

    tail = FALSE_ALARMS / tests / 2
    low = float(betaincinv(count, out_of - count + 1, tail)) if count else 0.0
    high = float(betaincinv(count + 1, out_of - count, 1 - tail)) if count < out_of else 1.0
    return Share(what, count, out_of, low, high, expected)
