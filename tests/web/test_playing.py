import json
import re
from decimal import Decimal

import pytest

import baccarat


def cards_in(messages):
    return set(re.findall(r'"([2-9TJQKA][cdhs])"', json.dumps(messages)))


def finish_the_coup(*players):
    while turn := players[0].catch_up().state["turn"]:
        next(p for p in players if p.you and p.you["seat"] == turn["seat"]).do("turn")


def test_a_whole_shoe_is_paid_marked_and_verified(server, cli, tmp_path):
    token = server.open_table(markers=True)
    player = server.sit(token)
    promised = player.state["shoe"]["hash"]
    player.do("cut", at=100)
    assert server.http.get(f"/api/tables/{token}/shoes/1").status_code == 404
    seed = server.stored_state(token)["seed"]
    coups = list(baccarat.new_shoe(seed=int(seed), cut=100).coups())
    for number, _ in enumerate(coups):
        player = (
            server.visit(token, player.key) if number % 25 == 0 else player
        )  # keeps to the rate
        player.do("bets", bets={"banker": "10"})
        player.do("ready")
        assert seed not in json.dumps(player.heard)
    winners = [coup.winner for coup in coups]
    won = winners.count("banker") * Decimal("9.5") - winners.count("player") * 10
    assert (Decimal(player.seat["balance"]), player.seat["owed"]) == (1000 + won, "0.00")
    assert Decimal(player.events("markers")[0]["amount"]) == winners.count("banker") * Decimal(
        "0.5"
    )
    assert (player.state["phase"], player.state["shoe"]["number"]) == ("cutting", 2)
    assert server.stored_state(token)["seed"] != seed

    record = tmp_path / "shoe.txt"
    record.write_bytes(server.http.get(f"/api/tables/{token}/shoes/1").content)
    (shoe,) = cli("verify", record, "--hash", promised, "--json").json["shoes"]
    assert (shoe["kept"], shoe["coups"], shoe["cut"]) == (True, len(coups), 100)


def test_the_largest_bettors_squeeze_and_nobody_else_sees_a_card_early(server):
    token = server.open_table(style="big")
    small, first, second = (server.sit(token) for _ in range(3))
    spectator = server.visit(token)
    small.do("cut")
    coup = baccarat.new_shoe(seed=int(server.stored_state(token)["seed"])).deal()[0]
    cards, burn = list(map(str, coup.cards)), {small.events("shoe-opened")[0]["burn_card"]}
    odds = server.http.get(f"/api/tables/{token}/odds").json()
    small.do("bets", bets={"player": "5"})
    second.do("bets", bets={"player": "50"})
    first.do("bets", bets={"player": "50", "banker": "1"})
    small.until(lambda _: small.state["seats"][1]["bets"])
    cards_left = first.state["shoe"]["cards_left"]
    for player in (small, first, second):
        player.do("ready")

    assert second.state["turn"] == {"side": "player", "seat": second.you["seat"], "places": [0, 2]}
    assert second.you["held"] == {"0": cards[0], "2": cards[2]}
    assert second.state["shoe"]["cards_left"] == cards_left - 4
    for other in (small, first, spectator, server.visit(token)):
        assert cards_in(other.catch_up().heard) <= burn
        assert other.state["seats"][0]["balance"] == "1000.00"
    assert server.http.get(f"/api/tables/{token}/odds").json() == odds
    assert "Another seat" in first.ask("turn")["error"]
    assert "being dealt" in first.ask("bets", bets={})["error"]

    second.socket.send('{"type": "bend", "place": 0, "grip": [0, 0.5, 0.4, 0.5]}')
    assert spectator.until(lambda message: message["type"] == "bend")["grip"] == [0, 0.5, 0.4, 0.5]
    second.do("turn", place=2)
    assert cards_in(spectator.catch_up().heard) == burn | {cards[2]}
    second.do("turn")
    assert cards_in(spectator.catch_up().heard) == burn | {cards[0], cards[2]}
    assert first.catch_up().you["held"] == {"1": cards[1], "3": cards[3]}
    finish_the_coup(first, second)
    assert spectator.catch_up().events("coup")[0]["coup"]["winner"] == coup.winner


def test_the_dealer_turns_for_a_holder_who_leaves_and_the_bet_still_plays(server):
    token = server.open_table(style="big")
    player = server.sit(token)
    player.do("bets", bets={"player": "100"})
    player.do("ready")
    player.do("leave")
    (settled,), (left,) = player.events("settled"), player.events("left")
    assert (left["summary"]["net"], left["summary"]["expected_net"]) == (settled["net"], "-1.24")
    assert (player.you, player.state["seats"]) == (None, [])
    assert server.http.get(f"/api/tables/{token}/shoes").json()["shoes"] == [
        {"number": 1, "coups": 1}
    ]


def test_the_clock_runs_only_in_company(server):
    token = server.open_table(style="big", clock=1)
    keen = server.sit(token)
    keen.do("bets", bets={"banker": "5"})
    assert keen.state["clock"] is None
    server.sit(token)
    keen.do("ready")
    assert keen.state["clock"]["seconds"] > 0
    keen.until(lambda _: keen.state["phase"] == "squeezing")
    keen.until(lambda _: keen.events("settled"))  # the holder stalled


def test_an_order_takes_effect_once_however_often_it_is_sent(server):
    token = server.open_table()
    player = server.sit(token)
    other_tab = server.visit(token, player.key)
    for tab in (player, other_tab, player):
        tab.do("ready", id="once")
    assert other_tab.catch_up().state["round"] == 1
    assert "has already been dealt" in player.ask("ready", round=0)["error"]
    assert "already have a seat" in other_tab.ask("sit")["error"]


def test_a_mini_table_seats_seven(server):
    token = server.open_table()
    players = [server.sit(token, f"<b>{n}") for n in range(7)]
    assert "All 7 seats are taken" in server.visit(token).ask("sit")["error"]
    assert players[0].catch_up().state["seats"][6]["name"] == "<b>6"
    assert "alone" in players[0].ask("new-shoe")["error"]


@pytest.mark.parametrize(
    ("type", "details", "cause"),
    [
        ("bets", {"bets": {"banker": "-5"}}, "negative"),
        ("bets", {"bets": {"banker": "1001"}}, "more than your balance"),
        ("bets", {"bets": {"banker": 5}}, "should be text"),
        ("bets", {"bets": {"nothing": "5"}}, "Unknown bet"),
        ("cut", {"at": 999}, "A cut moves"),
        ("turn", {}, "Cannot turn a card"),
        ("buy-in", {}, "run out"),
        ("sit", {"name": "x" * 21}, "20 characters"),
        ("dance", {}, "dance"),
    ],
)
def test_a_bad_order_is_refused_and_the_table_goes_on(server, type, details, cause):
    player = server.sit(server.open_table())
    assert cause in player.ask(type, **details)["error"]
    player.do("ready")
    assert player.seat["balance"] == "1000.00"
