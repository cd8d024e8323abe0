"""A thousand seated clients, and the time to restart as the database grows. Needs Linux."""

import asyncio
import json
import random
import re
import resource
import secrets
import sqlite3
import subprocess
import sys
import tempfile
import time
import urllib.request
from contextlib import closing, contextmanager
from decimal import Decimal
from pathlib import Path
from statistics import median, quantiles

from websockets.asyncio.client import connect

from baccarat import load_rules
from baccarat.app.tables import open_table
from baccarat.table import commands
from baccarat.table.dealer import attend
from baccarat.web.database import Database
from baccarat.web.tables.storage import StoredTable

CLIENTS, TABLES, SECONDS = 1000, 150, 60


@contextmanager
def serving(database):
    command = [sys.executable, "-m", "baccarat", "serve", "--port", "0", "--db", database]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
        try:
            yield process, re.search(r"//(\S+)/", process.stdout.readline())[1]
        finally:
            process.kill()


async def join(address, token):
    url = f"ws://{address}/api/tables/{token}/socket"
    socket = await connect(url, proxy=None, max_queue=None, open_timeout=60)
    await socket.send(json.dumps({"type": "hello", "key": secrets.token_hex(16)}))
    await socket.recv()
    return socket


async def order(socket, **message):
    start = time.perf_counter()
    await socket.send(json.dumps({"id": secrets.token_hex(8), **message}))
    while not (text := await socket.recv()).startswith('{"type":"reply"'):
        pass
    assert json.loads(text)["ok"], text
    return time.perf_counter() - start


async def play(socket, until):
    waits = []
    await asyncio.sleep(random.uniform(0, 4))
    while time.monotonic() < until:
        bets = {random.choice(["player", "banker"]): "10", "tie": "1"}
        waits += [await order(socket, type="bets", bets=bets), await order(socket, type="ready")]
        await asyncio.sleep(random.uniform(2, 6))
    return waits


async def load(address):
    opener = urllib.request.build_opener(urllib.request.ProxyHandler({}))
    new = urllib.request.Request(
        f"http://{address}/api/tables", b"{}", {"Content-Type": "application/json"}
    )
    tokens = [json.load(opener.open(new))["token"] for _ in range(TABLES)]
    sockets = [await join(address, tokens[n % TABLES]) for n in range(CLIENTS)]
    for socket in sockets:
        await order(socket, type="sit")
    until = time.monotonic() + SECONDS
    return [
        wait for waits in await asyncio.gather(*(play(s, until) for s in sockets)) for wait in waits
    ]


def check_ledger(path):
    with closing(sqlite3.connect(path)) as database:
        states = [json.loads(state) for (state,) in database.execute("SELECT state FROM states")]
        ledger = dict(database.execute("SELECT owner, sum(amount) FROM ledger GROUP BY owner"))
    seats = {s["owner"]: Decimal(s["balance"]) * 100 for state in states for s in state["seats"]}
    assert seats == ledger
    coups = sum(state["coups_dealt"] for state in states)
    print(f"the ledger balances for {len(seats):,} seats, after {coups:,} coups")


async def fill(path, coups):
    """One table with this many coups behind it, each with a bet, stored as the server would."""
    with closing(Database(path)) as database:
        table = open_table(load_rules(), "mini", markers=False)
        token = await StoredTable.create(database, table, 20)
        stored, saves = StoredTable.find(database, token), []
        steps = [commands.PlaceBets(1, (("banker", Decimal(1)),)), commands.Deal()] * coups
        for number, command in enumerate([commands.Sit(1, Decimal(10**6), "A", "a"), *steps]):
            before, (table, happened) = table, attend(table, command, lambda at: at.shoe_number)
            saves.append(stored.save(before, table, happened, ("a", str(number), "{}")))
            if len(saves) == 1000 or number == len(steps):
                await asyncio.gather(*saves)
                saves = []
    return token


def restart_seconds(path, token):
    async def look(address):
        await (await join(address, token)).close()

    start = time.perf_counter()
    with serving(path) as (_, address):
        asyncio.run(look(address))
        return time.perf_counter() - start


resource.setrlimit(resource.RLIMIT_NOFILE, (4096, resource.getrlimit(resource.RLIMIT_NOFILE)[1]))
with tempfile.TemporaryDirectory() as folder:
    with serving(Path(folder, "load.db")) as (process, address):
        waits = asyncio.run(load(address))
        peak = int(re.search(r"VmHWM:\s*(\d+)", Path(f"/proc/{process.pid}/status").read_text())[1])
    cuts = [1000 * cut for cut in quantiles(waits, n=100)]
    print(f"{len(waits):,} orders: median {cuts[49]:.1f} ms, 99th percentile {cuts[98]:.1f} ms")
    print(f"slowest {1000 * max(waits):.0f} ms; server's peak memory {peak * 1024 / 1e6:.0f} MB")
    check_ledger(Path(folder, "load.db"))
    paths = {coups: Path(folder, f"{coups}.db") for coups in (100, 100_000)}
    filled = [(path, asyncio.run(fill(path, coups))) for coups, path in paths.items()]
    rounds = [[restart_seconds(*each) for each in filled] for _ in range(9)]
    for coups, times in zip(paths, zip(*rounds, strict=True), strict=True):
        print(f"from start to a table's state, after {coups:,} coups: {median(times):.2f} s")
