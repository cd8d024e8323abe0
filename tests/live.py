"""A real server in a process of its own, and a client for its tables."""

import itertools
import json
import os
import re
import secrets
import signal
import socket
import sqlite3
import subprocess
import sys
import time
from contextlib import ExitStack, closing, suppress
from pathlib import Path

import httpx
from websockets.sync.client import connect

from baccarat.common.kernel_cache import is_warm

_WITH_LIMITS = (
    "from baccarat.web import limits; from baccarat.web.limits import Capacity; "
    "vars(limits).update({}); import baccarat.__main__"
)


def eventually(condition):
    for _ in range(6000):
        if found := condition():
            return found
        time.sleep(0.01)
    raise TimeoutError


def compile_kernels():
    """Or every server would begin to, in a process that the tests of its children would find."""
    if not is_warm():
        from baccarat.simulation.warming import warm

        warm()


class Server:
    def __init__(self, database, *options, limits=None):
        """`limits` takes the place of those in `baccarat.web.limits`."""
        self.database, self.options, self.limits, self.port = database, options, limits, 0
        self._opened = ExitStack()
        compile_kernels()
        self.start()

    def start(self):
        """Again on the same port and database, if it has run before."""
        options = "--port", self.port, "--db", self.database, "--no-browser", *self.options
        program = ("-c", _WITH_LIMITS.format(self.limits)) if self.limits else ("-m", "baccarat")
        command = [sys.executable, *program, "serve", *map(str, options)]
        with self.database.with_suffix(".log").open("a") as log:
            self.process = subprocess.Popen(command, stdout=subprocess.PIPE, stderr=log, text=True)
        self.port = int(re.search(r":(\d+)/", self.process.stdout.readline())[1])
        self.url = f"http://127.0.0.1:{self.port}"
        client = httpx.Client(base_url=self.url, trust_env=False, timeout=120)
        self.http = self._opened.enter_context(client)
        self.http.get("/api/rules")

    def stop(self):
        self.process.send_signal(signal.SIGTERM)
        status = self.process.wait(60)
        self.kill()
        return status

    def kill(self):
        self.process.kill()
        self.process.wait()
        self.process.stdout.close()
        self._opened.close()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.kill()
        assert "Traceback" not in self.log, self.log

    @property
    def log(self):
        return self.database.with_suffix(".log").read_text("utf-8", "replace")

    @property
    def children(self):
        """On Linux."""
        lists = Path(f"/proc/{self.process.pid}/task").glob("*/children")
        return [int(pid) for each in lists for pid in each.read_text().split()]

    def signal_children(self, number):
        for pid in self.children:
            with suppress(ProcessLookupError):
                os.kill(pid, number)

    def open_table(self, **settings):
        return self.http.post("/api/tables", json=settings).raise_for_status().json()["token"]

    def connect(self, source="127.0.0.1", port=None):
        """A bare connection. Linux gives all of 127.0.0.0/8 to the loopback."""
        bare = socket.create_connection(("127.0.0.1", port or self.port), 30, (source, 0))
        return self._opened.enter_context(bare)

    def socket(self, token, source="127.0.0.1", port=None, language=None, **options):
        url = f"ws://127.0.0.1:{port or self.port}/api/tables/{token}/socket"
        url += f"?lang={language}" if language else ""
        bare = self.connect(source, port)
        bare.settimeout(None)
        # A thread that pings draws on `random`, and Hypothesis then fails the test in hand.
        quiet = connect(url, sock=bare, close_timeout=0.1, ping_interval=None, **options)
        return self._opened.enter_context(quiet)

    def visit(self, token, key=None, **options):
        return Visitor(self.socket(token, max_queue=None, **options), key or secrets.token_hex(16))

    def sit(self, token, name=""):
        visitor = self.visit(token)
        visitor.do("sit", name=name)
        return visitor

    def query(self, sql, *values):
        with closing(sqlite3.connect(self.database)) as connection:
            return connection.execute(sql, values).fetchall()

    def stored_state(self, token):
        sql = "SELECT state FROM states JOIN tables ON id = table_id WHERE token = ?"
        return json.loads(self.query(sql, token)[0][0])


class Visitor:
    _ids = itertools.count()

    def __init__(self, socket, key):
        self.socket, self.key, self.heard = socket, key, []
        socket.send(json.dumps({"type": "hello", "key": key}))
        self.table = self.until(lambda message: message["type"] == "table")

    def until(self, wanted):
        while True:
            message = json.loads(self.socket.recv(10))
            self.heard.append(message)
            if "state" in message:
                self.state, self.you = message["state"], message["you"]
            if wanted(message):
                return message

    def ask(self, type, **details):
        order = {"id": str(next(self._ids)), "type": type, **details}
        self.socket.send(json.dumps(order))
        return self.until(lambda message: message.get("id") == order["id"])

    def do(self, type, **details):
        assert (reply := self.ask(type, **details))["ok"], reply

    def catch_up(self):
        self.socket.send('{"type": "ping"}')
        self.until(lambda message: message["type"] == "pong")
        return self

    @property
    def seat(self):
        return next(seat for seat in self.state["seats"] if seat["number"] == self.you["seat"])

    def events(self, type):
        return [e for message in self.heard for e in message.get("events", ()) if e["type"] == type]
