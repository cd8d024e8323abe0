"""One coup: the record that settlement, roads and the screen all read."""

from collections.abc import Sequence
from typing import Literal, NamedTuple, NoReturn

from baccarat.game.cards import ANY_TEN, Card
from baccarat.game.errors import MalformedInputError
from baccarat.game.tableau import NATURAL, Tableau
from baccarat.game.words import counted

Side = Literal["player", "banker"]
Winner = Literal["player", "banker", "tie"]

MOST_CARDS = 6
"""The most cards that one coup can take."""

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


class Coup(NamedTuple):
    """A finished round."""

    player: Hand
    banker: Hand
    winner: Winner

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


def deal_coup(cards: tuple[Card, ...], tableau: Tableau) -> Coup:
    """Deal a coup from the front of `cards`, leaving those that it does not need."""
    if len(cards) < 4:
        raise MalformedInputError(
            f"A coup needs at least 4 cards, but has {counted(len(cards), 'card')}. "
            "Give them in dealing order: Player, Banker, Player, Banker."
        )
    player, banker = cards[0:4:2], cards[1:4:2]
    player_total, banker_total = total_of(player), total_of(banker)
    if player_total < NATURAL and banker_total < NATURAL:
        player_third = None
        if tableau.player_draws(player_total):
            player += cards[4:5] or _too_few(cards, "Player", player_total)
            player_total, player_third = total_of(player), player[2].value
        if tableau.banker_draws(banker_total, player_third):
            place = len(player) + 2
            banker += cards[place : place + 1] or _too_few(cards, "Banker", banker_total)
            banker_total = total_of(banker)
    winner = WINNER_OF[player_total][banker_total]
    player_hand = _new(Hand, (player, player_total))
    return _new(Coup, (player_hand, _new(Hand, (banker, banker_total)), winner))


def _too_few(cards: tuple[Card, ...], side: str, total: int) -> NoReturn:
    raise MalformedInputError(
        f"Too few cards: {side} has {total} and must draw. Give a {len(cards) + 1}th card."
    )
