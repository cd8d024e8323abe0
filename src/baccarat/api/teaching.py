"""The drills' requests. The browser keeps a trainee's progress."""

from random import Random
from typing import Annotated

from pydantic import BaseModel, Field

from baccarat.app import drills
from baccarat.app.menu import Menu
from baccarat.views.drills import MarkedAnswerJson, PosedJson, marked_answer_json, posed_json
from baccarat.views.progress import restore_score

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


def pose(asking: Asking, menu: Menu) -> PosedJson:
    progress = {cell: restore_score(score) for cell, score in asking.progress.items()}
    return posed_json(*drills.pose_next(menu.find(asking.rules), asking.drill, progress, Random()))


def mark(given: Answer, menu: Menu) -> MarkedAnswerJson:
    question = drills.question_posed(menu.find(given.rules), given.cell, given.seed, given.step)
    answer = question.chosen(given.choice) if given.choice else question.typed(given.answer)
    marked = drills.mark(question, answer, given.seconds, restore_score(given.record))
    return marked_answer_json(question, *marked)
