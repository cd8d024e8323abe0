"""The lesson's and the drills' routes."""

from asyncio import to_thread

from fastapi import APIRouter

from baccarat.api import teaching
from baccarat.app import drills
from baccarat.app.lesson import give_lesson
from baccarat.views.drills import DrillsJson, MarkedAnswerJson, PosedJson
from baccarat.views.lesson import CoupChancesJson, LessonJson, LessonRoadsJson
from baccarat.web.context import TheHouse

router = APIRouter(prefix="/api", tags=["learning"])


@router.get("/lesson")
async def the_lesson(house: TheHouse, rules: str = "standard") -> LessonJson:
    """The figures and examples of /learn."""
    return await to_thread(give_lesson, house.menu.find(rules))


@router.post("/lesson/roads")
async def the_lessons_roads(so_far: teaching.ResultsSoFar) -> LessonRoadsJson:
    """The roads of some results, and why the latest was marked as it was."""
    return await to_thread(teaching.roads, so_far)


@router.post("/lesson/chances")
async def the_lessons_chances(so_far: teaching.CardsSoFar, house: TheHouse) -> CoupChancesJson:
    """The chances of Player, Banker and Tie after each of a coup's cards."""
    return await house.odds_workers.call(teaching.chances, so_far, house.menu)


@router.get("/drills")
async def the_drills(house: TheHouse, rules: str = "standard") -> DrillsJson:
    """The drills that these rules allow, and their tableau."""
    return await to_thread(drills.drills_on_offer, house.menu.find(rules))


@router.post("/drills/pose")
async def pose(asking: teaching.Asking, house: TheHouse) -> PosedJson:
    """A question, or the steps of a whole coup."""
    return await to_thread(teaching.pose, asking, house.menu)


@router.post("/drills/mark")
async def mark(given: teaching.Answer, house: TheHouse) -> MarkedAnswerJson:
    """Whether an answer is right, why, and that cell's new record."""
    return await to_thread(teaching.mark, given, house.menu)
