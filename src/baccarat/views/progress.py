"""A trainee's progress. This is a stored format, in `training.json` and in the browser."""

from collections.abc import Iterable, Mapping
from datetime import datetime
from typing import Any, Literal

from typing_extensions import TypedDict

from baccarat.training.progress import CellScore, Progress, TimedTest

ScoreJson = tuple[int, int, float, int]
"""Times asked, times wrong, seconds in all, and right answers still owed."""


class TimedTestJson(TypedDict):
    rules: str
    drill: str
    when: str
    asked: int
    right: int
    seconds: float


class SavedProgressJson(TypedDict):
    format: Literal[1]
    rule_sets: dict[str, dict[str, ScoreJson]]
    tests: list[TimedTestJson]
    """Oldest first. The first release kept none, and has no such key."""


def score_json(score: CellScore) -> ScoreJson:
    return score.asked, score.wrong, score.seconds, score.owed


def restore_score(saved: ScoreJson) -> CellScore:
    asked, wrong, seconds, owed = saved
    return CellScore(asked=int(asked), wrong=int(wrong), seconds=float(seconds), owed=int(owed))


def saved_progress_json(
    rule_sets: Mapping[str, Progress], tests: Iterable[TimedTest]
) -> SavedProgressJson:
    return {
        "format": 1,
        "rule_sets": {
            name: {cell: score_json(score) for cell, score in progress.items()}
            for name, progress in rule_sets.items()
        },
        "tests": list(map(_test_json, tests)),
    }


def restore_progress(saved: Any) -> tuple[dict[str, Progress], list[TimedTest]] | None:
    """None, for anything but this format. Pydantic would slow the drills' start."""
    match saved:
        case {"format": 1, "rule_sets": rule_sets}:
            try:
                progress = {
                    name: {cell: restore_score(score) for cell, score in cells.items()}
                    for name, cells in rule_sets.items()
                }
                return progress, list(map(_restore_test, saved.get("tests", ())))
            except (AttributeError, KeyError, TypeError, ValueError, OverflowError):
                return None
    return None


def _test_json(test: TimedTest) -> TimedTestJson:
    return {
        "rules": test.rules,
        "drill": test.drill,
        "when": test.when.isoformat(timespec="seconds"),
        "asked": test.asked,
        "right": test.right,
        "seconds": round(test.seconds, 2),
    }


def _restore_test(saved: TimedTestJson) -> TimedTest:
    asked, right, when = int(saved["asked"]), int(saved["right"]), saved["when"]
    if asked < 1:
        raise ValueError("a test without a question")
    rules, drill, seconds = str(saved["rules"]), str(saved["drill"]), float(saved["seconds"])
    return TimedTest(rules, drill, datetime.fromisoformat(when), asked, right, seconds)
