"""Small pieces of English that messages and explanations share."""

from collections.abc import Iterable
from difflib import get_close_matches
from itertools import groupby

_LONGEST_QUOTE = 40


def quote(value: object) -> str:
    """Repeat what a user gave, shortened and with control characters made visible."""
    if isinstance(value, int) and value.bit_length() > 1000:  # str() refuses huge integers
        return "that number"
    text = str(value)
    return repr(text if len(text) <= _LONGEST_QUOTE else text[:_LONGEST_QUOTE] + "...")


def series(items: Iterable[object], conjunction: str = "and") -> str:
    """Join items as in 'a, b and c'."""
    *others, last = map(str, items)
    return f"{', '.join(others)} {conjunction} {last}" if others else last


def numbers(values: Iterable[int]) -> str:
    """Name a set of numbers briefly, as in '0-7 or 9'."""
    parts: list[str] = []
    for _, group in groupby(enumerate(sorted(values)), lambda item: item[1] - item[0]):
        run = [str(value) for _, value in group]
        parts += [f"{run[0]}-{run[-1]}"] if len(run) > 2 else run
    return series(parts, "or")


def counted(count: int, noun: str) -> str:
    """Write '1 card' or '2 cards'."""
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def article(phrase: object) -> str:
    """Write 'a 7', 'an 8' or 'an ace'."""
    return f"an {phrase}" if str(phrase)[0] in "8a" else f"a {phrase}"


def suggestion(word: str, known: Iterable[str]) -> str:
    """A sentence that offers the nearest known word, or nothing if none is near."""
    nearest = get_close_matches(word.lower()[:_LONGEST_QUOTE], list(known), n=1)
    return f" Did you mean {nearest[0]!r}?" if nearest else ""
