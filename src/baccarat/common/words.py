"""Values that many sentences need: quotations, lists, ranges and suggestions."""

from collections.abc import Iterable
from difflib import get_close_matches
from itertools import groupby
from typing import Literal

from baccarat.common.sentences import Quotation, Sentence, Series, say

COMMA = say("list-comma", ", ")
AND = say("list-and", " and ")
OR = say("list-or", " or ")

_LONGEST_QUOTE = 40


def quote(value: object, longest: int = _LONGEST_QUOTE) -> Quotation:
    """Repeat what a user gave, shortened."""
    huge = isinstance(value, int) and value.bit_length() > 1000  # str() refuses these
    text = hex(value) if huge else str(value)  # type: ignore[arg-type]
    return Quotation(text if len(text) <= longest else text[:longest] + "...")


def series(items: Iterable[object], conjunction: Literal["and", "or"] = "and") -> Series:
    """Items as in 'a, b and c'."""
    return Series(tuple(items), COMMA, AND if conjunction == "and" else OR)


def numbers(values: Iterable[int]) -> Series:
    """A set of numbers, briefly, as in '0-7 or 9'."""
    parts: list[object] = []
    for _, group in groupby(enumerate(sorted(values)), lambda item: item[1] - item[0]):
        run = [value for _, value in group]
        parts += [say("range", "{low}-{high}", low=run[0], high=run[-1])] if len(run) > 2 else run
    return series(parts, "or")


def suggestion(word: str, known: Iterable[str]) -> Sentence | None:
    """Offer the nearest known word, if any is near."""
    nearest = get_close_matches(word.lower()[:_LONGEST_QUOTE], list(known), n=1)
    return did_you_mean(nearest) if nearest else None


def did_you_mean(words: Iterable[str]) -> Sentence:
    return say("did-you-mean", "Did you mean {nearest}?", nearest=series(map(quote, words), "or"))


def counted(count: int, noun: str) -> str:
    """'1 card' or '2 cards', for analysts' reports, which are in English alone."""
    return f"{count:,} {noun}{'' if count == 1 else 's'}"
