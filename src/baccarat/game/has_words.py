"""A test on cards in plain words, and the cards that it found."""

from collections.abc import Iterable, Iterator, Mapping

from baccarat.common.sentences import Sentence, Series, say, say_count
from baccarat.common.words import series
from baccarat.game.cards import Card
from baccarat.game.coup import SIDES
from baccarat.game.facts import Facts
from baccarat.game.has import Has
from baccarat.game.terms import RANK_NAMES, WINNERS

WHERE = {
    "player": say("in-player", "Player's cards"),
    "banker": say("in-banker", "Banker's cards"),
    "player-opening": say("in-player-opening", "Player's first two cards"),
    "banker-opening": say("in-banker-opening", "Banker's first two cards"),
    "player-third": say("in-player-third", "Player's third card"),
    "banker-third": say("in-banker-third", "Banker's third card"),
    "thirds": say("in-thirds", "the third cards"),
    "opening": say("in-opening", "the first four cards"),
    "all": say("in-all-cards", "the cards dealt"),
}

_DRAWERS = {"player-third": WINNERS["player"], "banker-third": WINNERS["banker"]}
_RANKS = {
    "A": say_count("ranks-a", "ace", "aces", count=1),
    "2": say_count("ranks-2", "two", "twos", count=1),
    "3": say_count("ranks-3", "three", "threes", count=1),
    "4": say_count("ranks-4", "four", "fours", count=1),
    "5": say_count("ranks-5", "five", "fives", count=1),
    "6": say_count("ranks-6", "six", "sixes", count=1),
    "7": say_count("ranks-7", "seven", "sevens", count=1),
    "8": say_count("ranks-8", "eight", "eights", count=1),
    "9": say_count("ranks-9", "nine", "nines", count=1),
    "T": say_count("ranks-t", "ten", "tens", count=1),
    "J": say_count("ranks-j", "jack", "jacks", count=1),
    "Q": say_count("ranks-q", "queen", "queens", count=1),
    "K": say_count("ranks-k", "king", "kings", count=1),
}
_SUITS = {
    "c": say_count("suits-c", "club", "clubs", count=1),
    "d": say_count("suits-d", "diamond", "diamonds", count=1),
    "h": say_count("suits-h", "heart", "hearts", count=1),
    "s": say_count("suits-s", "spade", "spades", count=1),
}
_COLORED = {"red": say("red-cards", "red {cards}"), "black": say("black-cards", "black {cards}")}
_ALL_COLORED = {
    "red": say("all-red", "{where} are all red"),
    "black": say("all-black", "{where} are all black"),
}
_OF_SUITS = say("of-suits", "{cards} of {suits}")
_TRAITS = {
    "rank": say("trait-rank", "rank"),
    "suit": say("trait-suit", "suit"),
    "color": say("trait-color", "colour"),
}
_NUMBERS = (
    say("number-0", "zero"),
    say("number-1", "one"),
    say("number-2", "two"),
    say("number-3", "three"),
    say("number-4", "four"),
    say("number-5", "five"),
    say("number-6", "six"),
)
_MANY = 2


def describe_has(tests: Iterable[Has]) -> Iterator[Sentence]:
    """As in "Player's first two cards are of one suit", "they include a king"."""
    named = None
    for has in tests:
        whole_hand = has.where in SIDES and has.count == {len(has.places)}
        if has.where in _DRAWERS:
            yield _third_card(has)
        elif whole_hand:
            yield _three_cards(has)
        else:
            yield _cards(has, say("they", "they") if has.where == named else WHERE[has.where])
        named = None if whole_hand else has.where


def describe_cards(has: Has, facts: Facts, suits: bool) -> Sentence:
    """What lies in the places that it looks at."""
    names = [_card(card, suits) for card in has.cards_of(facts)]
    if names:
        found = say_count(
            "cards-there", "{where} is {cards}.", "{where} are {cards}.", count=len(names)
        )
        alone = has.where == "thirds" and len(names) == 1
        where = say("only-third-card", "the only third card") if alone else WHERE[has.where]
        return found.fill(where=where, cards=series(names)).capitalised()
    if has.where in _DRAWERS:
        return say("took-no-card", "{side} has two cards.", side=_DRAWERS[has.where])
    return say("no-third-cards", "No third card was drawn.")


def _three_cards(has: Has) -> Sentence:
    if has.same:
        clause = say("has-three-alike", "{side} has three {cards} of one {trait}")
    else:
        clause = say("has-three", "{side} has three {cards}")
    trait = has.same and _TRAITS[has.same]
    return clause.fill(side=WINNERS[has.where], cards=_noun(has, _MANY), trait=trait)


def _cards(has: Has, where: Sentence) -> Sentence:
    counts = sorted(count for count in has.count if count != "all")
    clauses = [_some(has, counts)] if counts or not has.count else []
    clauses += [_every(has)] if "all" in has.count else []
    trait = _TRAITS[has.same] if has.same else None
    first, *other = (clause.fill(where=where, trait=trait) for clause in clauses)
    return say("either-or", "either {a}, or {b}", a=first, b=other[0]) if other else first


def _third_card(has: Has) -> Sentence:
    clause = {
        (True, False): say("third-is", "{side} draws {card}"),
        (False, True): say("third-is-not", "{side} does not draw {card}"),
        (True, True): say("third-any", "{side} draws or stands"),
        (False, False): say("third-several", "{side} draws more than one card"),
    }[has.accepts(1, 1), has.accepts(0, 1)]
    return clause.fill(side=_DRAWERS[has.where], card=_one(has))


