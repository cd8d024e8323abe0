import random
import sqlite3
import sys
import threading
from decimal import Decimal

import pytest
from websockets.exceptions import ConnectionClosed, InvalidMessage

import baccarat


def check_ledger(server, token):
    seats = server.stored_state(token)["seats"]
    sums = server.query("SELECT owner, sum(amount), sum(marked) FROM ledger GROUP BY owner")
    assert sorted(sums) == sorted(
        (seat["owner"], Decimal(seat["balance"]) * 100, Decimal(seat["owed"]) * 100)
        for seat in seats
    )


def test_a_server_killed_at_random_moments_loses_nothing(own_server):
    server, rng = own_server, random.Random(4)
    token = server.open_table(style="big")
    player = server.sit(token)
    coups = list(baccarat.new_shoe(seed=int(server.stored_state(token)["seed"])).coups())
    orders = [{"type": "cut"}]
    for coup in coups:
        turns = 2 + len(coup.cards) - 4
        orders += [{"type": "bets", "bets": {"banker": "10", "player": "3"}}, {"type": "ready"}]
        orders += [{"type": "turn"}] * turns
    done = 0
    for kills_left in reversed(range(7)):
        killer = threading.Timer(rng.uniform(0.002, 0.06), server.process.kill)
        if kills_left:
            killer.start()
        try:
            while done < len(orders):
                if done % 50 == 0:  # a new connection keeps to the message rate
                    player = server.visit(token, player.key)
                player.do(id=f"order {done}", **orders[done])  # sent again if it went unanswered
                done += 1
        except (ConnectionClosed, OSError, EOFError, InvalidMessage):
            assert kills_left
        if kills_left:
            killer.join()
            server.kill()
            server.start()
            player = server.visit(token, player.key)
        check_ledger(server, token)
    winners = [coup.winner for coup in coups]
    won = winners.count("banker") * Decimal("6.5") - winners.count("player") * 7
    assert (Decimal(player.seat["balance"]), player.state["round"]) == (1000 + won, len(coups))


def test_a_restart_in_mid_squeeze_gives_back_the_same_cards(own_server):
    token = own_server.open_table(style="big")
    player = own_server.sit(token)
    player.do("bets", bets={"player": "25"})
    player.do("ready")
    player.do("turn", place=0)
    own_server.kill()
    own_server.start()
    again = own_server.visit(token, player.key)
    assert (again.state, again.you) == (player.state, player.you)
    assert again.table["felt"] == player.events("felt")[-1]["felt"]


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux limits another process")
def test_a_full_disk_pauses_the_table(own_server):
    import resource

    token = own_server.open_table()
    player = own_server.sit(token)
    usual = resource.prlimit(own_server.process.pid, resource.RLIMIT_FSIZE)
    resource.prlimit(own_server.process.pid, resource.RLIMIT_FSIZE, (20_000, usual[1]))
    assert "cannot save" in player.ask("ready", id="again")["error"]
    assert ("paused" in player.state["paused"], player.events("coup")) == (True, [])
    assert own_server.http.post("/api/tables", json={}).status_code == 503
    resource.prlimit(own_server.process.pid, resource.RLIMIT_FSIZE, usual)
    player.until(lambda _: not player.state["paused"])
    player.do("ready", id="again")
    assert player.state["round"] == 1


def test_the_ledger_is_append_only(server):
    server.sit(server.open_table())
    for sql in ("DELETE FROM ledger", "UPDATE ledger SET amount = 0"):
        with pytest.raises(sqlite3.IntegrityError, match="append-only"):
            server.query(sql)
