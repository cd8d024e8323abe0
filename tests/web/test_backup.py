import os
import signal
import sqlite3
import stat
import subprocess
import sys
import threading
from contextlib import closing
from unittest.mock import Mock

import pytest
from live import Server, eventually
from released.tables import restore
from support import ROOT

from baccarat.web.database import Database

posix = pytest.mark.skipif(sys.platform == "win32", reason="needs file modes and signals")


@pytest.fixture
def database(tmp_path):
    Database(tmp_path / "a #1%.db").close()  # a name that a URI must escape
    return next(tmp_path.iterdir())


def dump(path):
    with closing(sqlite3.connect(path)) as connection:
        return [*connection.iterdump(), connection.execute("PRAGMA user_version").fetchone()]


def contents(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir()}


@posix
def test_a_backup_of_a_running_server_is_private_and_can_be_served(server, cli, tmp_path):
    token, out = server.open_table(), tmp_path / "copy.db"
    player = server.sit(token, "Ada")
    player.do("bets", bets={"banker": "10"})
    usual = os.umask(0)
    try:
        made = cli("backup", out, "--db", server.database, "--json").json
    finally:
        os.umask(usual)
    size = out.stat().st_size
    assert made == {"database": str(server.database), "backup": str(out), "bytes": size}
    assert (list(tmp_path.iterdir()), stat.S_IMODE(out.stat().st_mode)) == ([out], 0o600)
    with Server(out) as restored:
        assert restored.visit(token, player.key).seat == player.seat


def test_a_backup_is_of_one_moment_however_fast_the_writes(database, cli, tmp_path, monkeypatch):
    monkeypatch.setattr("baccarat.web.backup._PAGES_AT_ONCE", 1)
    done, commits = threading.Event(), []

    def write():
        with closing(sqlite3.connect(database)) as connection:
            connection.execute("PRAGMA synchronous = OFF")
            while not done.is_set():
                with connection:
                    n = len(commits)
                    connection.execute("INSERT INTO shoes VALUES (1, ?, 0, ?, 0)", (n, "x" * 4000))
                    connection.execute("INSERT INTO states VALUES (?, '')", [n])
                commits.append(n)

    (writer := threading.Thread(target=write)).start()
    try:
        before = eventually(lambda: len(commits) > 300 and len(commits))
        assert cli("backup", tmp_path / "copy.db", "--db", database).status == 0
    finally:
        done.set()
        writer.join()
    with closing(sqlite3.connect(tmp_path / "copy.db")) as copy:
        counts = copy.execute("SELECT count(*), (SELECT count(*) FROM states) FROM shoes")
        shoes, states = counts.fetchone()
    assert before <= shoes == states


def test_a_released_database_is_copied_as_it_is(cli, tmp_path):
    database, out = restore(ROOT / "tests" / "released" / "ffb9c59", tmp_path), tmp_path / "copy.db"
    before = contents(tmp_path)
    assert cli("backup", out, "--db", database).status == 0
    assert (dump(out), dump(out)[-1]) == (dump(database), (1,))
    assert contents(tmp_path) == before | {"copy.db": out.read_bytes()}


def test_the_usual_database_is_found_and_left_as_one_file(cli, tmp_path, monkeypatch):
    monkeypatch.setattr("baccarat.web.database.user_data_path", lambda _: tmp_path)
    monkeypatch.setattr(os, "link", Mock(side_effect=PermissionError))  # as on a memory stick
    Database(tmp_path / "baccarat.db").close()
    assert "copy.db" in cli("backup", tmp_path / "copy.db").out
    assert sorted(contents(tmp_path)) == ["baccarat.db", "copy.db"]


@pytest.mark.parametrize(
    ("out", "source", "words"),
    [
        ("notes.txt", "{db}", "there already"),
        ("old.db", "{db}", "old.db-wal is there already"),
        (".", "{db}", "there already"),
        ("{db}", "{db}", "the database itself"),
        ("{db}-wal", "{db}", "the database itself"),
        ("nowhere/copy.db", "{db}", "Check the folder"),
        ("copy.db", "nowhere/a.db", "no database"),
        ("copy.db", "notes.txt", "not a baccarat database"),
        ("copy.db", "old.db-wal", "not a baccarat database"),
    ],
)
def test_a_refused_backup_changes_nothing(out, source, words, database, cli, monkeypatch):
    monkeypatch.chdir(folder := database.parent)
    (folder / "notes.txt").write_text("Not a database. " * 20)
    (folder / "old.db-wal").touch()
    before = contents(folder)
    run = cli("backup", out.format(db=database.name), "--db", source.format(db=database))
    assert (run.status, words in run.err, contents(folder)) == (2, True, before), run.err


@posix
@pytest.mark.parametrize(
    ("mishap", "status"),
    [
        ("resource.setrlimit(resource.RLIMIT_FSIZE, (33_000, 33_000))", 2),
        (f"signal.raise_signal({signal.SIGTERM})", 130),
    ],
    ids=["full disk", "stopped"],
)
def test_a_backup_that_is_cut_short_leaves_no_half_file(mishap, status, tmp_path):
    database = restore(ROOT / "tests" / "released" / "ffb9c59", tmp_path)
    program = (
        "import resource, signal, sys; "
        f"sys.addaudithook(lambda event, _: event == 'sqlite3.connect' and {mishap}); "
        "import baccarat.__main__"
    )
    command = sys.executable, "-c", program, "backup", tmp_path / "copy.db", "--db", database
    run = subprocess.run(command, capture_output=True, text=True)
    assert (run.returncode, list(tmp_path.iterdir())) == (status, [database])
    assert "Traceback" not in run.stderr


def test_text_that_is_damaged_is_not_backed_up(database, cli, tmp_path):
    with closing(sqlite3.connect(database)) as connection, connection:
        connection.execute("INSERT INTO states VALUES (9, CAST(x'7b73656564ff' AS TEXT))")
    run = cli("backup", tmp_path / "copy.db", "--db", database)
    assert (run.status, "is damaged" in run.err, "seed" in run.err) == (2, True, False)
    assert not (tmp_path / "copy.db").exists()


def test_a_folder_is_no_name_for_a_backup(database, cli, tmp_path):
    assert "names a folder" in cli("backup", f"{tmp_path}/new/", "--db", database).err
    assert not (tmp_path / "new").exists()
