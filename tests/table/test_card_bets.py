"""Bets that look at cards, at every kind of table. Nothing there waits for their prices."""

import json
import os
import subprocess
import sys
from decimal import Decimal
from fractions import Fraction

import pytest
import tomli_w
from live import Server
from offline.test_tables import SOCKET, Browser
from support import ROOT, TOO_COMPLEX

from baccarat.odds import exact

FLUSH = {"label": "Flush", "lines": [TOO_COMPLEX]}
HOUSE = tomli_w.dumps(
    {"name": "Cards", "add": ["lucky-nines", "majestic-match"], "bets": {"flush": FLUSH}}
)
ODDS, EXPECTED = "/api/tables/{token}/odds", "/api/tables/{token}/expected"
HISTORY = "/api/tables/{token}/shoes/{number}/history"
STAKES = {"banker": "10", "lucky-nines": "5", "flush": "1"}
NO_NUMPY = "import sys; sys.modules['numpy'] = None\n"

APP = f"""
from offline.test_tables import SOCKET, Browser
app = Browser(add=["lucky-nines"], side_bet={FLUSH})
for order, details in [("sit", {{}}), *[("bets", {{"bets": {STAKES}}}), ("ready", {{}})] * 9]:
    assert app.order(order, **details)[-1]["ok"]
    assert app.json(SOCKET)[0]["you"]
assert app.json({HISTORY!r}, query={{"quick": "true"}}, number=1)["summary"]["coups_bet"] == 9
assert app.order("leave")[-1]["ok"]
"""
LIBRARY = """
import baccarat
table = baccarat.new_table("house.toml").sit("a").bet("a", "flush", 1).bet("a", "lucky-nines", 5)
dealt, table = baccarat.restore_table(table.to_dict()).deal()
assert len(dealt.settlements["a"]) == 2 and table.leave("a")
"""
LESSON = """
import baccarat
from baccarat.app.lesson import follow_chances, give_lesson
from baccarat.views.rules import menu_json
rules = baccarat.load_rules("house.toml")
assert give_lesson(rules)["bets"][-1]["house_edge"] is None
assert menu_json({"": rules}, {"": rules}) and follow_chances(rules, [])
"""


@pytest.mark.parametrize("program", [APP, LIBRARY, LESSON], ids=["app", "library", "lesson"])
def test_play_needs_no_numpy_and_so_no_price(program, rule_file):
    path = os.pathsep.join([str(ROOT / "tests"), *sys.path])
    command = [sys.executable, "-c", NO_NUMPY + program]
    options = {"cwd": rule_file(HOUSE).parent, "env": os.environ | {"PYTHONPATH": path}}
    run = subprocess.run(command, capture_output=True, text=True, **options)
    assert (run.returncode, run.stderr) == (0, "")


def test_a_server_plays_and_restarts_with_no_means_to_price(tmp_path, rule_file, monkeypatch):
    rule_file(NO_NUMPY, "sitecustomize.py")
    monkeypatch.setenv("PYTHONPATH", os.pathsep.join([str(tmp_path), *sys.path]))
    with Server(tmp_path / "cards.db", "--rules", rule_file(HOUSE)) as server:
        token = server.open_table(rules="cards", add=["perfect-9"])
        player = server.sit(token)
        for _ in range(2):
            player.do("bets", bets=STAKES)
            player.do("ready")
            server.kill()
            server.start()
            player = server.visit(token, player.key)
        player.do("leave")
    (summary,) = (event["summary"] for event in player.events("left"))
    assert (summary["coups_bet"], summary["expected_net"]) == (2, None)
    assert summary["to_price"]["nets"]["flush"] == ["4.00", "-2.00"]


