"""What is kept of a trainee's past, and under which key."""

import builtins
import json
from datetime import UTC, datetime
from random import Random

import pytest
from support import HARBOUR

import baccarat
from baccarat.app.drills import pose_next
from baccarat.app.menu import Menu
from baccarat.training.progress import TimedTest, progress_key, with_test
from baccarat.views.rules import menu_json

HOUSE = 'format = 1\nname = "House"\nextends = "standard"\n'
FOUR_PERCENT = '[bets.banker]\ncommission = "4%"\n'


def keys_of(menu):
    offered = menu_json(menu.rule_sets, menu.before_adding)["rule_sets"]
    return [each["progress_key"] for each in offered]


def test_a_servers_added_bets_hide_no_progress():
    keys = keys_of(Menu([str(HARBOUR)], add=["ox-6"]))
    assert keys == ["harbour.aae0a7bf39", "standard", "ez", "no-commission"]


def test_a_key_does_not_depend_on_the_order_of_rule_files(rule_file):
    files = [str(rule_file(HOUSE, "a.toml")), str(rule_file(HOUSE + FOUR_PERCENT, "b.toml"))]
    forth, back = keys_of(Menu(files)), keys_of(Menu(files[::-1]))
    assert forth[:2] == back[1::-1]
    assert forth[0] != forth[1]
    assert forth[2:] == back[2:] == ["standard", "ez", "no-commission"]


def test_a_key_never_changes():
    assert progress_key(baccarat.load_rules(HARBOUR)) == "harbour.aae0a7bf39"


@pytest.mark.parametrize(
    ("change", "same"),
    [
        ("decks = 6\n", True),
        ("[limits]\nminimum = 25\n", True),
        ('[bets.tie]\nlabel = "Standoff"\n', True),
        ("[rounding]\ncommission_up_to = 0.25\n", False),
        ("[tableau]\nplayer_draws_on = [0, 1, 2, 3, 4]\n", False),
        ('[bets.tie]\nlines = [{ winner = "tie", pays = "9:1" }]\n', False),
    ],
)
def test_only_what_changes_an_answer_changes_the_key(rule_file, change, same):
    before, after = (progress_key(baccarat.load_rules(rule_file(HOUSE + c))) for c in ("", change))
    assert (before == after) == same


def test_the_latest_fifty_tests_of_a_kind_are_kept():
    tests = [TimedTest("EZ", "roads", datetime.now(UTC), 20, 20, 0)]
    for seconds in range(60):
        tests = with_test(tests, tests[0]._replace(drill="draws", seconds=seconds))
    assert [(test.drill, test.seconds) for test in tests] == [
        ("roads", 0),
        *(("draws", seconds) for seconds in range(10, 60)),
    ]


@pytest.fixture
def path(tmp_path):
    return tmp_path / "training.json"


def test_an_audition_at_the_terminal_is_kept_and_shows_the_trend(cli, path):
    rng, rules = Random(5), baccarat.load_rules()
    asked = [q for _ in range(3) for q in pose_next(rules, "audition", {}, rng).questions]
    answers = [str(question.answer) for question in asked]
    command = "train", "--drill", "audition", "--test", "--seed", 5, "--progress", path
    slip = cli(*command, typed="\n".join([answers[0], "none", *answers[2:]])).out
    assert ("You should have collected bet" in slip, slip.count("The layout is settled.")) == (
        True,
        3,
    )
    assert "was not finished" in cli(*command, typed=answers[0]).out
    clean = cli(*command, typed="\n\n".join(answers)).out  # with every Enter pressed twice
    assert "not ''" not in clean
    assert "Latest: 100% right" in clean
    assert f"The one before: {1 - 1 / len(asked):.0%} right" in clean
    kept = json.loads(path.read_text("utf-8"))["tests"]
    assert [(test["drill"], test["asked"] - test["right"]) for test in kept] == [
        ("audition", 1),
        ("audition", 0),
    ]
    assert "Timed tests: audition" in cli("train", "--progress", path, typed="progress").out


def test_two_terminals_add_to_one_record(cli, path, monkeypatch):
    command, answers = ("train", "--drill", "totals", "--progress", path), iter(["7", "quit"])

    def answer_after_another_terminal(_):
        saved = {"Standard": {"total:2": [5, 0, 9, 0], "total:3": [5, 0, 9, 0]}, "EZ": {}}
        if not path.exists():
            path.write_text(json.dumps({"format": 1, "rule_sets": saved}))
        return next(answers)

    monkeypatch.setattr(builtins, "input", answer_after_another_terminal)
    assert cli(*command).status == 0
    kept = json.loads(path.read_text("utf-8"))["rule_sets"]
    assert (sum(record[0] for record in kept["Standard"].values()), "EZ" in kept) == (11, True)


@pytest.mark.parametrize("tests", [7, [{}], [{"asked": 0, "right": 0, "when": ""}]])
def test_damaged_tests_are_refused_and_left_as_they_are(cli, path, tests):
    path.write_text(text := json.dumps({"format": 1, "rule_sets": {}, "tests": tests}))
    run = cli("train", "--progress", path, typed="7\n")
    assert (run.status, "not a progress file" in run.err, path.read_text()) == (2, True, text)
