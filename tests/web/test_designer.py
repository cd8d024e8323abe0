"""The odds page's routes: what people type, rule files in and out, and a coup card by card."""

# ruff: noqa: RUF001

import json
from fractions import Fraction
from itertools import permutations

import pytest
from support import HARBOUR, ROOT

import baccarat
from baccarat.app.designer.design import Design
from baccarat.app.menu import Menu
from baccarat.game.document import catalogue
from baccarat.game.rulefile import parse_toml
from baccarat.offline.routes import answer

MINE = "[bets.mine]\nlines = [{ margin = 1, pays = '3:1' }]\n"
FILES = [
    *(
        path.read_text("utf-8")
        for path in sorted(ROOT.glob("tests/released/*/rules/designed-*.toml"))
    ),
    HARBOUR.read_text("utf-8"),
    "extends = 'EZ'\nadd = 'Super 6'\n" + MINE,
    "add = ['ox-6', 'quik']\n[bets.ox-6]\nmaximum = 20\n" + MINE,
    MINE + "label = 'Tie'\ncommission = '2.5%'\nminimum = 0.5\n",
    MINE + "labels = { ja = '私の', zh-Hans = '我的' }\n[bets.tie]\nlabels = { ko = '무' }",
    "remove = ['tie']\n" + MINE + "[bets.tie]\nlines = [{ winner = 'tie', pays = '10 for 1' }]",
    f"remove = {[bet.name for bet in baccarat.load_rules().bets]}\nadd = ['quik']\n" + MINE,
    "decks = 12\n[shoe]\ncut_card = 500\n[tableau]\nplayer_draws_on = [0, 1, 2, 3, 4]\n",
]


def ask(route, body=None, status=200, **query):
    data = body if isinstance(body, bytes) else json.dumps(body).encode()
    address = "/api/bet" if route == "bet" else f"/api/design/{route}"
    given = answer(json.dumps({"route": address, "query": query}), data)
    assert given.status == status, given.text
    return json.loads(given.text)


def typed(*tests, pays="1:1", label="Mine", **has):
    line = {"tests": tests, "pays": pays, "has": [{"in": "all", **has}] if has else []}
    return {"label": label, "lines": [line]}


def table_of(loaded):
    rules = {"rule_file": loaded["file"]["text"]} if loaded["file"] else {"rules": loaded["rules"]}
    return rules | {"decks": loaded["decks"], "add": loaded["add"]}


@pytest.mark.parametrize(
    ("bet", "meant"),
    [
        (typed(["margin", "1, 9-7"]), {"margin": [1, 7, 8, 9]}),
        (typed(["margin", "7\u20139"]), {"margin": [7, 8, 9]}),
        (typed(["margin", "1, 8+"]), {"margin": [1, 8, 9]}),
        (
            typed(rank="A", count="at least 5"),
            {"has": [{"in": "all", "rank": "A", "count": [5, 6]}]},
        ),
        (typed(["margin", "4-8"], ["margin", "7-9"]), {"margin": [7, 8]}),
        (typed(["total_sum", "0 or 16 to 18"]), {"total_sum": [0, 16, 17, 18]}),
        (typed(["player_pair", "Coloured"]), {"player_pair": "colored"}),
        (typed(["natural", "Yes"], ["pairs_match", "no"]), {"natural": True, "pairs_match": False}),
        (typed(rank="aces, 10-q"), {"has": [{"in": "all", "rank": ["A", "T", "J", "Q"]}]}),
        (
            typed(suit="♥\ufe0f spades", color=" ", same="rank", count="\uff12, all"),
            {"has": [{"in": "all", "suit": ["h", "s"], "same": "rank", "count": [2, "all"]}]},
        ),
        (typed(["margin", "１、３，７～９"]), {"margin": [1, 3, 7, 8, 9]}),
        (typed(["margin", "１ー２　４〜５、８以上"]), {"margin": [1, 2, 4, 5, 8, 9]}),
        (typed(["winner", "バンカー、和局"]), {"winner": ["banker", "tie"]}),
        (typed(pays="１。５：１"), {"pays": "1.5:1"}),
        (typed(pays="ＰＵＳＨ"), {"pays": "push"}),
        (typed(pays="1,000:1"), {"pays": "1000:1"}),
        (typed(pays="25 for 1"), {"pays": "24:1"}),
        (typed(pays=" 9"), {"pays": "9:1"}),
        (typed(pays="3/2"), {"pays": "1.5:1"}),
    ],
)
def test_what_is_typed_means_what_it_looks_like(bet, meant):
    written = parse_toml(ask("check", {"bets": [bet]})["rule_file"])
    assert written["bets"]["mine"]["lines"] == [{"pays": "1:1"} | meant]


@pytest.mark.parametrize(
    ("bet", "place", "words"),
    [
        (typed(label=" "), "label", "Give the bet a name."),
        (typed(label="tie"), "label", "There is already a bet with that name."),
        (typed(label="First"), "label", "There is already a bet with that name."),
        ({"label": "x", "lines": []}, "lines", "A bet needs 1 to 100 lines."),
        (typed(["margin", ""]), "lines.0.tests.0.1", "Enter a value, or remove the condition."),
        (typed(["margin", "1, 7-12"]), "lines.0.tests.0.1", "'7-12' is not allowed here."),
        (
            typed(["margin", "-1"]),
            "lines.0.tests.0.1",
            "'-1' is not allowed here. Choose from 0-9.",
        ),
        (typed(["winner", "player-tie"]), "lines.0.tests.0.1", "'player-tie' is not allowed"),
        (typed(["cards", "4"], ["cards", "5"]), "lines.0.tests.1.1", "This contradicts"),
        (
            typed(["luck", "4"]),
            "lines.0.tests.0.1",
            "This version does not know the condition 'luck'.",
        ),
        (typed(rank="J-A"), "lines.0.has.0.rank", "Ranks run from the ace up to the king"),
        (typed(rank=","), "lines.0.has.0.rank", "',' is not allowed here."),
        (typed(same="suit"), "lines.0.has.0.count", "Enter how many cards must be alike"),
        (typed(pays="2,5"), "lines.0.pays", "'2,5' is not a payout."),
        (typed(pays="1.000:1"), "lines.0.pays", "'1.000:1' could mean thousands or a decimal."),
    ],
)
def test_a_fault_is_told_beside_its_field_and_spoils_no_other_bet(bet, place, words):
    checked = ask("check", {"bets": [typed(label="First"), bet]})
    valid, faulty = checked["bets"]
    assert (valid["valid"], valid["faults"], checked["rule_file"]) == (True, [], None)
    (fault,) = faulty["faults"]
    assert fault["place"] == place
    assert fault["text"].startswith(words)


