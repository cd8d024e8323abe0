"""Drills: what is offered, what is asked and how it was marked."""

from collections.abc import Iterable

from typing_extensions import TypedDict

from baccarat.common.sentences import Sentence
from baccarat.game.labels import label_of
from baccarat.game.tableau import NATURAL, Tableau
from baccarat.roads.layout import lay_out
from baccarat.training.cards import tableau_rows
from baccarat.training.drills import DRILLS, TEST_QUESTIONS, rounds_in_a_test
from baccarat.training.layout import LaidBet, Stage
from baccarat.training.progress import TESTS_KEPT, CellScore
from baccarat.training.questions import Answer, Question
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
    test_rounds: dict[str, int]
    """How many times a timed test of each drill is posed: a question, or a coup in steps."""
    tests_kept: int
    tableau: TableauJson


class LaidBetJson(TypedDict):
    letter: str
    seat: int
    bet: str
    label: str
    stake: str
    stage: Stage


class QuestionJson(TypedDict):
    cell: str
    prompt: str
    choices: list[str]
    options: list[SentenceJson]
    """The same choices, with the ids to answer by."""
    felt: FeltJson | None
    big_road: list[CircleJson]
    layout: list[LaidBetJson]
    checksum: int
    collects: bool
    """Whether the answer is the letters of the layout's losing bets, or `none`."""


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
    """A line to a paragraph."""
    mistaken: list[str]
    """The letters of the bets that were wrongly collected, or wrongly left."""
    record: ScoreJson


def tableau_json(tableau: Tableau) -> TableauJson:
    player = [tableau.player_draws(total) for total in range(NATURAL)]
    return {"player": player, "banker": tableau_rows(tableau)}


def drills_json(offered: Iterable[str], tableau: Tableau) -> DrillsJson:
    titles = {name: str(DRILLS[name]) for name in offered}
    return {
        "drills": titles,
        "test_questions": TEST_QUESTIONS,
        "test_rounds": {name: rounds_in_a_test(name) for name in titles},
        "tests_kept": TESTS_KEPT,
        "tableau": tableau_json(tableau),
    }


def posed_json(cell: str, seed: int, questions: Iterable[Question]) -> PosedJson:
    return {"cell": cell, "seed": seed, "steps": list(map(_question, questions))}


def marked_answer_json(
    question: Question, given: Answer, right: bool, score: CellScore
) -> MarkedAnswerJson:
    return {
        "right": right,
        "answer": str(question.answer),
        "choice": question.answer.id if isinstance(question.answer, Sentence) else None,
        "why": "\n".join(map(str, question.explain(given))),
        "mistaken": [laid.letter for laid in question.mistaken(given)],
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
        "layout": list(map(_laid_bet, question.layout)),
        "checksum": question.checksum,
        "collects": question.collects,
    }


def _laid_bet(laid: LaidBet) -> LaidBetJson:
    return {
        "letter": laid.letter,
        "seat": laid.seat,
        "bet": laid.bet.name,
        "label": label_of(laid.bet),
        "stake": str(laid.stake),
        "stage": laid.stage,
    }
