"""Answers are declared, refusals have ids, and the table says what is legal."""

import json

import pytest
from pydantic import ConfigDict, TypeAdapter

from baccarat.api.messages import ServerMessage

ORDERS = {"sit", "bets", "ready", "cut", "turn", "buy-in", "sit-out", "sit-in", "leave", "new-shoe"}


def test_openapi_declares_every_answer_and_message(server):
    api = server.http.get("/openapi.json").json()
    schemas = api["components"]["schemas"]
    for path, methods in api["paths"].items():
        for operation in methods.values():
            assert "ErrorJson" in json.dumps(operation["responses"]["4XX"])
            answer = operation["responses"].get("200") or operation["responses"]["201"]
            assert answer["content"], path
            for kind, content in answer["content"].items():
                if kind.endswith("json"):
                    assert schemas[content["schema"]["$ref"].rpartition("/")[2]]["properties"]
    assert {"ClientMessage", "ServerMessage"} <= schemas.keys()


def test_every_socket_message_has_just_its_declared_shape(server):
    declared = TypeAdapter(ServerMessage, config=ConfigDict(extra="forbid", strict=True))
    token = server.open_table(style="big", decks=1)
    player = server.sit(token)
    player.ask("turn")
    while not player.events("shoe-closed"):
        player.do("bets", bets={"banker": "10"})
        player.do("ready")
        late = server.visit(token)
        while player.state["phase"] == "squeezing":
            player.do("turn")
    player.do("leave")
    for message in player.heard + late.catch_up().heard:
        assert declared.validate_json(json.dumps(message)) == message


def legal(visitor):
    return next(m["legal"] for m in reversed(visitor.catch_up().heard) if "legal" in m)


def check(visitor, *orders):
    assert set(legal(visitor)) == set(orders)
    for order in ORDERS - set(orders):
        details = {"bets": {}} if order == "bets" else {}
        assert not visitor.ask(order, **details)["ok"], order


def test_the_table_lists_what_is_legal_and_refuses_the_rest(server):
    token, betting = (
        server.open_table(style="big", seat_held=1),
        ("bets", "ready", "sit-out", "leave"),
    )
    other, player = server.visit(token), server.sit(token)
    check(other, "sit")
    check(player, *betting, "cut")
    player.do("cut")
    check(player, *betting, "new-shoe")
    other.do("sit")
    check(player, *betting)
    player.do("bets", bets={"player": "10"})
    for each in (player, other):
        each.do("ready")
    check(player, "turn", "sit-out", "leave")
    other.do("sit-out")
    check(other, "sit-in", "leave")
    other.do("sit-in")
    while player.state["phase"] == "squeezing":
        player.do("turn")
    other.socket.close()
    player.until(lambda message: "new-shoe" in message.get("legal", ()))
    player.do("new-shoe")


def test_a_refused_order_and_an_event_have_an_id_and_values(server):
    player = server.sit(server.open_table())
    sentence = player.ask("bets", bets={"banker": "2000"})["sentence"]
    assert sentence["id"] == "over-balance"
    assert sentence["values"] == {"stake": "2000.00", "balance": "1000.00", "owed": "0.00"}
    player.do("cut")
    (event,) = player.events("shoe-opened")
    assert (event["sentence"]["id"], event["sentence"]["values"]["shoe"]) == ("shoe-opened", 1)


@pytest.mark.parametrize(
    ("route", "body", "id"),
    [
        ("tables", {"rules": "x"}, "not-on-the-menu"),
        ("tables", {"clock": 0}, "too-low"),
        ("lab", {"seed": "1"}, "nothing-to-run"),
        (
            "drills/mark",
            {"cell": "natural", "seed": 1, "answer": "", "choice": "x"},
            "not-an-answer",
        ),
        ("nowhere", {}, "http"),
    ],
)
def test_a_refused_request_has_an_id(server, route, body, id):
    refusal = server.http.post(f"/api/{route}", json=body).json()
    assert refusal["sentence"]["id"] == id
    assert refusal["detail"].endswith(refusal["sentence"]["text"])


def test_a_drill_is_marked_by_id(server):
    asked = {"cell": "banker:3:8", "seed": 1}  # Banker's 3 stands against an 8
    marks = [
        server.http.post("/api/drills/mark", json=asked | {"choice": choice}).json()
        for choice in ("draws", "stands")
    ]
    assert [(mark["right"], mark["choice"]) for mark in marks] == [
        (False, "stands"),
        (True, "stands"),
    ]
