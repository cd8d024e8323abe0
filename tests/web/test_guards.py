import asyncio
import json
import stat
import sys
import threading
from contextlib import closing
from dataclasses import replace

import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus

import baccarat
from baccarat.api.messages import MESSAGE
from baccarat.app.limits import BODY_BYTES
from baccarat.app.tables import open_table
from baccarat.web import limits
from baccarat.web.address import Address, parse_public_url
from baccarat.web.database import Database
from baccarat.web.tables.client import Client
from baccarat.web.tables.pit import Pit
from baccarat.web.tables.storage import StoredTable


def test_pages_come_with_a_strict_policy(server):
    policy = server.http.get("/").headers["content-security-policy"]
    assert "default-src 'none'" in policy
    assert "unsafe" not in policy
    assert "/api/tables" in server.http.get("/openapi.json").json()["paths"]


def test_another_host_or_origin_is_refused(server):
    assert server.http.get("/", headers={"Host": "other.test"}).status_code == 400
    foreign = {"Origin": "http://other.test"}
    assert server.http.post("/api/tables", json={}, headers=foreign).status_code == 403
    with pytest.raises(InvalidStatus):
        server.socket(server.open_table(), origin="http://other.test")


def test_a_request_names_a_rule_set_and_never_a_path(server):
    assert server.http.get("/api/rules").json()["rule_sets"][0]["id"] == "harbour"
    refusal = server.http.post("/api/tables", json={"rules": "examples/harbour.toml"})
    assert (refusal.status_code, "no rule set" in refusal.json()["detail"]) == (422, True)


def test_sizes_are_limited(server):
    assert server.http.post("/api/tables", content=b" " * (BODY_BYTES + 1)).status_code == 413
    visitor = server.visit(server.open_table())
    with pytest.raises(ConnectionClosed, match="1009"):
        visitor.ask("sit", name="x" * limits.MESSAGE_BYTES)


def test_a_form_cannot_be_made_slow_to_check(server):
    many = {"progress": dict.fromkeys(map(str, range(limits.FORM_VALUES + 1)), 0)}
    deep = '{"side_bet": {"label": "x", "lines": [{"a": ' + "[" * 800 + "]" * 800 + "}]}}"
    kind = {"Content-Type": "application/json"}
    assert server.http.post("/api/drills/pose", json=many).status_code == 413
    assert server.http.post("/api/odds", content=deep, headers=kind).status_code == 422
    assert server.http.get("/", headers={"Host": "localhost:" + "8" * 9000}).status_code == 400


@pytest.mark.skipif(sys.platform != "linux", reason="needs /proc")
def test_only_small_work_is_done_in_the_servers_own_process(own_server):
    def workers_after(path, **body):
        own_server.http.post(f"/api/{path}", json=body)
        return len(own_server.children)

    assert (workers_after("tables"), workers_after("coup", cards=["K"] * 60)) == (0, 0)
    assert workers_after("coup", cards=[0] * 9000) == 1
    assert workers_after("odds") == 2


def test_a_designed_table_is_priced_away_from_the_event_loop(tmp_path, monkeypatch):
    threads = []

    def quick_edge(*_):
        threads.append(threading.current_thread())
        return 0

    async def visit(database):
        rules = replace(baccarat.load_rules(), name="Never priced before")
        token = await StoredTable.create(database, open_table(rules, "mini", markers=False), 20)
        (await Pit(database).open(token)).join(Client("guest"))

    monkeypatch.setattr("baccarat.views.rules.quick_edge", quick_edge)
    with closing(Database(tmp_path / "a.db")) as database:
        asyncio.run(visit(database))
    assert threads
    assert threading.main_thread() not in threads


def test_an_unknown_table_or_a_weak_key(server):
    with pytest.raises(ConnectionClosed, match="4404"):
        server.visit("nothing")
    with pytest.raises(ConnectionClosed, match="4400"):
        server.visit(server.open_table(), "1234")


def test_an_allowance_runs_out_and_comes_back(monkeypatch):
    now = [0]
    monkeypatch.setattr("time.monotonic", lambda: now[0])
    allowance = limits.Allowance(rate=2, burst=3)
    assert [allowance.take() for _ in range(4)] == [0, 0, 0, 0.5]
    now[0] = 1
    assert [allowance.take() for _ in range(3)] == [0, 0, 0.5]


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no such file modes")
def test_the_database_is_private(server):
    files = list(server.database.parent.glob("shared.db*"))
    assert {stat.S_IMODE(file.stat().st_mode) for file in files} == {0o600}


def test_the_database_has_one_server(server, cli):
    second = cli("serve", "--db", server.database, "--port", 0)
    assert (second.status, "Another server" in second.err) == (2, True)


def test_a_file_that_is_no_database_is_left_alone(cli, rule_file):
    path = rule_file("Not a database. " * 20)
    assert "Cannot open the database" in cli("serve", "--db", path, "--port", 0).err
    assert path.read_text("utf-8") == "Not a database. " * 20


def test_the_invitation_says_how_to_get_an_address(server):
    invitation = server.http.get(f"/api/tables/{server.open_table()}/invitation").json()
    assert (invitation["url"], "--host" in invitation["advice"]) == (None, True)


def test_the_address_for_friends(monkeypatch):
    monkeypatch.setattr("baccarat.web.address._network_address", lambda: "192.168.1.9")
    everywhere = Address("0.0.0.0", 8000)
    assert everywhere.for_friends("localhost:8000") == "http://192.168.1.9:8000"
    assert everywhere.for_friends("10.0.0.5:8000") == "http://10.0.0.5:8000"
    assert (everywhere.answers_to("10.0.0.5:8000"), everywhere.answers_to("x.test")) == (
        True,
        False,
    )
    proxied = Address("127.0.0.1", 8000, parse_public_url("https://Cards.test:443/"))
    assert proxied.for_friends("127.0.0.1:8000") == "https://cards.test"
    assert proxied.is_own_origin("https://cards.test", "127.0.0.1:8000")
    with pytest.raises(baccarat.MalformedInputError, match="no path"):
        parse_public_url("https://cards.test/baccarat")


def test_a_slow_client_delays_nobody_and_an_idle_table_is_put_away(tmp_path, monkeypatch):
    monkeypatch.setattr(limits, "BACKLOG", 8)
    monkeypatch.setattr(limits, "IDLE_SECONDS", 0.01)

    async def play(database):
        table = open_table(baccarat.load_rules(), "mini", markers=False)
        pit, token = Pit(database), await StoredTable.create(database, table, 20)
        room, quick, slow = pit.room(token), Client("quick"), Client("slow")
        room.join(quick)
        room.join(slow)
        for number, kind in enumerate(["sit", *["ready"] * 10]):
            await room.order(quick, MESSAGE.validate_python({"id": str(number), "type": kind}))
            heard = [json.loads(quick.outbox.get_nowait()) for _ in range(quick.outbox.qsize())]
            assert heard[-1]["ok"]
        assert (slow.dismissed.is_set(), quick.dismissed.is_set()) == (True, False)
        room.part(quick)
        room.part(slow)
        while pit.rooms:
            await asyncio.sleep(0.01)
        assert pit.room(token).table == room.table

    with closing(Database(tmp_path / "a.db")) as database:
        asyncio.run(asyncio.wait_for(play(database), 10))
