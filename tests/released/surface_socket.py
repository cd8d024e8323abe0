"""The socket's facts: every order is given, and every message and event is heard."""

import json

from released.compare import shape
from released.tables import play_on, resume
from websockets.exceptions import ConnectionClosed


def facts(server, tables):
    seated = {name: resume(server, table) for name, table in tables.items()}
    spectator = server.visit(tables["betting"]["token"])
    spectator.ask("ready")
    spectator.do("sit", name="Guest")
    spectator.do("bets", bets={"tie": "1"}, round=spectator.state["round"])
    spectator.do("sit-out")
    spectator.do("sit-in")
    spectator.do("leave")

    holder, other = seated["squeezing"]
    for grip in ([0, 0.5, 0.5, 0.5], None):
        holder.socket.send(json.dumps({"type": "bend", "place": 2, "grip": grip}))
        other.until(lambda message: message["type"] == "bend")
    holder.do("turn", place=2)
    seated["cutting"][0].do("cut", at=50)
    seated["broke, on a rule file"][0].do("buy-in")
    for players in seated.values():
        play_on(players)
    seated["betting"][0].do("leave")  # with markers to pay
    seated["cutting"][0].do("new-shoe")
    (alone,) = seated["designed"]
    while not alone.events("shoe-closed"):
        alone.do("ready")

    for player in (spectator, *(each for players in seated.values() for each in players)):
        for message in player.catch_up().heard:
            for event in message.get("events", ()):
                yield from shape(event, f"event {event['type']} $")
            bare = message | {"events": []} if "events" in message else message
            yield from shape(bare, f"socket {message['type']} $")
    yield f"socket closes on a bad hello: {_closing(server, tables['betting']['token'], 'short')}"
    yield f"socket closes on an unknown table: {_closing(server, 'x', holder.key)}"


def _closing(server, token, key):
    try:
        server.visit(token, key)
    except ConnectionClosed as closed:
        return closed.rcvd.code
