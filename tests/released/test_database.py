"""The database that a release wrote opens whole, on a server that is given no rule file."""

import json
import sqlite3
from contextlib import closing
from decimal import Decimal

import pytest
from live import Server
from released.compare import lost
from released.folders import read_json
from released.tables import play_on, restore, resume, shown


@pytest.fixture
def tables(release):
    return read_json(release / "tables.json")


@pytest.fixture
def database(release, tmp_path):
    return restore(release, tmp_path)


def execute(database, sql, *values):
    with closing(sqlite3.connect(database)) as connection, connection:
        return connection.execute(sql, values).fetchall()


def check_ledger(server, token, seats):
    sql = """SELECT sum(amount), sum(marked) FROM ledger JOIN tables ON tables.id = table_id
        WHERE token = ? GROUP BY owner"""
    money = [(Decimal(seat["balance"]) * 100, Decimal(seat["owed"]) * 100) for seat in seats]
    assert sorted(filter(any, server.query(sql, token))) == sorted(filter(any, money))


def close_shoe(server, table, players, path):
    """Play a coup and leave, which closes the shoe. Gives its record's rules."""
    number = players[0].state["shoe"]["number"]
    play_on(players)
    for player in players:
        if player.you:
            player.do("leave")
    record = server.http.get(f"/api/tables/{table['token']}/shoes/{number}").raise_for_status()
    path.write_bytes(record.content)
    return [line[7:] for line in record.text.split("\n") if line.startswith("rules: ")]


def test_each_seat_resumes_and_play_goes_on(database, tables):
    entries = "SELECT id, at, table_id, owner, shoe, coup, kind, bet, stake, amount, marked"
    ledger = execute(database, f"{entries} FROM ledger ORDER BY id")
    with Server(database) as server:
        for name, table in tables.items():
            players = resume(server, table)
            assert lost(table["shown"], shown(server, table, players), name) == []
            assert lost(table["played_on"], play_on(players), name) == []
            check_ledger(server, table["token"], players[0].state["seats"])
        assert server.query(f"{entries} FROM ledger ORDER BY id")[: len(ledger)] == ledger


def test_a_repeated_order_gets_its_stored_reply_and_changes_nothing(database, tables):
    with Server(database) as server:
        for name, table in tables.items():
            players = {player.key: player for player in resume(server, table)}
            for sent in table["orders"]:
                assert players[sent["key"]].ask(**sent["order"])["ok"] == sent["ok"], sent
            assert lost(table["shown"], shown(server, table, resume(server, table)), name) == []


def test_a_shoe_that_the_release_opened_verifies_once_closed(database, tables, cli, tmp_path):
    stored, path = dict(execute(database, "SELECT token, rules FROM tables")), tmp_path / "shoe.txt"
    with Server(database) as server:
        for name, table in tables.items():
            rules = close_shoe(server, table, resume(server, table), path)
            first_shown = table["shown"]["state"]["shoe"]["hash"]
            assert cli("verify", path, "--hash", first_shown).status == 0, name
            assert rules == [stored[table["token"]]], name


def test_a_shoe_verifies_however_its_stored_rules_are_spelt(database, tables, cli, tmp_path):
    table, path = tables["betting"], tmp_path / "shoe.txt"
    ((text,),) = execute(database, "SELECT rules FROM tables WHERE token = ?", table["token"])
    respelt = json.dumps(dict(reversed(json.loads(text).items())), separators=(", ", ": "))
    execute(database, "UPDATE tables SET rules = ? WHERE token = ?", respelt, table["token"])
    with Server(database) as server:
        players = resume(server, table)
        first_shown = players[0].state["shoe"]["hash"]
        rules = close_shoe(server, table, players, path)
    assert cli("verify", path, "--hash", first_shown).status == 0
    assert rules == [respelt]
