"""Tables that look like records of coups, and are not. Each is refused as what it is."""

from itertools import groupby

from baccarat.common.errors import MalformedInputError
from baccarat.common.sentences import Quotation, Sentence, say
from baccarat.common.words import quote, series
from baccarat.records.reading.columns import Column, Roles, as_options
from baccarat.records.reading.rows import WHOLE_SHOE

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
_NUMBERS = say(
    "unknown-numbers",
    "{column} holds lists of numbers whose meaning is not known, such as {given}. "
    "If they are cards, write them like Ks 6d, with a column for each hand.",
)
NO_RESULTS = say("no-result-column", "None of the columns {columns} holds results or both hands.")
_CURE = say("name-and-code", "If {column} is the winner, add {option} and its --codes.")


def refuse_lookalikes(columns: list[Column], roles: Roles) -> None:
    """For a table that has results, and neither cards nor totals to vouch for them."""
    result, free = roles["result"], [c for c in columns if c not in roles.values()]
    numbered = bool(roles.keys() & {"coup", "time"})
    figures = [c for c in free if c.holds("number") and not c.counts() and "other" not in c.tags]
    if _has_patterns(result, free) and not (numbered and result.hint):
        raise MalformedInputError(PATTERNS)
    short_runs = result.holds("run") and max(map(len, result.texts)) < WHOLE_SHOE
    if figures and short_runs and not result.role:
        raise MalformedInputError(PATTERNS)
    if figures and result.holds("result") and _is_summary(result, figures, numbered):
        raise MalformedInputError(COUNTS)


def _has_patterns(result: Column, free: list[Column]) -> bool:
    """Runs beside the results, or "previous" results that are not those of the row above."""
    earlier = [column for column in free if "earlier" in column.tags and column.holds("result")]
    if earlier and not any(column.cells[1:] == result.cells[:-1] for column in earlier):
        return True
    return any(column.holds("run") for column in free)


def _is_summary(result: Column, figures: list[Column], numbered: bool) -> bool:
    """A shoe's results neither all alternate nor come sorted, unless it is very short."""
    rows, streaks = result.texts.total(), len([*groupby(result.cells)])
    if streaks < 2 or streaks not in (rows, len(result.texts)):
        return False
    large = any(column.share("digit") < 1 and "stake" not in column.tags for column in figures)
    counted = any("count" in column.tags for column in figures)
    each_once = rows == len(result.texts) == 3 and not numbered
    return rows > WHOLE_SHOE or (large and (counted or each_once))


def is_own(column: Column, columns: list[Column]) -> bool:
    """Whether a column of results is the bettor's: WIN and LOSE, winnings, or 1 and 0 by a bet."""
    betting = any(each.tags & {"bet", "stake", "net"} for each in columns)
    signed = any(text[:1] in ("+", "-") and text not in ("", "-") for text in column.cells)
    two_ways = column.share("flag") == 1 or (signed and column.holds("number"))
    return column.holds("own") or (betting and two_ways and not column.holds("result"))


def why_no_results(columns: list[Column]) -> Sentence:
    """An option is suggested only where it could work."""
    for column in columns:
        if column.holds("own") or (column.hint == "result" and is_own(column, columns)):
            return OWN_LOG.fill(column=quote(column.name), given=_example(column))
    guesses = [c for c in columns if c.tags & {"earlier", "guess"} and c.holds("result")]
    if guesses or any(column.holds("run") for column in columns):
        return PATTERNS
    sides = [c for c in columns if c.tags & {"player", "banker", "tie"} and "cards" not in c.tags]
    if sum(column.holds("number") for column in sides) > 1:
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
