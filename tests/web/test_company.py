"""An evening with friends, over the socket."""

import sqlite3
from contextlib import closing
from decimal import Decimal

import pytest

import baccarat


def legal(visitor, order):
    visitor.until(lambda message: order in message.get("legal", ()))


def history(server, token, number, player=None):
    headers = {"Authorization": f"Bearer {player.key}"} if player else {}
    return server.http.get(f"/api/tables/{token}/shoes/{number}/history", headers=headers)


def play(player, **bets):
    player.do("bets", bets=bets)
    player.do("ready")
    return player.events("coup")[-1]["coup"]["winner"]


def test_a_friend_who_walks_off_costs_one_clock(server):
    token = server.open_table(style="big", clock=1)
    keen, gone = server.sit(token), server.sit(token, "Jonas")
    gone.do("bets", bets={"player": "5", "banker": "5"})
    keen.do("ready")
    keen.until(lambda _: keen.events("coup"))
    assert keen.events("sat-out")[0]["text"] == "Time ran out, so Jonas is sitting out."
    assert (len(keen.events("settled")), keen.state["seats"][1]["sitting_out"]) == (2, True)
    keen.do("ready")
    assert keen.state["round"] == 2
    gone.do("bets", bets={"tie": "1"})
    keen.do("ready")
    assert (keen.state["round"], keen.state["seats"][1]["sitting_out"]) == (2, False)


def test_the_clock_stops_when_nobody_is_ready(server):
    token = server.open_table()
    keen, _ = server.sit(token), server.sit(token)
    for change_of_mind in ({"type": "bets", "bets": {}}, {"type": "sit-out"}):
        keen.do("ready")
        assert keen.state["clock"]
        keen.do(**change_of_mind)
        assert keen.state["clock"] is None


def test_one_who_sits_down_while_the_clock_runs_is_not_sat_out(server):
    token = server.open_table(clock=2)
    keen, _, late = server.sit(token), server.sit(token), server.visit(token)
    keen.do("ready")
    late.do("sit")
    keen.until(lambda _: keen.events("coup"))
    assert [seat["sitting_out"] for seat in keen.state["seats"]] == [False, True, False]


def test_a_holder_is_not_hurried_for_a_friend_who_sits_out(server):
    token = server.open_table(style="big")
    keen, friend = server.sit(token), server.sit(token)
    friend.do("sit-out")
    keen.do("bets", bets={"player": "5"})
    keen.do("ready")
    assert (keen.state["phase"], keen.state["clock"]) == ("squeezing", None)
    friend.do("sit-in")
    assert friend.state["clock"]


def test_a_friend_on_another_page_keeps_the_shoe_open_and_the_seat(server):
    token = server.open_table()
    player, *friends = (server.sit(token) for _ in range(7))
    player.do("cut")
    for friend in friends:
        friend.socket.close()
    player.until(lambda _: sum(seat["away"] for seat in player.state["seats"]) == 6)
    assert player.ask("new-shoe")["sentence"]["id"] == "not-alone"
    assert server.visit(token).ask("sit")["sentence"]["id"] == "table-full"


def test_a_seat_changes_hands_and_its_money_outlives_a_restart(own_server):
    server, token = own_server, own_server.open_table(markers=True, seat_held=1)
    gone = server.sit(token, "Gone")
    while play(gone, banker="10") != "banker":
        pass
    money = {key: gone.seat[key] for key in ("balance", "owed")}
    others, newcomer = [server.sit(token) for _ in range(6)], server.visit(token)
    gone.socket.close()
    legal(newcomer, "sit")
    newcomer.do("sit")
    assert (newcomer.you["seat"], newcomer.seat["balance"]) == (1, "1000.00")
    others[0].do("leave")
    server.kill()
    server.start()
    back = server.visit(token, gone.key)
    assert back.table["kept"] == money
    back.do("sit")
    assert (back.seat["name"], {key: back.seat[key] for key in money}) == ("Gone", money)
    assert server.query("SELECT count(*) FROM ledger WHERE kind = 'buy-in'") == [(8,)]


def test_an_abandoned_table_has_room_once_its_players_could_have_come_back(own_server):
    token = own_server.open_table()
    for _ in range(7):
        own_server.sit(token)
    own_server.kill()
    with closing(sqlite3.connect(own_server.database)) as database, database:
        database.execute("DROP TRIGGER ledger_is_never_changed")
        database.execute("UPDATE ledger SET at = datetime('now', '-1 day') WHERE id = 3")
    own_server.start()
    assert not own_server.visit(token).ask("sit")["ok"]
    own_server.kill()
    own_server.limits = {"RESTART_SECONDS": 0}
    own_server.start()
    assert own_server.sit(token).you["seat"] == 3
    assert not own_server.visit(token).ask("sit")["ok"]


