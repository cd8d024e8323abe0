"""The drills at a prompt, and the trainee's progress file."""

import json
import time
from contextlib import suppress
from pathlib import Path
from random import Random
from textwrap import fill

from platformdirs import user_data_path

from baccarat.app.drills import mark, pose_next
from baccarat.cli.output import has_unicode
from baccarat.cli.wording import columns
from baccarat.common.errors import MalformedInputError
from baccarat.common.files import read_text, write_whole
from baccarat.game.cards import card_face
from baccarat.game.coup import SIDES
from baccarat.game.rules import RuleSet
from baccarat.game.tableau import NATURAL
from baccarat.library.playing import build_roads
from baccarat.roads.terminal import draw_road, plain
from baccarat.training.cards import THIRDS
from baccarat.training.drills import TEST_QUESTIONS, choose_cell
from baccarat.training.progress import CellScore, Progress
from baccarat.training.questions import Answer, Question
from baccarat.views.progress import restore_progress, saved_progress_json

_LARGEST_FILE = 1024 * 1024


def run(rules: RuleSet, drill: str, test: bool, seed: int | None, path: Path | None) -> None:
    if path is None:
        path = user_data_path("baccarat", ensure_exists=True) / "training.json"
    stored, rng, marks = _load(path), Random(seed), list[tuple[bool, float]]()
    progress = stored.setdefault(rules.name, {})
    choose_cell(drill, rules, {}, Random())  # refuse a bad drill before any greeting
    print(f"{rules.name} rules. First letters will do. Type progress or quit at any time.")
    with suppress(EOFError, KeyboardInterrupt):
        while not test or len(marks) < TEST_QUESTIONS:
            for question in pose_next(rules, drill, {} if test else progress, rng).questions:
                answer, seconds = _ask(question, progress)
                score = progress.get(question.cell, CellScore())
                right, progress[question.cell] = mark(question, answer, seconds, score)
                marks.append((right, seconds))
                write_whole(path, [json.dumps(saved_progress_json(stored))])
                correction = fill(f"No: {question.answer}. {question.explanation}", 79)
                print("Right." if right else correction)
    if marks:
        rights, seconds = (sum(column) for column in zip(*marks, strict=True))
        pace = f"{seconds / len(marks):.1f} s each"
        print(f"\n{rights} of {len(marks)} right in {seconds:.0f} s: {pace}.")


def _load(path: Path) -> dict[str, Progress]:
    if not path.exists():
        return {}
    text = read_text(path, _LARGEST_FILE)
    with suppress(ValueError, RecursionError):
        if (stored := restore_progress(json.loads(text))) is not None:
            return stored
    raise MalformedInputError(
        f"{path} is not a progress file that this version reads. Name another with --progress."
    )


def _ask(question: Question, progress: Progress) -> tuple[Answer, float]:
    print()
    for side in SIDES if question.felt else ():
        if cards := getattr(question.felt, side).cards:
            print(
                f"{side.title()}  {' '.join(card_face(card, has_unicode()) for _, card in cards)}"
            )
    if question.results:
        rows = draw_road(build_roads(question.results), "big_road", 45, has_unicode())
        print(*map(plain, rows), sep="\n")
    print(fill(str(question.prompt), 79))
    hint, started = (
        "/".join(map(str, question.choices)) if len(question.choices) < 10 else "0-9",
        time.monotonic(),
    )
    while (typed := input(f"{hint or 'Amount'}> ").strip().lower()) not in ("q", "quit", "exit"):
        if typed == "progress":
            print(*_report(progress), sep="\n")
            started = time.monotonic()
            continue
        try:
            return question.typed(typed), time.monotonic() - started
        except MalformedInputError as error:
            print(error)
    raise EOFError


def _report(progress: Progress) -> list[str]:
    def grid(title: str, seconds: bool) -> list[str]:
        def figure(record: CellScore | None) -> str:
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
