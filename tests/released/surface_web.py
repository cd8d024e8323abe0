"""The server's facts. Its tables come from a stored database, so that luck plays no part."""

import json
import re

from live import Server
from released import surface_socket
from released.compare import shape
from released.folders import FIRST, read_json
from released.tables import SIDE_BET, restore
from support import TOO_COMPLEX

import baccarat

_PUBLIC = "--public-url", "https://cards.example.org"


def facts(scratch):
    tables = read_json(FIRST / "tables.json")
    with Server(restore(FIRST, scratch)) as server:
        yield from _requests(server.http.get("/openapi.json").json())
        for link in re.findall(r'<a href="(/[a-z]*)"', server.http.get("/").text):
            yield f"route GET {link}"
        token = tables["betting"]["token"]
        yield from _responses(server, token)
        yield from surface_socket.facts(server, tables)
        server.kill()
        server.options = _PUBLIC
        server.start()
        for route in ("invitation", "invitation.svg"):
            yield from _call(server, f"GET /api/tables/{{token}}/{route}", {"token": token})


def _requests(api):
    def accepted(schema, path):
        if "$ref" in schema:
            schema = api["components"]["schemas"][schema["$ref"].rpartition("/")[2]] | schema
        for choice in schema.get("anyOf", ()):
            yield from accepted(choice, path)
        if "type" in schema:
            yield f"{path}: {schema['type']}"
        if schema.get("default") is not None:
            yield f"{path} defaults to {json.dumps(schema['default'])}"
        yield from (f"{path} may be {value}" for value in schema.get("enum", ()))
        if "properties" in schema:
            yield f"{path} requires ({', '.join(sorted(schema.get('required', ())))})"
        for key, part in schema.get("properties", {}).items():
            yield from accepted(part, f"{path}.{key}")
        if "items" in schema:
            yield from accepted(schema["items"], f"{path}[]")

    for path, methods in api["paths"].items():
        for method, operation in methods.items():
            route = f"{method.upper()} {path}"
            yield f"route {route}"
            query = [each for each in operation.get("parameters", ()) if each["in"] == "query"]
            properties = {each["name"]: each["schema"] for each in query}
            required = [each["name"] for each in query if each.get("required")]
            yield from accepted(
                {"properties": properties, "required": required}, f"request {route} query"
            )
            if body := operation.get("requestBody", {}).get("content", {}).get("application/json"):
                yield from accepted(body["schema"], f"request {route} body")


