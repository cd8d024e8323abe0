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
    # Translators: Each "choice-" is an order that stands for {action}, as in "Always {action}."
    FOLLOW: say("choice-follow", "bet on the last winner"),
    OPPOSE: say("choice-oppose", "bet against the last winner"),
    NO_BET: say("choice-none", "sit out"),
}
_ROADS = {
    "red": say("road-red", "Bet on the side whose win would add a red mark to the {road}."),
    "blue": say("road-blue", "Bet on the side whose win would add a blue mark to the {road}."),
}
_ROADS_AFTER_PATTERNS = {
    "red": say(
        "else-road-red",
        "If no pattern matches, bet on the side whose win would add a red mark to the {road}.",
    ),
    "blue": say(
        "else-road-blue",
        "If no pattern matches, bet on the side whose win would add a blue mark to the {road}.",
    ),
}
_ENDS = {
    "start": say("end-start", "When the steps run out, start again."),
    "stay": say("end-stay", "When the steps run out, stay on the last one."),
    "stop": say("end-stop", "When the steps run out, stop for the rest of the shoe."),
    "continue": say(
        "end-continue",
        "When the steps run out, keep raising the stake by the difference between the last two.",
    ),
}
_LINES = {
    # Translators: The line is a list of numbers, as in the Labouchère system.
    "win": say(
        "line-wins-cancel",
        "Stake the two ends of the line {line} added together, in units. After a win, cross both "
        "off. After a loss, write the stake at the end of the line.",
    ),
    "loss": say(
        "line-losses-cancel",
        "Stake the two ends of the line {line} added together, in units. After a loss, cross both "
        "off. After a win, write the stake at the end of the line.",
    ),
}


def describe(system: Definition, rules: RuleSet, counts: Counts | None = None) -> Sentence:
    counted = bool(counts and any(map(counts.of, system.bets)))
    first, *rest = *_choosing(system.choose, rules, counted), *_staking(system), *_pausing(system)
    return first.then(*rest)


def _choosing(choose: Choose, rules: RuleSet, counted: bool) -> Iterator[Sentence]:
    def action(choice: str) -> Sentence:
        return _ACTIONS.get(choice) or say(
            "choice-bet", "bet on {bet}", bet=label_of(find_bet(rules, choice))
        )

    for pattern, choice in choose.after[:_SHOWN]:
        # Translators: The pattern is the latest winners, such as BBP.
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
        by_color = _ROADS_AFTER_PATTERNS if choose.after else _ROADS
        yield by_color[choose.color].fill(road=TITLES[choose.road.replace("-", "_")])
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
                "Start at one unit, and raise the stake by one after each win. Never stake more "
                "than is needed to get {count} unit ahead. On getting there, start again.",
                "Start at one unit, and raise the stake by one after each win. Never stake more "
                "than is needed to get {count} units ahead. On getting there, start again.",
                count=target,
            )
        case Steps(steps, win, loss, end):
            goes_on = any(isinstance(move, int) and move > 0 for move in (win, loss))
            if len(steps) == 1 and not (goes_on and end == "stop"):
                yield say("one-stake", "Stake {units} each time.", units=_units(steps[0]))
                return
            # Translators: Each stake in the list is a "step". {win} and {loss} are "move-" orders.
            yield say(
                "steps",
                "Stake these units: {steps}. After a win, {win}. After a loss, {loss}.",
                steps=_listed(steps),
                win=_move(win),
                loss=_move(loss),
            )
            if not goes_on:
                yield say("steps-unused", "It never moves forward, so only the first step is used.")
            elif isinstance(end, int):
                yield say("end-back", "When the steps run out, {move}.", move=_move(end))
            else:
                yield _ENDS[end]


def _move(move: Move) -> Sentence:
    if move == "start":
        return say("move-start", "go back to the first step")
    if not move:
        return say("move-none", "stay on the same step")
    if move > 0:
        return say_count(
            "move-on", "go forward {count} step", "go forward {count} steps", count=move
        )
    return say_count("move-back", "go back {count} step", "go back {count} steps", count=-move)


def _listed(numbers: Sequence[Decimal | int]) -> Series | Sentence:
    shown = Series(tuple(numbers[:_SHOWN]), COMMA, COMMA)
    if len(numbers) <= _SHOWN:
        return shown
    if all(after == 2 * before for before, after in pairwise(numbers)):
        doubling = say("doubling", "{first} and so on, doubling up to {more} more times")
        return doubling.fill(first=Series(tuple(numbers[:4]), COMMA, COMMA), more=len(numbers) - 4)
    # Translators: {first} is the start of a list of numbers, and {more} is how many are left out.
    return say("and-more", "{first} and {more} more", first=shown, more=len(numbers) - _SHOWN)


def _units(units: Decimal) -> Sentence:
    return say("one-unit", "1 unit") if units == 1 else say("units", "{units} units", units=units)


def _pausing(system: Definition) -> Iterator[Sentence]:
    if system.wait.losses:
        yield say_count(
            "wait-losses",
            "Stake nothing until {count} bet would have lost. Then bet for real until one wins, "
            "and wait again.",
            "Stake nothing until {count} bets in a row would have lost. Then bet for real until "
            "one wins, and wait again.",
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
        stop = say("stop-ahead", "After winning {units} in a shoe, stop for the rest of it.")
        yield stop.fill(units=_units(units))
    if units := system.stop.behind:
        stop = say("stop-behind", "After losing {units} in a shoe, stop for the rest of it.")
        yield stop.fill(units=_units(units))
