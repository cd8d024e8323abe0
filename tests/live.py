"""A real server in a process of its own, and a client for its tables."""

import itertools
import json
import re
import secrets
import sqlite3
import subprocess
import sys
from contextlib import ExitStack, closing

import httpx
from websockets.sync.client import connect


class Server:
    def __init__(self, database, *options):
        self.database, self.options, self.port = database, options, 0
        self._opened = ExitStack()
        self.start()

    def start(self):
        """Again on the same port and database, if it has run before."""
        options = "--port", self.port, "--db", self.database, "--no-browser", *self.options
        command = [sys.executable, "-m", "baccarat", "serve", *map(str, options)]
        with self.database.with_suffix(".log").open("a") as log:
            self.process = subprocess.Popen(command, stdout=subprocess.PIPE, stderr=log, text=True)
        self.port = int(re.search(r":(\d+)/", self.process.stdout.readline())[1])
        self.url = f"http://127.0.0.1:{self.port}"
        # The lab's first run compiles its kernels before it answers.
        client = httpx.Client(base_url=self.url, trust_env=False, timeout=120)
        self.http = self._opened.enter_context(client)
        self.http.get("/api/rules")

    def kill(self):
        self.process.kill()
        self.process.wait()
        self.process.stdout.close()
        self._opened.close()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.kill()
        log = self.database.with_suffix(".log").read_text("utf-8", "replace")
        assert "Traceback" not in log, log

    def open_table(self, **settings):
        return self.http.post("/api/tables", json=settings).raise_for_status().json()["token"]

    def socket(self, token, **options):
        url = f"ws://127.0.0.1:{self.port}/api/tables/{token}/socket"
        return self._opened.enter_context(connect(url, proxy=None, close_timeout=0.1, **options))

    def visit(self, token, key=None):
        return Visitor(self.socket(token, max_queue=None), key or secrets.token_hex(16))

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
