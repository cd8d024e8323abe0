"""What each system stakes and is paid, as the kernel's tables."""

from collections.abc import Mapping, Sequence
from fractions import Fraction

import numpy as np

from baccarat.game.money import to_cents
from baccarat.game.paytable import Bet
from baccarat.game.rules import RuleSet
from baccarat.game.settlement import win_terms
from baccarat.odds.pricing import line_pays
from baccarat.simulation.kernels.arrays import Array
from baccarat.simulation.kernels.stakes import (
    FLAG_BITS,
    KNOWN,
    LOST,
    MOST_KNOWN,
    OUTCOME,
    STAKING,
    WON,
    Stakes,
    fill_known,
)
from baccarat.simulation.systems.finding import DefinedSystem
from baccarat.simulation.systems.staking import STEPS, Staking, staking_of


def stakes_of(systems: Mapping[DefinedSystem, Sequence[Bet]], rules: RuleSet, unit: int) -> Stakes:
    all_outcomes = [_outcomes(rules, bets) for bets in systems.values()]
    stakes = Stakes(
        stakings=np.zeros(len(systems), STAKING),
        outcomes=np.zeros((len(systems), max(map(len, all_outcomes), default=0)), OUTCOME),
        known=np.zeros(len(systems), KNOWN),
    )
    for system, outcomes, record, row, known in zip(systems, all_outcomes, *stakes, strict=True):
        staking = staking_of(system.definition, unit)
        padded = np.pad(staking.amounts, (0, len(record["amounts"]) - staking.length))
        for name, value in staking._asdict().items():
            record[name] = padded if name == "amounts" else value
        known["top"], top_serves = _top_step(staking, outcomes)
        firsts = np.arange(len(outcomes)) * (known["top"] + 1)
        outcomes["name"] = firsts << FLAG_BITS | outcomes["won"] * WON | outcomes["lost"] * LOST
        known["smallest"], row[: len(outcomes)] = outcomes["minimum"][1:].min(), outcomes
        fill_known(record, outcomes, top_serves, known)
    return stakes


def _top_step(staking: Staking, outcomes: Array) -> tuple[int, bool]:
    """The results of any higher step are worked out each time."""
    room = MOST_KNOWN // len(outcomes) - 1
    if staking.method == STEPS:
        return min(staking.last + 1, room), False
    past_the_limit = int(outcomes["maximum"].max()) // staking.unit + 1
    return min(past_the_limit, room), past_the_limit <= room


def _outcomes(rules: RuleSet, bets: Sequence[Bet]) -> Array:
    lines = [(bet, pays) for bet in bets for pays in line_pays(bet)]
    outcomes = np.zeros(1 + len(lines), OUTCOME)
    for outcome, (bet, pays) in zip(outcomes[1:], lines, strict=True):
        outcome["minimum"], outcome["maximum"] = map(to_cents, rules.limits(bet))
        outcome["won"], outcome["lost"] = isinstance(pays, Fraction), pays == "lose"
        if isinstance(pays, Fraction):
            outcome["win_terms"] = win_terms(rules, bet, pays)
    return outcomes
