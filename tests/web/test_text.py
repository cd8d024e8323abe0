"""Half a character, wherever a client can put one, gets a clean refusal."""

import json

import pytest

HALF = "a\ud800"
RULES = json.dumps({"name": HALF})
COUP = {"winner": "banker"}
SHOE = {"name": HALF, "coups": [COUP]}


@pytest.mark.parametrize(
    "order",
    [
        {"type": "ready", "id": HALF},
        {"type": "sit", "id": "1", "name": HALF},
        {"type": "bets", "id": "1", "bets": {HALF: "1"}},
        {"type": "bets", "id": "1", "bets": {"tie": HALF}},
        {"type": HALF, "id": "1"},
        {"type": "ready", "id": "1", HALF: 1},
    ],
)
def test_in_an_order(order, server):
    visitor = server.visit(server.open_table())
    assert visitor.ask(**order)["sentence"]["id"] == "lone-surrogate"
    visitor.do("sit", name="Ada \U0001f0a1")  # JSON spells that with both halves


@pytest.mark.parametrize(
    ("path", "body"),
    [
        ("tables", {"rules": HALF}),
        ("tables", {HALF: 1}),
        ("odds", {"side_bet": {"label": "x", "lines": [{HALF: HALF}]}}),
        ("lab", {"seed": "1", "systems": [HALF]}),
        ("drills/pose", {"drill": HALF}),
        ("drills/mark", {"cell": HALF, "seed": 1}),
        ("coup", {"cards": [], "rules": HALF}),
        ("coup", {"cards": [], "rules": RULES}),
        ("scorecard", SHOE),
        ("scorecard", {"rules": RULES, "coups": [COUP]}),
        ("scorecard/totals", {"shoes": [SHOE]}),
        ("records/write", {"shoes": [SHOE]}),
        ("records/write", {"shoes": [{"rules": RULES, "coups": [COUP]}]}),
        ("records/read", {"format": "baccarat record", "version": 1, "shoes": [SHOE]}),
    ],
)
def test_in_a_body(path, body, server):
    kind = {"Content-Type": "application/json"}
    answer = server.http.post(f"/api/{path}", content=json.dumps(body), headers=kind)
    assert (answer.status_code, bool(answer.json()["sentence"]["id"])) == (422, True)


@pytest.mark.parametrize(
    ("method", "path", "status"),
    [
        ("GET", "lesson?rules={}", 422),
        ("GET", "tables/{}/shoes", 404),
        ("POST", "records/read?codes={}", 422),
        ("POST", "records/read?encoding={}", 422),
        ("POST", "records/write?format={}", 422),
    ],
)
def test_in_an_address(method, path, status, server):
    answer = server.http.request(method, "/api/" + path.format("%ED%A0%80"), content="BBPT")
    assert (answer.status_code, bool(answer.json()["sentence"]["id"])) == (status, True)
