import json
import re
import subprocess
import sys

import pytest
from babel.messages.extract import extract_from_dir
from support import ROOT

import baccarat
from baccarat.api import cards
from baccarat.app.import_wording import FOR_THE_DIALOG
from baccarat.app.importing import read_cards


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


def bets(*noted):
    return [dict(zip(("bet", "stake", "net"), each.split(), strict=False)) for each in noted]


def mark(**shoe):
    return cards.mark(json.dumps(shoe).encode())


def test_a_card_of_results_is_marked_without_numpy():
    coups = [{"winner": "banker", "bets": bets("banker 10", "player-pair 5")}] * 80
    program = (
        "import sys; sys.modules.update(numpy=None); from baccarat.api import cards; "
        "print(cards.mark(sys.stdin.buffer.read())['odds']['bets']['banker']['house_edge'])"
    )
    body = json.dumps({"decks": 6, "coups": coups})
    run = subprocess.run(
        [sys.executable, "-c", program], input=body, text=True, capture_output=True
    )
    assert run.stderr == ""
    assert float(run.stdout) == pytest.approx(0.010558, abs=5e-7)  # as published


def test_an_open_bet_lists_the_results_that_it_may_have():
    coup = {"winner": "banker", "bets": bets("banker 10", "dragon-7 1", "player 5")}
    (marked,) = mark(rules="ez", coups=[coup])["coups"]
    assert marked["possible_nets"] == [["0.00", "10.00"], ["-1.00", "40.00"], ["-5.00"]]
    assert marked["nets"] == [None, None, "-5.00"]


def test_a_noted_result_stands_with_a_caution_if_the_rules_differ():
    coup = {"winner": "banker", "bets": bets("banker 20 9.50", "banker 10 9.50", "dragon-7 1")}
    (marked,) = mark(coups=[coup])["coups"]
    assert (marked["nets"], marked["faults"]) == (["9.50", "9.50", None], [])
    assert marked["cautions"] == [
        "The result of your Banker bet is noted as 9.50, but these rules give 19.00.",
        "This shoe's rules have no bet 'dragon-7'.",
    ]


def test_the_coup_with_one_copy_too_many_is_flagged():
    coups = [{"player": ["9s", rank], "banker": ["K", "7"]} for rank in "TJ"]
    for marked in (True, False):  # a card is one shoe, even if its file marked none
        faults = [coup["faults"] for coup in mark(decks=1, marked=marked, coups=coups)["coups"]]
        assert faults == [[], ["This shoe now has more copies of 9s than 1 deck can hold."]]
    assert [coup["faults"] for coup in mark(decks=2, coups=coups)["coups"]] == [[], []]


def test_the_odds_can_be_left_for_later(server):
    shoe = {"coups": [{"player": ["9s", "T"], "banker": ["K", "7"]}]}
    whole, quick = (
        server.http.post(f"/api/scorecard{query}", json=shoe).json()
        for query in ("", "?odds=false")
    )
    assert (whole["odds"]["cards_left"], quick) == (412, whole | {"odds": None})


def test_totals_name_a_shoe_that_cannot_be_read_and_count_the_rest():
    stakes = {"Good": "10", "Bad": "0"}
    shoes = [
        {"name": name, "coups": [{"winner": "tie", "bets": bets(f"tie {stake}")}]}
        for name, stake in stakes.items()
    ]
    found = cards.total(json.dumps({"shoes": shoes}).encode())
    assert found["total"]["least"] == "80.00"
    assert [line.partition(":")[0] for line in found["left_out"]] == [
        "Shoe Bad is left out. Coup 1"
    ]


