"""When a line of a pay table matches, in plain words."""

from collections.abc import Iterator
from typing import Any

from baccarat.common.sentences import Sentence, Series, say
from baccarat.common.words import AND, OR, numbers, series
from baccarat.game.coup import SIDES
from baccarat.game.facts import PAIRS
from baccarat.game.paytable import Line
from baccarat.game.terms import WINNERS

_Tests = dict[str, frozenset[Any]]

# By whether the line names a hand, whether it names a margin, and what it asks of a natural.
_WINS = {
    (False, False, None): say("wins", "{side} wins"),
    (False, False, True): say("wins-natural", "{side} wins with a natural"),
    (False, False, False): say("wins-no-natural", "{side} wins without a natural"),
    (False, True, None): say("wins-by", "{side} wins by {margins}"),
    (False, True, True): say("wins-by-natural", "{side} wins by {margins} with a natural"),
    (False, True, False): say("wins-by-no-natural", "{side} wins by {margins} without a natural"),
    (True, False, None): say("wins-with", "{side} wins with {hand}"),
    (True, False, True): say("wins-with-natural", "{side} wins with {hand} with a natural"),
    (True, False, False): say("wins-with-no-natural", "{side} wins with {hand} without a natural"),
    (True, True, None): say("wins-with-by", "{side} wins with {hand} by {margins}"),
    (True, True, True): say(
        "wins-with-by-natural", "{side} wins with {hand} by {margins} with a natural"
    ),
    (True, True, False): say(
        "wins-with-by-no-natural", "{side} wins with {hand} by {margins} without a natural"
    ),
}
# By whether they are naturals, and whether the line names totals.
_TIES = {
    (False, False): say("a-tie", "a tie"),
    (False, True): say("a-tie-at", "a tie at {totals}"),
    (True, False): say("a-tie-of-naturals", "a tie of naturals"),
    (True, True): say("a-tie-of-naturals-at", "a tie of naturals at {totals}"),
}
# By the number of cards, and whether the line names totals.
_HANDS = {
    (2, False): say("two-cards", "two cards"),
    (2, True): say("two-card-total", "a two-card {totals}"),
    (3, False): say("three-cards", "three cards"),
    (3, True): say("three-card-total", "a three-card {totals}"),
}
_YES_OR_NO = {
    ("natural", True): say("either-natural", "either hand is a natural"),
    ("natural", False): say("neither-natural", "neither hand is a natural"),
    ("pairs_match", True): say("pairs-match", "both hands are pairs of one rank"),
    ("pairs_match", False): say("pairs-differ", "the hands are not pairs of one rank"),
}
_PAIR_KINDS = {
    "mixed": say("pair-mixed", "red-and-black"),
    "colored": say("pair-colored", "one-colour"),
    "suited": say("pair-suited", "suited"),
}

ANYTHING_ELSE = say("anything-else", "Anything else")


def describe_line(line: Line) -> Sentence:
    """As in 'Banker wins with a three-card 7'."""
    tests: _Tests = dict(line.tests)
    # The first clause takes the tests that it has worded; the others word what is left.
    if not (clauses := (*_winner(tests), *_other_tests(tests))):
        return ANYTHING_ELSE
    return say("when", "{clauses}", clauses=Series(clauses, AND, AND)).capitalised()


def describe_condition(line: Line) -> Series:
    """The same, to follow 'when': 'it is a tie at 6'."""
    tests: _Tests = dict(line.tests)
    tied = tests.get("winner") == frozenset(["tie"])
    clauses = [*_winner(tests), *_other_tests(tests)]
    if tied:
        clauses[0] = say("it-is", "it is {tie}", tie=clauses[0])
    return Series(tuple(clauses) or (say("any-coup", "any coup is dealt"),), AND, AND)


def describe_own_win(line: Line, side: str) -> Sentence:
    """The same, for print on a side's own spot, where 'A win with 6' says enough."""
    tests: _Tests = dict(line.tests)
    if (
        tests.pop("winner", None) == frozenset([side])
        and (hand := _hand(tests, side))
        and not tests
    ):
        return say("a-win-with", "A win with {hand}", hand=hand)
    return describe_line(line)


def _winner(tests: _Tests) -> Iterator[Sentence | Series]:
    winners = sorted(tests.pop("winner", ()))
    if len(winners) > 1:
        tie, wins = say("it-is-a-tie", "it is a tie"), _WINS[False, False, None]
        yield series((tie if w == "tie" else wins.fill(side=WINNERS[w]) for w in winners), "or")
    elif winners == ["tie"]:
        totals = tests.pop("banker_total", None) or tests.pop("player_total", None)
        naturals = tests.get("natural") == frozenset([True]) and bool(tests.pop("natural"))
        yield _TIES[naturals, bool(totals)].fill(totals=numbers(totals or ()))
    elif winners:
        hand, margins = _hand(tests, winners[0]), tests.pop("margin", ())
        wins = _WINS[bool(hand), bool(margins), _only(tests.pop("natural", ()))]
        yield wins.fill(side=WINNERS[winners[0]], hand=hand, margins=numbers(margins))


def _other_tests(tests: _Tests) -> Iterator[Sentence]:
    for side in SIDES:
        for held in filter(None, (_hand(tests, side), describe_pair(tests.get(f"{side}_pair")))):
            yield say("side-has", "{side} has {hand}", side=WINNERS[side], hand=held)
    if margins := tests.get("margin"):
        yield say("totals-differ", "the totals differ by {margins}", margins=numbers(margins))
    if counts := tests.get("cards"):
        yield say("cards-dealt", "{counts} cards are dealt", counts=numbers(counts))
    yield from (
        clause for (name, so), clause in _YES_OR_NO.items() if tests.get(name) == frozenset([so])
    )


def _only(values: frozenset[Any] | tuple[()]) -> Any:
    """The one value that a test allows. A test that allows both of two says nothing."""
    return min(values) if len(values) == 1 else None


def _hand(tests: _Tests, side: str) -> Sentence | Series | None:
    totals, count = tests.pop(f"{side}_total", ()), _only(tests.pop(f"{side}_cards", ()))
    if count:
        return _HANDS[count, bool(totals)].fill(totals=numbers(totals))
    return numbers(totals) if totals else None


def describe_pair(kinds: frozenset[str] | None) -> Series | None:
    if not kinds:
        return None
    named = [_PAIR_KINDS[kind] for kind in PAIRS if kind in kinds]
    options = [say("no-pair", "no pair")] if "none" in kinds else []
    if len(named) == len(PAIRS):
        options.append(say("any-pair", "a pair"))
    elif named:
        options.append(say("some-pair", "a {kinds} pair", kinds=series(named, "or")))
    return Series(tuple(options), OR, OR)
