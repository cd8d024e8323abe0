"""Drills: what is offered, what is asked and how it was marked."""

from collections.abc import Iterable

from typing_extensions import TypedDict

from baccarat.common.sentences import Sentence
from baccarat.game.tableau import NATURAL, Tableau
from baccarat.roads.layout import lay_out
from baccarat.training.cards import tableau_rows
from baccarat.training.drills import DRILLS, TEST_QUESTIONS
from baccarat.training.progress import CellScore
from baccarat.training.questions import Question
from baccarat.views.coups import FeltJson, felt_json
from baccarat.views.progress import ScoreJson, score_json
from baccarat.views.roads import CircleJson, circle_json
from baccarat.views.sentences import SentenceJson, sentence_json


class TableauJson(TypedDict):
    """Whether each hand draws: by its total, and for Banker by Player's third card, none first."""

    player: list[bool]
    banker: list[list[bool]]


class DrillsJson(TypedDict):
    drills: dict[str, str]
    test_questions: int
    tableau: TableauJson


class QuestionJson(TypedDict):
    cell: str
    prompt: str
    choices: list[str]
    options: list[SentenceJson]
    """The same choices, with the ids to answer by."""
    felt: FeltJson | None
    big_road: list[CircleJson]


class PosedJson(TypedDict):
    cell: str
    seed: int
    steps: list[QuestionJson]


class MarkedAnswerJson(TypedDict):
    right: bool
    answer: str
    choice: str | None
    """The right choice's id, unless the answer is an amount."""
    why: str
    record: ScoreJson


def tableau_json(tableau: Tableau) -> TableauJson:
    player = [tableau.player_draws(total) for total in range(NATURAL)]
    return {"player": player, "banker": tableau_rows(tableau)}


def drills_json(offered: Iterable[str], tableau: Tableau) -> DrillsJson:
    return {
        "drills": {name: str(DRILLS[name]) for name in offered},
        "test_questions": TEST_QUESTIONS,
        "tableau": tableau_json(tableau),
    }


def posed_json(cell: str, seed: int, questions: Iterable[Question]) -> PosedJson:
    return {"cell": cell, "seed": seed, "steps": list(map(_question, questions))}


def marked_answer_json(question: Question, right: bool, score: CellScore) -> MarkedAnswerJson:
    return {
        "right": right,
        "answer": str(question.answer),
        "choice": question.answer.id if isinstance(question.answer, Sentence) else None,
        "why": str(question.explanation),
        "record": score_json(score),
    }


def _question(question: Question) -> QuestionJson:
    return {
        "cell": question.cell,
        "prompt": str(question.prompt),
        "choices": list(map(str, question.choices)),
        "options": list(map(sentence_json, question.choices)),
        "felt": felt_json(question.felt) if question.felt else None,
        "big_road": list(map(circle_json, lay_out(question.results).big_road)),
    }
