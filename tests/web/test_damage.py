"""A damaged database gets one clear refusal, at start-up or when the damage is met."""

import asyncio
import json
import sqlite3
from contextlib import closing

import pytest
from websockets.exceptions import ConnectionClosed

from baccarat.web.damage import DamageError, spot_check
from baccarat.web.database import Database
from baccarat.web.schema import STEPS


def execute(path, sql, *values):
    with closing(sqlite3.connect(path)) as connection, connection:
        return connection.execute(sql, values).fetchall()


def spoil(path, page):
    ((size,),) = execute(path, "PRAGMA page_size")
    with path.open("r+b") as file:
        file.seek((page - 1) * size)
        file.write(b"\xff" * size)


def spoil_page_with(path, marker):
    ((size,),) = execute(path, "PRAGMA page_size")
    spoil(path, path.read_bytes().index(marker) // size + 1)


def fill(path, table, count, marked):
    """Stored replies for one table, on either side of one whose id is `marked`."""
    ids = [f"{end}{n:06}" for end in "az" for n in range(count)]
    with closing(sqlite3.connect(path)) as connection, connection:
        connection.executemany(
            "INSERT INTO commands (table_id, owner, id, reply) VALUES (?, ?, ?, ?)",
            [(*table, id, "x" * 200) for id in (*ids, marked)],
        )


def trees():
    with closing(sqlite3.connect(":memory:")) as model:
        model.executescript("".join(STEPS))
        return [name for (name,) in model.execute("SELECT name FROM sqlite_schema WHERE rootpage")]


@pytest.fixture
def path(tmp_path):
    Database(tmp_path / "a.db").close()
    return tmp_path / "a.db"


@pytest.mark.parametrize("tree", trees())
def test_a_damaged_table_or_index_is_refused_at_start_up(tree, path):
    spoil(path, *execute(path, "SELECT rootpage FROM sqlite_schema WHERE name = ?", tree)[0])
    before = path.read_bytes()
    with pytest.raises(DamageError, match=r"a\.db is damaged.*restore it from a backup"):
        Database(path).close()
    assert (path.read_bytes(), list(path.parent.iterdir())) == (before, [path])


@pytest.mark.parametrize("harm", ["cut short", "DROP INDEX ledger_by_seat", "DROP TABLE states"])
def test_so_is_one_with_a_part_missing(harm, path):
    if harm == "cut short":
        path.write_bytes(path.read_bytes()[:9000])
    else:
        execute(path, harm)
    with pytest.raises(DamageError):
        Database(path).close()


def test_the_check_does_no_more_work_as_the_database_grows(path):
    def steps():
        taken = []
        with closing(sqlite3.connect(path)) as connection:
            connection.set_progress_handler(lambda: taken.append(1), 1)
            spot_check(connection, len(STEPS))
        return len(taken)

    counts = []
    for table, rows in enumerate((5, 5000)):
        fill(path, (table, "owner"), rows, "m")
        execute(
            path,
            "INSERT INTO ledger (table_id, owner, shoe, kind, amount, marked) "
            "SELECT table_id, id, 1, 'bet', 0, 0 FROM commands",
        )
        counts.append(steps())
    assert counts[0] == counts[1]


def test_damage_that_is_met_is_refused_logged_once_and_stops_no_other_table(own_server, cli):
    server, path = own_server, own_server.database
    sound, orders, *unreadable = (server.open_table() for _ in range(6))
    key = server.sit(orders).key
    seed = server.stored_state(unreadable[0])["seed"]
    server.stop()
    ((owner,),) = execute(path, "SELECT owner FROM ledger")
    fill(path, (2, owner), 300, "marked-order")
    execute(path, "UPDATE states SET state = substr(state, 1, 200) WHERE table_id = 3")
    execute(path, "UPDATE states SET state = '{}' WHERE table_id = 4")
    execute(path, "UPDATE tables SET rules = '{' WHERE id = 5")
    execute(path, "UPDATE states SET state = CAST(state || x'ff' AS TEXT) WHERE table_id = 6")
    execute(path, "VACUUM")
    spoil_page_with(path, b"marked-order")
    server.start()

    def meet_it_all():
        reply = server.visit(orders, key).ask("ready", id="marked-order")
        assert (reply["ok"], reply["sentence"]["id"]) == (False, "database-damaged")
        for token in unreadable:
            answer = server.http.get(f"/api/tables/{token}/shoes")
            assert (answer.status_code, answer.json()["sentence"]) == (503, reply["sentence"])
            socket = server.socket(token)
            socket.send(json.dumps({"type": "hello", "key": key}))
            assert json.loads(socket.recv(10))["sentence"] == reply["sentence"]
            with pytest.raises(ConnectionClosed, match=r"1013.*restore it from a backup"):
                socket.recv(10)
        return server.log

    log = meet_it_all()
    assert (meet_it_all(), len(log.splitlines()), log.count(str(path))) == (log, 5, 5)
    assert seed not in log
    player = server.sit(sound)
    player.do("ready")
    assert player.state["round"] == 1
    run = cli("backup", path.with_name("copy.db"), "--db", path)
    assert (run.status, "is damaged" in run.err) == (2, True)
    assert not path.with_name("copy.db").exists()


def test_a_write_that_meets_damage_fails_alone(path):
    fill(path, (1, "owner"), 300, "marked-order")
    execute(path, "VACUUM")
    spoil_page_with(path, b"marked-order")
    sql = "INSERT INTO commands (table_id, owner, id, reply) VALUES (?, 'owner', 'marked-2', '')"

    async def write_together(database):
        writes = (database.write((sql, [table])) for table in (0, 1, 2))
        return await asyncio.gather(*writes, return_exceptions=True)

    with closing(Database(path)) as database:
        first, second, third = asyncio.run(write_together(database))
        assert (first, type(second), third) == (None, DamageError, None)
        stored = "SELECT count(*) FROM commands WHERE table_id = ?"
        assert [database.query(stored, table) for table in (0, 2)] == [[(1,)], [(1,)]]
