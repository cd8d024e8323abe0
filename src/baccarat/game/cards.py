"""Cards, and the ways people type them."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import cache, lru_cache

from baccarat.common.errors import MalformedInputError
from baccarat.common.sentences import say
from baccarat.common.typed import half_width
from baccarat.common.words import quote

RANKS = tuple("A23456789TJQK")
SUITS = tuple("cdhs")
RED_SUITS = ("d", "h")
COLORS = ("red", "black")
SUIT_SYMBOLS = dict(zip(SUITS, "♣♦♥♠", strict=True))
ANY_TEN = "0"
"""The rank of a card known only to count as zero: a ten or a face card."""

_VALUES = {rank: place if place < 10 else 0 for place, rank in enumerate(RANKS, 1)} | {ANY_TEN: 0}
_RANK_SPELLINGS = {"10": "T", "1": "A"}
_SUIT_SPELLINGS = str.maketrans("♣♦♥♠♧♢♡♤", "cdhs" * 2, "\ufe0e\ufe0f")  # and emoji selectors
_CARD = re.compile(r"(10|[0-9atjqk])([cdhs]?)")
_SUITED_RUN = re.compile(r"(?:(?:10|[1-9atjqk])[cdhs])+")


@dataclass(frozen=True, slots=True)
class Card:
    """A playing card, such as `Card("T", "h")`. The suit is None where it is not known."""

    rank: str
    suit: str | None = None
    value: int = field(init=False, repr=False, compare=False)

    def __post_init__(self) -> None:
        suits = (None,) if self.rank == ANY_TEN else (*SUITS, None)
        if not isinstance(self.rank, str) or self.rank not in _VALUES or self.suit not in suits:
            raise MalformedInputError(
                say(
                    "no-such-card",
                    "There is no card of rank {rank} and suit {suit}. "
                    "The ranks are {ranks} and the suits are {suits}.",
                ).fill(
                    rank=quote(self.rank),
                    suit=quote(self.suit),
                    ranks="".join(RANKS),
                    suits="".join(SUITS),
                )
            )
        object.__setattr__(self, "value", _VALUES[self.rank])

    def __str__(self) -> str:
        return self.rank + (self.suit or "")


DECK = tuple(Card(rank, suit) for suit in SUITS for rank in RANKS)
"""One deck in the order that every shuffle starts from. Changing it would change every shoe."""

BY_VALUE = tuple(Card(rank) for rank in ANY_TEN + "A23456789")
"""A card of each value from 0 to 9, for work in which nothing else matters."""

Cards = str | Iterable[Card | str]


def color_of(suit: str) -> str:
    return "red" if suit in RED_SUITS else "black"


@cache
def could_be(card: Card) -> tuple[Card, ...]:
    """The whole cards that one stands for, if its suit or rank was not noted."""
    if card.suit:
        return (card,)
    if card.rank == ANY_TEN:
        return tuple(each for each in DECK if each.value == 0)
    return tuple(each for each in DECK if each.rank == card.rank)


def parse_cards(cards: Cards) -> tuple[Card, ...]:
    """Read cards such as "Th 10♥, TH". Suits may be left out, and "0" is any ten or face card."""
    if isinstance(cards, str):
        words = re.findall(r"[^\s,;]+", half_width(cards))
        return tuple(card for word in words for card in _read_word(word))
    if isinstance(cards, Iterable) and not isinstance(cards, bytes):
        return tuple(
            card
            for item in cards
            for card in ((item,) if isinstance(item, Card) else parse_cards(str(item)))
        )
    raise MalformedInputError(
        say(
            "not-cards",
            'Give cards as text, such as "3s Kh 2d 6c", not {given}.',
            given=quote(cards),
        )
    )


@lru_cache(maxsize=256)
def _read_word(word: str) -> list[Card]:
    text = word.lower().translate(_SUIT_SPELLINGS)
    # Cards may run together only with their suits: "10" must not become an ace and a zero.
    if not (_SUITED_RUN.fullmatch(text) or text == "10" or text.upper() in {*_VALUES, "1"}):
        raise MalformedInputError(
            say(
                "not-a-card",
                "{given} is not a card. Write a rank (A, 2-10, T, J, Q, K) "
                "and a suit (c, d, h, s), such as Th or 10h.",
                given=quote(word),
            )
        )
    return [
        Card(_RANK_SPELLINGS.get(rank, rank.upper()), suit or None)
        for rank, suit in _CARD.findall(text)
    ]


def card_face(card: Card, unicode: bool) -> str:
    suit = SUIT_SYMBOLS.get(card.suit or "", "") if unicode else card.suit or ""
    return card.rank.replace("T", "10") + suit
