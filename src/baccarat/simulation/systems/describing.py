"""A system read back in words, so that its owner can tell whether it is what they meant."""

from collections.abc import Iterator, Sequence
from decimal import Decimal
from itertools import pairwise

from baccarat.common.sentences import Sentence, Series, say, say_count
from baccarat.common.words import COMMA
from baccarat.game.labels import label_of
from baccarat.game.rulefile import find_bet
from baccarat.game.rules import RuleSet
from baccarat.roads.layout import TITLES
from baccarat.simulation.counts import Counts
from baccarat.simulation.systems.definition import (
    FOLLOW,
    NO_BET,
    OPPOSE,
    CancellationLine,
    Choose,
    Definition,
    Grind,
    Move,
    Steps,
)

_SHOWN = 8
"""Of a long list of patterns or steps."""
_ACTIONS = {
    FOLLOW: say("choice-follow", "bet on the last winner"),
    OPPOSE: say("choice-oppose", "bet against the last winner"),
    NO_BET: say("choice-none", "sit out"),
}
_ROADS = {
    "red": say("road-red", "Bet on the side whose win would put red on the {road}."),
    "blue": say("road-blue", "Bet on the side whose win would put blue on the {road}."),
}
_ENDS = {
    "start": say("end-start", "Past the last step, start again."),
    "stay": say("end-stay", "Go no further than the last step."),
    "stop": say("end-stop", "Past the last step, stop for the rest of the shoe."),
    "continue": say("end-continue", "Past the last step, go on rising as the last step did."),
}
_LINES = {
    "win": say(
        "line-wins-cancel",
        "Stake the two ends of the line {line}, in units. A win crosses them off, and a loss adds "
        "the stake to the end.",
    ),
    "loss": say(
        "line-losses-cancel",
        "Stake the two ends of the line {line}, in units. A loss crosses them off, and a win adds "
        "the stake to the end.",
    ),
}


def describe(system: Definition, rules: RuleSet, counts: Counts | None = None) -> Sentence:
    counted = bool(counts and any(map(counts.of, system.bets)))
    first, *rest = *_choosing(system.choose, rules, counted), *_staking(system), *_resting(system)
    return first.then(*rest)


def _choosing(choose: Choose, rules: RuleSet, counted: bool) -> Iterator[Sentence]:
    def action(choice: str) -> Sentence:
        return _ACTIONS.get(choice) or say(
            "choice-bet", "bet on {bet}", bet=label_of(find_bet(rules, choice))
        )

    for pattern, choice in choose.after[:_SHOWN]:
        after = say("after-pattern", "After {pattern}, {action}.")
        yield after.fill(pattern=pattern, action=action(choice))
    if more := len(choose.after[_SHOWN:]):
        yield say_count(
            "more-patterns",
            "There is {count} more pattern.",
            "There are {count} more patterns.",
            count=more,
        )
    if choose.road and choose.color:
        road = _ROADS[choose.color].fill(road=TITLES[choose.road.replace("-", "_")])
        yield road.at(say("failing-that", "Failing that") if choose.after else None)
    if choose.after or choose.road:
        yield say("otherwise", "Otherwise {action}.", action=action(choose.otherwise))
        if counted:
            yield say("only-by-count", "Bet only while the count is at its trigger or above.")
    elif counted:
        by_count = say("by-count", "While the count is at its trigger or above, {action}.")
        yield by_count.fill(action=action(choose.otherwise))
    else:
        yield say("always", "Always {action}.", action=action(choose.otherwise))


def _staking(system: Definition) -> Iterator[Sentence]:
    match system.stake:
        case CancellationLine(line, cancel):
            yield _LINES[cancel].fill(line=_listed(line))
        case Grind(target):
            yield say_count(
                "grind",
                "Stake one unit, and one more after each win, but no more than would put the "
                "series {count} unit ahead. Then start again.",
                "Stake one unit, and one more after each win, but no more than would put the "
                "series {count} units ahead. Then start again.",
                count=target,
            )
        case Steps(steps, win, loss, end):
            goes_on = any(isinstance(move, int) and move > 0 for move in (win, loss))
            if len(steps) == 1 and not (goes_on and end == "stop"):
                yield say("one-stake", "Stake {units} each time.", units=_units(steps[0]))
                return
            yield say(
                "steps",
                "Stake these units: {steps}. After a win, {win}. After a loss, {loss}.",
                steps=_listed(steps),
                win=_move(win),
                loss=_move(loss),
            )
            if not goes_on:
                yield say("steps-unused", "So only the first step is ever staked.")
            elif isinstance(end, int):
                yield say("end-back", "In place of passing the last step, {move}.", move=_move(end))
            else:
                yield _ENDS[end]


def _move(move: Move) -> Sentence:
    if move == "start":
        return say("move-start", "go back to the first step")
    if not move:
        return say("move-none", "stay on the same step")
    if move > 0:
        return say_count("move-on", "go on {count} step", "go on {count} steps", count=move)
    return say_count("move-back", "go back {count} step", "go back {count} steps", count=-move)


def _listed(numbers: Sequence[Decimal | int]) -> Series | Sentence:
    shown = Series(tuple(numbers[:_SHOWN]), COMMA, COMMA)
    if len(numbers) <= _SHOWN:
        return shown
    if all(after == 2 * before for before, after in pairwise(numbers)):
        doubling = say("doubling", "{first} and so on, doubling for {more} more steps")
        return doubling.fill(first=Series(tuple(numbers[:4]), COMMA, COMMA), more=len(numbers) - 4)
    return say("and-more", "{first} and {more} more", first=shown, more=len(numbers) - _SHOWN)


def _units(units: Decimal) -> Sentence:
    return say("one-unit", "1 unit") if units == 1 else say("units", "{units} units", units=units)


def _resting(system: Definition) -> Iterator[Sentence]:
    if system.wait.losses:
        yield say_count(
            "wait-losses",
            "Bet only on paper until {count} bet loses; then bet for real until one wins.",
            "Bet only on paper until {count} bets lose in a row; then bet for real until one wins.",
            count=system.wait.losses,
        )
    if system.stop.losses:
        yield say_count(
            "stop-losses",
            "Stop for the rest of the shoe after {count} loss.",
            "Stop for the rest of the shoe after {count} losses in a row.",
            count=system.stop.losses,
        )
    if units := system.stop.ahead:
        stop = say("stop-ahead", "Stop for the rest of the shoe once it has won {units}.")
        yield stop.fill(units=_units(units))
    if units := system.stop.behind:
        stop = say("stop-behind", "Stop for the rest of the shoe once it has lost {units}.")
        yield stop.fill(units=_units(units))
