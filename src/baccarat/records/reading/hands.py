"""Putting cards into Player's and Banker's hands, in a packed coup."""

import re

from baccarat.common.errors import MalformedInputError
from baccarat.common.sentences import say
from baccarat.game.cards import ANY_TEN
from baccarat.game.coup import MOST_CARDS
from baccarat.game.tableau import Tableau
from baccarat.records.batch import BANKER, CARDS, CODES, PLAYER, WIDTH
from baccarat.records.checks import sizes_due
from baccarat.records.reading.cells import read_cards

ZERO = bytes([CODES[ANY_TEN]])
THIRDS = PLAYER + 2, BANKER + 2

_BETWEEN_HANDS = re.compile(r"[/|]| - |\], ?\[|\bvs?\b\.?")
_VALUES = bytes(CARDS[code].value if code in CARDS else 0 for code in range(256))


def placed(codes: bytes, slot: int, room: int = 1) -> bytes:
    """A coup of which only these cards, or this one figure, are known."""
    if len(codes) > room:
        fault = say(
            "too-many-cards-here", "There are {given} cards here, but room for only {room}."
        )
        raise MalformedInputError(fault.fill(given=len(codes), room=room))
    return (bytes(slot) + codes).ljust(WIDTH, b"\0")


def read_dealt(text: str, tableau: Tableau) -> bytes:
    """Cards in dealing order, or Player's and then Banker's on either side of a slash."""
    hands = [hand for hand in _BETWEEN_HANDS.split(text) if hand.strip()]
    if len(hands) == 2 and text.lower() != "n/a":
        player, banker = (placed(read_cards(hand), 0, 3)[:3] for hand in hands)
        return bytes(PLAYER) + player + banker
    cards = read_cards(text)
    if cards and not 4 <= len(cards) <= MOST_CARDS:
        fault = say("coup-size", "A coup has 4 to {most} cards, not {given}.")
        raise MalformedInputError(fault.fill(most=MOST_CARDS, given=len(cards)))
    cards = cards.ljust(MOST_CARDS, b"\0")
    return with_fifth_dealt(bytes(PLAYER) + cards[::2] + cards[1::2], tableau)


def with_fifth_dealt(coup: bytes, tableau: Tableau) -> bytes:
    """The last of five cards is Banker's if Player should stand."""
    player, banker = THIRDS
    if coup[player] and not coup[banker] and not draws_due(coup, tableau)[0]:
        return coup[:player] + b"\0" + coup[BANKER:banker] + coup[player:BANKER]
    return coup


def without_zeros(coup: bytes, drew: tuple[bool | None, ...]) -> bytes:
    """A third card of 0 is no card, in a hand that did not draw."""
    for slot, kept in zip(THIRDS, drew, strict=True):
        if coup[slot] == ZERO[0] and not kept:
            coup = coup[:slot] + b"\0" + coup[slot + 1 :]
    return coup


def draws_due(coup: bytes, tableau: Tableau) -> tuple[bool, bool]:
    """Whether Player and Banker should draw."""
    p1, p2, p3, b1, b2, _ = coup[PLAYER:].translate(_VALUES)
    player, banker = sizes_due(tableau, (p1 + p2) % 10, (b1 + b2) % 10, p3)
    return player == 3, banker == 3
