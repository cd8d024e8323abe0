"""The server's routes, without the server. Each imports what it needs, so the first is quick."""

import json
import secrets
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import cache
from typing import TYPE_CHECKING, Any, NamedTuple

from baccarat.app.limits import BODY_BYTES, too_large
from baccarat.app.menu import Menu
from baccarat.common.errors import BaccaratError, NotFoundError, sentence_of
from baccarat.common.languages import ENGLISH, speaking
from baccarat.common.sentences import say
from baccarat.common.surrogates import without_surrogates
from baccarat.views.sentences import error_json

if TYPE_CHECKING:
    from baccarat.offline.tables import KeptTable

_NEEDS_SERVER = say(
    "needs-server", "This app runs on your device alone. That needs “baccarat serve” on a computer."
)
_NO_FRIENDS = say(
    "friends-need-server",
    "This app runs on your device alone, so this is a table for one. To play with friends, "
    "run “baccarat serve --host 0.0.0.0” on a computer, and open a table there.",
)


@dataclass(frozen=True, slots=True)
class Request:
    body: bytes
    path: Mapping[str, Any] = field(default_factory=dict)
    query: Mapping[str, str] = field(default_factory=dict)
    kept: Mapping[str, Any] = field(default_factory=dict)
    """The stored parts of the table that it concerns."""

    def flag(self, name: str) -> bool:
        return self.query.get(name) == "true"


class Answer(NamedTuple):
    status: int
    text: str
    changes: str = "{}"
    """As JSON: the parts of its table that are to be stored."""


_Route = Callable[[Request], object]
ROUTES: dict[str, _Route] = {}


def answer(asked: str, body: memoryview | bytes) -> Answer:
    """`asked` is JSON: the `route` as OpenAPI spells it, the `lang`, and a `Request`'s fields."""
    fields = json.loads(asked)
    with speaking(fields.pop("lang", ENGLISH)):
        return _answer(fields, body)


def _answer(fields: dict[str, Any], body: memoryview | bytes) -> Answer:
    if len(body) > BODY_BYTES:
        return Answer(413, json.dumps(error_json(too_large(BODY_BYTES))))
    try:
        if not (route := ROUTES.get(fields.pop("route"))):
            raise NotFoundError(_NEEDS_SERVER)
        given = route(Request(bytes(body), **fields))
    except BaccaratError as error:
        status = 404 if isinstance(error, NotFoundError) else 422
        return Answer(status, json.dumps(error_json(sentence_of(error))))
    if isinstance(given, Answer):
        return given
    return Answer(200, given if isinstance(given, str) else json.dumps(given))


def _route(name: str) -> Callable[[_Route], _Route]:
    return lambda function: ROUTES.setdefault(name, function)


@cache
def _menu() -> Menu:
    return Menu(())


def _table(request: Request) -> "KeptTable":
    from baccarat.offline.tables import KeptTable

    return KeptTable(request.kept)


@_route("/api/rules")
def _rule_sets(_: Request) -> object:
    from baccarat.views.rules import menu_json

    return menu_json(_menu().rule_sets, _menu().before_adding)


@_route("/api/scorecard")
def _mark_card(request: Request) -> object:
    from baccarat.api import cards

    return cards.mark(request.body, request.query.get("odds") != "false", request.flag("quick"))


@_route("/api/scorecard/totals")
def _total_cards(request: Request) -> object:
    from baccarat.api import cards

    return cards.total(request.body, request.flag("quick"))


@_route("/api/scorecard/rules")
def _add_to_rules(request: Request) -> object:
    from baccarat.api import cards

    return cards.add_bets(request.body)


@_route("/api/records/read")
def _read_record(request: Request) -> object:
    from baccarat.app.importing import read_cards

    options = {"name": "", "codes": "", "split": "auto", "encoding": "", "result": ""}
    return without_surrogates(read_cards, request.body, **{**options, **request.query})


@_route("/api/records/write")
def _write_record(request: Request) -> object:
    from baccarat.api import cards

    return cards.write(request.body, request.query.get("format", "txt"))


@_route("/api/coup")
def _deal_so_far(request: Request) -> object:
    from baccarat.api import cards

    return cards.deal(request.body, _menu())


