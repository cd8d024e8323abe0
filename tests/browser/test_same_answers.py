"""The same requests, put to the server and to the built site's engine with the network off."""

import base64
import io
import json

import openpyxl
from static_host import SITE
from support import ROOT

import baccarat
from baccarat.offline.routes import ROUTES, answer

ASK = """async ([address, asked, body]) => {
  const options = {name: "engine", type: "module", extendedLifetime: true};
  const { port } = (window.engine ??= new SharedWorker(address, options));
  port.postMessage({ asked, body: Uint8Array.from(atob(body), (each) => each.charCodeAt(0)).buffer });
  return new Promise((heard, crashed) => {
    port.onmessage = ({ data }) => data.type === "crash" ? crashed(asked) : data.type === "answer" && heard(data);
  });
}"""  # noqa: E501
SOCKET = "/api/tables/{token}/socket"
CLOSE_CALL = {"label": "险胜", "lines": [{"margin": [1], "pays": "6:1"}]}


class Engine:
    def __init__(self, page):
        (script,) = SITE.glob("assets/*-worker.js")
        self.page, self.address, self.routes = page, f"../assets/{script.name}", set()

    def ask(self, body, **asked):
        self.routes.add(asked["route"])
        sent = [self.address, json.dumps(asked), base64.b64encode(body).decode()]
        given = self.page.evaluate(ASK, sent)
        return given["status"], given["text"], given["changes"]


def as_bytes(body):
    return body if isinstance(body, bytes) else json.dumps(body).encode()


def read(text):
    """To ten digits, as two maths libraries may differ in the last bits. Money is not a float."""
    if not text.startswith(("{", "[")):
        return text
    return json.loads(text, parse_float=lambda digits: float(f"{float(digits):.10g}"))


def workbook(rows):
    book, data = openpyxl.Workbook(), io.BytesIO()
    for row in rows:
        book.active.append(row)
    book.save(data)
    return data.getvalue()


def compare_cards(same):
    coups = list(baccarat.new_shoe(seed=13).coups())
    hands = [[" ".join(map(str, hand.cards)) for hand in (c.player, c.banker)] for c in coups]
    files = {
        "friday.csv": (ROOT / "examples" / "friday.csv").read_bytes(),
        "cards.xlsx": workbook([["Player", "Banker"], *hands]),
        "macau.csv": "局,结果\n1,庄\n2,闲\n3,和\n4,庄\n".encode("gbk"),
    }
    shoes = []
    for name, content in files.items():
        shoes += same("/api/records/read", content, name=name)["shoes"]
    assert len(shoes[-2]["coups"]) == len(coups)
    for coup in shoes[-2]["coups"]:
        coup["bets"] = [{"bet": "banker", "stake": "25"}, {"bet": "player-pair", "stake": "2.50"}]
    for shoe in shoes:
        same("/api/scorecard", shoe)
    same("/api/scorecard/totals", {"shoes": shoes})
    for form in ("txt", "csv", "json", "svg"):
        same("/api/records/write", {"shoes": shoes}, format=form)
    rules = same("/api/scorecard/rules", {"rules": "ez", "add": ["perfect-9"]})["rules"]
    same("/api/bet", {"rules": rules, "bet": "perfect-9", "seen": "9d"})
    same("/api/coup", {"cards": ["3s", "Kh", "2d", "6c"], "rules": "ez"})
    same("/api/records/read", b"Dear diary", 422, name="diary.txt")
    same("/api/coup", {"cards": ["1x"]}, 422)


def compare_odds(same):
    same("/api/odds", {"compare": True})
    same("/api/odds", {"rules": "ez", "decks": 1, "seen": list("999K"), "side_bet": CLOSE_CALL})
    same("/api/odds", {"decks": 1, "seen": list("99999")}, 422)
    (*_, copy) = same("/api/design/form")["copies"]
    loaded = same("/api/design/load", (ROOT / "examples" / "harbour.toml").read_bytes(), name="h")
    table, bet = {"rule_file": loaded["file"]["text"]}, {"label": "险胜", "lines": copy["lines"]}
    same("/api/design/check", table | {"bets": [*loaded["bets"], bet]})
    same("/api/design/shoe", table | {"add": ["lucky-nines"], "seen": "9h", "coup": "Kd 4s 8s"})
    same("/api/bet", table | {"bet": bet, "coup": "Kd 4s 8d"})


def compare_teaching(same, engine):
    same("/api/lesson/roads", {"results": "TBBBPPTBPBBPPP"})
    same("/api/lesson/chances", {"cards": ["3s", "Kh", "2d"]})
    for rules in ("standard", "ez", "no-commission"):
        same("/api/lesson", rules=rules)
        for drill in same("/api/drills", rules=rules)["drills"]:
            asking = as_bytes({"rules": rules, "drill": drill})
            posed = read(engine.ask(asking, route="/api/drills/pose")[1])
            given = {"rules": rules, "cell": posed["cell"], "seed": posed["seed"], "answer": "1"}
            same("/api/drills/mark", given, None)


def compare_table(engine):
    """With this Python's, which tests/offline compares with the server's, order for order."""
    kept = read(engine.ask(as_bytes({"rules": "ez"}), route="/api/tables")[2])
    hand = [{"type": "bets", "bets": {"banker": "25", "dragon-7": "5"}}, {"type": "ready"}]
    orders = [{"type": "sit"}, *hand * 12, {"type": "new-shoe"}]
    for order in orders:
        body = as_bytes({"id": "1", **order})
        ours = engine.ask(body, route=SOCKET, kept=kept)
        assert read(ours[1])[-1]["ok"]
        if order is not orders[0] and order is not orders[-1]:  # those shuffle a fresh shoe
            assert ours == answer(json.dumps({"route": SOCKET, "kept": kept}), body)
        kept |= read(ours[2])
    for route in (route for route in ROUTES if "{token}" in route):
        asked = {"route": route, "path": {"number": 1}, "kept": kept}
        assert engine.ask(b"", **asked) == answer(json.dumps(asked), b"")


def test_the_app_answers_every_route_as_the_server_does(visit_app, own_server):
    engine, http = Engine(visit_app("/backup")), own_server.http

    def same(route, body=b"", status=200, **query):
        body, headers = as_bytes(body), {"Content-Type": "application/json"}
        method = "POST" if body else "GET"
        served = http.request(method, route, content=body, params=query, headers=headers)
        ours, text, _ = engine.ask(body, route=route, lang=query.pop("lang", "en"), query=query)
        assert (ours, read(text)) == (served.status_code, read(served.text))
        assert ours == (status or ours), text
        return read(text)

    same("/api/rules")
    same("/api/catalogue")
    same("/api/catalogue", lang="ja")
    same("/api/lesson", lang="zh-Hant")
    compare_cards(same)
    compare_odds(same)
    compare_teaching(same, engine)
    compare_table(engine)
    assert engine.routes == set(ROUTES)
