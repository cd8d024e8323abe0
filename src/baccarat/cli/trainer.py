"""The drills at a prompt, and the trainee's progress file."""

import time
from contextlib import suppress
from pathlib import Path
from random import Random
from textwrap import fill
from typing import Literal

from platformdirs import user_data_path
from pydantic import BaseModel, ValidationError

from baccarat.cli.output import has_unicode
from baccarat.cli.wording import card_face, columns
from baccarat.game.errors import MalformedInputError
from baccarat.game.rules import RuleSet
from baccarat.game.tableau import NATURAL
from baccarat.game.text import read_text
from baccarat.library.playing import build_roads
from baccarat.records.writing import write_whole
from baccarat.roads.terminal import draw_road
from baccarat.table.felt import SIDES
from baccarat.training.cards import THIRDS
from baccarat.training.drills import TEST_QUESTIONS, Record, choose_cell, pose
from baccarat.training.questions import Question

_LARGEST_FILE = 1024 * 1024


class _Progress(BaseModel):
    format: Literal[1]
    rule_sets: dict[str, dict[str, Record]]


def run(rules: RuleSet, drill: str, test: bool, seed: int | None, path: Path | None) -> None:
    if path is None:
        path = user_data_path("baccarat", ensure_exists=True) / "training.json"
    stored, rng, marks = _load(path), Random(seed), list[tuple[bool, float]]()
    progress = stored.rule_sets.setdefault(rules.name, {})
    choose_cell(drill, rules, {}, Random())  # refuse a bad drill before any greeting
    print(f"{rules.name} rules. First letters will do. Type progress or quit at any time.")
    with suppress(EOFError, KeyboardInterrupt):
        while not test or len(marks) < TEST_QUESTIONS:
            cell = choose_cell(drill, rules, {} if test else progress, rng)
            for question in pose(cell, rules, rng.getrandbits(32)):
                right, seconds = _ask(question, progress)
                marks.append((right, seconds))
                progress[question.cell] = progress.get(question.cell, Record()).after(
                    right, seconds
                )
                write_whole(path, [stored.model_dump_json()])
                print(
                    "Right."
                    if right
                    else fill(f"No: {question.answer}. {question.explanation}", 79)
                )
    if marks:
        score, seconds = (sum(column) for column in zip(*marks, strict=True))
        pace = f"{seconds / len(marks):.1f} s each"
        print(f"\n{score} of {len(marks)} right in {seconds:.0f} s: {pace}.")


def _load(path: Path) -> _Progress:
    if not path.exists():
        return _Progress(format=1, rule_sets={})
    try:
        return _Progress.model_validate_json(read_text(path, _LARGEST_FILE))
    except ValidationError:
        raise MalformedInputError(
            f"{path} is not a progress file that this version reads. Name another with --progress."
        ) from None


def _ask(question: Question, progress: dict[str, Record]) -> tuple[bool, float]:
    print()
    for side in SIDES if question.felt else ():
        if cards := getattr(question.felt, side).cards:
            print(
                f"{side.title()}  {' '.join(card_face(card, has_unicode()) for _, card in cards)}"
            )
    if question.results:
        print(*draw_road(build_roads(question.results), "big_road", 45, has_unicode()), sep="\n")
    print(fill(question.prompt, 79))
    hint, started = (
        "/".join(question.choices) if len(question.choices) < 10 else "0-9",
        time.monotonic(),
    )
    while (typed := input(f"{hint or 'Amount'}> ").strip().lower()) not in ("q", "quit", "exit"):
        if typed == "progress":
            print(*_report(progress), sep="\n")
            started = time.monotonic()
            continue
        try:
            return question.is_right(typed), time.monotonic() - started
        except MalformedInputError as error:
            print(error)
    raise EOFError


def _report(progress: dict[str, Record]) -> list[str]:
    def grid(title: str, seconds: bool) -> list[str]:
        def figure(record: Record | None) -> str:
            if record is None or not record.asked:
                return "."
            return (
                f"{record.seconds / record.asked:.1f}"
                if seconds
                else f"{100 - 100 * record.wrong // record.asked}"
            )

        rows = [
            [
                f"Banker {total}",
                *(figure(progress.get(f"banker:{total}:{third}")) for third in THIRDS),
            ]
            for total in range(NATURAL)
        ]
        return columns([[title, *THIRDS], *rows])

    others = [
        [
            cell.removeprefix("road:").replace(":", " ").replace("_", " "),
            f"{r.asked - r.wrong} of {r.asked}",
            f"{r.seconds / r.asked:.1f} s",
        ]
        for cell, r in sorted(progress.items())
        if r.asked and not cell.startswith("banker:")
    ]
    if not any(cell.startswith("banker:") for cell in progress):
        return columns(others) or ["Nothing has been answered yet."]
    return [
        *grid("% right", seconds=False),
        "",
        *grid("Seconds", seconds=True),
        "",
        *columns(others),
    ]
