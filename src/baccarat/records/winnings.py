"""What a score keeper's own bets won, as far as a record can tell, and their expected cost."""

from collections.abc import Iterator
from dataclasses import dataclass
from decimal import Decimal
from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple

from baccarat.common.errors import sentence_of
from baccarat.common.sentences import Sentence, say
from baccarat.common.words import quote, series
from baccarat.game.labels import label_of
from baccarat.game.money import ZERO
from baccarat.game.paytable import Bet, looks_at_cards
from baccarat.game.recorded import RecordedBet, RecordedCoup
from baccarat.game.rules import RuleSet
from baccarat.game.settlement import net_of, possible_pays
from baccarat.odds.full_shoe import expected_cost
from baccarat.odds.unpriced import UnpricedError
from baccarat.records.model import RecordedShoe

_NOT_OFFERED = say("bet-not-in-rules", "This shoe's rules have no bet {bet}.")
_OTHER_RESULT = say(
    "noted-result-differs",
    "The result of your {bet} bet is noted as {noted}, but these rules give {nets}.",
)


class OwnBet(NamedTuple):
    """A bet as it was noted, beside what the rules make of it."""

    noted: RecordedBet
    bet: Bet | None
    """None if the rules have no such bet."""
    possible_nets: list[Decimal]
    """Each result that the rules might give it on this coup, lowest first."""

    @property
    def net(self) -> Decimal | None:
        """Where the coup says enough to tell. A result that was noted stands."""
        if self.noted.net is None and len(self.possible_nets) == 1:
            return self.possible_nets[0]
        return self.noted.net

    def caution(self) -> Sentence | None:
        """Where it does not fit the rules. That is no fault: a house may pay otherwise."""
        if not self.bet:
            return _NOT_OFFERED.fill(bet=quote(self.noted.bet))
        if self.possible_nets and self.noted.net not in (None, *self.possible_nets):
            nets = series(self.possible_nets, "or")
            return _OTHER_RESULT.fill(bet=label_of(self.bet), noted=self.noted.net, nets=nets)
        return None


def own_bets(coup: RecordedCoup, rules: RuleSet) -> Iterator[OwnBet]:
    for noted in coup.bets:
        if bet := next((bet for bet in rules.bets if bet.name == noted.bet), None):
            pays = possible_pays(bet, coup, rules.tableau)
            nets = {net_of(rules, bet, each, noted.stake) for each in pays}
            yield OwnBet(noted, bet, sorted(nets))
        else:
            yield OwnBet(noted, None, [])


@dataclass(frozen=True, slots=True)
class Winnings:
    """Some bets together. Where a coup leaves a result open, so does the sum.

    Leaving such bets out would mislead: under EZ, a bare result settles every Banker bet that
    lost, and none that won.
    """

    bets: int = 0
    open_bets: int = 0
    staked: Decimal = ZERO
    least: Decimal = ZERO
    most: Decimal = ZERO
    expected: Fraction | None = Fraction()
    """What the same stakes make on average from a full shoe. None unless all were priced."""
    no_expected: Sentence | None = None
    """Why one of them never can be."""

    def __add__(self, other: "Winnings") -> "Winnings":
        ours, theirs = self.expected, other.expected
        return Winnings(
            self.bets + other.bets,
            self.open_bets + other.open_bets,
            self.staked + other.staked,
            self.least + other.least,
            self.most + other.most,
            None if ours is None or theirs is None else ours + theirs,
            self.no_expected or other.no_expected,
        )


def winnings_of(shoe: RecordedShoe, rules: RuleSet, quick: bool) -> Iterator[tuple[Bet, Winnings]]:
    """For each bet that `rules` has, with some result. If `quick`, no bet on cards is priced."""

    @lru_cache
    def expected(bet: Bet, stake: Decimal) -> tuple[Fraction | None, Sentence | None]:
        if quick and looks_at_cards(bet):
            return None, None
        try:
            return -expected_cost(rules, bet, stake), None
        except UnpricedError as why:
            return None, sentence_of(why)

    for coup in shoe.coups:
        for noted, bet, possible_nets in own_bets(coup, rules):
            nets = possible_nets if noted.net is None else [noted.net]
            if bet and nets:
                still_open, mean = int(len(nets) > 1), expected(bet, noted.stake)
                yield bet, Winnings(1, still_open, noted.stake, nets[0], nets[-1], *mean)
