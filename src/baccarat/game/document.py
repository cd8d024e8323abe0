"""A rule set to and from plain data: the tables of a rule file, or the same as JSON."""

import re
from functools import cache
from string import capwords
from typing import Any

from baccarat.common.errors import MalformedInputError
from baccarat.common.sentences import say
from baccarat.common.words import quote, series, suggestion
from baccarat.game.cards import RANKS
from baccarat.game.catalogue import catalogue_sections
from baccarat.game.has import Has
from baccarat.game.linetests import HAS_KEYS, TESTS, Key
from baccarat.game.money import parse_money
from baccarat.game.names import bets_by_name, name_key, nearest_names
from baccarat.game.paytable import (
    MOST_BETS,
    Bet,
    Line,
    format_pays,
    format_percent,
    parse_pays,
    parse_percent,
)
from baccarat.game.rules import RuleSet
from baccarat.game.tableau import Tableau

Document = dict[str, Any]

FORMAT = 1
LONGEST_NAME = 40


def from_document(
    document: Document, base: RuleSet | None = None, trusted: bool = False
) -> RuleSet:
    """Build a rule set that changes what `document` names and takes the rest from `base`.

    Only our own files are `trusted`: they go unchecked, so that they need no Pydantic.
    """
    changes = dict(document)
    if (version := changes.pop("format", FORMAT)) not in (FORMAT, str(FORMAT)):
        fault = say(
            "rule-format", "This is format {given}, and this version reads format = {known}."
        )
        raise MalformedInputError(fault.fill(given=quote(version), known=FORMAT))
    inherited = to_document(base) if base else {"bets": {}}
    _remove_bets(inherited["bets"], changes.pop("remove", []))
    _add_bets(inherited["bets"], changes.pop("add", []))
    _drop_outdated_labels(inherited["bets"], changes.get("bets"))
    whole = _merge(inherited, changes)
    if not trusted:
        from baccarat.game.schema import check_document

        check_document(whole, inherited["bets"])
    bets = tuple(_bet(name, section) for name, section in whole["bets"].items())
    bets_by_name(bets)
    amounts: Document = {
        key: parse_money(amount) for key, amount in (whole["limits"] | whole["rounding"]).items()
    }
    return RuleSet(
        name=tidy_label(whole["name"]),
        decks=whole["decks"],
        **whole["shoe"],
        **amounts,
        tableau=_tableau(whole["tableau"]),
        bets=bets,
    )


@cache
def catalogue() -> tuple[Bet, ...]:
    return tuple(_bet(name, section) for name, section in catalogue_sections().items())


def catalogue_bet(name: str) -> Bet | None:
    """However its name is spelt."""
    return bets_by_name(catalogue()).get(name_key(name))


def tidy_label(text: str) -> str:
    return " ".join(text.split())


def listed(value: object) -> list[Any]:
    """One value stands for a list of one."""
    return value if isinstance(value, list) else [value]


def to_document(rules: RuleSet) -> Document:
    """The whole rule set under a rule file's keys, ready for JSON."""
    tableau = rules.tableau
    return {
        "format": FORMAT,
        "name": rules.name,
        "decks": rules.decks,
        "shoe": {"burn": rules.burn, "cut_card": rules.cut_card, "ending": rules.ending},
        "limits": {"minimum": str(rules.minimum), "maximum": str(rules.maximum)},
        "rounding": {
            "commission_up_to": str(rules.commission_up_to),
            "payout_down_to": str(rules.payout_down_to),
        },
        "tableau": {
            "player_draws_on": sorted(tableau.player_draws_on),
            "banker_draws_on": sorted(tableau.banker_draws_on),
            "banker_draws_against": {
                str(total): sorted(values)
                for total, values in enumerate(tableau.banker_draws_against)
            },
        },
        "bets": {bet.name: bet_document(bet) for bet in rules.bets},
    }


def _merge(base: Document, changes: Document) -> Document:
    """Tables merge key by key; anything else, a list included, is replaced whole."""
    merged = dict(base)
    for key, value in changes.items():
        both_tables = isinstance(value, dict) and isinstance(base.get(key), dict)
        merged[key] = _merge(base[key], value) if both_tables else value
    return merged


def _remove_bets(bets: Document, names: object) -> None:
    if not isinstance(names, list) or not all(isinstance(name, str) for name in names):
        raise MalformedInputError(
            say("remove-needs-list", 'remove: Give a list of bets, such as ["big", "small"].')
        )
    for name in names:
        if name not in bets:
            fault = say("nothing-to-remove", "remove: There is no bet {given} to remove.")
            known = say("inherited-bets", "The inherited bets are {bets}.", bets=series(bets))
            cure = suggestion(name, bets) or known
            raise MalformedInputError(fault.fill(given=quote(name)).then(cure))
    for name in set(names):
        del bets[name]


