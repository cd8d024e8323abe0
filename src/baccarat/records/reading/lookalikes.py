"""Tables that look like records of coups, and are not. Each is refused as what it is."""

import re
from itertools import groupby, pairwise
from operator import eq

from baccarat.common.errors import MalformedInputError
from baccarat.common.sentences import Quotation, Sentence, say
from baccarat.common.words import quote, series
from baccarat.game.notation import WORDS
from baccarat.records.reading.columns import Column, Roles, as_options
from baccarat.records.reading.layout import CARD_ROLES, SIDES, TOTALS
from baccarat.records.reading.rows import SNAPSHOTS, WHOLE_SHOE
from baccarat.records.reading.words import Vocabulary

PATTERNS = say(
    "table-of-patterns",
    "This looks like a table of patterns and what followed them, not a shoe: its rows are not "
    "coups in the order that they were dealt.",
)
COUNTS = say(
    "table-of-counts",
    "This looks like a summary of counts or shares, not a shoe: it does not list the coups.",
)
OWN_LOG = say(
    "bettors-log",
    "{column} holds a bettor's own wins and losses, such as {given}, not each coup's winner. "
    "A record needs Banker, Player or Tie for each coup, or the cards.",
)
# Translators: Leave 'Winner' in English.
_HEAD_IT = say(
    "head-it-winner",
    "If {column} holds each coup's winner rather than bets, change its heading to 'Winner'.",
)
_REPEATS = say(
    "coups-repeated",
    "The numbers in {column} repeat, so this looks like a row for each bet or seat. "
    "Keep one row for each coup.",
)
_NUMBERS = say(
    "unknown-numbers",
    "{column} holds numbers whose meaning is not known, such as {given}. If they are cards "
    "numbered 1 to 52, write them like Ks 6d instead, with a column for each hand.",
)
NO_RESULTS = say(
    "no-result-column",
    "None of the columns {columns} holds the results, or the cards of both hands.",
)
_CURE = say("name-and-code", "If {column} is the winner, add {option} and its --codes.")


def refuse_lookalikes(columns: list[Column], roles: Roles, words: Vocabulary) -> None:
    """For a table that has results, and no cards to vouch for them."""
    result, free = roles["result"], [c for c in columns if c not in roles.values()]
    numbered = bool(roles.keys() & {"coup", "time"})
    figures = [c for c in free if c.holds("number") and not c.counts()]
    figures = [column for column in figures if not column.tags & {"other", "id"}]
    if TOTALS.keys() <= roles.keys():
        totals = list(zip(*(roles[role].cells for role in TOTALS), strict=True))
        if len(set(totals)) == len(totals) >= 45 and any("count" in c.tags for c in figures):
            raise MalformedInputError(COUNTS)  # a chart, with each score once
        return
    if own := _beside_bets(result, columns):
        fault = OWN_LOG.fill(column=quote(own.name), given=_example(own))
        raise MalformedInputError(fault.then(_HEAD_IT.fill(column=quote(result.name))))
    refuse_growing(result.cells)
    if _has_patterns(result, free, words) and not (numbered and result.hint):
        raise MalformedInputError(PATTERNS)
    short_runs = result.holds("run") and max(map(len, result.texts)) < WHOLE_SHOE
    if figures and short_runs and not (result.role or "shoe" in roles):
        raise MalformedInputError(PATTERNS)
    if figures and result.holds("result"):
        row_a_shoe = "shoe" in roles and len(roles["shoe"].texts) == len(result.cells) > 2
        sides = sum(bool(column.tags & SIDES.keys()) for column in figures)
        if (row_a_shoe and sides > 1) or _is_summary(result, figures, numbered):
            raise MalformedInputError(COUNTS)


def refuse_repeats(roles: Roles) -> None:
    """A casino's log may have a row for each bet, and so give every coup several times."""
    if {"coup", "result"} <= roles.keys():
        rows = pairwise(zip(roles["coup"].cells, roles["result"].cells, strict=True))
        same = [above[1] == below[1] for above, below in rows if above[0] == below[0] != ""]
        if all(same) and len(same) >= max(10, len(roles["coup"].cells) / 5):
            raise MalformedInputError(_REPEATS.fill(column=quote(roles["coup"].name)))


def refuse_growing(texts: list[str]) -> None:
    grown = [0 < len(a) < len(b) and a in (b[: len(a)], b[-len(a) :]) for a, b in pairwise(texts)]
    if sum(grown) > max(5, 0.8 * len(grown)) and len(set(texts[-1])) > 1:
        raise MalformedInputError(SNAPSHOTS)


