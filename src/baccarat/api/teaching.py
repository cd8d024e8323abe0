"""The lesson's and the drills' requests. The browser keeps a trainee's progress."""

from random import Random
from typing import Annotated

from pydantic import BaseModel, Field

from baccarat.app import drills, lesson
from baccarat.app.menu import Menu
from baccarat.views.drills import MarkedAnswerJson, PosedJson, marked_answer_json, posed_json
from baccarat.views.lesson import CoupChancesJson, LessonRoadsJson
from baccarat.views.progress import restore_score

_Count = Annotated[int, Field(ge=0, le=10**9)]
_Score = tuple[_Count, _Count, Annotated[float, Field(ge=0, le=1e11)], _Count]


class ResultsSoFar(BaseModel):
    results: Annotated[str, Field(max_length=200, description="B, P or T for each coup.")] = ""


class CardsSoFar(BaseModel):
    rules: str = "standard"
    cards: Annotated[list[Annotated[str, Field(max_length=4)]], Field(max_length=60)] = []


class Asking(BaseModel):
    rules: str = "standard"
    drill: str = "mixed"
    progress: dict[str, _Score] = Field({}, description="Each cell's latest `record`.")
    cell: Annotated[
        str | None,
        Field(description="With `seed`, a question to have again, as in another language."),
    ] = None
    seed: int = 0


class Answer(BaseModel):
    rules: str = "standard"
    cell: str
    seed: int
    step: _Count = 0
    answer: Annotated[
        str, Field(max_length=40, description="An amount, letters, or a choice as typed.")
    ] = ""
    choice: Annotated[
        str | None, Field(max_length=40, description="An option's id. It overrides `answer`.")
    ] = None
    checksum: Annotated[
        int | None, Field(description="The step's own, for a question that was asked a while ago.")
    ] = None
    seconds: Annotated[float, Field(ge=0, le=1e9)] = 0
    record: _Score = (0, 0, 0, 0)


def roads(so_far: ResultsSoFar) -> LessonRoadsJson:
    return lesson.teach_roads(so_far.results)


def chances(so_far: CardsSoFar, menu: Menu) -> CoupChancesJson:
    return lesson.follow_chances(menu.find(so_far.rules), so_far.cards)


def pose(asking: Asking, menu: Menu) -> PosedJson:
    rules = menu.find(asking.rules)
    if asking.cell is not None:
        return posed_json(*drills.pose_again(rules, asking.cell, asking.seed))
    progress = {cell: restore_score(score) for cell, score in asking.progress.items()}
    return posed_json(*drills.pose_next(rules, asking.drill, progress, Random()))


def mark(given: Answer, menu: Menu) -> MarkedAnswerJson:
    rules = menu.find(given.rules)
    question = drills.question_posed(rules, given.cell, given.seed, given.step, given.checksum)
    answer = question.chosen(given.choice) if given.choice else question.typed(given.answer)
    marked = drills.mark(question, answer, given.seconds, restore_score(given.record))
    return marked_answer_json(question, answer, *marked)
