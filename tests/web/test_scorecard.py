import pytest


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
