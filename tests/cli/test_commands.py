import subprocess
import sys

import pytest
from support import HARBOUR

from baccarat.cli import COMMANDS


def test_deal_as_json(cli):
    result = cli(*"deal 3s Kh 2d 6c 8c 9d --bet banker=100 --bet standoff=5 --json".split()).json
    assert (result["player"]["cards"], result["player"]["total"]) == (["3s", "2d", "8c"], 3)
    assert (result["winner"], result["unused"]) == ("banker", ["9d"])
    assert [[bet[key] for key in ("bet", "stake", "result", "net")] for bet in result["bets"]] == [
        ["banker", "100.00", "win", "95.00"],
        ["tie", "5.00", "lose", "-5.00"],
    ]


def test_deal_from_a_new_shoe_gives_its_seed(cli):
    first = cli("deal", "--json").json
    assert cli("deal", "--seed", first["seed"], "--json").json == first


def test_deal_in_words(cli):
    out = cli("deal", "3s,Kh,2d,6c,8c", "--bet", "b=100").out
    assert "Banker bet of 100.00 wins 95.00 after 5.00 commission." in out


def test_rules(cli):
    assert cli("rules", HARBOUR, "--json").json["bets"]["banker"]["commission"] == "4%"
    assert "With 3, Banker draws unless Player's third card is worth 8." in cli("rules").out


def test_rules_warns_of_a_line_that_can_never_pay(cli, rule_file):
    run = cli("rules", rule_file('[bets.x]\nlines = [{winner = "tie", margin = 3, pays = "9:1"}]'))
    assert run.status == 0
    assert "X: Line 1 can never pay" in run.err


def test_rules_warns_of_a_bet_that_favours_the_bettor_or_has_no_price(cli, rule_file):
    path = rule_file(
        "[bets.player-pair]\n"
        'lines = [{player_pair = ["mixed", "colored", "suited"], pays = "13:1"}]\n'
        '[bets.x]\nlines = [{has = {in = "all", same = "suit", count = 3}, pays = "9:1"}]'
    )
    run = cli("rules", path, "--json")
    assert run.json["name"] == "house"
    pair, flush = run.err.splitlines()
    assert pair.endswith(f"favours the bettor: the house edge is {1 - 14 * 31 / 415:.4%}.")
    assert "X: It is not priced" in flush


def test_roads(cli, tmp_path):
    (shoe,) = cli("roads", "b", "b(p)", "t", "p", "--json", "--svg", tmp_path / "a.svg").json[
        "shoes"
    ]
    assert shoe["results"] == "BBTP"
    assert shoe["big_road"][1] == {
        "column": 0,
        "row": 1,
        "color": "red",
        "ties": 1,
        "banker_pair": False,
        "player_pair": True,
    }
    assert shoe["ask"] == {"banker": ["blue", None, None], "player": ["red", None, None]}
    assert (tmp_path / "a.svg").read_text("utf-8").startswith("<svg")
    assert "Cockroach Pig" in cli("roads", "BBPT").out


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("deal 3s Kh 2d Zc", "'Zc' is not a card"),
        ("deal 3s Kh", "at least 4 cards"),
        ("deal --bet bankr=5", "Did you mean 'banker'"),
        ("deal --bet banker", "has no stake"),
        ("deal --bet tie-on-7", "has no stake"),
        ("deal --bet lucky-6=5", "no-commission"),
        ("deal --bet b=100000 --bet banker=1", "above the maximum"),
        ("deal --seed -1", "A seed is"),
        ("rules nothing.toml", "no rule set or file"),
        ("roads BBQ", "is not a result"),
        ("roads BB --svg /no/such/folder/a.svg", "Cannot write"),
        ("play --balance 0.5", "below the smallest bet"),
    ],
)
def test_bad_input_exits_with_2(cli, line, cause):
    run = cli(*line.split())
    assert (run.status, run.out) == (2, "")
    assert cause in run.err


@pytest.mark.parametrize("name", COMMANDS)
def test_help_has_an_example(cli, name):
    assert f"baccarat {name}" in cli(name, "-h").out.partition("Example")[2]


def test_deal_loads_nothing_heavy():
    command = [sys.executable, "-X", "importtime", "-m", "baccarat", "deal"]
    report = subprocess.run(command, capture_output=True, text=True, check=True).stderr
    loaded = {row.rpartition("|")[2].strip() for row in report.splitlines()}
    assert "baccarat.game.coup" in loaded
    assert not loaded & {"numpy", "numba", "fastapi", "uvicorn", "rich"}
