"""Which column holds the recorded winner. It is never passed over for what the cards give."""

from baccarat.common.errors import AmbiguityError, MalformedInputError
from baccarat.common.sentences import say
from baccarat.common.words import quote, series
from baccarat.game.coup import Winner
from baccarat.records.reading.columns import Column, Roles, as_options
from baccarat.records.reading.evidence import (
    CONVINCING,
    NEARLY_ALWAYS,
    Evidence,
    Shown,
    sense,
    share,
)
from baccarat.records.reading.lookalikes import PATTERNS, is_own
from baccarat.records.reading.words import Vocabulary

SEVERAL = say(
    "several-result-columns",
    "Several columns hold results: {columns} could each be the winner, which is ambiguous. "
    "If only one is, add {option}. If each is a shoe, head them Shoe 1, Shoe 2.",
)
_OR_ALL = say(
    "or-all-columns", "Add --split lines if each row is a shoe, or --split none to read across."
)
_UNKNOWN = say(
    "unknown-result-words",
    "The column {column} holds words that are not results: {given}. "
    "If they name the winner, say which is which: --codes WORD=B,WORD=P,WORD=T.",
)
_SUGGESTED = say(
    "codes-suggested",
    "The column {column} holds digits or words that are ambiguous as results: {given}. "
    "The cards or totals suggest --codes {codes}.",
)


def spelling_results(free: list[Column], words: Vocabulary) -> list[Column]:
    """The columns of known results: under a heading that says so, if any does."""
    found = [column for column in free if column.holds("result run") and not column.counts()]
    unnamed = [column for column in found if not column.hint and "id" not in column.tags]
    tiers = (
        [column for column in found if column.role == "result"],
        [column for column in found if column.hint == "result"],
        [column for column in unnamed if not column.holds("digit")],
        [column for column in unnamed if column.texts.keys() <= words.codes.keys()][-1:],
    )
    found = next(filter(None, tiers), [])
    return [column for column in found if column.holds("result")] or found


def find_winners(
    columns: list[Column], roles: Roles, evidence: Evidence, shown: Shown, words: Vocabulary
) -> tuple[Column, Vocabulary] | None:
    """The column, and the words in which it is written."""
    free = evidence.free(roles)
    spelt = _one_of(spelling_results(free, words), columns, evidence, shown)
    named = [c for c in free if c.role == "result" and not c.holds("numbers")]
    named = [column for column in named if not is_own(column, columns)]
    others_filled = any(column.texts for column in named)
    for column in [c for c in spelt if c.role or not others_filled] + named:
        codes = evidence.codes(column, shown)
        margin = shown and column.holds("number") and not codes and column not in spelt
        if not margin:
            _refuse_unknown(column, codes, words)
            return column, words
    if sense([True] * len(shown), "result") > 2 * CONVINCING:  # enough coups to break a code
        sides = [c for c in columns if c.tags == {"bet"}]  # "side" may be the side that won
        for column in (c for c in columns if c in free + sides and c.share("own flag") < 1):
            if not column.holds("own") and (codes := evidence.codes(column, shown)):
                new = {code: won for code, won in codes.items() if words.winner(code) != won}
                return column, Vocabulary(new) if new else words
    return (spelt[0], words) if spelt else None


def _one_of(
    spelt: list[Column], columns: list[Column], evidence: Evidence, shown: Shown
) -> list[Column]:
    """Without somebody's bets. Those that are left must all say the same."""
    likely = [column for column in spelt if not _is_bets(column, evidence, shown)]
    found = likely or [column for column in spelt if column.role or len(shown) < 4]
    stories = {tuple(evidence.values(c, "result") if c.holds("result") else c.cells) for c in found}
    if len(stories) > 1:
        if not found[0].hint and any("guess" in c.tags and c.holds("result") for c in columns):
            raise MalformedInputError(PATTERNS)
        names = series(quote(column.name) for column in found[:5])
        fault = SEVERAL.fill(columns=names, option=as_options({"result": found[0]}))
        raise AmbiguityError(fault.then(_OR_ALL if found == columns else None))
    return found


def _is_bets(column: Column, evidence: Evidence, shown: Shown) -> bool:
    """Bets agree with the cards about half the time, and do not foresee the ties."""
    ties = {row: facts for row, facts in shown.items() if facts["result"] == "tie"}
    foreseen = evidence.agreed(column, "result", ties)
    if sum(foreseen) > 1 and share(foreseen) >= NEARLY_ALWAYS:
        return False
    return 0.25 < share(evidence.agreed(column, "result", shown)) < 0.65


def _refuse_unknown(column: Column, codes: dict[str, Winner], words: Vocabulary) -> None:
    """A few unknown words are slips, and their rows are named. Many are codes."""
    unknown = [text for text in dict.fromkeys(column.cells) if text and not words.count(text)]
    if not codes:
        words.refuse_ambiguity(column.cells)
    if not unknown or len(column.texts) > 4 or not all(t.lstrip("-").isalnum() for t in unknown):
        return
    many = min(max(3, len(column.cells) / 4), column.texts.total())
    if sum(map(column.cells.count, unknown[:5])) >= many:
        new = {
            column.spelling(code): won for code, won in codes.items() if words.winner(code) != won
        }
        option = ",".join(f"{code}={won[0].upper()}" for code, won in new.items())
        given = series(quote(column.spelling(text)) for text in unknown)
        fault = _SUGGESTED.fill(codes=option) if codes else _UNKNOWN
        raise AmbiguityError(fault.fill(column=quote(column.name), given=given))
