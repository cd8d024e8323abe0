"""The lesson's and the drills' routes. The browser keeps a trainee's progress."""

from asyncio import to_thread
from random import Random
from typing import Annotated

from fastapi import APIRouter
from pydantic import BaseModel, Field

from baccarat.app import drills
from baccarat.app.lesson import give_lesson
from baccarat.views.drills import (
    DrillsJson,
    MarkedAnswerJson,
    PosedJson,
    marked_answer_json,
    posed_json,
)
from baccarat.views.lesson import LessonJson
from baccarat.views.progress import restore_score
from baccarat.web.context import TheHouse

router = APIRouter(prefix="/api", tags=["learning"])

_Count = Annotated[int, Field(ge=0, le=10**9)]
_Score = tuple[_Count, _Count, Annotated[float, Field(ge=0, le=1e11)], _Count]


class Asking(BaseModel):
    rules: str = "standard"
    drill: str = "mixed"
    progress: dict[str, _Score] = Field({}, description="Each cell's latest `record`.")


class Answer(BaseModel):
    rules: str = "standard"
    cell: str
    seed: int
    step: _Count = 0
    answer: Annotated[str, Field(max_length=40, description="An amount, or a choice as typed.")] = (
        ""
    )
    choice: Annotated[
        str | None, Field(max_length=40, description="An option's id. It overrides `answer`.")
    ] = None
    seconds: Annotated[float, Field(ge=0, le=1e9)] = 0
    record: _Score = (0, 0, 0, 0)


@router.get("/lesson")
async def the_lesson(house: TheHouse, rules: str = "standard") -> LessonJson:
    """The figures and examples of /learn."""
    return await to_thread(give_lesson, house.menu.find(rules))


@router.get("/drills")
async def the_drills(house: TheHouse, rules: str = "standard") -> DrillsJson:
    """The drills that these rules allow, and their tableau."""
    return await to_thread(drills.drills_on_offer, house.menu.find(rules))


@router.post("/drills/pose")
async def pose(asking: Asking, house: TheHouse) -> PosedJson:
    """A question, or the steps of a whole coup."""
    rules = house.menu.find(asking.rules)
    progress = {cell: restore_score(score) for cell, score in asking.progress.items()}
    return posed_json(*await to_thread(drills.pose_next, rules, asking.drill, progress, Random()))


@router.post("/drills/mark")
async def mark(given: Answer, house: TheHouse) -> MarkedAnswerJson:
    """Whether an answer is right, why, and that cell's new record."""
    rules = house.menu.find(given.rules)
    question = await to_thread(drills.question_posed, rules, given.cell, given.seed, given.step)
    answer = question.chosen(given.choice) if given.choice else question.typed(given.answer)
    marked = drills.mark(question, answer, given.seconds, restore_score(given.record))
    return marked_answer_json(question, *marked)
