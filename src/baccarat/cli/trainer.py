"""The drills at a prompt."""

import time
from contextlib import suppress
from datetime import datetime
from pathlib import Path
from random import Random
from textwrap import fill

from platformdirs import user_data_path

from baccarat.app.drills import mark, pose_next
from baccarat.cli.output import has_unicode
from baccarat.cli.progress_file import ProgressFile
from baccarat.cli.progress_text import progress_report, trend_report
from baccarat.cli.wording import columns
from baccarat.common.errors import MalformedInputError
from baccarat.game.cards import card_face
from baccarat.game.coup import SIDES
from baccarat.game.rules import RuleSet
from baccarat.library.playing import build_roads
from baccarat.roads.terminal import draw_road, plain
from baccarat.training.drills import choose_cell, rounds_in_a_test
from baccarat.training.progress import CellScore, TimedTest
from baccarat.training.questions import Answer, Question

_Mark = tuple[bool, float]
"""Whether an answer was right, and the seconds that it took."""


def run(rules: RuleSet, drill: str, test: bool, seed: int | None, path: Path | None) -> None:
    if path is None:
        path = user_data_path("baccarat", ensure_exists=True) / "training.json"
    file, rng, marks = ProgressFile(path, rules.name), Random(seed), list[_Mark]()
    choose_cell(drill, rules, file.progress(), Random())  # refuse bad input before any greeting
    print(f"{rules.name} rules. First letters will do. Type progress or quit at any time.")
    rounds_left = rounds_in_a_test(drill)
    with suppress(EOFError, KeyboardInterrupt):
        while not test or rounds_left:
            questions = pose_next(rules, drill, {} if test else file.progress(), rng).questions
            for question in questions:
                marks.append(_put(question, file))
            rounds_left -= 1
            if questions[0].layout:
                print(f"\nThe layout is settled. {_summary(marks[-len(questions) :])}")
    if marks:
        print(f"\n{_summary(marks)}")
    if test and not rounds_left:
        now = datetime.now().astimezone()
        file.add_test(TimedTest(rules.name, drill, now, len(marks), *_totals(marks)))
        print(*trend_report([each for each in file.tests() if each.drill == drill]), sep="\n")
    elif test and marks:
        print("The test was not finished, so only its answers are kept.")


def _totals(marks: list[_Mark]) -> tuple[int, float]:
    return sum(right for right, _ in marks), sum(seconds for _, seconds in marks)


def _summary(marks: list[_Mark]) -> str:
    right, seconds = _totals(marks)
    return f"{right} of {len(marks)} right in {seconds:.0f} s: {seconds / len(marks):.1f} s each."


def _put(question: Question, file: ProgressFile) -> _Mark:
    _show(question)
    answer, seconds = _ask(question, file)
    right, score = mark(question, answer, seconds, file.progress().get(question.cell, CellScore()))
    file.keep_score(question.cell, score)
    if right:
        print("Right.")
    elif question.collects:
        print(f"No. Bets to collect: {question.answer}.")
        print(*(fill(str(why), 79) for why in question.explain(answer)), sep="\n")
    else:
        print(fill(f"Wrong. The answer is {question.answer}. {question.explanation}", 79))
    return right, seconds


def _show(question: Question) -> None:
    print()
    for side in SIDES if question.felt else ():
        if cards := getattr(question.felt, side).cards:
            print(
                f"{side.title()}  {' '.join(card_face(card, has_unicode()) for _, card in cards)}"
            )
    if question.results:
        rows = draw_road(build_roads(question.results), "big_road", 70, has_unicode())
        print(*map(plain, rows), sep="\n")
    if question.collects:
        bets = [[b.letter, f"Seat {b.seat}", b.bet.label, f"{b.stake:,}"] for b in question.layout]
        print(*(f"  {row}" for row in columns(bets, left=3)), sep="\n")
    print(fill(str(question.prompt), 79))


def _hint(question: Question) -> str:
    if question.collects:
        return "Their letters, or none"
    if not question.choices:
        return "Amount"
    return "/".join(map(str, question.choices)) if len(question.choices) < 10 else "0-9"


def _ask(question: Question, file: ProgressFile) -> tuple[Answer, float]:
    seconds = 0.0
    while True:
        started = time.monotonic()
        typed = input(f"{_hint(question)}> ").strip().lower()
        seconds += time.monotonic() - started
        if typed in ("q", "quit", "exit"):
            raise EOFError
        if typed == "progress":
            print(*progress_report(file.progress()), *trend_report(file.tests()), sep="\n")
        elif typed:  # a second Enter is no answer, and no fault
            try:
                return question.typed(typed), seconds
            except MalformedInputError as error:
                print(error)
