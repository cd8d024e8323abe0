"""A table for one, beside the server's: the same shoes and orders must say the same."""

import json
import random

import pytest

from baccarat.app import tables
from baccarat.offline.routes import answer

SOCKET = "/api/tables/{token}/socket"


class Browser:
    """It stores what it is told to."""

    def __init__(self, **settings):
        self.kept = {}
        assert self.ask("/api/tables", settings).status == 201

    def ask(self, route, body=None, query=(), **path):
        asked = json.dumps({"route": route, "path": path, "query": dict(query), "kept": self.kept})
        given = answer(asked, json.dumps(body).encode() if body is not None else b"")
        merged = self.kept | json.loads(given.changes)
        self.kept = {part: content for part, content in merged.items() if content}
        return given

    def json(self, route, body=None, **path):
        return json.loads(self.ask(route, body, **path).text)

    def order(self, type, **details):
        return self.json(SOCKET, {"id": "1", "type": type, **details})


def orders(player, luck):
    yield "sit", {"name": "Mei"}
    while player.state["shoe"]["number"] < 4:
        if player.state["phase"] == "squeezing":
            yield "turn", {}
        elif player.state["phase"] == "cutting":
            yield "cut", {"at": 100}
        elif player.state["shoe"]["number"] == 2 and player.state["shoe"]["coups"] == 9:
            yield "new-shoe", {}
        elif player.state["shoe"]["number"] == 3 and player.state["shoe"]["coups"] == 3:
            yield from (("leave", {}), ("sit", {}))
        else:
            bets = luck.sample(["banker", "player", "tie", "no-such-bet"], 2)
            yield "bets", {"bets": {bet: luck.choice(["5", "12.50", "1e9"]) for bet in bets}}
            yield "ready", {}


@pytest.mark.parametrize(
    "settings",
    [{"rules": "ez", "name": "Bus", "buy_in": "5000"}, {"rules": "standard", "style": "big"}],
)
def test_it_says_all_that_the_servers_table_says(server, monkeypatch, settings):
    token = server.open_table(**settings)
    monkeypatch.setattr(tables, "fresh_seed", lambda: int(server.stored_state(token)["seed"]))
    player, browser = server.visit(token), Browser(**settings)
    for type, details in orders(player, random.Random(1)):
        before = len(player.heard)
        reply = player.ask(type, **details)
        *updates, ours = browser.order(type, **details)
        assert ours == reply | {"id": "1"}
        theirs = [each for each in player.heard[before:] if each["type"] == "update"]
        assert updates[-1:] == theirs[-1:] or not theirs  # it is silent if nothing changed
        if type in ("new-shoe", "leave") or player.state["round"] == 30:
            again = server.visit(token, player.key)
            assert browser.json(SOCKET) == [again.table]
            player.catch_up()
            again.socket.close()
            player.until(lambda message: message["type"] == "update")  # which the closing sends

    bearer, table = {"Authorization": f"Bearer {player.key}"}, "/api/tables/{token}"
    for route in ("odds", "shoes", "shoes/{number}", "shoes/{number}/history"):
        for number in range(1, 6):
            address = f"{table}/{route}".format(token=token, number=number)
            theirs = server.http.get(address, headers=bearer)
            ours = browser.ask(f"{table}/{route}", number=number)
            read = json.loads if ours.text.startswith("{") else str
            assert (ours.status, read(ours.text)) == (theirs.status_code, read(theirs.text))


def test_only_the_latest_twenty_shoes_are_kept():
    browser = Browser()
    browser.order("sit")
    for _ in range(22):
        assert browser.order("ready")[-1]["ok"]
        assert browser.order("new-shoe")[-1]["ok"]
    assert set(browser.kept) == {"table", *map(str, range(3, 23))}
    refusal = browser.json("/api/tables/{token}/shoes/{number}/history", number=2)
    assert "only the latest 20 shoes" in refusal["detail"]


@pytest.mark.parametrize(
    "damage",
    [
        lambda table: table.clear(),
        lambda table: table.update(rules="{"),
        lambda table: table["state"].update(seed="x"),
        lambda table: table["state"].update(cut=100, coups=500),
        lambda table: table["ledger"].update(opening="lots"),
    ],
)
def test_a_damaged_table_is_refused_in_words(damage):
    browser = Browser()
    damage(browser.kept["table"])
    assert "cannot be read" in browser.json(SOCKET)["detail"]


def test_a_table_opens_without_a_shoe_that_a_full_store_lost():
    browser = Browser()
    for order in ("sit", "ready", "new-shoe"):
        assert browser.order(order)[-1]["ok"]
    del browser.kept["1"]
    (table,) = browser.json(SOCKET)
    assert table["state"]["seats"][0]["balance"] == "1000.00"


def test_an_order_that_cannot_be_read_is_refused_as_the_server_refuses_it(server):
    ours = Browser().order("sit", name="\ud83d")
    assert ours == [server.visit(server.open_table()).ask("sit", name="\ud83d") | {"id": "1"}]
