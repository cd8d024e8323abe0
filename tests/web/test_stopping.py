"""Any orderly stop leaves one whole file, no process and nothing in the log."""

import json
import os
import signal
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import pytest
from live import Server, eventually
from websockets.exceptions import ConnectionClosed

from baccarat.common.errors import IllegalActionError
from baccarat.web import lock
from baccarat.web.database import Database
from baccarat.web.signals import on_stop

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="needs signals and /proc")

LONG_RUN = {"seed": "1", "systems": ["flat"], "sessions": 400_000, "coups": 500}


def files(folder):
    return sorted(path.name for path in folder.iterdir() if path.suffix != ".log")


def begin_post(server, path, body, length=None):
    head = f"POST {path} HTTP/1.1\r\nHost: localhost\r\nContent-Type: application/json\r\n"
    (bare := server.connect()).sendall(
        f"{head}Content-Length: {length or len(body)}\r\n\r\n{body}".encode()
    )
    return bare


@pytest.mark.parametrize("name", ["SIGTERM", "SIGINT", "SIGHUP"])
def test_a_busy_server_stops_cleanly_however_often_it_is_told(name, tmp_path):
    with Server(tmp_path / "a.db", limits={"STOP_SECONDS": 0.1}) as server:
        token = server.open_table()
        player = server.sit(token, "Ada")
        server.connect(), server.socket(token)  # neither says anything
        begin_post(server, "/api/scorecard", "{", length=99)
        begin_post(server, "/api/records/read", "BBPT")
        begin_post(server, "/api/lab", json.dumps(LONG_RUN))
        children = eventually(lambda: len(server.children) == 2 and server.children)
        for child in children:
            # One that is stopped between fork and exec would hold up the server.
            command = Path(f"/proc/{child}/cmdline")
            eventually(lambda command=command: b"\0-P\0" in command.read_bytes())
            assert os.getpgid(child) == child  # Ctrl-C passes them by
            os.kill(child, signal.SIGSTOP)  # so that they are still at work
        eventually(lambda: server.process.send_signal(getattr(signal, name)) or ended(server))
        left = [child for child in children if Path(f"/proc/{child}").exists()]
        for child in left:
            os.kill(child, signal.SIGKILL)
        assert (server.process.returncode, left, server.log) == (0, [], "")
        assert files(tmp_path) == ["a.db"]
        assert server.stored_state(token)["seats"][0]["name"] == "Ada"
        with pytest.raises(ConnectionClosed, match="1012"):
            player.until(lambda _: False)


def ended(server):
    return server.process.poll() is not None


@pytest.mark.parametrize("name", ["SIGTERM", "SIGINT"])
@pytest.mark.parametrize(
    ("moment", "left"),
    [
        ("event == 'import' and what[0] == 'fastapi'", []),
        ("event == 'sqlite3.connect' and what[0] == ':memory:'", ["a.db"]),
    ],
    ids=["loading", "opening"],
)
def test_a_stop_during_start_up(name, moment, left, tmp_path):
    program = (
        "import signal, sys; "
        f"sys.addaudithook(lambda event, what: {moment} and signal.raise_signal(signal.{name})); "
        "import baccarat.__main__"
    )
    command = sys.executable, "-c", program, "serve", "--port", "0", "--db", tmp_path / "a.db"
    run = subprocess.run(command, capture_output=True, timeout=60)
    assert (run.returncode, run.stdout, run.stderr, files(tmp_path)) == (0, b"", b"", left)


def test_nohup_is_respected():
    before = signal.signal(signal.SIGHUP, signal.SIG_IGN)
    try:
        with on_stop(lambda: pytest.fail("stopped")):
            signal.raise_signal(signal.SIGHUP)
    finally:
        signal.signal(signal.SIGHUP, before)


def test_a_lab_run_whose_worker_dies_says_so(server):
    before = set(server.children)
    with server.http.stream("POST", "/api/lab", json=LONG_RUN) as answer:
        os.kill(*eventually(lambda: set(server.children) - before), signal.SIGKILL)
        *_, last = answer.iter_lines()
    assert json.loads(last)["sentence"]["id"] == "lab-crashed"


def test_a_log_that_cannot_be_folded_in_is_pointed_out(tmp_path, caplog, monkeypatch):
    monkeypatch.setattr("baccarat.web.database._log.handlers", [caplog.handler])
    database = Database(tmp_path / "a.db")
    with closing(sqlite3.connect(tmp_path / "a.db")) as other:
        other.execute("SELECT * FROM tables").fetchall()
        database.close()
    assert "a.db-wal" in caplog.text


def test_a_lock_on_a_file_that_was_just_removed_counts_for_nothing(tmp_path, monkeypatch):
    def connect_as_the_last_server_stops(path, connect=sqlite3.connect, **options):
        connection = connect(path, **options)
        path.unlink()
        path.touch()  # a third server's
        return connection

    monkeypatch.setattr(sqlite3, "connect", connect_as_the_last_server_stops)
    with pytest.raises(IllegalActionError), lock.locked(tmp_path / "a.db"):
        pass
    assert files(tmp_path) == ["a.db.lock"]


def test_commits_go_through_the_drives_cache(tmp_path):
    with closing(Database(tmp_path / "a.db")) as database:
        asked = (f"PRAGMA {name}" for name in ("fullfsync", "synchronous"))
        assert [database._writer.execute(sql).fetchone() for sql in asked] == [(1,), (2,)]
