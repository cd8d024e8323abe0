"""The drills at a prompt."""

import time
from contextlib import suppress
from datetime import datetime
from pathlib import Path
from random import Random

from platformdirs import user_data_path

from baccarat.app.drills import mark, pose_next
from baccarat.cli.answers import answer_hint, how_to_answer, read_answer
from baccarat.cli.output import has_unicode
from baccarat.cli.progress_file import ProgressFile
from baccarat.cli.progress_text import progress_report, trend_report
from baccarat.cli.wording import columns, hand_row, help_rows
from baccarat.cli.wrapping import print_wrapped, text_width
from baccarat.common.errors import MalformedInputError
from baccarat.common.sentences import Sentence, known_name, say
from baccarat.common.typed import half_width
from baccarat.common.words import series
from baccarat.game.coup import SIDES
from baccarat.game.labels import label_of
from baccarat.game.rules import RuleSet
from baccarat.library.playing import build_roads
from baccarat.roads.terminal import draw_road, plain
from baccarat.training.drills import choose_cell, rounds_in_a_test
from baccarat.training.progress import CellScore, TimedTest
from baccarat.training.questions import Answer, Question

_Mark = tuple[bool, float]
"""Whether an answer was right, and the seconds that it took."""
_HOW_TO_GIVE_AMOUNTS = say("help-amounts", "Type an amount like 95 or 23.75.")
_HELP = (
    ("progress", say("help-progress", "how often you are right, and how fast")),
    ("quit, q", say("help-stop", "stop; your answers so far are kept")),
)


def run(rules: RuleSet, drill: str, test: bool, seed: int | None, path: Path | None) -> None:
    if path is None:
        path = user_data_path("baccarat", ensure_exists=True) / "training.json"
    file, rng, marks = ProgressFile(path, rules.name), Random(seed), list[_Mark]()
    choose_cell(drill, rules, file.progress(), Random())  # refuse bad input before any greeting
    greeting = say("drills-greeting", "{rules} rules. Type {commands} at any time.")
    commands = series(("help", "progress", "quit"), "or")
    print_wrapped(greeting.fill(rules=known_name(rules.name), commands=commands), how_to_answer())
    rounds_left = rounds_in_a_test(drill)
    with suppress(EOFError, KeyboardInterrupt):
        while not test or rounds_left:
            questions = pose_next(rules, drill, {} if test else file.progress(), rng).questions
            for question in questions:
                marks.append(_put(question, file, rules))
            rounds_left -= 1
            if questions[0].layout:
                settled = say("all-bets-settled", "The layout is settled.")
                print_wrapped("", settled.then(_summary(marks[-len(questions) :])))
    if marks:
        print_wrapped("", _summary(marks))
    if test and not rounds_left:
        now = datetime.now().astimezone()
        file.add_test(TimedTest(rules.name, drill, now, len(marks), *_totals(marks)))
        print(*trend_report([each for each in file.tests() if each.drill == drill]), sep="\n")
    elif test and marks:
        unfinished = say(
            "test-unfinished",
            "The test was not finished, so it has no score. Your answers count in your progress.",
        )
        print_wrapped(unfinished)


def _totals(marks: list[_Mark]) -> tuple[int, float]:
    return sum(right for right, _ in marks), sum(seconds for _, seconds in marks)


def _summary(marks: list[_Mark]) -> Sentence:
    right, seconds = _totals(marks)
    summary = say("drill-summary", "{right} of {asked} right in {seconds} s: {each} s each.")
    each = f"{seconds / len(marks):.1f}"
    return summary.fill(right=right, asked=len(marks), seconds=round(seconds), each=each)


def _put(question: Question, file: ProgressFile, rules: RuleSet) -> _Mark:
    _show(question)
    answer, seconds = _ask(question, file, rules)
    right, score = mark(question, answer, seconds, file.progress().get(question.cell, CellScore()))
    file.keep_score(question.cell, score)
    if right:
        # Translators: the answer was correct.
        print(say("marked-right", "Right."))
    elif question.collects:
        wrong = say("marked-wrong-bets", "Wrong. Bets to collect: {answer}.")
        print_wrapped(wrong.fill(answer=question.answer), *question.explain(answer))
    else:
        wrong = say("marked-wrong", "Wrong. The answer is {answer}.", answer=question.answer)
        print_wrapped(wrong.then(question.explanation))
    return right, seconds


def _show(question: Question) -> None:
    print()
    for side in SIDES if question.felt else ():
        if cards := getattr(question.felt, side).cards:
            print(hand_row(side, (card for _, card in cards), None, has_unicode()))
    if question.results:
        width = min(text_width(), 70)
        rows = draw_road(build_roads(question.results), "big_road", width, has_unicode())
        print(*map(plain, rows), sep="\n")
    if question.collects:
        seat = say("at-seat", "Seat {seat}")
        bets = [
            [laid.letter, seat.fill(seat=laid.seat), label_of(laid.bet), f"{laid.stake:,}"]
            for laid in question.layout
        ]
        print(*(f"  {row}" for row in columns(bets, left=3)), sep="\n")
    print_wrapped(question.prompt)


def _ask(question: Question, file: ProgressFile, rules: RuleSet) -> tuple[Answer, float]:
    seconds = 0.0
    while True:
        started = time.monotonic()
        typed = half_width(input(f"{answer_hint(question)}> ")).strip().lower()
        seconds += time.monotonic() - started
        if typed in ("q", "quit", "exit"):
            raise EOFError
        if typed in ("help", "?"):
            print_wrapped(how_to_answer(), _HOW_TO_GIVE_AMOUNTS)
            print(*help_rows(_HELP, text_width()), sep="\n")
            _show(question)
        elif typed == "progress":
            print(*progress_report(file.progress(), rules), *trend_report(file.tests()), sep="\n")
            _show(question)  # which has scrolled away
        elif typed:  # a second Enter is no answer, and no fault
            try:
                return read_answer(question, typed), seconds
            except MalformedInputError as error:
                print_wrapped(error)