@_route("/api/bet")
def _price_bet(request: Request) -> object:
    from baccarat.api import design

    return design.bet_odds(request.body, _menu())


@_route("/api/catalogue")
def _catalogue(_: Request) -> object:
    from baccarat.game.document import catalogue
    from baccarat.views.catalogue import catalogue_json

    return catalogue_json(catalogue())


@_route("/api/odds")
def _odds(request: Request) -> object:
    from baccarat.api import bodies, odds

    return odds.price(bodies.checked(odds.Pricing, request.body), _menu())


@_route("/api/design/form")
def _design_form(_: Request) -> object:
    from baccarat.app.designer.form import describe_form

    return describe_form()


@_route("/api/design/check")
def _check_design(request: Request) -> object:
    from baccarat.api import bodies, design

    return design.check(bodies.checked(design.TypedDesign, request.body), _menu())


@_route("/api/design/shoe")
def _shoe_odds(request: Request) -> object:
    from baccarat.api import bodies, design

    return design.shoe_odds(bodies.checked(design.ShoeNow, request.body), _menu())


@_route("/api/design/load")
def _load_design(request: Request) -> object:
    from baccarat.app.designer.loading import load_design

    return load_design(request.body, request.query.get("name", ""))


@_route("/api/lesson")
def _lesson(request: Request) -> object:
    from baccarat.app.lesson import give_lesson

    return give_lesson(_menu().find(request.query.get("rules", "standard")))


@_route("/api/lesson/roads")
def _lesson_roads(request: Request) -> object:
    from baccarat.api import bodies, teaching

    return teaching.roads(bodies.checked(teaching.ResultsSoFar, request.body))


@_route("/api/lesson/chances")
def _lesson_chances(request: Request) -> object:
    from baccarat.api import bodies, teaching

    return teaching.chances(bodies.checked(teaching.CardsSoFar, request.body), _menu())


@_route("/api/drills")
def _drills(request: Request) -> object:
    from baccarat.app.drills import drills_on_offer

    return drills_on_offer(_menu().find(request.query.get("rules", "standard")))


@_route("/api/drills/pose")
def _pose(request: Request) -> object:
    from baccarat.api import bodies, teaching

    return teaching.pose(bodies.checked(teaching.Asking, request.body), _menu())


@_route("/api/drills/mark")
def _mark_answer(request: Request) -> object:
    from baccarat.api import bodies, teaching

    return teaching.mark(bodies.checked(teaching.Answer, request.body), _menu())


@_route("/api/tables")
def _open_table(request: Request) -> object:
    from baccarat.api import bodies, tables
    from baccarat.offline.tables import new_table

    table = new_table(bodies.checked(tables.NewTable, request.body), _menu())
    opened = {"token": secrets.token_urlsafe(16)}
    return Answer(201, json.dumps(opened), json.dumps({"table": table}))


@_route("/api/tables/{token}/socket")
def _table_message(request: Request) -> object:
    """The messages that answer an order; or, for none, the whole table."""
    if not request.body:
        return [_table(request).whole()]
    told, changes = _table(request).obey(request.body)
    return Answer(200, json.dumps(told), json.dumps(changes))


@_route("/api/tables/{token}/invitation")
def _invitation(_: Request) -> object:
    from baccarat.views.invitations import invitation_json

    return invitation_json(None, _NO_FRIENDS, local=False)


@_route("/api/tables/{token}/odds")
def _next_coup_odds(request: Request) -> object:
    asked = request.query.get("bet", ""), request.flag("quick"), request.flag("full_shoe")
    return _table(request).next_coup_odds(*asked)


@_route("/api/tables/{token}/expected")
def _expected_result(request: Request) -> object:
    from baccarat.api import bodies, tables

    return _table(request).expected(bodies.checked(tables.ToPrice, request.body))


@_route("/api/tables/{token}/shoes")
def _closed_shoes(request: Request) -> object:
    return _table(request).closed_shoes()


@_route("/api/tables/{token}/shoes/{number}/history")
def _shoe_history(request: Request) -> object:
    return _table(request).history(request.path["number"], request.flag("quick"))


@_route("/api/tables/{token}/shoes/{number}")
def _shoe_record(request: Request) -> object:
    return _table(request).record(request.path["number"])
