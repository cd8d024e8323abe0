"""What a pay table can know about a coup."""

from itertools import product
from typing import Literal, NamedTuple

from baccarat.game.cards import Card, color_of
from baccarat.game.coup import Coup, Hand, Winner

PairKind = Literal["none", "mixed", "colored", "suited"]
PAIRS: tuple[PairKind, ...] = ("mixed", "colored", "suited")
PAIR_FACTS = ("player_pair", "banker_pair", "pairs_match")
"""The facts that depend on ranks and suits. The others depend on values alone."""


class Facts(NamedTuple):
    """Everything that a line of a pay table may test, under the rule file's own names."""

    winner: Winner
    player_total: int
    banker_total: int
    margin: int
    player_cards: int
    banker_cards: int
    cards: int
    natural: bool
    player_pair: PairKind
    banker_pair: PairKind
    pairs_match: bool
    hands: tuple[tuple[Card, ...], ...] = ()
    """Player's cards and Banker's, for `has`. Nothing, if they were not noted."""

    @property
    def total_sum(self) -> int:
        return self.player_total + self.banker_total

    @property
    def winner_total(self) -> int | None:
        return self._of_winner(self.player_total, self.banker_total)

    @property
    def loser_total(self) -> int | None:
        return self._of_winner(self.banker_total, self.player_total)

    @property
    def winner_cards(self) -> int | None:
        return self._of_winner(self.player_cards, self.banker_cards)

    @property
    def loser_cards(self) -> int | None:
        return self._of_winner(self.banker_cards, self.player_cards)

    def _of_winner(self, if_player: int, if_banker: int) -> int | None:
        return {"player": if_player, "banker": if_banker}.get(self.winner)


def pair_kind(first_suit: str, second_suit: str) -> PairKind:
    """The kind of pair that two cards of one rank make."""
    if first_suit == second_suit:
        return "suited"
    return "colored" if color_of(first_suit) == color_of(second_suit) else "mixed"


def possible_facts(coup: Coup) -> list[Facts]:
    """The coup's facts: one set of them, or several where ranks or suits were not given."""
    player, banker = coup.player, coup.banker
    settled = (
        coup.winner,
        player.total,
        banker.total,
        abs(player.total - banker.total),
        len(player.cards),
        len(banker.cards),
        len(player.cards) + len(banker.cards),
        coup.natural,
    )
    return [
        Facts(*settled, player_pair, banker_pair, match, (player.cards, banker.cards))
        for player_pair, banker_pair in product(_pair_kinds(player), _pair_kinds(banker))
        for match in ((False,) if "none" in (player_pair, banker_pair) else _matches(coup))
    ]


def _pair_kinds(hand: Hand) -> tuple[PairKind, ...]:
    first, second = hand.cards[:2]
    if hand.pair is None:
        return ("none", *PAIRS)
    if not hand.pair:
        return ("none",)
    return (pair_kind(first.suit, second.suit),) if first.suit and second.suit else PAIRS


def _matches(coup: Coup) -> tuple[bool, ...]:
    """Given that both hands are pairs, whether they can be of one rank, and of two."""
    first, second = coup.player.cards[0], coup.banker.cards[0]
    if first.value == second.value and None in (coup.player.pair, coup.banker.pair):
        return (False, True)
    return (first.rank == second.rank,)
