"""Finding a table's layout: by the user's word, then by its headings, then by evidence."""

from dataclasses import replace

from baccarat.common.errors import AmbiguityError, MalformedInputError
from baccarat.common.sentences import say
from baccarat.common.words import quote, series
from baccarat.game.coup import MOST_CARDS
from baccarat.records.reading.bets import bet_columns
from baccarat.records.reading.claims import claimed
from baccarat.records.reading.columns import Column, Roles, as_options, chosen, columns_of, without
from baccarat.records.reading.evidence import ORDER_UNKNOWN, Evidence
from baccarat.records.reading.layout import CARD_ROLES, MARKS, SCORES, TOTALS, Layout
from baccarat.records.reading.lookalikes import (
    PATTERNS,
    refuse_lookalikes,
    refuse_numbered_cards,
    refuse_repeats,
    why_no_results,
)
from baccarat.records.reading.order import with_order
from baccarat.records.reading.reading import Reading
from baccarat.records.reading.rows import Listing
from baccarat.records.reading.winners import find_winners, spelling_results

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
    words, headed = reading.words, bool(table.headings)
    columns = columns_of(table.headings, table.sample, words)
    if 2 * sum(words.count(heading) > 2 for heading in table.headings) > len(columns):
        raise NoResultsError(PATTERNS)
    evidence = Evidence(columns, reading)
    choices = {role: chosen(role, name, columns) for role, name in reading.columns.items()}
    roles = claimed([column for column in columns if column not in choices.values()]) | choices
    roles = _with_one_set_of_cards(roles, choices)
    if counter := _counter(evidence.free(roles), headed):
        roles.setdefault("coup", counter)
    if not roles.keys() & CARD_ROLES:
        likely = spelling_results(evidence.free(roles), words)
        roles |= evidence.cards({"result": likely[0]} | roles if likely else roles)
    if len(lone := roles.keys() & TOTALS.keys()) == 1:
        # Only cards can check it. Under a bare "Player", it must first agree with them.
        sure = all(roles[role].role == role or role in choices for role in lone)
        roles = roles if sure and roles.keys() & CARD_ROLES else without(roles, lone)
    refuse_numbered_cards(roles)

    shown = evidence.shown(roles)
    if "result" not in roles and (winners := find_winners(columns, roles, evidence, shown, words)):
        roles["result"], words = winners
    if "result" in roles and roles["result"].holds("run"):
        roles = without(roles, ["coup"])  # it numbers the rows, or says how many coups each has
    if "result" in roles or not {"player-wins", "banker-wins"} <= roles.keys():
        roles = without(roles, MARKS)
    roles = evidence.agreeing(roles, shown) | roles
    if "result" in roles and not shown:
        roles = evidence.totals(roles) | roles
        singles = [column for column in evidence.free(roles) if column.holds("card")]
        if not headed and len(singles) >= MOST_CARDS:
            raise AmbiguityError(ORDER_UNKNOWN.fill(options=as_options({"player-1": singles[0]})))
    if not roles.keys() & TOTALS.keys():
        roles |= evidence.score(roles, shown)
    if "result" in roles and not roles.keys() & {*SCORES, *CARD_ROLES} and not choices:
        refuse_lookalikes(columns, roles, words)
    refuse_repeats(roles)

    if not roles.keys() & {"result", *MARKS, *TOTALS, *CARD_ROLES}:
        if not headed and len(free := evidence.free(roles)) == 1:
            words.refuse_ambiguity(free[0].cells)
        raise NoResultsError(why_no_results(columns))
    if idle := [role for role in choices if role not in roles]:
        fault = say("column-alone", "{roles} cannot be read without the other hand's columns.")
        raise MalformedInputError(fault.fill(roles=series(map(quote, idle))))
    layout = with_order(evidence.layout(bet_columns(roles)), columns, reading)
    names = tuple(column.name if column.heading or column.texts else "" for column in columns)
    return replace(layout, words=words, names=names)


def _counter(free: list[Column], headed: bool) -> Column | None:
    """What numbers the coups, without saying so. An id matters only if it counts down."""
    counters = [column for column in free if column.counts()]
    if headed:
        return next((c for c in counters if c.tags == {"id"} and sum(c.steps()) < 0), None)
    return counters[-1] if counters else None


def _with_one_set_of_cards(roles: Roles, choices: Roles) -> Roles:
    whole = [needed | more for needed, more in _SETS if needed <= roles.keys()]
    kept = max(whole, key=lambda each: len(each & choices.keys()), default=set[str]())
    for role in choices.keys() & CARD_ROLES - kept:
        choices[role].hint = role  # evidence may yet find the rest
    return without(roles, CARD_ROLES - kept)
