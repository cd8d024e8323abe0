"""Which column holds the recorded winner. It is never passed over for what the cards give."""

from baccarat.common.errors import AmbiguityError
from baccarat.common.sentences import say
from baccarat.common.words import quote, series
from baccarat.game.coup import Winner
from baccarat.records.reading.columns import Column, as_options
from baccarat.records.reading.evidence import CONVINCING, Evidence, Roles, Shown, sense, share
from baccarat.records.reading.lookalikes import is_own
from baccarat.records.reading.words import Vocabulary

SEVERAL = say(
    "several-result-columns",
    "Several columns hold results: {columns} could each be the winner, which is ambiguous. "
    "Choose with {option}.",
)
_OR_ALL = say(
    "or-all-columns",
    "Or head them Shoe 1, Shoe 2 if each is a shoe, or add --split lines if each row is, "
    "or --split none to read across.",
)
_UNKNOWN = say(
    "unknown-result-words",
    "The column {column} holds words that are not results: {given}. "
    "Give their meaning, as in --codes {codes}.",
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
) -> tuple[Column | None, dict[str, Winner]]:
    """The column, and any codes that only the cards or totals explain."""
    free = evidence.free(roles)
    found = spelling_results(free, words)
    # Somebody's bets agree with the cards about half the time.
    likely = [c for c in found if not 0.25 < share(evidence.agreed(c, "result", shown)) < 0.65]
    found = likely or [column for column in found if column.role or len(shown) < 4]
    if (
        len({tuple(evidence.values(c, "result") if c.holds("result") else c.cells) for c in found})
        > 1
    ):
        fault = SEVERAL.fill(columns=series(quote(column.name) for column in found[:5]))
        fault = fault.fill(option=as_options({"result": found[0]}))
        raise AmbiguityError(fault.then(_OR_ALL if found == columns else None))
    named = [
        c for c in free if c.role == "result" and not (is_own(c, columns) or c.holds("numbers"))
    ]
    for column in [c for c in found if c.role or not any(n.texts for n in named)] + named:
        codes = evidence.codes(column, shown)
        if codes or not (shown and column.holds("number")) or column in found:  # else a margin
            _refuse_unknown(column, codes, words)
            return column, {}
    for column in columns if sense([True] * len(shown), "result") > 2 * CONVINCING else ():
        hidden = column in free or column.tags == {"bet"}  # "side" may be the side that won
        if hidden and not column.holds("own flag") and (codes := evidence.codes(column, shown)):
            return column, {code: w for code, w in codes.items() if words.winner(code) != w}
    return next(iter(found), None), {}


def _refuse_unknown(column: Column, codes: dict[str, Winner], words: Vocabulary) -> None:
    """A few unknown words are slips, and their rows are named. Many are codes."""
    unknown = [text for text in dict.fromkeys(column.cells) if text and not words.count(text)]
    many = sum(map(column.cells.count, unknown[:5])) >= min(
        max(3, len(column.cells) / 4), column.texts.total()
    )
    fault = _SUGGESTED if codes else _UNKNOWN
    if not codes:
        words.refuse_ambiguity(column.cells)
        codes = dict(zip(unknown, ("player", "banker", "tie", "tie"), strict=False))
    if (
        unknown
        and many
        and len(column.texts) <= 4
        and all(t.lstrip("-").isalnum() for t in unknown)
    ):
        spelt = {code: column.spelling(code) for code in codes if words.winner(code) != codes[code]}
        option = ",".join(f"{text}={codes[code][0].upper()}" for code, text in spelt.items())
        given = series(quote(column.spelling(text)) for text in unknown)
        raise AmbiguityError(fault.fill(column=quote(column.name), given=given, codes=option))
