"""Each route gives a published figure, or what a second method gives."""

import io
import json
import re
from decimal import Decimal

import pytest
import segno
from live import Server
from support import banker_draws, card_worth

import baccarat

EDGES = {"Banker": 0.010579, "Player": 0.012351, "Tie": 0.143596}  # published, for eight decks


def post(server, route, **body):
    return server.http.post(f"/api/{route}", json=body).raise_for_status()


def test_a_coup_asks_for_the_cards_that_the_tableau_calls_for(server):
    for total in range(8):
        for third in range(10):
            cards = ["K", "K", "K", card_worth(total), card_worth(third)]
            dealt = post(server, "coup", cards=cards).json()
            assert dealt["next"] == ("banker" if banker_draws(total, third) else None)
            assert (dealt["used"], dealt["cells"]) == (5, ["player:0", f"banker:{total}:{third}"])


def test_the_odds(server):
    bets = post(server, "odds").json()["bets"]
    assert {name: round(bets[name.lower()]["house_edge"], 6) for name in EDGES} == EDGES
    # One deck without its aces: any first card has 3 matches among the other 47.
    pair = post(server, "odds", decks=1, seen=["As", "Ah", "Ad", "Ac"]).json()["bets"][
        "player-pair"
    ]
    assert pair["win"] == pytest.approx(3 / 47)


def test_the_lesson(server):
    lesson = server.http.get("/api/lesson").json()
    chances = {"banker": 0.458597, "player": 0.446247, "tie": 0.095156}
    assert lesson["chances"] == pytest.approx(chances, abs=1e-6)
    edges = {bet["label"]: round(bet["house_edge"], 6) for bet in lesson["bets"] if bet["main"]}
    assert edges == EDGES


def test_the_drills_follow_the_rules(server):
    usual, ez = (server.http.get(f"/api/drills?rules={name}").json() for name in ("standard", "ez"))
    assert usual["drills"].keys() - ez["drills"].keys() == {"markers"}
    assert usual["tableau"]["banker"] == [
        [banker_draws(total, third) for third in (None, *range(10))] for total in range(8)
    ]


def test_a_question_is_posed_and_marked(server):
    posed = post(server, "drills/pose", drill="totals").json()
    felt = posed["steps"][0]["felt"]
    ranks = [each["card"][0] for side in ("player", "banker") for each in felt[side]["cards"]]
    total = sum("A23456789".find(rank) + 1 for rank in ranks) % 10
    question = {"cell": posed["cell"], "seed": posed["seed"], "seconds": 2, "record": [4, 1, 9, 2]}
    right = post(server, "drills/mark", answer=str(total), **question).json()
    wrong = post(server, "drills/mark", answer=str(9 - total), **question).json()
    assert (right["right"], right["record"]) == (True, [5, 1, 11, 1])
    assert (wrong["right"], wrong["record"], wrong["answer"]) == (False, [5, 2, 11, 3], str(total))


def test_the_lab_agrees_with_a_system_written_in_python(server):
    class Steady(baccarat.System):
        def bet(self, view):
            return {"player": view.unit}

    answer = post(server, "lab", seed="3", systems=["flat:player"], sessions=8, coups=50)
    *before, last = map(json.loads, answer.text.splitlines())
    (found,) = last["result"]["systems"].values()
    session = baccarat.Session(coups=50)
    run = baccarat.simulate(seed=3, systems=[Steady], sessions=8, session=session, workers=1)
    assert Decimal(found["mean_result"]) == run.systems["Steady"].mean_result
    assert (found["bets"], before[-1]["progress"]) == (8 * 50, 1)


def test_a_record_is_read_and_written(server):
    read = server.http.post("/api/records/read?codes=1=B,2=P,3=T", content="1 2 3").json()
    (shoe,) = read["shoes"]
    assert shoe["coups"] == [{"winner": winner} for winner in ("banker", "player", "tie")]
    shoe["coups"][0]["bets"] = [{"bet": "banker", "stake": "10"}]
    lines = post(server, "records/write", shoes=[shoe]).text.splitlines()
    assert lines[0] == "baccarat record 1"
    assert lines[-3:] == ["B; bet banker 10.00 +9.50", "P", "T"]


def test_an_invitation_is_a_link_and_its_qr_code(tmp_path):
    with Server(tmp_path / "a.db", "--public-url", "https://cards.example.org") as server:
        token = server.open_table()
        link, picture = f"https://cards.example.org/t/{token}", io.BytesIO()
        assert server.http.get(f"/api/tables/{token}/invitation").json()["url"] == link
        segno.make_qr(link).save(picture, kind="svg")
        modules = re.search(r' d="([^"]+)"', picture.getvalue().decode())[1]
        assert modules in server.http.get(f"/api/tables/{token}/invitation.svg").text
