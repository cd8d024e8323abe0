"""A rule set to and from plain data: the tables of a rule file, or the same as JSON."""

from typing import Any

from baccarat.game.errors import MalformedInputError
from baccarat.game.facts import Facts
from baccarat.game.names import bets_by_name
from baccarat.game.paytable import Bet, Line, format_pays, format_percent
from baccarat.game.rules import RuleSet
from baccarat.game.schema import FORMAT, BetSection, LineSection, check_document
from baccarat.game.tableau import Tableau
from baccarat.game.words import quote, series, suggestion

Document = dict[str, Any]


def from_document(document: Document, base: RuleSet | None = None) -> RuleSet:
    """Build a rule set that changes what `document` names and takes the rest from `base`."""
    changes = dict(document)
    if changes.get("format", FORMAT) not in (FORMAT, str(FORMAT)):
        raise MalformedInputError(
            f"This is format {quote(changes['format'])}, and this version reads format = {FORMAT}."
        )
    changes.pop("format", None)
    inherited = to_document(base) if base else {"bets": {}}
    _remove_bets(inherited["bets"], changes.pop("remove", []))
    _check_new_bets(inherited["bets"], changes.get("bets"))
    whole = check_document(_merge(inherited, changes))
    bets = tuple(_bet(name, section) for name, section in whole.bets.items())
    bets_by_name(bets)
    rows = sorted(whole.tableau.banker_draws_against.items())
    return RuleSet(
        name=whole.name,
        decks=whole.decks,
        **dict(whole.shoe),
        **dict(whole.limits),
        **dict(whole.rounding),
        tableau=Tableau(
            frozenset(whole.tableau.player_draws_on),
            frozenset(whole.tableau.banker_draws_on),
            tuple(frozenset(values) for _, values in rows),
        ),
        bets=bets,
    )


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
        raise MalformedInputError('remove: Give a list of bets, such as ["big", "small"].')
    for name in names:
        if name not in bets:
            cure = suggestion(name, bets) or f" The inherited bets are {series(bets)}."
            raise MalformedInputError(f"remove: There is no bet {quote(name)} to remove.{cure}")
    for name in set(names):
        del bets[name]


def _check_new_bets(inherited: Document, bets: object) -> None:
    """A new bet that gives no lines is most often an inherited one, misspelt."""
    for name, bet in bets.items() if isinstance(bets, dict) else ():
        if name not in inherited and isinstance(bet, dict) and "lines" not in bet:
            cure = suggestion(name, inherited)
            if cure and bet.keys() <= BetSection.model_fields.keys():
                raise MalformedInputError(f"The bet {quote(name)} is new but has no lines.{cure}")


def _bet(name: str, section: BetSection) -> Bet:
    return Bet(
        name=name,
        label=section.label or name.replace("-", " ").replace("_", " ").title(),
        aliases=tuple(section.aliases),
        lines=tuple(map(_line, section.lines)),
        commission=section.commission,
        minimum=section.minimum,
        maximum=section.maximum,
    )


def _line(section: LineSection) -> Line:
    tests = ((fact, frozenset(getattr(section, fact))) for fact in Facts._fields)
    return Line(tuple((fact, values) for fact, values in tests if values), section.pays)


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
