"""One coup: the record that settlement, roads and the screen all read."""

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, Literal, NamedTuple, NoReturn

from baccarat.common.errors import MalformedInputError
from baccarat.common.exports import AsRow, Drawn
from baccarat.common.sentences import say, say_count
from baccarat.game.cards import ANY_TEN, Card
from baccarat.game.tableau import NATURAL, Tableau
from baccarat.game.terms import WINNERS

if TYPE_CHECKING:
    from baccarat.game.money import Amount
    from baccarat.game.paytable import Bet
    from baccarat.game.rules import RuleSet
    from baccarat.game.settlement import Settlement

Side = Literal["player", "banker"]
Winner = Literal["player", "banker", "tie"]

SIDES: tuple[Side, ...] = ("player", "banker")
LETTERS: dict[Winner, str] = {"banker": "B", "player": "P", "tie": "T"}
"""As records and typed results spell them, in any language."""
MOST_CARDS = 6
"""The most cards that one coup can take."""
SPARE_CARDS = (Card("K"),) * MOST_CARDS
"""To finish a coup with. Who gets the next card never depends on that card, so any will do."""

WINNER_OF: tuple[tuple[Winner, ...], ...] = tuple(
    tuple("player" if p > b else "banker" if b > p else "tie" for b in range(10)) for p in range(10)
)
"""By Player's total, then Banker's."""

_new = tuple.__new__  # Hand(...) and Coup(...) would add a quarter to the time of a deal


def total_of(cards: Sequence[Card]) -> int:
    """The last digit of the cards' sum."""
    total = 0
    for card in cards:  # twice as fast as sum() on two or three cards
        total += card.value
    return total % 10


class Hand(NamedTuple):
    """Two or three cards, and their total."""

    cards: tuple[Card, ...]
    total: int

    @property
    def natural(self) -> bool:
        return len(self.cards) == 2 and self.total >= NATURAL

    @property
    def pair(self) -> bool | None:
        """Whether the first two cards share a rank; None if their ranks are not known."""
        first, second = self.cards[:2]
        if first.value == second.value and ANY_TEN in (first.rank, second.rank):
            return None
        return first.rank == second.rank

    def __str__(self) -> str:
        return f"{' '.join(map(str, self.cards))} ({self.total})"


class _CoupFields(NamedTuple):
    player: Hand
    banker: Hand
    winner: Winner


class Coup(_CoupFields, AsRow, Drawn):
    """A finished round."""

    @property
    def rules(self) -> "RuleSet | None":
        """Those that dealt it. They lie beside the tuple, so equal cards make equal coups."""
        return self.__dict__.get("rules")

    def settle(self, bet: "str | Bet", stake: "Amount") -> "Settlement":
        """Pay one bet to the cent, under the rules that dealt this coup."""
        from baccarat.game.settlement import settle_named  # which is built on this module

        if self.rules is None:
            fault = say(
                "coup-without-rules",
                "No rule set dealt this coup. Name one: baccarat.settle(coup, bet, stake, rules).",
            )
            raise MalformedInputError(fault)
        return settle_named(self.rules, bet, stake, self)

    def __setattr__(self, name: str, value: object) -> NoReturn:
        raise AttributeError("A coup cannot be changed.")

    @property
    def natural(self) -> bool:
        """Whether either hand is a natural."""
        return self.player.natural or self.banker.natural

    @property
    def cards(self) -> tuple[Card, ...]:
        """The cards in the order they left the shoe."""
        player, banker = self.player.cards, self.banker.cards
        return (player[0], banker[0], player[1], banker[1], *player[2:], *banker[2:])

    def __str__(self) -> str:
        return f"Player {self.player}, Banker {self.banker}: {self.winner}"


def remembering(rules: "RuleSet") -> Callable[[Coup], Coup]:
    """Have new coups remember their rules, as any that a user may be given must."""
    shared = {"rules": rules}  # a dictionary each would make a coup half as large again

    def remember(coup: Coup) -> Coup:
        object.__setattr__(coup, "__dict__", shared)
        return coup

    return remember


def deal_coup(cards: tuple[Card, ...], tableau: Tableau) -> Coup:
    """Deal a coup from the front of `cards`, leaving those that it does not need."""
    if len(cards) < 4:
        raise MalformedInputError(
            say_count(
                "too-few-cards",
                "A coup needs at least 4 cards, but has {count} card.",
                "A coup needs at least 4 cards, but has {count} cards.",
                count=len(cards),
            ).then(
                say("dealing-order", "Give them in dealing order: Player, Banker, Player, Banker.")
            )
        )
    player: tuple[Card, ...] = cards[0], cards[2]
    banker: tuple[Card, ...] = cards[1], cards[3]
    player_total, banker_total = total_of(player), total_of(banker)
    if player_total < NATURAL and banker_total < NATURAL:
        player_third = None
        if tableau.player_draws(player_total):
            player += cards[4:5] or _too_few(cards, "player", player_total)
            player_total, player_third = total_of(player), player[2].value
        if tableau.banker_draws(banker_total, player_third):
            place = len(player) + 2
            banker += cards[place : place + 1] or _too_few(cards, "banker", banker_total)
            banker_total = total_of(banker)
    winner = WINNER_OF[player_total][banker_total]
    player_hand = _new(Hand, (player, player_total))
    return _new(Coup, (player_hand, _new(Hand, (banker, banker_total)), winner))


def _too_few(cards: tuple[Card, ...], side: Side, total: int) -> NoReturn:
    raise MalformedInputError(
        say(
            "must-draw", "Too few cards: {side} has {total} and must draw. Give a {place}th card."
        ).fill(side=WINNERS[side], total=total, place=len(cards) + 1)
    )
