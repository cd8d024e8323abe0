"""The report that a designer hands in: every figure of a bet, and a simulation to check them."""

from collections.abc import Callable, Mapping
from contextlib import AbstractContextManager, nullcontext
from dataclasses import dataclass, field
from typing import NamedTuple, SupportsIndex

from baccarat.common.exports import AsFiles
from baccarat.common.integers import plain_int
from baccarat.game.paytable import Bet
from baccarat.game.rulefile import Rules, load_rules
from baccarat.game.rules import RuleSet, with_shoe
from baccarat.game.ruletext import rules_hash
from baccarat.library.odds import Bets, find_bets
from baccarat.odds.analysis import Analysis, analyse
from baccarat.odds.liability import SeatLiability, seat_liability
from baccarat.odds.prices import BetOdds
from baccarat.simulation.confirming import Confirmation, Verdict, confirm
from baccarat.simulation.results import Simulation

SHOES, SEED = 100_000, 1

Progress = Callable[[str, int], AbstractContextManager[Callable[[int], None]]]
"""Given what is being done and how much there is, it yields a way to say how much is done."""


class Chapter(NamedTuple):
    """All that a report says of one bet."""

    bet: Bet
    odds: BetOdds
    analysis: Analysis | None
    simulated: Confirmation


@dataclass(frozen=True, slots=True)
class Report(AsFiles):
    """Every figure of some bets, checked by a simulation. Save `to_html()` or `to_csv()`."""

    rules: RuleSet
    rules_hash: str
    version: str
    simulation: Simulation = field(repr=False, compare=False)
    chapters: tuple[Chapter, ...] = field(repr=False)
    seat: SeatLiability = field(repr=False)

    @property
    def verdicts(self) -> Mapping[str, Verdict]:
        """By bet, what the simulation says of the exact edge."""
        return {each.bet.name: each.simulated.verdict for each in self.chapters}


def report(
    rules: Rules = "standard",
    *,
    decks: SupportsIndex | None = None,
    bets: Bets | None = None,
    shoes: SupportsIndex = SHOES,
    seed: SupportsIndex = SEED,
) -> Report:
    """For a full shoe, and all bets by default. The same arguments give the same report."""
    rule_set = with_shoe(load_rules(rules), decks, None)
    return compile_report(rule_set, bets, plain_int(shoes), plain_int(seed))


def compile_report(
    rules: RuleSet,
    bets: Bets | None,
    shoes: int,
    seed: int,
    progress: Progress = lambda doing, total: nullcontext(lambda done: None),
) -> Report:
    from importlib.metadata import version

    from baccarat.simulation.job import make_job
    from baccarat.simulation.running import run  # which loads Numba

    job = make_job(rules, seed, shoes=shoes, bets=find_bets(rules, bets))
    analysed = []
    with progress("Pricing", len(job.bets)) as advance:
        for bet in job.bets:
            analysed.append((bet, *analyse(rules, bet)))
            advance(len(analysed))
    with progress("Dealing", job.size) as advance:
        dealt = run(job, progress=advance)
    chapters = tuple(
        Chapter(bet, odds, found, confirm(odds, dealt)) for bet, odds, found in analysed
    )
    seat = seat_liability(rules, job.bets, {each.bet.name: each.odds for each in chapters})
    return Report(rules, rules_hash(rules), version("baccarat"), dealt, chapters, seat)
