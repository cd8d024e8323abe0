"""The server speaks English unless a request asks, and each friend at a table has their own."""

import json

import pytest
from websockets.exceptions import ConnectionClosed


def labels(response):
    return [bet["label"] for bet in response.json()["rule_sets"][1]["bets"][:2]]


def test_only_the_query_chooses_a_language(server):
    assert labels(server.http.get("/api/rules?lang=zh-Hant")) == ["閒", "莊"]
    assert labels(server.http.get("/api/rules?lang=zh-CN")) == ["闲", "庄"]
    asked = server.http.get("/api/rules", headers={"Accept-Language": "ja"})
    assert labels(asked) == ["Player", "Banker"]


def test_an_unknown_language_is_refused_by_the_api_and_passed_over_by_a_page(server):
    refused = server.http.get("/api/rules?lang=xx")
    assert (refused.status_code, refused.json()["sentence"]["id"]) == (422, "unknown-language")
    assert server.http.get("/learn?lang=xx").status_code == 200
    assert server.http.get("/languages/xx.json").status_code == 404


def test_a_worker_speaks_each_requests_language_in_turn(server):
    def label(query):
        return server.http.post(f"/api/odds{query}", json={}).json()["bets"]["banker"]["label"]

    assert list(map(label, ("?lang=ko", "", "?lang=ja"))) == ["뱅커", "Banker", "バンカー"]


def test_a_record_is_written_alike_in_any_language(server):
    shoes = {"shoes": [{"coups": [{"winner": "banker", "bets": [{"bet": "tie", "stake": "5"}]}]}]}
    for form in ("txt", "csv", "json"):
        english, chinese = (
            server.http.post(f"/api/records/write?format={form}&lang={language}", json=shoes)
            for language in ("en", "zh-Hans")
        )
        assert chinese.raise_for_status().text == english.text


def test_friends_at_one_table_each_read_their_own(server):
    token, words = server.open_table(), {"en": "Banker", "ko": "뱅커", "zh-Hant": "莊"}
    friends = {each: server.visit(token, language=each) for each in words}
    for order, details in (("sit", {}), ("bets", {"bets": {"banker": "10"}}), ("ready", {})):
        for friend in friends.values():
            friend.do(order, **details)
    for language, friend in friends.items():
        settled = friend.catch_up().events("settled")
        assert [words[language] in event["text"] for event in settled] == [True] * 3
        assert (friend.state["seats"][0]["name"] == "Guest 1") == (language == "en")
        assert {event["bet"] for event in settled} == {"banker"}
        assert words[language] in friend.ask("bets", bets={"banker": "999999"})["error"]


def test_a_socket_says_why_it_closes_in_its_language(server):
    socket = server.socket("nowhere", language="ja")
    socket.send(json.dumps({"type": "hello", "key": "k" * 32}))
    assert "テーブル" in json.loads(socket.recv(10))["error"]
    with pytest.raises(ConnectionClosed) as closed:
        socket.recv(10)
    assert closed.value.rcvd.code == 4404


def test_nobody_can_take_a_guests_name_in_another_language(server):
    token = server.open_table()
    server.sit(token), server.sit(token, "ゲスト1")
    names = [seat["name"] for seat in server.visit(token, language="ja").state["seats"]]
    assert names[0] == "ゲスト1" != names[1]