def test_slow_prices_come_afterwards_from_other_processes(own_server):
    token = own_server.open_table(add=["lucky-nines"])
    player = own_server.sit(token)
    player.do("bets", bets={"banker": "100", "lucky-nines": "100"})
    player.do("ready")

    def get(route, **query):
        key = {"Authorization": f"Bearer {player.key}"}
        address = route.format(token=token, number=1)
        return own_server.http.get(address, params=query, headers=key).raise_for_status().json()

    workers = own_server.children
    quick = get(ODDS, quick=True)["bets"]
    assert quick["banker"]["house_edge"] > 0
    assert (quick["lucky-nines"]["house_edge"], quick["lucky-nines"]["reason"]) == (None, None)
    assert {point["expected"] for point in get(HISTORY, quick=True)["course"]} == {None}
    assert own_server.children == workers

    full = get(ODDS, bet="lucky-nines", full_shoe=True)["bets"]["lucky-nines"]
    assert full["house_edge"] == pytest.approx(0.082730, abs=5e-7)  # published
    assert len(own_server.children) == len(workers) + (sys.platform == "linux")
    history = get(HISTORY)  # with Banker's 1.0579%
    assert (history["summary"]["expected_net"], history["course"][-1]["expected"]) == (
        "-9.33",
        "990.67",
    )
    player.do("leave")
    to_price = player.events("left")[0]["summary"]["to_price"]
    answer = own_server.http.post(EXPECTED.format(token=token), json=to_price)
    assert answer.json() == {"expected_net": "-9.33", "reason": None}


def played(app, *stakes):
    app.order("sit")
    for bets in stakes:
        assert app.order("bets", bets=bets)[-1]["ok"]
        app.order("ready")
    return app.json(SOCKET)[0]["you"]["summary"]


def test_the_expected_result_keeps_each_stakes_own_rounding():
    """Of the 415 cards that may follow Player's first, 103 share its suit."""
    line = {"has": {"in": "player-opening", "same": "suit", "count": 2}, "pays": "2.5:1"}
    app = Browser(side_bet={"label": "Suited", "lines": [line]})
    summary = played(app, *[{"suited": "1.01"}, {"suited": "33.33"}] * 5)
    suited = Fraction(103, 415)
    mean = 5 * (suited * Fraction("85.84") - (1 - suited) * Fraction("34.34"))  # 2.52 and 83.32
    expected = str(round(Decimal(mean.numerator) / mean.denominator, 2))
    assert app.json(EXPECTED, summary["to_price"])["expected_net"] == expected
    assert app.json(HISTORY, number=1)["summary"]["expected_net"] == expected


def test_a_bet_too_complex_to_price_has_a_reason_and_no_total():
    app = Browser(side_bet=FLUSH)
    answer = app.json(EXPECTED, played(app, {"banker": "10", "flush": "1"})["to_price"])
    history = app.json(HISTORY, number=1)
    assert (answer["expected_net"], history["summary"]["expected_net"]) == (None, None)
    assert "Flush is too complex" in answer["reason"] == history["summary"]["no_expected"]
    assert "too many cards" in app.json(ODDS)["bets"]["flush"]["reason"]


def test_a_seat_that_left_such_bets_alone_has_its_figure_at_once():
    summary = played(Browser(side_bet=FLUSH), {"player": "100"})
    assert (summary["expected_net"], "to_price" in summary) == ("-1.24", False)


@pytest.mark.parametrize(
    "body",
    [
        {"cost": "1/0", "nets": {}},
        {"cost": "0", "nets": {"tie": ["1.00"]}},
        {"cost": "0", "nets": {"tie": ["NaN", "1.00"]}},
        {"cost": "0", "nets": {"ox-6": ["40.00", "-1.00"]}},
    ],
)
def test_what_no_summary_held_is_refused(body):
    answer = Browser().ask(EXPECTED, body)
    assert (answer.status, bool(json.loads(answer.text)["detail"])) == (422, True)


def test_the_terminal_prices_only_once_all_else_is_said(cli, rule_file, monkeypatch):
    def noting(*arguments, price=exact.line_ways):
        print("Pricing.")
        return price(*arguments)

    monkeypatch.setattr(exact, "line_ways", noting)
    rules = rule_file(HOUSE + '[bets.majestic-match]\naliases = ["royal"]')  # so no price is cached
    out = cli("play", "--rules", rules, typed="majestic match 100\npays\n").out
    assert "Pricing." not in out[: out.index("Final balance")]
    assert out.split("Expected result")[1].split()[0] == "-6.46"  # published
    out = cli("play", "--rules", rules, typed="flush 1 b 10\n").out
    assert ("Flush is too complex" in out, "Expected result" in out) == (True, False)


def test_a_long_label_leaves_the_terminals_odds_within_80_columns(cli, rule_file):
    rules = rule_file('[bets.tie]\nlabel = "Both Hands End on the Very Same Total"')
    rows = [
        row for row in cli("play", "--rules", rules, typed="odds\n").out.split("\n") if "%" in row
    ]
    assert any(row.startswith("Both Hands End") for row in rows)
    assert max(map(len, rows)) < 80
