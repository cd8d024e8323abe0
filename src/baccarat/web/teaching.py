"""The lesson's and the drills' routes. The browser keeps a trainee's progress."""

import secrets
from random import Random
from typing import Annotated, Any

from fastapi import APIRouter
from pydantic import BaseModel, Field

from baccarat.game.errors import MalformedInputError
from baccarat.library.playing import build_roads
from baccarat.roads.document import roads_document
from baccarat.training import drills
from baccarat.training.lesson import lesson, tableau_view
from baccarat.web.context import TheHouse
from baccarat.web.tables.views import felt_view

router = APIRouter(prefix="/api", tags=["learning"])

_Count = Annotated[int, Field(ge=0, le=10**9)]
_Record = tuple[_Count, _Count, Annotated[float, Field(ge=0, le=1e11)], _Count]


class Asking(BaseModel):
    rules: str = "standard"
    drill: str = "mixed"
    progress: dict[str, _Record] = Field({}, description="Each cell's latest `record`.")


class Answer(BaseModel):
    rules: str = "standard"
    cell: str
    seed: int
    step: _Count = 0
    answer: Annotated[str, Field(max_length=40)]
    seconds: Annotated[float, Field(ge=0, le=1e9)] = 0
    record: _Record = (0, 0, 0, 0)


@router.get("/lesson")
def the_lesson(house: TheHouse, rules: str = "standard") -> dict[str, Any]:
    """The figures and examples of /learn."""
    return lesson(house.menu.find(rules))


@router.get("/drills")
def the_drills(house: TheHouse, rules: str = "standard") -> dict[str, Any]:
    """The drills that these rules allow, and their tableau."""
    found = house.menu.find(rules)
    offered = {name: label for name, label in drills.DRILLS.items() if drills.cells_of(name, found)}
    return {
        "drills": offered,
        "test_questions": drills.TEST_QUESTIONS,
        "tableau": tableau_view(found),
    }


@router.post("/drills/pose")
def pose(asking: Asking, house: TheHouse) -> dict[str, Any]:
    """A question, or the steps of a whole coup."""
    rules, seed = house.menu.find(asking.rules), secrets.randbits(32)
    progress = {cell: drills.Record(*record) for cell, record in asking.progress.items()}
    cell = drills.choose_cell(asking.drill, rules, progress, Random())
    steps = [
        {
            "cell": question.cell,
            "prompt": question.prompt,
            "choices": question.choices,
            "felt": question.felt and felt_view(question.felt),
            "big_road": roads_document(build_roads(question.results))["big_road"],
        }
        for question in drills.pose(cell, rules, seed)
    ]
    return {"cell": cell, "seed": seed, "steps": steps}


@router.post("/drills/mark")
def mark(given: Answer, house: TheHouse) -> dict[str, Any]:
    """Whether an answer is right, why, and that cell's new record."""
    questions = drills.pose(given.cell, house.menu.find(given.rules), given.seed)
    if given.step >= len(questions):
        raise MalformedInputError(f"This question has {len(questions)} steps, counted from 0.")
    question = questions[given.step]
    right = question.is_right(given.answer)
    record = drills.Record(*given.record).after(right, given.seconds)
    return {
        "right": right,
        "answer": question.answer,
        "why": question.explanation,
        "record": record,
    }
