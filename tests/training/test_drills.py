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
    for cell in (*cells_of("mixed", rules), "coup", "audition"):
        questions = pose(cell, rules, 2)
        assert questions
        for question in questions:
            if question.choices:
                marks = [question.is_right(question.chosen(each.id)) for each in question.choices]
                assert marks.count(True) == 1
            else:
                assert question.is_right(question.typed(str(question.answer)))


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


def turns_right(depths):
    """Whether the last streak's next circle goes right, found by drawing the road on a grid."""
    taken, start = set(), -1
    for depth in (*depths[:-1], depths[-1] + 1):
        start += 1
        while (start, 0) in taken:
            start += 1
        column, row, turned = start, 0, False
        taken.add((column, row))
        for _ in range(depth - 1):
            turned = turned or row == 5 or (column, row + 1) in taken
            column, row = column + turned, row + (not turned)
            taken.add((column, row))
    return turned


@pytest.mark.parametrize(
    ("road", "back"), [("big_road", 0), ("big_eye_boy", 1), ("small_road", 2), ("cockroach_pig", 3)]
)
def test_the_next_mark_on_a_road(road, back):
    for seed in range(200):
        (question,) = pose(f"road:{road}", RULES, seed)
        (winner,) = (v["id"] for v in question.prompt.data().values() if v["id"] in WINNERS)
        wins = question.results.replace("T", "")
        depths = [len(list(streak)) for _, streak in groupby(wins)]
        goes_on = wins[-1] == winner[0].upper()
        if road != "big_road":
            # As players do it: going on is blue only off the end of the column, and a change flips.
            right = "blue" if (depths[-1 - back] == depths[-1]) == goes_on else "red"
        elif goes_on:
            right = "turn-right" if turns_right(depths) else "down"
        else:
            right = "slash" if winner == "tie" else "new-column"
        assert [each.id for each in question.choices if question.is_right(each)] == [right]


@pytest.mark.parametrize("cell", cells_of("roads", RULES))
def test_a_roads_question_cannot_be_answered_without_the_road(cell):
    questions = [pose(cell, RULES, seed)[0] for seed in range(400)]
    for end in (0, -1):
        sides = Counter(each.results.replace("T", "")[end] for each in questions)
        assert 160 < sides["B"] < 240  # four standard deviations
    assert any("T" in each.results for each in questions)
    answers = Counter(each.answer.id for each in questions)
    assert min(answers[choice.id] for choice in questions[0].choices) > 30
    for winner in ("Banker", "Player"):
        after = Counter(each.answer.id for each in questions if winner in str(each.prompt))
        assert max(after.values()) < 0.65 * after.total()


@pytest.mark.parametrize(
    ("typed", "amount"), [("2,50", "2.50"), ("2,5", "2.50"), ("1,000", "1000"), ("0,00", "0")]
)
def test_an_amount_may_have_a_decimal_comma(typed, amount):
    assert pose("markers", RULES, 1)[0].typed(typed) == Decimal(amount)


def test_the_commission_is_said_to_be_rounded_and_not_capped():
    assert "Commission is 5%, rounded up to the next " in str(pose("markers", RULES, 1)[0].prompt)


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
    assert out.count("Wrong. The answer is ") == 20 - out.count("Right.")
    assert ("not 'x'" in out, "only the last digit counts" in out) == (True, True)
    kept = json.loads((tmp_path / "p.json").read_text("utf-8"))["rule_sets"]["Standard"]
    assert sum(record[0] for record in kept.values()) == 20
    assert "Adding up 2 cards" in cli(*options, typed="progress\nquit\n").out
    (tmp_path / "p.json").write_text("{}")
    assert (cli(*options).status, (tmp_path / "p.json").read_text("utf-8")) == (2, "{}")


@pytest.mark.parametrize(
    ("bet", "pays"), [("three-card-nine-over-seven", [200]), ("majestic-match", [25, 2.5])]
)
def test_a_catalogue_bet_comes_up_as_a_win_with_its_suits_showing(bet, pays):
    rules = baccarat.load_rules(add=bet)
    for seed in range(12):
        (question,) = pose(f"pay:{bet}", rules, seed)
        hands = question.felt.player, question.felt.banker
        assert all(card.suit for hand in hands for _, card in hand.cards)
        assert question.answer / question.prompt.values["stake"] in pays
