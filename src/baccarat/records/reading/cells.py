"""Cards, totals and flags, as they are written in other people's files."""

import re
from functools import lru_cache

from baccarat.common.errors import MalformedInputError
from baccarat.common.words import quote
from baccarat.game.cards import ANY_TEN, DECK, RANKS, Card, parse_cards
from baccarat.game.coup import MOST_CARDS, deal_coup
from baccarat.game.notation import plain
from baccarat.game.tableau import Tableau

HeldCards = tuple[Card, ...]

NOTHING = frozenset(["", "-", "--", "-1", "_", "x", "n/a", "na", "nan", "none", "null", "\\n"])

_CARDS = {str(card): card for card in (*DECK, *map(Card, (*RANKS, ANY_TEN)))}
_RANKS = {"11": "j", "12": "q", "13": "k", "ace": "a", "jack": "j", "queen": "q", "king": "k"}
_RANKS |= {"ten": "t"}
_SUIT_NAME = re.compile(r"[ _]?(?:of[ _])?(?:(c)lub|(d)iamond|(h)eart|(s)pade)s?")
_SUIT_FIRST = re.compile(r"([cdhs♣♦♥♠])\ufe0f?(1[0-3]|[1-9atjqk])")
_FLAGS = dict.fromkeys("1 true t yes y x ✓ ✔ pair natural 是 有 o".split(), True)
_FLAGS |= dict.fromkeys("0 false f no n 否 无 無".split(), False)


def read_cards(text: str) -> HeldCards:
    try:
        return tuple(map(_CARDS.__getitem__, text.split()))  # the usual case, and the quick one
    except KeyError:
        pass
    spelt = _SUIT_NAME.sub(lambda suit: "".join(filter(None, suit.groups())), plain(text))
    words = [] if spelt in NOTHING else re.findall(r"[^\s,;|/+&'\"\[\]()-]+", spelt)
    cards = tuple(card for word in words if word not in NOTHING for card in _read_word(word))
    if len(cards) == 1 and len(text) < 8:
        _CARDS[text] = cards[0]
    return cards


def _read_word(word: str) -> HeldCards:
    word = word.removesuffix(".0")
    if suit_first := _SUIT_FIRST.fullmatch(word):
        word = suit_first[2] + suit_first[1]
    rank = word if word in _RANKS else word.rstrip("cdhs♣♦♥♠\ufe0f")
    rank = (
        next((name for name in _RANKS if word[:-1] == name), rank) if rank not in _RANKS else rank
    )
    if rank in _RANKS:
        word = _RANKS[rank] + word.removeprefix(rank)
    elif not word.isdigit() and re.fullmatch(r"(?:10|[2-9atjqk]){2,3}", word):
        return parse_cards(re.findall(r"10|.", word))  # "K6", but not "105": that may be A, 0, 5
    return parse_cards(word)


def as_any_ten(hand: HeldCards) -> HeldCards:
    """For a record that writes 10 for every ten and face card."""
    return tuple([_CARDS[ANY_TEN] if card.rank == "T" and not card.suit else card for card in hand])


def deal_out(cards: HeldCards, tableau: Tableau) -> tuple[HeldCards, HeldCards]:
    """Player's and Banker's cards, from dealing order. A fifth goes where the tableau sends it."""
    if not 4 <= len(cards) <= MOST_CARDS:
        raise MalformedInputError(f"A coup has 4 to {MOST_CARDS} cards, not {len(cards)}.")
    to_player = len(cards) == MOST_CARDS
    if len(cards) == 5:
        to_player = len(deal_coup(cards + cards[:1], tableau).player.cards) == 3
    return cards[0:4:2] + cards[4 : 4 + to_player], cards[1:4:2] + cards[4 + to_player :]


@lru_cache(maxsize=256)
def read_total(text: str) -> int | None:
    if plain(text) in NOTHING:
        return None
    if not re.fullmatch(r"[0-9](?:[.,]0+)?", plain(text)):
        raise MalformedInputError(f"A total is 0 to 9, not {quote(text)}.")
    return int(plain(text)[0])


@lru_cache(maxsize=256)
def read_flag(text: str) -> bool | None:
    word = plain(text).removesuffix(".0")
    if word not in _FLAGS and word not in NOTHING:
        raise MalformedInputError(f"{quote(text)} is neither yes nor no.")
    return _FLAGS.get(word)
