"""What one line of a pay table must pay, for the bet to have a given house edge."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass
from fractions import Fraction
from math import ceil, floor

from baccarat.common.errors import MalformedInputError
from baccarat.common.exports import AsDict
from baccarat.common.sentences import say, say_count
from baccarat.common.words import quote
from baccarat.game.labels import label_of
from baccarat.game.paytable import HIGHEST_PAYS, Bet, format_pays, parse_percent
from baccarat.game.vocabulary import plain
from baccarat.odds.prices import BetOdds

Edge = str | float | Fraction

_NOT_AN_EDGE = say(
    "not-an-edge",
    "The target edge {given} is not a percentage between -100% and 100%. "
    "Write it with a % sign, like 5% or 0.5%.",
)
_NOT_A_SHARE = say(
    "edge-not-a-share",
    'The target edge {given} is not a share between -1 and 1. For 5%, give 0.05 or "5%".',
)
_TOO_HIGH = say(
    "edge-too-high",
    "No payout on line {line} gives {bet} so high an edge. "
    "Even as a push, that line would leave it at {edge}.",
)
_TOO_LOW = say(
    "edge-too-low",
    "No payout on line {line} gives {bet} so low an edge. "
    "Even at {most}:1, the most that a line may pay, it would be {edge}.",
    most=HIGHEST_PAYS,
)


@dataclass(frozen=True, slots=True)
class Target(AsDict):
    """The payout on one line that gives a house edge, with the other lines as they are."""

    bet: str
    line: int
    """Counting from 1."""
    when: str
    house_edge: Fraction
    pays: Fraction
    """To 1, before commission."""
    nearest: Mapping[str, Fraction]
    """The round payouts on either side, as a rule file writes them, and the edge that each gives.
    There is one, if `pays` is round itself."""


def parse_edge(edge: Edge) -> Fraction:
    """Text needs its percent sign, since "0.5" may mean 0.5% or 50%. A number is a share."""
    if isinstance(edge, str):
        text = plain(edge)
        with suppress(MalformedInputError):
            return -parse_percent(text[1:]) if text.startswith("-") else parse_percent(text)
        raise MalformedInputError(_NOT_AN_EDGE.fill(given=quote(edge)))
    with suppress(TypeError, ValueError, ArithmeticError):
        if -1 < edge < 1:
            return Fraction(str(edge))
    raise MalformedInputError(_NOT_A_SHARE.fill(given=quote(edge)))


def find_target(bet: Bet, odds: BetOdds, line: int | None, edge: Fraction) -> Target:
    """A line that pushes or loses today is asked what it must pay as a win."""
    if odds.house_edge is None:
        fault = say("target-unpriced", "{bet} is not priced. {reason}")
        raise MalformedInputError(fault.fill(bet=label_of(bet), reason=odds.reason))
    line = _chosen_line(bet, line)
    row = odds.lines[line - 1]
    if not row.ways:
        fault = say(
            "target-never-pays",
            "Line {line} of {bet} ({when}) takes no coup from these cards, "
            "so what it pays cannot change the edge.",
        )
        raise MalformedInputError(fault.fill(line=line, bet=label_of(bet), when=row.when))
    # The edge falls in a straight line as the payout rises.
    as_push, fall = odds.house_edge + row.returns, row.chance * (1 - bet.commission)
    pays = (as_push - edge) / fall
    if not 0 < pays <= HIGHEST_PAYS:
        fault, best = (_TOO_LOW, HIGHEST_PAYS) if pays > 0 else (_TOO_HIGH, 0)
        reached = f"{float(as_push - best * fall):.4%}"
        raise MalformedInputError(fault.fill(line=line, bet=label_of(bet), edge=reached))
    nearest = {format_pays(each or "push"): as_push - each * fall for each in _either_side(pays)}
    return Target(bet.name, line, row.when, edge, pays, nearest)


def _chosen_line(bet: Bet, line: int | None) -> int:
    wins = [n for n, each in enumerate(bet.lines, 1) if isinstance(each.pays, Fraction)]
    if line is None and len(wins) == 1:
        return wins[0]
    if type(line) is not int or not 1 <= line <= len(bet.lines):
        fault = say_count(
            "which-line",
            "{bet} has only {count} line. Choose it with --line 1.",
            "{bet} has {count} lines. Choose one with --line, from 1 at the top of its pay table.",
            count=len(bet.lines),
        )
        raise MalformedInputError(fault.fill(bet=label_of(bet)))
    return line


def _either_side(pays: Fraction) -> tuple[Fraction, Fraction]:
    """Whole numbers from 5:1, tenths from 2:1, and hundredths below that."""
    step = Fraction(1, 1 if pays >= 5 else 10 if pays >= 2 else 100)
    return floor(pays / step) * step, ceil(pays / step) * step
