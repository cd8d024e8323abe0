"""Which column holds the recorded winner. It is never passed over for what the cards give."""

from baccarat.common.errors import AmbiguityError, MalformedInputError
from baccarat.common.sentences import say
from baccarat.common.words import quote, series
from baccarat.game.coup import LETTERS, Winner
from baccarat.records.reading.columns import Column, Roles, as_options, without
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
    "If only one is, add {option}. If each is a shoe, use the headings 'Shoe 1', 'Shoe 2'.",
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
    spelt = spelling_results(free, words)
    marked = {"player-wins", "banker-wins"} <= roles.keys()
    if marked:
        spelt = [column for column in spelt if column.hint]
    elif shown:
        others = [column for column in free if column.hint == "coup"]  # "Hand went to"
        likely = [c for c in spelt or others if _may_be_winners(c, evidence, shown)]
        spelt = likely or [column for column in spelt if column.hint]
    _refuse_several(spelt, columns, evidence)
    named = [c for c in free if c.role == "result" and not c.holds("numbers")]
    named = [column for column in named if not is_own(column, columns)]
    if spelt or shown or marked:  # "Won" or "Wins" may be anything of the keeper's own
        named = [column for column in named if "result" in column.tags]
    others_filled = any(column.texts for column in named)
    for column in [c for c in spelt if c.role or not others_filled] + named:
        codes = evidence.codes(column, shown)
        margin = shown and column.holds("number") and not codes and column not in spelt
        if not margin:
            _refuse_unknown(column, codes, words)
            return column, words
    if found := _borne_out(columns, roles, evidence, shown, words):
        return found
    return (spelt[0], words) if spelt else None


def _borne_out(
    columns: list[Column], roles: Roles, evidence: Evidence, shown: Shown, words: Vocabulary
) -> tuple[Column, Vocabulary] | None:
    """A column that the cards or totals show to be the winner, whatever its heading or its code."""
    free, weight = evidence.free(roles), sense([True] * len(shown), "result")
    taken = (roles if "stake" in roles else without(roles, ["bet"])).values()  # "Side" may have won
    for column in (c for c in columns if c not in taken and c.share("own flag") < 1):
        codes = evidence.codes(column, shown) if weight > CONVINCING else {}
        new = {code: won for code, won in codes.items() if words.winner(code) != won}
        if codes and not new:
            return column, words
        may_be_coded = (column in free or column.tags == {"bet"}) and not column.holds("own")
        if codes and may_be_coded and weight > 2 * CONVINCING:  # enough coups to break a code
            # Words that we know keep their meaning, even if every one is wrong.
            return column, words if all(map(words.winner, new)) else Vocabulary(new)
    return None


def _refuse_several(spelt: list[Column], columns: list[Column], evidence: Evidence) -> None:
    stories = {tuple(evidence.values(c, "result") if c.holds("result") else c.cells) for c in spelt}
    if len(stories) > 1:
        if not spelt[0].hint and any("guess" in c.tags and c.holds("result") for c in columns):
            raise MalformedInputError(PATTERNS)
        names = series(quote(column.name) for column in spelt[:5])
        fault = SEVERAL.fill(columns=names, option=as_options({"result": spelt[0]}))
        raise AmbiguityError(fault.then(_OR_ALL if spelt == columns else None))


def _may_be_winners(column: Column, evidence: Evidence, shown: Shown) -> bool:
    """Bets and the like agree with the cards by chance. Even a badly kept winner has the ties."""
    agreed = evidence.agreed(column, "result", shown)
    ties = {row: facts for row, facts in shown.items() if facts["result"] == "tie"}
    said = evidence.values(column, "result")
    foreseen = sum(evidence.agreed(column, "result", ties))
    if foreseen > 1 and foreseen >= NEARLY_ALWAYS * max(len(ties), said.count("tie")):
        return True
    both_sides = {"banker", "player"} <= set(said)
    if len(agreed) < 4:
        in_words = min(map(len, column.texts), default=0) > 1  # a lone B may be a pit or a shift
        return bool(agreed) and (both_sides or in_words or len(agreed) == 1 or all(agreed))
    return share(agreed) >= 0.65 or (both_sides and not any(agreed))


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
        option = ",".join(f"{code}={LETTERS[won]}" for code, won in new.items())
        given = series(quote(column.spelling(text)) for text in unknown)
        fault = _SUGGESTED.fill(codes=option) if codes else _UNKNOWN
        raise AmbiguityError(fault.fill(column=quote(column.name), given=given))