def refuse_numbered_cards(roles: Roles) -> None:
    for column in (roles[role] for role in roles if role in CARD_ROLES):
        numbers = [re.findall(r"\b\d+\b", text) for text in column.texts]
        high = {n for each in numbers for n in each if len(n) == 2 and "14" <= n <= "52"}
        if len(high) > 3 and column.holds("whole numbers") and not column.holds("date"):
            raise MalformedInputError(
                _NUMBERS.fill(column=quote(column.name), given=_example(column))
            )


def _beside_bets(result: Column, columns: list[Column]) -> Column | None:
    """The wins and losses, if the only results have no such heading and no ties: they are bets."""
    tied = any(WORDS.get(text) == "tie" for text in result.texts)
    if result.hint or tied or any(c.holds("result") for c in columns if c is not result):
        return None
    staked = any(column.hint == "stake" for column in columns)
    paid = [c for c in columns if staked and c.hint in ("net", "result") and c.holds("number")]
    return next(iter([column for column in columns if column.holds("own")] + paid), None)


def _has_patterns(result: Column, free: list[Column], words: Vocabulary) -> bool:
    """Runs or "previous" results beside the results, unless they are the shoe's own past."""
    results = list(map(words.winner, result.cells))

    def is_past(column: Column) -> bool:
        lasts = [words.winner(text) or words.winner(text[-1:]) for text in column.cells]
        agreed = max(sum(map(eq, lasts[step:], results)) for step in (0, 1))
        return words.count(column.cells[0]) <= 1 and agreed >= 0.7 * (len(results) - 1)

    earlier = [c for c in free if c.holds("run") or ("earlier" in c.tags and c.holds("result"))]
    return bool(earlier) and not any(map(is_past, earlier))


def _is_summary(result: Column, figures: list[Column], numbered: bool) -> bool:
    """A shoe's results neither all alternate nor come sorted, unless it is very short."""
    rows, streaks = result.texts.total(), len([*groupby(result.cells)])
    if streaks < 2 or streaks not in (rows, len(result.texts)):
        return False
    large = any(column.share("digit") < 1 and "stake" not in column.tags for column in figures)
    counted = any("count" in column.tags for column in figures)
    each_once = rows == len(result.texts) == 3
    return rows > WHOLE_SHOE or (large and not numbered and (counted or each_once))


def is_own(column: Column, columns: list[Column]) -> bool:
    """Whether it is the bettor's result: WIN and LOSE, or winnings or other marks beside bets."""
    bets = [c for c in columns if c.tags & {"bet", "stake", "net"} and c is not column]
    if column.holds("own"):
        return True
    names_a_side = any(WORDS.get(text) in SIDES for text in column.texts)
    if names_a_side or column.holds("result") or not (bets and column.texts):
        return False
    if column.holds("number"):
        signed = any(text.startswith(("+", "-")) for text in column.texts)
        return signed or column.hint == "net" or column.share("flag") == 1
    # The winner would be written in the words that the bets are.
    return len(column.texts) <= 3 and not any(c.texts.keys() & column.texts.keys() for c in bets)


def why_no_results(columns: list[Column]) -> Sentence:
    """An option is suggested only where it could work."""
    suspects = [column for column in columns if column.holds("own")]
    suspects += [column for column in columns if column.hint in ("result", "net")]
    suspects += [column for column in columns if not column.hint and column.holds("flag")]
    for column in suspects:
        if is_own(column, columns):
            return OWN_LOG.fill(column=quote(column.name), given=_example(column))
    guesses = [c for c in columns if c.tags & {"earlier", "guess"} and c.holds("result")]
    if guesses or any(column.holds("run") for column in columns):
        return PATTERNS
    sides = [c for c in columns if c.tags & {"player", "banker", "tie"} and "cards" not in c.tags]
    counts = [column for column in columns if "count" in column.tags]
    if sum(column.holds("number") for column in sides + counts) > 1:
        return COUNTS
    for column in columns:
        if column.holds("numbers"):
            return _NUMBERS.fill(column=quote(column.name), given=_example(column))
    fault = NO_RESULTS.fill(columns=series(quote(column.name) for column in columns[:12]))
    unnamed = [column for column in columns if column.tags <= {"result"}]
    coded = [column for column in unnamed if 1 < len(column.texts) <= 3 < column.texts.total()]
    if len(coded) == 1 and all(text.isalnum() for text in coded[0].texts):
        option = as_options({"result": coded[0]})
        return fault.then(_CURE.fill(column=quote(coded[0].name), option=option))
    return fault


def _example(column: Column) -> Quotation:
    return quote(column.spelling(next(iter(column.texts))))
