"""A rule set: everything that differs from one table to the next."""

from dataclasses import dataclass, field, replace
from decimal import Decimal
from typing import Literal, SupportsIndex

from baccarat.common.errors import MalformedInputError
from baccarat.common.exports import AsDict
from baccarat.common.integers import plain_int
from baccarat.common.sentences import say, say_count
from baccarat.common.words import quote
from baccarat.game.cards import DECK
from baccarat.game.coup import MOST_CARDS
from baccarat.game.labels import label_of
from baccarat.game.names import bets_by_name, name_key
from baccarat.game.paytable import Bet
from baccarat.game.tableau import Tableau

Ending = Literal["default", "finish", "one-more"]

MOST_DECKS = 12
LONGEST_BURN = 11
"""The card turned up, and the ten that a ten or face card burns."""
NOT_OFFERED = say("bet-not-offered", "The {rules} rules do not offer {given}.")

# How many cards past the cut card the last coup can begin, at worst.
_LATEST_START: dict[Ending, int] = {
    "finish": 0,
    "default": MOST_CARDS - 1,
    "one-more": MOST_CARDS,
}


def check_decks(decks: int) -> None:
    if type(decks) is not int or not 1 <= decks <= MOST_DECKS:
        raise MalformedInputError(
            say(
                "decks-range",
                "A shoe holds 1 to {most} decks, not {given}.",
                most=MOST_DECKS,
                given=quote(decks),
            )
        )


@dataclass(frozen=True, slots=True)
class RuleSet(AsDict):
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
        if type(self.cut_card) is not int:
            raise MalformedInputError(
                say(
                    "cut-card-not-whole",
                    "The cut card's place is a whole number, not {given}.",
                    given=quote(self.cut_card),
                )
            )
        fewest = _LATEST_START[self.ending] + MOST_CARDS
        if self.cut_card < fewest:
            raise MalformedInputError(
                say_count(
                    "shoe-could-run-out",
                    "With {count} card behind the cut card and the {ending} ending, "
                    "the shoe could run out in the middle of a coup. "
                    "Set cut_card to {fewest} or more.",
                    "With {count} cards behind the cut card and the {ending} ending, "
                    "the shoe could run out in the middle of a coup. "
                    "Set cut_card to {fewest} or more.",
                    count=self.cut_card,
                    ending=quote(self.ending),
                    fewest=fewest,
                )
            )
        most = self.decks * len(DECK) - (LONGEST_BURN if self.burn else 0) - 1
        if self.cut_card > most:
            raise MalformedInputError(
                say_count(
                    "nothing-to-deal",
                    "With {count} deck, a cut card in front of the last {cards} cards "
                    "leaves nothing to deal. Set cut_card to {most} or less.",
                    "With {count} decks, a cut card in front of the last {cards} cards "
                    "leaves nothing to deal. Set cut_card to {most} or less.",
                    count=self.decks,
                    cards=self.cut_card,
                    most=most,
                )
            )
        for bet in self.bets:
            minimum, maximum = self.limits(bet)
            if minimum > maximum:
                raise MalformedInputError(
                    say(
                        "limits-crossed",
                        "The minimum on {bet} ({minimum}) is above its maximum ({maximum}).",
                    ).fill(bet=label_of(bet), minimum=minimum, maximum=maximum)
                )

    def limits(self, bet: Bet | str) -> tuple[Decimal, Decimal]:
        """The smallest and the largest stake allowed on `bet`."""
        if not isinstance(bet, Bet):
            if not (found := bets_by_name(self.bets).get(name_key(str(bet)))):
                raise MalformedInputError(NOT_OFFERED.fill(rules=self.name, given=quote(bet)))
            bet = found
        return bet.minimum or self.minimum, bet.maximum or self.maximum

    def with_decks(self, decks: SupportsIndex) -> "RuleSet":
        """The same rules with another number of decks."""
        return replace(self, decks=plain_int(decks))


def with_shoe(
    rules: RuleSet, decks: SupportsIndex | None, cut_card: SupportsIndex | None
) -> RuleSet:
    """Both change at once, since either alone may not fit the other."""
    return replace(
        rules,
        decks=rules.decks if decks is None else plain_int(decks),
        cut_card=rules.cut_card if cut_card is None else plain_int(cut_card),
    )
