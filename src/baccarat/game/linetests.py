"""The tests that a line may make. The schema, the wording and the designer's form all read this.

A new test is an attribute of `Facts`, and an entry here.
"""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from typing import Any

from baccarat.common.sentences import Sentence, Series, say
from baccarat.common.words import OR, numbers, series
from baccarat.game.cards import COLORS, RANKS, SUIT_SYMBOLS, SUITS
from baccarat.game.coup import MOST_CARDS
from baccarat.game.facts import PAIRS
from baccarat.game.has import PLACES
from baccarat.game.terms import WINNERS

MOST_HAS = 12
"""In one line."""

Words = Callable[[frozenset[Any]], Sentence]


@dataclass(frozen=True, slots=True)
class Key:
    """A key of a line, or of its `has`."""

    label: Sentence
    values: tuple[Any, ...]
    words: Words | None = None
    """That it has one of some values, as a clause. Those of `has` are worded together."""
    spellings: dict[Any, Any] = field(default_factory=dict)
    """Other ways that people write its values, in small letters."""
    several: bool = True
    """Whether it takes a list."""

    def spelt(self, value: object) -> object:
        """One value as the rule file's own; or as it was, if it is none."""
        if type(value) not in (str, int):
            return value
        word = value.lower() if isinstance(value, str) else value
        return self.spellings.get(word, word)


HOLDERS = {
    "player": WINNERS["player"],
    "banker": WINNERS["banker"],
    "winner": say("the-winner", "the winner"),
    "loser": say("the-loser", "the loser"),
}
"""The hands that have a `_total` and `_cards`."""
# Translators: {hand} is a total ("6"), "a three-card 7", "two cards" or "a pair".
HOLDS = say("side-has", "{side} has {hand}")
HAND_SIZES = {2: say("two-cards", "two cards"), 3: say("three-cards", "three cards")}

_PAIR_KINDS = {
    "mixed": say("pair-mixed", "red-and-black"),
    "colored": say("pair-colored", "one-colour"),
    "suited": say("pair-suited", "suited"),
}
_SUIT_NAMES = dict(zip(("club", "diamond", "heart", "spade"), SUITS, strict=True))


def describe_totals(totals: Iterable[int]) -> Sentence:
    # Translators: a hand's total, as in "Banker wins with 6". Add any word for points.
    return say("hand-totals", "{totals}", totals=numbers(totals))


def describe_pair(kinds: frozenset[str]) -> Series:
    named = [_PAIR_KINDS[kind] for kind in PAIRS if kind in kinds]
    options = [say("no-pair", "no pair")] if "none" in kinds else []
    if len(named) == len(PAIRS):
        options.append(say("any-pair", "a pair"))
    elif named:
        options.append(say("some-pair", "a {kinds} pair", kinds=series(named, "or")))
    return Series(tuple(options), OR, OR)


def _winners(winners: frozenset[str]) -> Sentence:
    sides = sorted(winners - {"tie"})
    if len(sides) != 1:
        return (
            say("either-wins", "either hand wins") if sides else say("it-is-a-tie", "it is a tie")
        )
    if "tie" in winners:
        return say("wins-or-ties", "{side} either wins or ties", side=WINNERS[sides[0]])
    return say("wins", "{side} wins", side=WINNERS[sides[0]])


def _number(label: Sentence, values: Iterable[int], clause: Sentence, name: str) -> Key:
    return Key(label, tuple(values), lambda chosen: clause.fill(**{name: numbers(chosen)}))


def _total(label: Sentence, holder: str) -> Key:
    holds = HOLDS.fill(side=HOLDERS[holder])
    return Key(label, tuple(range(10)), lambda chosen: holds.fill(hand=describe_totals(chosen)))


def _size(label: Sentence, holder: str) -> Key:
    def words(sizes: frozenset[int]) -> Sentence:
        hand = series((HAND_SIZES[size] for size in sorted(sizes)), "or")
        return HOLDS.fill(side=HOLDERS[holder], hand=hand)

    return Key(label, tuple(HAND_SIZES), words)


