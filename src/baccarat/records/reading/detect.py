"""Finding a table's layout: by the user's word, then by its headings, then by evidence."""

from collections import defaultdict
from dataclasses import replace

from baccarat.common.errors import AmbiguityError, MalformedInputError
from baccarat.common.sentences import say
from baccarat.common.words import quote, series
from baccarat.records.reading.bets import bet_columns
from baccarat.records.reading.columns import Column, as_options, chosen, columns_of
from baccarat.records.reading.evidence import ORDER_UNKNOWN, Evidence, Roles
from baccarat.records.reading.layout import CARD_ROLES, MARKS, SIDES, TOTALS, Layout
from baccarat.records.reading.lookalikes import PATTERNS, refuse_lookalikes, why_no_results
from baccarat.records.reading.order import with_order
from baccarat.records.reading.reading import Reading
from baccarat.records.reading.rows import Listing
from baccarat.records.reading.winners import find_winners, spelling_results
from baccarat.records.reading.words import Vocabulary

_THIRDS = {"player-3", "banker-3"}
_SETS: tuple[tuple[set[str], set[str]], ...] = (
    ({"player-1", "player-2", "banker-1", "banker-2"}, _THIRDS),
    ({"player", "banker"}, _THIRDS),
    ({"cards"}, set()),
    ({"card-1", "card-2", "card-3", "card-4"}, {"card-5", "card-6"}),
)
"""The ways to give a coup's cards: the roles needed, and those that may come with them."""


class NoResultsError(MalformedInputError):
    """Such rows may yet be plain text, or lie around the coups."""


def detect(table: Listing, reading: Reading) -> Layout:
    columns = columns_of(table.headings, table.sample, words := reading.words)
    if 2 * sum(words.count(heading) > 2 for heading in table.headings) > len(columns):
        raise NoResultsError(PATTERNS)
    choices = {role: chosen(role, name, columns) for role, name in reading.columns.items()}
    roles = _claimed([column for column in columns if column not in choices.values()]) | choices
    roles, evidence = _with_one_set_of_cards(roles, choices), Evidence(columns, reading)
    if not table.headings:
        roles = {"coup": c for c in evidence.free(roles) if c.counts()} | roles  # noqa: B035
    if not roles.keys() & CARD_ROLES:
        likely = spelling_results(evidence.free(roles), words)
        roles |= evidence.cards(dict(zip(["result"], likely, strict=False)) | roles)
    if not roles.keys() & CARD_ROLES and not TOTALS.keys() <= roles.keys():
        roles = {role: column for role, column in roles.items() if role not in TOTALS}
    shown, codes = evidence.shown(roles), None
    if "result" not in roles:
        result, codes = find_winners(columns, roles, evidence, shown, words)
        roles |= {"result": result} if result else {}
    if "result" in roles or not {"player-wins", "banker-wins"} <= roles.keys():
        roles = {role: column for role, column in roles.items() if role not in MARKS}
    roles = evidence.agreeing(roles, shown) | roles
    if "result" in roles and not shown:
        roles = evidence.totals(roles) | roles
        singles = [column for column in evidence.free(roles) if column.holds("card")]
        if not table.headings and len(singles) >= 6:
            raise AmbiguityError(ORDER_UNKNOWN.fill(options=as_options({"player-1": singles[0]})))
        if not roles.keys() & {*TOTALS, *CARD_ROLES} and not choices:
            refuse_lookalikes(columns, roles)
    if not roles.keys() & {"result", *MARKS, *TOTALS, *CARD_ROLES}:
        if not table.headings and len(lone := evidence.free(roles)) == 1:
            words.refuse_ambiguity(lone[0].cells)
        raise NoResultsError(why_no_results(columns))
    if idle := [role for role in choices if role not in roles]:
        fault = say("column-alone", "{roles} cannot be read without the other hand's columns.")
        raise MalformedInputError(fault.fill(roles=series(map(quote, idle))))
    layout = with_order(evidence.layout(bet_columns(roles)), columns, reading)
    words = Vocabulary(codes) if codes else words
    return replace(
        layout, words=words, names=tuple(c.name * bool(c.heading or c.texts) for c in columns)
    )


def _claimed(columns: list[Column]) -> Roles:
    """The roles that headings give, where the cells and the other headings bear them out."""
    claims = defaultdict[str | None, list[Column]](list)
    for column in sorted(columns, key=lambda each: (not each.texts, each.name.count("."))):
        claims[column.claim()].append(column)
    roles = {role: found[0] for role, found in claims.items() if role not in (None, "result")}
    for side in SIDES:
        flags = [column for column in claims[f"{side}-3"] if column.share("flag") == 1]
        if flags and (side in roles or claims[f"{side}-3"][1:]):  # it says whether a card was drawn
            roles[f"{side}-drew"] = flags[-1]
            del roles[f"{side}-3"]
            roles |= {f"{side}-3": c for c in claims[f"{side}-3"] if c is not flags[-1]}
    # Small numbers under "Player" and "Banker" may mark the winner, or keep a running tally.
    bare = [column for column in roles.values() if column.role in SIDES]
    filled = [column for column in bare if column.texts]
    several = len(columns) and (len(columns[0].cells) > 1 or "tie-wins" in roles)
    totals = [roles[role] for role in TOTALS if role in roles]
    ties = any("tie" in c.tags and c.holds("digit") and c.share("flag") < 1 for c in columns)
    tallies = all(len(column.steps()) > 2 and {*column.steps()} == {0, 1} for column in totals)
    if filled and several and all(column.share("flag") == 1 for column in filled):
        roles = {r: c for r, c in roles.items() if c not in bare}
        roles |= {f"{column.role}-wins": column for column in bare}
    elif ties or (tallies and "shoe-seed" not in roles):
        roles = {role: column for role, column in roles.items() if role not in TOTALS}
    if "shoe" not in roles and "shoe-name" in roles:
        roles["shoe"] = roles.pop("shoe-name")
    if times := claims["time"]:
        roles["time"] = max(times, key=lambda column: len(column.texts))
        roles |= dict(zip(["date"], (c for c in times if c.holds("date")), strict=False))
    return roles


def _with_one_set_of_cards(roles: Roles, choices: Roles) -> Roles:
    whole = [needed | more for needed, more in _SETS if needed <= roles.keys()]
    kept = max(whole, key=lambda each: len(each & choices.keys()), default=set[str]())
    for role in choices.keys() & CARD_ROLES - kept:
        choices[role].hint = role  # evidence may yet find the rest
    return {role: c for role, c in roles.items() if role in kept or role not in CARD_ROLES}
