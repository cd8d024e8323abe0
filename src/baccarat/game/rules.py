"""A rule set: everything that differs from one table to the next."""

from dataclasses import dataclass, field, replace
from decimal import Decimal
from typing import Literal

from baccarat.game.cards import DECK
from baccarat.game.coup import MOST_CARDS
from baccarat.game.errors import MalformedInputError
from baccarat.game.names import bets_by_name, name_key
from baccarat.game.paytable import Bet
from baccarat.game.tableau import Tableau
from baccarat.game.words import counted, quote

Ending = Literal["default", "finish", "one-more"]

MOST_DECKS = 12
LONGEST_BURN = 11
"""The card turned up, and the ten that a ten or face card burns."""

# How many cards past the cut card the last coup can begin, at worst.
_LATEST_START: dict[Ending, int] = {
    "finish": 0,
    "default": MOST_CARDS - 1,
    "one-more": MOST_CARDS,
}


def check_decks(decks: int) -> None:
    if type(decks) is not int or not 1 <= decks <= MOST_DECKS:
        raise MalformedInputError(f"A shoe holds 1 to {MOST_DECKS} decks, not {quote(decks)}.")


@dataclass(frozen=True, slots=True)
class RuleSet:
    """The rules of one table. Get one from `load_rules`."""

    name: str
    decks: int
    burn: bool
    cut_card: int
    """How many cards lie behind the cut card."""
    ending: Ending
    minimum: Decimal
    maximum: Decimal
    commission_up_to: Decimal
    payout_down_to: Decimal
    tableau: Tableau = field(repr=False)
    bets: tuple[Bet, ...] = field(repr=False)

    def __post_init__(self) -> None:
        check_decks(self.decks)
        fewest = _LATEST_START[self.ending] + MOST_CARDS
        if self.cut_card < fewest:
            raise MalformedInputError(
                f"With {counted(self.cut_card, 'card')} behind the cut card and the "
                f"{self.ending!r} ending, the shoe could run out in the middle of a coup. "
                f"Set cut_card to {fewest} or more."
            )
        most = self.decks * len(DECK) - (LONGEST_BURN if self.burn else 0) - 1
        if self.cut_card > most:
            raise MalformedInputError(
                f"With {counted(self.decks, 'deck')}, a cut card in front of the last "
                f"{self.cut_card:,} cards leaves nothing to deal. Set cut_card to {most} or less."
            )
        for bet in self.bets:
            minimum, maximum = self.limits(bet)
            if minimum > maximum:
                raise MalformedInputError(
                    f"The minimum on {bet.label} ({minimum:,}) is above its maximum ({maximum:,})."
                )

    def limits(self, bet: Bet | str) -> tuple[Decimal, Decimal]:
        """The smallest and the largest stake allowed on `bet`."""
        if not isinstance(bet, Bet):
            if not (found := bets_by_name(self.bets).get(name_key(str(bet)))):
                raise MalformedInputError(f"The {self.name} rules do not offer {quote(bet)}.")
            bet = found
        return bet.minimum or self.minimum, bet.maximum or self.maximum

    def with_decks(self, decks: int) -> "RuleSet":
        """The same rules with another number of decks."""
        return replace(self, decks=decks)
