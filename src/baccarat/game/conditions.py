"""When a line of a pay table matches, in plain words."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any

from baccarat.common.sentences import Sentence, Series, say
from baccarat.common.words import numbers
from baccarat.game.has_words import describe_has
from baccarat.game.linetests import (
    HAND_SIZES,
    HOLDERS,
    HOLDS,
    NOT_ON_A_TIE,
    TESTS,
    describe_test,
    describe_totals,
)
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
_SIZED_TOTALS = {
    2: say("two-card-total", "a two-card {totals}"),
    3: say("three-card-total", "a three-card {totals}"),
}

# Translators: between clauses that must all hold.
_AND = say("clause-and", " and ")
OR_ELSE = say("list-or-else", ", or ")
ANYTHING_ELSE = say("anything-else", "Anything else")


def describe_line(line: Line) -> Sentence:
    """As in 'Banker wins with a three-card 7'."""
    if not (clauses := tuple(_clauses(line))):
        return ANYTHING_ELSE
    return say("when", "{clauses}", clauses=Series(clauses, _AND, _AND)).capitalised()


def describe_any(lines: Sequence[Line]) -> Series:
    """Lines that pay alike, in one sentence."""
    first, *others = map(describe_line, lines)
    return Series((first, *(replace(each, capital=False) for each in others)), OR_ELSE, OR_ELSE)


def describe_condition(line: Line) -> Series:
    """The same, to follow 'when': 'it is a tie at 6'."""
    clauses = list(_clauses(line))
    if dict(line.tests).get("winner") == frozenset(["tie"]):
        # Translators: {tie} is "a tie" or "a tie at 6", here made into a clause.
        clauses[0] = say("it-is", "it is {tie}", tie=clauses[0])
    return Series(tuple(clauses) or (say("any-coup", "any coup is dealt"),), _AND, _AND)


def describe_own_win(line: Line, side: str) -> Sentence:
    """The same, for print on a side's own spot, where 'A win with 6' says enough."""
    tests = tests_asked(line)
    if (
        tests.pop("winner", None) == frozenset([side])
        and (hand := _hand(tests, side))
        and not (tests or line.has)
    ):
        return say("a-win-with", "A win with {hand}", hand=hand)
    return describe_line(line)


def tests_asked(line: Line) -> _Tests:
    """A test that allows every value says nothing, unless it rules out a tie."""
    return {
        name: values
        for name, values in line.tests
        if name in NOT_ON_A_TIE or len(values) < len(TESTS[name].values)
    }


def _clauses(line: Line) -> Iterator[Sentence]:
    """The phrases that players use take the tests that they word. Each one left words itself."""
    tests = tests_asked(line)
    # 'Banker wins or ties and has 6' would read as if any Banker win paid, so it comes last.
    either = tests.pop("winner") if len(tests.get("winner", ())) > 1 else None
    clauses = list(_winner(tests))
    for holder, side in HOLDERS.items():
        if hand := _hand(tests, holder):
            clauses.append(HOLDS.fill(side=side, hand=hand))
    for name, values in tests.items():
        if name == "cards" and clauses:  # 'has 7 and 4 cards are dealt' runs two numbers together
            clauses.append(say("coup-takes", "the coup has {counts} cards", counts=numbers(values)))
        else:
            clauses.append(describe_test(name, values))
    yield from clauses
    yield from describe_has(line.has)
    if either:
        yield describe_test("winner", either)


def _winner(tests: _Tests) -> Iterator[Sentence]:
    winners = tests.pop("winner", frozenset())
    if winners == {"tie"}:
        totals = tests.pop("banker_total", None) or tests.pop("player_total", None)
        naturals = tests.get("natural") == frozenset([True]) and bool(tests.pop("natural"))
        yield _TIES[naturals, bool(totals)].fill(totals=numbers(totals or ()))
    elif winners:
        (side,) = winners
        hand, margins = _hand(tests, side), tests.pop("margin", ())
        wins = _WINS[bool(hand), bool(margins), _only(tests.pop("natural", ()))]
        yield wins.fill(side=WINNERS[side], hand=hand, margins=numbers(margins))


def _only(values: frozenset[Any] | tuple[()]) -> Any:
    return min(values) if len(values) == 1 else None


def _hand(tests: _Tests, holder: str) -> Sentence | None:
    totals, size = tests.pop(f"{holder}_total", ()), _only(tests.get(f"{holder}_cards", ()))
    if not size:
        return describe_totals(totals) if totals else None
    del tests[f"{holder}_cards"]
    return _SIZED_TOTALS[size].fill(totals=numbers(totals)) if totals else HAND_SIZES[size]
