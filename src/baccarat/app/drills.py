"""Posing and marking drills. The front end keeps the trainee's progress."""

from random import Random
from typing import NamedTuple

from baccarat.common.errors import MalformedInputError
from baccarat.common.sentences import say, say_count
from baccarat.game.rules import RuleSet
from baccarat.training import drills
from baccarat.training.progress import CellScore, Progress
from baccarat.training.questions import Answer, Question
from baccarat.views.drills import DrillsJson, drills_json


class Posed(NamedTuple):
    cell: str
    seed: int
    questions: list[Question]
    """One, or the steps of a whole coup."""


def drills_on_offer(rules: RuleSet) -> DrillsJson:
    offered = (name for name in drills.DRILLS if drills.cells_of(name, rules))
    return drills_json(offered, rules.tableau)


def pose_next(rules: RuleSet, drill: str, progress: Progress, rng: Random) -> Posed:
    return pose_again(rules, drills.choose_cell(drill, rules, progress, rng), rng.getrandbits(32))


def pose_again(rules: RuleSet, cell: str, seed: int) -> Posed:
    return Posed(cell, seed, drills.pose(cell, rules, seed))


def question_posed(
    rules: RuleSet, cell: str, seed: int, step: int, checksum: int | None
) -> Question:
    """The very question again, for a front end that keeps only its cell and seed."""
    questions = drills.pose(cell, rules, seed)
    if step >= len(questions):
        raise MalformedInputError(
            say_count(
                "no-such-step",
                "This question has {count} step, counted from 0.",
                "This question has {count} steps, counted from 0.",
                count=len(questions),
            )
        )
    if checksum not in (None, questions[step].checksum):
        raise MalformedInputError(
            say(
                "question-changed",
                "The rules or the drills have changed since this question was asked, "
                "so it cannot be marked.",
            )
        )
    return questions[step]


def mark(
    question: Question, given: Answer, seconds: float, score: CellScore
) -> tuple[bool, CellScore]:
    """Whether the answer is right, and its cell's score from now on."""
    right = question.is_right(given)
    return right, score.after(right, seconds)
