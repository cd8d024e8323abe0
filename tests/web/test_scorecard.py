import json

import pytest

import baccarat


@pytest.mark.parametrize(
    ("rules", "coup", "bet", "net"),
    [
        ("standard", {"winner": "banker"}, "banker", "9.50"),
        ("standard", {"winner": "tie", "player_pair": True}, "player-pair", "110.00"),
        ("standard", {"winner": "tie"}, "player-pair", None),
        ("ez", {"winner": "banker"}, "banker", None),  # it may have been a three-card 7
        ("ez", {"winner": "banker", "natural": True}, "banker", "10.00"),
        ("ez", {"player": ["K", "6"], "banker": ["2", "3", "2"]}, "banker", "0.00"),
    ],
)
def test_a_bet_is_paid_only_where_the_coup_says_enough(server, rules, coup, bet, net):
    shoe = {"rules": rules, "coups": [coup | {"bets": [{"bet": bet, "stake": "10"}]}]}
    assert server.http.post("/api/scorecard", json=shoe).json()["coups"][0]["nets"] == [net]


def test_a_card_has_limits_and_opens_no_file(server):
    for route, body, cause in (
        ("scorecard", {"json": {"rules": "examples/harbour.toml"}}, "A record's rules"),
        ("records/read", {"content": "B" * 501}, "up to 500"),
        ("records/read", {"content": "B\nX"}, "Line 2"),
    ):
        assert cause in server.http.post(f"/api/{route}", **body).json()["detail"]


def refusal(response):
    return response.status_code, response.json()["sentence"]["id"]


def test_an_import_counts_coups_and_shoes_apart(server):
    def read(text):
        return server.http.post("/api/records/read", content=f"baccarat record 1\n{text}")

    for text, shoes in (("shoe\n" + "B\nP\n" * 25) * 200, 200), ("shoe\nB\n" * 10_000, 10_000):
        found = read(text).json()["shoes"]
        assert (len(found), sum(len(shoe["coups"]) for shoe in found)) == (shoes, 10_000)
        assert refusal(read(text + "T\n")) == (422, "import-too-long")
    assert refusal(read("shoe\n" * 10_001)) == (422, "import-too-many-shoes")


def test_a_refusal_keeps_its_id_values_and_text(server):
    response = server.http.post("/api/records/read", content="baccarat record 1\n" + "B\n" * 501)
    text = "A score card holds up to 500 coups, not 501."
    sentence = {"id": "card-too-long", "values": {"most": 500, "coups": 501}, "text": text}
    assert (response.status_code, response.json()) == (422, {"detail": text, "sentence": sentence})


@pytest.mark.parametrize(
    ("shoes", "coups", "status"), [(200, 50, 200), (201, 0, 422), (73, 137, 422), (1000, 10, 422)]
)
def test_only_a_picture_has_limits_of_its_own(server, shoes, coups, status):
    body = {"shoes": [{"coups": [{"winner": "tie"}] * coups}] * shoes}
    picture = server.http.post("/api/records/write?format=svg", json=body)
    assert picture.status_code == status
    assert status == 200 or refusal(picture) == (422, "picture-too-large")
    written = server.http.post("/api/records/write?format=json", json=body).json()
    assert written["shoes"] == body["shoes"]


@pytest.mark.parametrize(
    ("route", "body", "detail"),
    [
        ("scorecard", '{"decks": -1}', "decks: This should be at least 0, not -1."),
        ("scorecard", '{"decks" 8}', "9: JSON decode error."),
        ("scorecard", "[" * 5000, "JSON decode error."),
        ("records/write", "{}", "'shoes' is missing."),
    ],
    ids=["range", "syntax", "depth", "missing"],
)
def test_a_bad_body_is_refused_with_its_place(server, route, body, detail):
    response = server.http.post(f"/api/{route}", content=body)
    assert (response.status_code, response.json()["detail"]) == (422, detail)


def test_a_coup_is_dealt_under_a_cards_own_rules(server):
    rules = baccarat.load_rules().to_dict()
    rules["tableau"]["player_draws_on"] = []
    body = {"cards": list("K2K2"), "rules": json.dumps(rules)}
    assert server.http.post("/api/coup", json=body).json()["next"] == "banker"


@pytest.mark.parametrize("route", ["odds", "tables", "drills/pose", "lab"])
def test_a_form_is_smaller_than_a_record(server, route):
    response = server.http.post(f"/api/{route}", content=b" " * (64 * 1024 + 1))
    assert refusal(response) == (413, "body-too-large")
