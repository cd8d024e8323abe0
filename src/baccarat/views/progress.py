"""A trainee's progress. This is a stored format, in `training.json` and in the browser."""

from collections.abc import Mapping
from typing import Literal

from typing_extensions import TypedDict

from baccarat.training.progress import CellScore, Progress

ScoreJson = tuple[int, int, float, int]
"""Times asked, times wrong, seconds in all, and right answers still owed."""


class SavedProgressJson(TypedDict):
    format: Literal[1]
    rule_sets: dict[str, dict[str, ScoreJson]]


def score_json(score: CellScore) -> ScoreJson:
    return score.asked, score.wrong, score.seconds, score.owed


def restore_score(saved: ScoreJson) -> CellScore:
    asked, wrong, seconds, owed = saved
    return CellScore(asked=int(asked), wrong=int(wrong), seconds=float(seconds), owed=int(owed))


def saved_progress_json(rule_sets: Mapping[str, Progress]) -> SavedProgressJson:
    return {
        "format": 1,
        "rule_sets": {
            name: {cell: score_json(score) for cell, score in progress.items()}
            for name, progress in rule_sets.items()
        },
    }


def restore_progress(saved: object) -> dict[str, Progress] | None:
    """By rule set; or None, for anything but this format. Pydantic would slow the drills' start."""
    match saved:
        case {"format": 1, "rule_sets": rule_sets}:
            try:
                return {
                    name: {cell: restore_score(score) for cell, score in cells.items()}
                    for name, cells in rule_sets.items()
                }
            except (AttributeError, TypeError, ValueError, OverflowError):
                return None
    return None