def test_a_table_takes_forty_bets_in_any_script():
    bets = [typed(label=chr(0x4E00 + n)) for n in range(30)]  # the standard rules have eleven
    assert len(parse_toml(ask("check", {"bets": bets[1:]})["rule_file"])["bets"]) == 29
    assert "41 bets" in ask("check", {"bets": bets})["fault"]


def test_a_copy_of_any_catalogue_bet_is_that_bet():
    for bet, copy in zip(catalogue(), ask("form")["copies"], strict=True):
        text = ask("check", {"bets": [{"label": "Copy", "lines": copy["lines"]}]})["rule_file"]
        mine = baccarat.load_rules(parse_toml(text)).bets[-1]
        assert (mine.lines, mine.commission) == (bet.lines, bet.commission)


@pytest.mark.parametrize("text", FILES, ids=range(len(FILES)))
def test_a_loaded_file_keeps_its_figures_and_is_downloaded_the_same(text, rule_file):
    path = rule_file(text.encode("utf-16"))
    loaded = ask("load", path.read_bytes(), name=path.name)
    table = table_of(loaded)
    again = ask("check", table | {"bets": loaded["bets"]})["rule_file"]
    assert baccarat.load_rules(rule_file(again, "again.toml")) == baccarat.load_rules(path)
    shown = [bet["odds"] for bet in ask("shoe", table)["bets"]]
    shown += [ask("bet", table | {"bet": bet}) for bet in loaded["bets"]]
    edges = [bet.house_edge for bet in baccarat.price(path).bets.values()]
    assert sorted(Fraction(bet["house_edge_exact"]) for bet in shown) == sorted(edges)


def test_what_the_form_cannot_edit_is_said():
    loaded = ask("load", HARBOUR.read_bytes(), name="harbour.toml")
    checked = ask("check", table_of(loaded) | {"bets": loaded["bets"]})
    assert "the rounding. They have their own terms for Banker and Tie." in checked["carried"]
    assert "a maximum (100.00)" in checked["bets"][0]["carried"]


def test_a_downloaded_design_loads_as_it_was():
    design = {"rules": "ez", "decks": 6, "add": ["ox-6"], "bets": [typed(rank="A, 2-5")]}
    text = ask("check", design)["rule_file"]
    assert ask("load", text.encode()) == json.loads(json.dumps(design)) | {"file": None}


def test_a_file_names_no_path_and_must_fit_the_page(server):
    text = f"extends = '{HARBOUR}'"
    refusals = [
        server.http.post("/api/design/load", content=text),
        server.http.post("/api/tables", json={"rule_file": text}),
    ]
    assert [each.json()["sentence"]["id"] for each in refusals] == ["extends-a-file"] * 2
    lines = "{ margin = 1, cards = 6, pays = '2:1' },\n" * 100
    large = "".join(f"[bets.{name}]\nlines = [{lines}]\n" for name in "wxyz")
    refused = server.http.post("/api/design/load", content=large).json()
    assert refused["sentence"]["id"] == "file-too-large-to-design"


def test_the_chances_after_each_card_are_those_of_dealing_every_ordering():
    left = ["2s", "4h", "Kd", "3c", "5s", "8h", "9d"]
    seen = [rank + suit for rank in "A23456789TJQK" for suit in "cdhs" if rank + suit not in left]
    shoe = ask("shoe", {"decks": 1, "seen": " ".join(seen), "coup": " ".join(left)})
    assert (shoe["used"], shoe["next"], shoe["cards_left"]) == (5, None, 2)
    assert len(shoe["chances"]) == 6
    for count, chances in enumerate(shoe["chances"]):
        deals = ([*left[:count], *rest] for rest in permutations(left[count:], 6 - count))
        winners = [baccarat.deal(cards).winner for cards in deals]
        assert chances == {side: winners.count(side) / len(winners) for side in chances}


def test_a_bet_on_cards_is_left_to_be_asked_by_itself():
    table = {"add": ["lucky-nines"]}
    *quick, nines = ask("shoe", table)["bets"]
    assert all(bet["odds"] for bet in quick)
    assert nines == {"name": "lucky-nines", "label": "Lucky Nines", "odds": None}
    assert round(ask("bet", table | {"bet": "lucky-nines"})["house_edge"], 6) == 0.082730


def test_a_refusal_says_which_card_the_shoe_cannot_hold():
    refused = ask("shoe", {"decks": 1, "seen": "9 9 K 9", "coup": "9 2 9 3"}, 422)
    assert refused["sentence"]["values"]["fitting"] == 6


def test_a_rule_file_has_the_bets_that_the_server_added(rule_file):
    text = Design("ez", add=("quik",)).rule_file(Menu((), add=["ox-6"]))
    assert baccarat.load_rules(rule_file(text)) == baccarat.load_rules("ez", add=["ox-6", "quik"])