def test_totals_put_the_result_beside_the_published_edges(server):
    def shoe(date, rules, *coups):
        noted = [{"winner": winner, "bets": bets(*each)} for winner, *each in coups]
        return {"date": date, "rules": rules, "coups": noted}

    shoes = [
        shoe("2026-05-02", "ez", ("banker", "banker 1000"), ("player", "banker 1000")),
        shoe("2026-05-01", "", ("banker", "banker 1000", "tie 100"), ("tie", "tie 100 900")),
        shoe("2026-05-01", "", ("player", "dragon-7 5")),
        {"name": "Odd", "decks": 99},
    ]
    found = server.http.post("/api/scorecard/totals", json={"shoes": shoes}).json()
    figures = "bets", "open_bets", "staked", "least", "most", "expected"

    def rows(key, name):
        return [(row[name], *(row[figure] for figure in figures)) for row in found[key]]

    # The edges are 1.0579% on Banker, 1.0183% under EZ, and 14.3596% on Tie.
    assert rows("by_bet", "label") == [
        ("Banker", 3, 1, "3000.00", "-50.00", "950.00", "-30.95"),
        ("Tie", 2, 0, "200.00", "800.00", "800.00", "-28.72"),
    ]
    assert rows("by_date", "date") == [
        ("2026-05-01", 3, 0, "1200.00", "1750.00", "1750.00", "-39.30"),
        ("2026-05-02", 2, 1, "2000.00", "-1000.00", "0.00", "-20.37"),
    ]
    assert (found["shoes"], found["coups"], found["total"]["least"]) == (3, 5, "750.00")
    assert found["left_out"] == [
        "Shoe Odd is left out. A shoe holds 1 to 12 decks, not '99'.",
        "1 bet is left out, because its shoe's rules cannot pay it.",
    ]


@pytest.mark.parametrize("results", ["BBPTPBPPB" * 8, "B" * 70 + "PT"])
def test_totals_give_the_audits_verdict(server, cli, tmp_path, results):
    (record := tmp_path / "a.txt").write_text(f"shoe 1\n{results}\nshoe 2\n{'BPPB' * 20}")
    shoes = server.http.post("/api/records/read", content=record.read_bytes()).json()["shoes"]
    luck = server.http.post("/api/scorecard/totals", json={"shoes": shoes}).json()["luck"]
    assert luck == json.loads(cli("audit", record, "--json").out)["luck"]


def read(text, **fields):
    options = {"codes": "", "split": "auto", "encoding": "", "result": ""} | fields
    return read_cards(text.encode(), "", **options)


@pytest.mark.parametrize(
    ("text", "fields", "id", "advice"),
    [
        ("1 2 1 1 3", {}, "digits-ambiguous", "under Codes, as in 1="),
        ("BP", {"codes": "1"}, "bad-code", "as in 0=B"),
        ("BBP\n" * 4 + "BP\n" * 2, {}, "six-rows", "“It is a Bead Plate”"),
        ("coup,x,y\n1,B,P\n2,P,P\n3,B,T\n", {}, "several-result-columns", "under Result column"),
    ],
)
def test_an_import_names_the_dialogs_fields_and_no_flag(text, fields, id, advice):
    with pytest.raises(baccarat.MalformedInputError) as caught:
        read(text, **fields)
    assert caught.value.id == id
    assert advice in str(caught.value)
    assert "--" not in str(caught.value)


def test_every_sentence_of_the_reader_that_names_a_flag_or_quotes_a_parser_is_reworded():
    reader = ROOT / "src" / "baccarat" / "records" / "reading"
    found = extract_from_dir(reader, [("**.py", "python")], keywords={"say": ((1, "c"), 2)})
    unfit = re.compile(r"--\w|\{option|\{cause")
    flagged = {id: text for _, _, text, _, id in found if unfit.search(text)}
    del flagged["cannot-read"]  # the dialog opens no file
    assert flagged.keys() == FOR_THE_DIALOG.keys()
    for id, text in flagged.items():
        assert set(re.findall(r"\{\w+", FOR_THE_DIALOG[id].english)) <= set(
            re.findall(r"\{\w+", text)
        )


@pytest.mark.parametrize(
    ("start", "end", "sizes"), [("BBP", "PB", [3, 2]), ("coup,winner\n1,B", "2,P", [2])]
)
def test_a_mebibyte_of_empty_lines_is_read_in_time(server, start, end, sizes):
    text = start + "\n" * (2**20 - 100) + end
    shoes = server.http.post("/api/records/read", content=text).json()["shoes"]
    assert [len(shoe["coups"]) for shoe in shoes] == sizes
