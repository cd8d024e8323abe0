"""The library's facts. A type with no public name is known by the path that reaches it."""

import inspect
from collections.abc import Mapping
from decimal import Decimal
from fractions import Fraction

from released.folders import FIRST, read_lines

import baccarat

_PLAIN = (bool, int, float, str, Decimal, Fraction, type(None))
# The manual says nothing of what these hold.
_OPAQUE = ("RuleSet.tableau", "Bet.lines", "report().chapters", "report().seat")


_FIRST_FACTS = read_lines(FIRST / "surface.txt")


def facts():
    for name in baccarat.__all__:
        value = getattr(baccarat, name)
        yield f"library {name}"
        if isinstance(value, type) and issubclass(value, Exception):
            bases = (base for base in value.__mro__[1:-2] if _public(base) or _built_in(base))
            yield from (f"library {name} is a {base.__name__}" for base in bases)
        elif inspect.isfunction(value) or isinstance(value, type):
            yield from _signature(value, name)
            if isinstance(value, type):
                yield from (f"library {name}.{member}" for member in _members(value))
    for call, result in _results():
        yield from _value(result, call)
    for rules in ("standard", "ez", "no-commission"):
        for bet in baccarat.load_rules(rules).bets:
            yield from (f"rules {rules}: {name} is {bet.name}" for name in (bet.name, *bet.aliases))


def _results():
    views = []

    class Watcher(baccarat.System):
        def bet(self, view):
            views.append(view)
            return {"banker": view.unit}

    coup, shoe = baccarat.deal("3s Kh 2d 6c 8c"), baccarat.new_shoe(seed=7)
    roads = baccarat.build_roads("BBP(bn9)TPBPPBBBP")
    record = baccarat.read_record(FIRST / "records" / "record.txt")
    session, run = baccarat.Session(coups=3), {"seed": 1, "workers": 1}
    count = {"bets": "dragon-7", "count": [0, 0, 0, -1, -1, -1, -1, 2, 2, 0], "trigger": 4}
    yield "deal()", coup
    yield "explain()", baccarat.explain(coup)
    yield "parse_cards()", baccarat.parse_cards("Ks 0")
    yield "settle()", baccarat.settle(coup, "banker", 10)
    yield "load_rules()", baccarat.load_rules("ez")
    yield "new_shoe()", shoe
    yield "Shoe.deal()", shoe.deal()
    yield from _table_results()
    yield "build_roads()", roads
    yield "roads_svg()", baccarat.roads_svg(roads)
    yield "Result()", baccarat.Result("banker", total=7)
    yield "price()", baccarat.price(seen="0 9")
    yield "effects_of_removal()", baccarat.effects_of_removal("tie")
    yield "price_catalogue()", baccarat.price_catalogue(bets="ox-6")
    yield "payout_for_edge()", baccarat.payout_for_edge("tie", "5%")
    yield "report()", baccarat.report(bets="tie", shoes=1)
    yield "read_record()", record
    yield "verify_shoe()", baccarat.verify_shoe(record[-1], record[-1].hash)
    yield "audit()", baccarat.audit([shoe.coups()])
    yield "audit()", baccarat.audit(record, FIRST / "rules" / "every-key.toml")
    yield "simulate()", baccarat.simulate("ez", shoes=3, perfect=True, **count, **run)
    yield "simulate()", baccarat.simulate(systems=Watcher, session=session, sessions=2, **run)
    yield "derive_count()", baccarat.derive_count("d7", "ez", decks=1, shoes=99)
    yield "replay()", baccarat.replay(record[-1:], "flat", trace=1)
    yield "replay()", baccarat.replay(record[-1:], "flat")
    yield "simulated_shoes()", list(baccarat.simulated_shoes(shoes=1, seed=1))
    yield "Session()", session
    yield "System.bet(view)", views[-1]
    yield "System()", baccarat.System()


def _table_results():
    table = baccarat.new_table(markers=True, seed=7).sit("ana")
    yield "new_table()", table.bet("ana", "banker", 10).deal()[1].bet("ana", "banker", 10)
    while table.shoe_number == 1:  # only a shoe's last coup collects the markers
        dealt, table = table.bet("ana", "banker", 10).deal()
    yield "Table.deal()[0]", dealt


def _signature(function, path):
    """Positions are in the lines, so that only a new last or keyword parameter is an addition."""
    required = []
    for place, each in enumerate(inspect.signature(function).parameters.values()):
        if each.name.startswith("_"):
            continue
        default = "" if each.default is each.empty else f"={each.default!r}"
        required += [each.name] * (not default)
        where = place if each.kind is each.POSITIONAL_OR_KEYWORD else each.kind.description
        yield f"library {path}({where}: {each.name}{default})"
    yield f"library {path} requires ({', '.join(sorted(required))})"


def _value(value, path):
    kind = type(value)
    if isinstance(value, _PLAIN):
        name = next(each.__name__ for each in _PLAIN if isinstance(value, each))
        yield f"library {path}: {name}"
    elif isinstance(value, Mapping):
        yield f"library {path}: Mapping"
        for item in value.values():
            yield from _value(item, f"{path}[]")
    elif _built_in(kind):
        yield f"library {path}: {kind.__name__}"
        for item in value if isinstance(value, tuple | list) else ():
            yield from _value(item, f"{path}[]")
    elif _public(kind):
        yield f"library {path}: {kind.__name__}"
        # A type that was named later keeps the path by which the first release knew it.
        named_then = f"library {kind.__name__}" in _FIRST_FACTS
        yield from _object(value, kind.__name__ if named_then else path)
    else:
        yield from _object(value, path)


def _object(value, path):
    for place, name in enumerate(getattr(value, "_fields", ())):
        yield f"library {path}[{place}] is {name}"
    for name in _members(value):
        member, where = getattr(value, name), f"{path}.{name}"
        yield f"library {where}"
        if where not in _OPAQUE:
            yield from _signature(member, where) if callable(member) else _value(member, where)


def _members(value):
    kind = value if isinstance(value, type) else type(value)
    names = {name for name in dir(value) if not name.startswith("_")}
    inherited = {name for name in dir(tuple) if getattr(kind, name, None) is getattr(tuple, name)}
    return names - inherited


def _public(kind):
    return kind.__name__ in baccarat.__all__ and getattr(baccarat, kind.__name__) is kind


def _built_in(kind):
    return kind.__module__ == "builtins"
