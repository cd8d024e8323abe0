"""A rule set to and from plain data: the tables of a rule file, or the same as JSON."""

from typing import Any

from baccarat.common.errors import MalformedInputError
from baccarat.common.sentences import say
from baccarat.common.words import quote, series, suggestion
from baccarat.game.facts import Facts
from baccarat.game.money import parse_money
from baccarat.game.names import bets_by_name
from baccarat.game.paytable import Bet, Line, format_pays, format_percent, parse_pays, parse_percent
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


def tidy_label(text: str) -> str:
    return " ".join(text.split())


def listed(value: object) -> list[object]:
    """A test's values, whether it gives one or several."""
    values = value if isinstance(value, list) else [value]
    return [item.lower() if isinstance(item, str) else item for item in values]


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
        "bets": {bet.name: _bet_document(bet) for bet in rules.bets},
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


def _tableau(section: Document) -> Tableau:
    return Tableau(
        frozenset(section["player_draws_on"]),
        frozenset(section["banker_draws_on"]),
        tuple(frozenset(values) for _, values in sorted(section["banker_draws_against"].items())),
    )


def _bet(name: str, section: Document) -> Bet:
    minimum, maximum = section.get("minimum"), section.get("maximum")
    return Bet(
        name=name,
        label=tidy_label(section.get("label") or name.replace("-", " ").replace("_", " ").title()),
        aliases=tuple(map(tidy_label, section.get("aliases", ()))),
        lines=tuple(map(_line, section["lines"])),
        commission=parse_percent(section.get("commission", 0)),
        minimum=None if minimum is None else parse_money(minimum),
        maximum=None if maximum is None else parse_money(maximum),
    )


def _line(section: Document) -> Line:
    tests = ((fact, frozenset(listed(section[fact]))) for fact in Facts._fields if fact in section)
    return Line(tuple(tests), parse_pays(section["pays"]))


def _bet_document(bet: Bet) -> Document:
    limits = {"minimum": bet.minimum, "maximum": bet.maximum}
    return {
        "label": bet.label,
        "aliases": list(bet.aliases),
        "commission": format_percent(bet.commission),
        **{key: str(limit) for key, limit in limits.items() if limit},
        "lines": [_line_document(line) for line in bet.lines],
    }


def _line_document(line: Line) -> Document:
    tests = {fact: sorted(values, key=str) for fact, values in line.tests}
    return {
        **{fact: values if len(values) > 1 else values[0] for fact, values in tests.items()},
        "pays": format_pays(line.pays),
    }