def _pair(label: Sentence, side: str) -> Key:
    def words(kinds: frozenset[str]) -> Sentence:
        return HOLDS.fill(side=HOLDERS[side], hand=describe_pair(kinds))

    return Key(label, ("none", *PAIRS), words, {"coloured": "colored"})


def _yes_or_no(label: Sentence, yes: Sentence, no: Sentence) -> Key:
    return Key(label, (True, False), lambda chosen: yes if True in chosen else no)


# A rule set's text lists a line's tests in this order, and shoes' hashes are made from that text.
TESTS: dict[str, Key] = {
    "winner": Key(say("winner", "Winner"), tuple(WINNERS), _winners),
    "player_total": _total(say("test-player-total", "Player's total"), "player"),
    "banker_total": _total(say("test-banker-total", "Banker's total"), "banker"),
    "margin": _number(
        say("test-margin", "Difference in totals"),
        range(10),
        say("totals-differ", "the totals differ by {margins}"),
        "margins",
    ),
    "player_cards": _size(say("test-player-cards", "Player's cards"), "player"),
    "banker_cards": _size(say("test-banker-cards", "Banker's cards"), "banker"),
    "cards": _number(
        say("test-cards", "Cards dealt"),
        range(4, MOST_CARDS + 1),
        say("cards-dealt", "{counts} cards are dealt"),
        "counts",
    ),
    "natural": _yes_or_no(
        say("test-natural", "A natural"),
        say("either-natural", "either hand is a natural"),
        say("neither-natural", "neither hand is a natural"),
    ),
    "player_pair": _pair(say("test-player-pair", "Player's pair"), "player"),
    "banker_pair": _pair(say("test-banker-pair", "Banker's pair"), "banker"),
    "pairs_match": _yes_or_no(
        say("test-pairs-match", "Pairs of one rank"),
        say("pairs-match", "both hands are pairs of one rank"),
        say("pairs-differ", "the hands are not pairs of one rank"),
    ),
    "winner_total": _total(say("test-winner-total", "Winner's total"), "winner"),
    "winner_cards": _size(say("test-winner-cards", "Winner's cards"), "winner"),
    "loser_total": _total(say("test-loser-total", "Loser's total"), "loser"),
    "loser_cards": _size(say("test-loser-cards", "Loser's cards"), "loser"),
    "total_sum": _number(
        say("test-total-sum", "Sum of the totals"),
        range(19),
        say("totals-add-up", "the totals add up to {sums}"),
        "sums",
    ),
}
NOT_ON_A_TIE = frozenset(name for name in TESTS if name.startswith(("winner_", "loser_")))

HAS_KEYS: dict[str, Key] = {
    "in": Key(say("has-in", "Cards"), tuple(PLACES), several=False),
    "rank": Key(
        say("has-rank", "Rank"),
        RANKS,
        spellings={rank.lower(): rank for rank in RANKS}
        | dict(enumerate(RANKS[1:10], 2))
        | {"10": "T", "ace": "A", "ten": "T", "jack": "J", "queen": "Q", "king": "K"},
    ),
    "suit": Key(
        say("has-suit", "Suit"),
        SUITS,
        spellings={symbol: suit for suit, symbol in SUIT_SYMBOLS.items()}
        | {name + plural: suit for name, suit in _SUIT_NAMES.items() for plural in ("", "s")},
    ),
    "color": Key(say("has-color", "Colour"), COLORS),
    "same": Key(
        say("has-same", "With the same"),
        ("rank", "suit", "color"),
        spellings={"colour": "color"},
        several=False,
    ),
    "count": Key(say("has-count", "How many"), (*range(MOST_CARDS + 1), "all")),
}


def describe_test(name: str, values: frozenset[Any]) -> Sentence:
    """As a clause: 'the totals add up to 1-3'."""
    words = TESTS[name].words
    assert words
    return words(values)
