"""A database with a table in every stored phase: making it, opening it and playing on."""

import sqlite3
from contextlib import closing
from decimal import Decimal

from released.compare import without
from released.folders import write_json

SIDE_BET = {"label": "Close Call", "lines": [{"margin": [1, 2], "pays": "3:2"}]}
_WORDING = ("text", "steps", "house", "tableau", "when", "pays")


class _Table:
    def __init__(self, server, **settings):
        self.server, self.token = server, server.open_table(clock=300, **settings)
        self.players, self.orders = {}, []

    def order(self, name, type, /, ok=True, **details):
        if name not in self.players:
            self.players[name] = self.server.visit(self.token, name.ljust(32, "-"))
        player = self.players[name]
        order = {"id": f"stored {len(self.orders)}", "type": type, **details}
        assert player.ask(**order)["ok"] == ok, order
        self.orders.append({"key": player.key, "order": order, "ok": ok})
        return player

    def sit(self, name):
        return self.order(name, "sit", name=name)

    def play(self, name, bets):
        self.order(name, "bets", bets=bets)
        return self.order(name, "ready")


def set_up(server):
    cutting = _Table(server)
    cutting.order("North", "ready", ok=False)  # it would succeed if it were obeyed now
    cutting.sit("North")
    cutting.order("North", "bets", bets={"player": "5"})

    betting = _Table(server, markers=True)
    north = betting.sit("North")
    betting.play("North", {"player": "10"})
    betting.order("North", "new-shoe")
    betting.order("North", "cut", at=100)
    while north.state["shoe"]["coups"] < 6 or not Decimal(north.seat["owed"]):
        betting.play("North", {"banker": "12.50", "tie": "1"})
    betting.sit("South")
    betting.order("North", "bets", bets={"banker": "25", "player-pair": "2"})
    betting.play("South", {"player": "15"})

    squeezing = _Table(server, style="big", rules="ez")
    squeezing.sit("North")
    squeezing.sit("South")
    squeezing.play("North", {"player": "20", "panda-8": "1"})
    squeezing.play("South", {"banker": "30", "dragon-7": "2"})
    squeezing.order("North", "turn", place=0)

    left = _Table(server, style="big", rules="no-commission")
    left.sit("North")
    left.sit("South")
    left.play("North", {"player": "20"})
    left.play("South", {"banker": "40", "lucky-6": "5"})
    left.order("South", "leave")

    designed = _Table(server, decks=1, side_bet=SIDE_BET)
    designed.sit("North")
    designed.play("North", {"close-call": "10"})
    designed.order("North", "bets", bets={"close-call": "4"})

    broke = _Table(server, rules="harbour")
    north = broke.sit("North")
    broke.play("North", {"photo-finish": "10", "banker": "7"})
    while not north.you["broke"]:
        broke.play("North", {"tie": north.seat["balance"]})

    return {
        "cutting": cutting,
        "betting": betting,
        "squeezing": squeezing,
        "left in mid-coup": left,
        "designed": designed,
        "broke, on a rule file": broke,
    }


def dump(database, folder):
    with closing(sqlite3.connect(database)) as connection:
        stamps = [
            f"PRAGMA {name} = {connection.execute(f'PRAGMA {name}').fetchone()[0]};"
            for name in ("application_id", "user_version", "journal_mode")
        ]
        text = "\n".join([*stamps, *connection.iterdump(), ""])
    (folder / "database.sql").write_text(text, "utf-8", newline="\n")


def restore(folder, scratch):
    database = scratch / "restored.db"
    with closing(sqlite3.connect(database)) as connection:
        connection.executescript((folder / "database.sql").read_text("utf-8"))
    return database


def write_shown(server, seated, folder):
    tables = {}
    for name, made in seated.items():
        table = {"token": made.token, "keys": [each.key for each in made.players.values()]}
        players = resume(server, table)
        table |= {"orders": made.orders, "shown": shown(server, table, players)}
        tables[name] = table | {"played_on": play_on(players)}
    write_json(folder / "tables.json", tables)


def resume(server, table):
    return [server.visit(table["token"], key) for key in table["keys"]]


def shown(server, table, players):
    """All that a table tells those who come back to it, but for wording and the clock."""
    whole, path = without(players[-1].table, *_WORDING), f"/api/tables/{table['token']}/shoes"
    closed = server.http.get(path).json()["shoes"]
    return {
        **{key: whole[key] for key in ("setup", "felt", "history", "roads")},
        "state": without(whole["state"], "clock"),
        "players": [{key: each.table[key] for key in ("you", "results")} for each in players],
        "closed": closed,
        "records": [server.http.get(f"{path}/{shoe['number']}").text for shoe in closed],
    }


def play_on(players):
    """Finish one coup with whatever is on the felt. The stored seed decides it."""
    first, started = players[0], players[0].state["round"]
    while first.catch_up().state["round"] == started:
        turn = first.state["turn"]
        for player in players:
            if player.catch_up().state["round"] > started or not player.you:
                continue
            if turn and turn["seat"] == player.you["seat"]:
                player.do("turn")
            elif not turn and not player.seat["ready"]:
                player.do("ready")
    events = {kind: first.events(kind) for kind in ("coup", "settled", "markers", "left")}
    after = {"seats": first.state["seats"], "you": [each.catch_up().you for each in players]}
    return without(events | after, "marks", *_WORDING)