def _responses(server, token):
    def call(route, **options):
        return _call(server, route, {"token": token, "number": 1}, **options)

    for page in ("", "scoreboard", "learn", "train", "odds", "lab", "backup", "t/{token}"):
        yield from call(f"GET /{page}")
    for route in ("rules", "catalogue", "lesson", "drills"):
        yield from call(f"GET /api/{route}")
    key = {"Authorization": f"Bearer {'North'.ljust(32, '-')}"}
    yield from call("GET /api/tables/{token}/shoes/{number}/history", headers=key)
    for route in ("invitation", "invitation.svg", "odds", "shoes", "shoes/{number}"):
        yield from call(f"GET /api/tables/{{token}}/{route}")

    record = FIRST / "records" / "record.json"
    shoes = read_json(record)["shoes"]
    wrong = {"winner": "tie", "player": ["As", "As"], "banker": ["As", "As"]}
    lab = {"seed": "1", "sessions": 40, "coups": 100}
    count = {"rules": "ez", "bet": "dragon-7", "count": "0,0,0,-1,-1,-1,-1,2,2,0", "trigger": "1"}
    own = {"choose": {"after": {"BB": "player"}}}
    for route, body in (
        ("tables", {"style": "big", "markers": False, "decks": 6, "side_bet": SIDE_BET}),
        ("coup", {"cards": ["3s"]}),
        ("coup", {"cards": ["3s", "Kh", "2d", "6c", "8c"]}),
        *(("scorecard", shoe) for shoe in shoes),
        ("scorecard", {"coups": [{"winner": side} for side in ["banker", "player"] * 4]}),
        ("scorecard", {"decks": 1, "coups": [wrong]}),
        ("scorecard/totals", {"shoes": [*shoes, {"decks": 99}]}),
        ("odds", {"seen": ["0", "9"], "compare": True}),
        ("odds", {"side_bet": SIDE_BET}),
        ("design/check", {"bets": [{"label": "", "lines": [{"tests": [], "pays": "1"}]}]}),
        ("design/shoe", {"coup": "9 4"}),
        ("drills/pose", {"drill": "coup"}),  # random questions, but always of one shape
        ("drills/pose", {"drill": "roads", "progress": {"natural": [2, 1, 3.5, 3]}}),
        ("drills/pose", {"drill": "audition"}),
        ("drills/mark", {"cell": "audition", "seed": 1, "step": 1, "answer": "none"}),
        ("lesson/roads", {"results": "BBPBPPBT"}),
        ("drills/mark", {"cell": "total:2", "seed": 1, "answer": "7", "seconds": 1.5}),
        ("lab", lab | {"systems": ["martingale"]}),
        ("lab", lab | count),
        ("lab/system", {"own": own}),
        ("lab/watch", {"own": own}),
        ("lab/replay", {"own": own, "shoes": shoes[-1:]}),
    ):
        yield from call(f"POST /api/{route}", json=body)
    yield from call("POST /api/records/read", content=record.read_bytes())
    yield from call("POST /api/records/read", content="0 1 0", params={"codes": "0=B,1=P"})
    yield from call("GET /api/lab/state")
    yield from call("POST /api/lab/system/load", content="[stake]\nline = [1]")
    with server.http.stream("POST", "/api/lab/count", json={}) as begun:  # it ends as the command
        kind = begun.headers["content-type"]
        yield f"response POST /api/lab/count {begun.status_code} is {kind}"
    yield from call("GET /api/design/form")
    yield from call(
        "POST /api/design/load", content=(FIRST / "rules" / "harbour.toml").read_bytes()
    )
    for form in ("txt", "csv", "json", "svg"):
        yield from call("POST /api/records/write", json={"shoes": shoes}, params={"format": form})

    yield from _bets_on_cards(call)
    for route in "tables coup scorecard odds drills/pose drills/mark lab records/write".split():
        yield from call(f"POST /api/{route}", json={"rules": "unknown"})
    yield from call("POST /api/records/read", content="B\nX")
    for route in ("lesson", "drills"):
        yield from call(f"GET /api/{route}", params={"rules": "unknown"})
    for route in ("invitation", "odds", "shoes", "shoes/{number}"):
        yield from _call(server, f"GET /api/tables/{{token}}/{route}", {"token": "x", "number": 1})
    yield from call("GET /api/rules", headers={"Host": "other.example.org"})
    yield from call("GET /api/rules", headers={"Origin": "https://other.example.org"})


def _bets_on_cards(call):
    flush = {"lines": [TOO_COMPLEX]}
    rules = json.dumps(baccarat.load_rules({"bets": {"flush": flush}}).to_dict())
    bets = [{"bet": "flush", "stake": "1"}, {"bet": "tie", "stake": "1"}]
    shoe = {"rules": rules, "coups": [{"winner": "tie", "bets": bets}]}
    for route, body in (
        ("bet", {"bet": "tie"}),
        ("lesson/chances", {"cards": ["3s"]}),
        ("scorecard", shoe),
        ("scorecard/rules", {"add": ["ox-6"]}),
        ("scorecard/totals", {"shoes": [shoe]}),
        ("tables/{token}/expected", {"cost": "1/3", "nets": {}}),
    ):
        yield from call(f"POST /api/{route}", json=body)


def _call(server, route, parts, **options):
    method, path = route.split()
    response = server.http.request(method, path.format(**parts), **options)
    kind = response.headers["content-type"].partition(";")[0]
    name = f"response {route} {response.status_code}"
    yield f"{name} is {kind}"
    if kind.endswith("json"):
        for text in response.text.splitlines() if kind.endswith("ndjson") else [response.text]:
            yield from shape(json.loads(text), f"{name} $")
