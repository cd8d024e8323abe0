import json
import re
from collections import Counter
from decimal import ROUND_UP, Decimal
from itertools import groupby
from random import Random

import pytest
from hypothesis import given, settings
from strategies import rule_sets
from support import HARBOUR, MISPRINT, banker_draws

import baccarat
from baccarat.app import lesson
from baccarat.game.document import from_document
from baccarat.training.drills import cells_of, choose_cell, pose
from baccarat.training.progress import CellScore

RULES = baccarat.load_rules()
WINNERS = "player", "banker", "tie"


def test_each_cell_of_the_tableau_is_asked_with_its_own_cards():
    for cell in [cell for cell in cells_of("draws", RULES) if cell.startswith("banker")]:
        (question,) = pose(cell, RULES, 1)
        player, banker = (
            [card.value for _, card in hand.cards]
            for hand in (question.felt.player, question.felt.banker)
        )
        total, third = sum(banker) % 10, player[2] if player[2:] else None
        assert cell == f"banker:{total}:{'stood' if third is None else third}"
        assert question.is_right(question.typed("d")) == banker_draws(total, third)


@pytest.mark.parametrize("seed", range(8))
def test_commission_and_markers_use_the_tables_rounding(seed):
    def amounts(cell):
        (question,) = pose(cell, baccarat.load_rules(HARBOUR), seed)
        wins = list(map(Decimal, re.findall(r"\d+\.\d\d", str(question.prompt))))[
            :-1
        ]  # the last is the rounding
        return (
            question,
            wins,
            [(win * 4 * Decimal("0.04")).quantize(1, ROUND_UP) / 4 for win in wins],
        )

    question, (stake,), (commission,) = amounts("pay:banker")
    assert question.is_right(question.typed(str(stake - commission)))
    assert not question.is_right(stake)
    question, _, owed = amounts("markers")
    assert question.is_right(sum(owed))


@settings(max_examples=8)
@given(rule_sets())
def test_every_question_can_be_posed_under_any_rules(rules):
    for cell in (*cells_of("mixed", rules), "coup"):
        questions = pose(cell, rules, 2)
        assert questions
        for question in questions:
            if question.choices:
                marks = [question.is_right(question.chosen(each.id)) for each in question.choices]
                assert marks.count(True) == 1
            else:
                assert question.answer >= 0


def hands_of(question):
    return [
        [card.value for _, card in hand.cards]
        for hand in (question.felt.player, question.felt.banker)
    ]


@pytest.mark.parametrize("seed", range(40))
def test_a_whole_coup_is_marked_by_the_published_rules(seed):
    for question in pose("coup", RULES, seed):
        player, banker = hands_of(question)
        totals = sum(player) % 10, sum(banker) % 10
        winner = "tie" if len(set(totals)) == 1 else "player" if totals[0] > totals[1] else "banker"
        match question.cell.split(":"):
            case ["order"]:
                right = "player" if len(player) == len(banker) else "banker"
            case ["total", _]:
                right = str(totals[question.prompt.data()["side"]["id"] == "banker"])
            case ["natural" | "player", *_]:
                right = "natural" if max(totals) > 7 else "draws" if totals[0] < 6 else "stands"
            case ["banker", *_]:
                right = "draws" if banker_draws(totals[1], [*player, None][2]) else "stands"
            case ["winner"]:
                right = winner
            case ["pay", "player" | "banker" as bet] if question.choices:
                right = {bet: "win", "tie": "push"}.get(winner, "lose")
            case _:
                continue
        assert [each.id for each in question.choices if question.is_right(each)] == [right]


@pytest.mark.parametrize("seed", range(20))
@pytest.mark.parametrize(
    ("road", "back"), [("big_road", 0), ("big_eye_boy", 1), ("small_road", 2), ("cockroach_pig", 3)]
)
def test_the_next_mark_on_a_road(road, back, seed):
    (question,) = pose(f"road:{road}", RULES, seed)
    (winner,) = (value["id"] for value in question.prompt.data().values() if value["id"] in WINNERS)
    depths = [len(list(streak)) for _, streak in groupby(question.results)]
    goes_on = question.results[-1] == winner[0].upper()
    if road == "big_road":
        right = "slash" if winner == "tie" else "down" if goes_on else "new-column"
    else:  # as players do it: going on is blue only off the end of the column, and a change flips
        right = "blue" if (depths[-1 - back] == depths[-1]) == goes_on else "red"
    assert [each.id for each in question.choices if question.is_right(each)] == [right]


def test_hard_cells_and_mistakes_come_up_more_often():
    def shares(progress):
        rng = Random(1)
        return Counter(choose_cell("draws", RULES, progress, rng) for _ in range(2000))

    fresh = shares({})
    assert fresh["banker:3:8"] / 2000 > 0.015  # a shoe brings it in about 0.004 of coups
    assert fresh["banker:3:8"] > 4 * fresh["banker:0:2"]
    assert shares({"banker:0:2": CellScore().after(False, 1)})["banker:0:2"] > 300


def test_the_lessons_misprint_is_the_example_files():
    assert from_document(lesson.MISPRINT, RULES) == baccarat.load_rules(MISPRINT)


def test_a_timed_test_at_the_terminal_keeps_progress(cli, tmp_path):
    options = "train", "--drill", "totals", "--seed", 1, "--progress", tmp_path / "p.json"
    out = cli(*options, "--test", typed="x\n" + "7\n" * 30).out
    assert f"{out.count('Right.')} of 20 right" in out
    assert ("not 'x'" in out, "only the last digit counts" in out) == (True, True)
    kept = json.loads((tmp_path / "p.json").read_text("utf-8"))["rule_sets"]["Standard"]
    assert sum(record[0] for record in kept.values()) == 20
    assert "total 2" in cli(*options, typed="progress\nquit\n").out
    (tmp_path / "p.json").write_text("{}")
    assert (cli(*options).status, (tmp_path / "p.json").read_text("utf-8")) == (2, "{}")