def _some(has: Has, counts: list[int]) -> Sentence:
    if not counts:
        return say("include-one", "{where} include {card}", card=_one(has))
    if counts == [0]:
        return say("include-none", "{where} include no {cards}", cards=_noun(has, _MANY))
    if counts == [len(has.places)] and has.where.endswith("opening"):
        return _every(has)
    if not has.same:
        return _counted(has, counts)
    if counts == [1] and _picks(has):
        clause = say("include-apart", "{where} include {cards}, no two of one {trait}")
        return clause.fill(cards=_noun(has, _MANY))
    if counts == [1] and has.where != "thirds":
        clause = say("all-apart", "{where} all differ in {trait}")
    elif counts == [1]:
        clause = say("thirds-apart", "one third card is drawn, or two that differ in {trait}")
    elif counts == list(range(len(counts))):
        clause = say(
            "include-at-most", "{where} include at most {counts} {cards} of any one {trait}"
        )
        return clause.fill(counts=_NUMBERS[counts[-1]], cards=_noun(has, counts[-1]))
    elif counts[0] < _MANY or counts[-1] - counts[0] >= len(counts):
        clause = say(
            "most-alike", "the largest set of {cards} of one {trait} among {them} has {counts}"
        )
        clause = clause.fill(them=WHERE[has.where])
    elif counts[-1] >= len(has.places):
        clause = say("include-alike", "{where} include {counts} {cards} of one {trait}")
    else:
        clause = say(
            "include-alike-only", "{where} include {counts} {cards} of one {trait} (but not {more})"
        ).fill(more=_NUMBERS[counts[-1] + 1])
    numbers = series((_NUMBERS[count] for count in counts), "or")
    return clause.fill(counts=numbers, cards=_noun(has, _MANY))


def _counted(has: Has, counts: list[int]) -> Sentence:
    least, named = counts[0], counts[-1]
    if 0 < least < len(has.places) and set(counts) >= set(range(least, len(has.places) + 1)):
        number, named = say("at-least", "at least {number}", number=_NUMBERS[least]), least
    else:
        numbers = series((_NUMBERS[count] for count in counts), "or")
        number = say("exactly", "exactly {numbers}", numbers=numbers)
    if not _several(has):
        clause = say("include-so-many", "{where} include {number} {cards}")
        return clause.fill(number=number, cards=_noun(has, named))
    return say_count(
        "include-so-many-of",
        "{where} include {number} card that is {card}",
        "{where} include {number} cards that are each {card}",
        count=named,
    ).fill(number=number, card=_one(has))


def _every(has: Has) -> Sentence:
    if len(has.color) == 1 and not (has.same or has.rank or has.suit):
        clause = _ALL_COLORED[min(has.color)]
    elif not has.same and _several(has):
        clause = say("each-is", "{where} are each {card}", card=_one(has))
    elif not has.same:
        clause = say("all-are", "{where} are all {cards}")
    elif _picks(has):
        clause = say("all-are-alike", "{where} are all {cards} of one {trait}")
    else:
        clause = say("all-alike", "{where} are of one {trait}")
    clause = clause.fill(cards=_noun(has, _MANY))
    if has.where != "thirds":
        return clause
    clause = clause.fill(where=WHERE[has.where], trait=has.same and _TRAITS[has.same])
    return say("drawn-and", "a third card is drawn and {clause}", clause=clause)


def _several(has: Has) -> bool:
    """If so, 'two aces or kings' would seem to leave out an ace with a king."""
    return len(has.rank) > 1 or len(has.suit) > 1


def _picks(has: Has) -> bool:
    return bool(has.rank or has.suit or len(has.color) == 1)


def _noun(has: Has, count: int) -> Sentence | Series:
    """'red nines', 'king or queen of hearts', 'cards'."""
    noun: Sentence | Series = say_count("any-cards", "card", "cards", count=count)
    if has.rank:
        noun = _of_suits(_named(_RANKS, has.rank, count), has.suit)
    elif has.suit:
        noun = _named(_SUITS, has.suit, count)
    return _COLORED[min(has.color)].fill(cards=noun) if len(has.color) == 1 else noun


def _one(has: Has) -> Sentence | Series:
    """'an 8 of spades', 'a red card'."""
    if has.rank and len(has.color) != 1:
        ranks = (name for rank, name in RANK_NAMES.items() if rank in has.rank)
        return _of_suits(series(ranks, "or"), has.suit)
    # Translators: one card, where {card} is "red card", "heart" or "black nine".
    return say("a-card", "a {card}", card=_noun(has, 1))


def _card(card: Card, suits: bool) -> Sentence | Series:
    return _of_suits(RANK_NAMES[card.rank], [card.suit] if suits and card.suit else [])


def _of_suits(cards: Sentence | Series, suits: Iterable[str]) -> Sentence | Series:
    named = _named(_SUITS, suits, _MANY)
    return _OF_SUITS.fill(cards=cards, suits=named) if named.items else cards


def _named(names: Mapping[str, Sentence], chosen: Iterable[str], count: int) -> Series:
    return series((name.fill(count=count) for key, name in names.items() if key in chosen), "or")