def _add_bets(bets: Document, names: object) -> None:
    if not all(isinstance(name, str) for name in listed(names)):
        raise MalformedInputError(
            say("add-needs-list", 'add: Give a list of bets, such as ["super-6", "ox-6"].')
        )
    for name in listed(names):
        if not (bet := catalogue_bet(name)):
            fault = say("not-in-catalogue", "add: The catalogue has no bet {given}.")
            cure = nearest_names(name, catalogue()) or say("see-bets", "baccarat bets lists them.")
            raise MalformedInputError(fault.fill(given=quote(name)).then(cure))
        own = _bet(bet.name, bets.setdefault(bet.name, bet_document(bet)))
        if (own.lines, own.commission) != (bet.lines, bet.commission):
            fault = say(
                "own-bet-differs",
                "add: These rules already have {bet}, with a pay table of their own. "
                "To have the catalogue's instead, remove it and add it in a rule file.",
            )
            raise MalformedInputError(fault.fill(bet=quote(bet.name)))
    if len(bets) > MOST_BETS:
        fault = say("too-many-bets", "add: That makes {bets} bets, and a table takes up to {most}.")
        raise MalformedInputError(fault.fill(bets=len(bets), most=MOST_BETS))


def _drop_outdated_labels(bets: Document, changes: object) -> None:
    """A bet that is given a new label must not keep the old one in other languages."""
    for name, change in changes.items() if isinstance(changes, dict) else ():
        old = bets.get(name)
        if old and isinstance(change, dict) and change.get("label", old["label"]) != old["label"]:
            old.pop("labels", None)


def _tableau(section: Document) -> Tableau:
    return Tableau(
        frozenset(section["player_draws_on"]),
        frozenset(section["banker_draws_on"]),
        tuple(frozenset(values) for _, values in sorted(section["banker_draws_against"].items())),
    )


def _bet(name: str, section: Document) -> Bet:
    minimum, maximum = section.get("minimum"), section.get("maximum")
    labels = section.get("labels", {})
    return Bet(
        name=name,
        label=tidy_label(section.get("label") or capwords(re.sub("[-_]", " ", name))),
        aliases=tuple(map(tidy_label, section.get("aliases", ()))),
        lines=tuple(map(_line, section["lines"])),
        commission=parse_percent(section.get("commission", 0)),
        minimum=None if minimum is None else parse_money(minimum),
        maximum=None if maximum is None else parse_money(maximum),
        labels=tuple(sorted((tag, tidy_label(text)) for tag, text in labels.items())),
    )


def _line(section: Document) -> Line:
    has = tuple(map(_has, listed(section.get("has", []))))
    return Line(tuple(_values(TESTS, section).items()), parse_pays(section["pays"]), has)


def _has(section: Document) -> Has:
    asked = _values(HAS_KEYS, section)
    (where,), (same,) = asked.pop("in"), asked.pop("same", [None])
    return Has(where, same=same, **asked)


def _values(keys: dict[str, Key], section: Document) -> dict[str, Any]:
    return {
        name: frozenset(map(key.spelt, listed(section[name])))
        for name, key in keys.items()
        if name in section
    }


def bet_document(bet: Bet) -> Document:
    limits = {"minimum": bet.minimum, "maximum": bet.maximum}
    return {
        "label": bet.label,
        **({"labels": dict(bet.labels)} if bet.labels else {}),  # hashes are made from this
        "aliases": list(bet.aliases),
        "commission": format_percent(bet.commission),
        **{key: str(limit) for key, limit in limits.items() if limit},
        "lines": [_line_document(line) for line in bet.lines],
    }


def _line_document(line: Line) -> Document:
    has = {"has": list(map(has_document, line.has))} if line.has else {}
    return {**_written(dict(line.tests)), **has, "pays": format_pays(line.pays)}


def has_document(has: Has) -> Document:
    asked = {name: getattr(has, "where" if name == "in" else name) for name in HAS_KEYS}
    return _written({name: {v} if isinstance(v, str) else v for name, v in asked.items() if v})


def _written(asked: dict[str, Any]) -> Document:
    """Numbers go by size and words by the alphabet, as released; ranks from the ace."""

    def order(value: object) -> tuple[int, str]:
        return (RANKS.index(value), "") if value in RANKS else (0, f"{value!s:0>2}")

    lists = {name: sorted(values, key=order) for name, values in asked.items()}
    return {name: values if len(values) > 1 else values[0] for name, values in lists.items()}