def test_the_host_chooses_a_name_limits_and_a_buy_in(own_server, cli, tmp_path):
    server = own_server
    token = server.open_table(name=" Friday  <b>", minimum="25", maximum="500", buy_in="2,500")
    server.kill()
    server.start()
    player = server.sit(token)
    assert (player.table["setup"]["name"], player.seat["balance"]) == ("Friday <b>", "2500.00")
    for stake in ("24", "501"):
        assert "Bet 25.00 to 500.00" in player.ask("bets", bets={"tie": stake})["error"]
    promised = player.state["shoe"]["hash"]
    play(player, tie="25")
    player.do("leave")
    (tmp_path / "shoe.txt").write_bytes(server.http.get(f"/api/tables/{token}/shoes/1").content)
    assert cli("verify", tmp_path / "shoe.txt", "--hash", promised).status == 0


@pytest.mark.parametrize(
    ("chosen", "cause"),
    [
        ({"minimum": "50", "maximum": "10"}, "above the maximum"),
        ({"minimum": "50", "buy_in": "20"}, "below the smallest bet"),
        ({"maximum": "lots"}, "The maximum 'lots' is not a number"),
        ({"buy_in": "0"}, "The buy-in '0' is zero"),
        ({"name": "x" * 41}, "40 characters"),
    ],
)
def test_a_choice_that_cannot_be_is_refused(server, chosen, cause):
    assert cause in server.http.post("/api/tables", json=chosen).json()["detail"]


def test_a_spectators_refused_orders_are_answered_alike_and_never_stored(server):
    spectator = server.visit(server.open_table())
    before = server.query("SELECT count(*) FROM commands")
    refusal = spectator.ask("ready", id="early")
    assert server.query("SELECT count(*) FROM commands") == before
    spectator.do("sit")
    assert spectator.ask("ready", id="early") == refusal


def test_a_reload_shows_what_the_last_coup_paid_even_at_the_end_of_the_shoe(server):
    token = server.open_table(markers=True)
    player = server.sit(token, "Mei")
    play(player, banker="10", tie="2")
    keys = "bet", "stake", "result", "net", "commission", "marked"
    paid = [{key: event[key] for key in keys} for event in player.events("settled")]
    again = server.visit(token, player.key).table
    assert (again["paid"], again["ended"], server.visit(token).table["paid"]) == (paid, None, [])
    player.do("new-shoe")
    ended = server.visit(token, player.key).table["ended"]
    assert (ended["paid"], ended["felt"], ended["roads"]) == (paid, again["felt"], again["roads"])
    net = str(sum(Decimal(each["net"]) for each in paid))
    assert ended["standings"] == [{"name": "Mei", "seat": 1, "net": net, "coups_bet": 1}]
    assert player.events("shoe-closed")[0]["standings"] == ended["standings"]
    player.do("ready")
    assert server.visit(token, player.key).table["ended"] is None


def test_every_shoe_can_be_opened_again_with_ones_own_bets(server):
    token = server.open_table(markers=True)
    player = server.sit(token)
    paid = {"banker": 95, "player": -100, "tie": 0}
    first = paid[play(player, banker="100")]
    player.do("new-shoe")
    player.do("ready")  # watched
    nets = [paid[play(player, banker="100")] for _ in range(3)]
    seed = server.stored_state(token)["seed"]
    in_play = history(server, token, 2, player)
    assert seed not in in_play.text
    player.do("new-shoe")
    shoe = history(server, token, 2, player).json()
    assert shoe == in_play.json() | {"closed": True, "card": shoe["card"]}

    coups = list(baccarat.new_shoe(seed=int(seed)).coups())[:4]
    assert [coup["winner"] for coup in shoe["coups"]] == [coup.winner for coup in coups]
    rows = [[Decimal(each["net"]) for each in coup["paid"]] for coup in shoe["coups"]]
    assert rows == [[], *([net] for net in nets)]
    summary = shoe["summary"]
    assert (Decimal(summary["net"]), summary["staked"]) == (sum(nets), "300.00")
    assert summary["expected_net"] == "-3.17"  # the published 1.0579%
    course = [(p["coup"], Decimal(p["balance"]), Decimal(p["expected"])) for p in shoe["course"]]
    assert course == [
        (n + 1, 1000 + first + sum(nets[:n]), 1000 + first - round(n * Decimal("1.0579"), 2))
        for n in range(4)
    ]
    marked = server.http.post("/api/scorecard", json=shoe["card"]).json()
    assert [[Decimal(net) for net in coup["nets"]] for coup in marked["coups"]] == rows

    assert history(server, token, 2).json()["summary"]["coups_bet"] == 0
    assert history(server, token, 4, player).status_code == 404


def test_the_history_holds_no_card_of_the_coup_in_play(server):
    token = server.open_table(style="big")
    player = server.sit(token)
    before = history(server, token, 1, player).json()
    player.do("bets", bets={"player": "5"})
    player.do("ready")
    assert (player.state["phase"], history(server, token, 1, player).json()) == (
        "squeezing",
        before,
    )


def test_the_course_starts_afresh_for_a_player_who_leaves_and_sits_again(server):
    token = server.open_table()
    player, friend = server.sit(token), server.sit(token)
    friend.do("sit-out")
    play(player, tie="100")
    player.do("leave")
    player.do("sit")
    play(player, tie="100")
    course = history(server, token, 1, player).json()["course"]
    assert [point["expected"] for point in course] == ["1000.00", "985.64"] * 2
