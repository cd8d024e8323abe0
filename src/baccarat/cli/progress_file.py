"""The trainee's progress file."""

import json
from contextlib import suppress
from pathlib import Path

from baccarat.common.errors import MalformedInputError
from baccarat.common.files import read_text, write_whole
from baccarat.common.sentences import say
from baccarat.training.progress import CellScore, Progress, TimedTest, with_test
from baccarat.views.progress import restore_progress, saved_progress_json

_LARGEST_FILE = 8 * 1024 * 1024


class ProgressFile:
    """One rule set's part of it. It is read at every use, since another terminal may share it."""

    def __init__(self, path: Path, rules: str) -> None:
        self._path = path
        self._rules = rules

    def progress(self) -> Progress:
        return self._read()[0].get(self._rules, {})

    def tests(self) -> list[TimedTest]:
        return [test for test in self._read()[1] if test.rules == self._rules]

    def keep_score(self, cell: str, score: CellScore) -> None:
        rule_sets, tests = self._read()
        rule_sets.setdefault(self._rules, {})[cell] = score
        self._write(rule_sets, tests)

    def add_test(self, test: TimedTest) -> None:
        rule_sets, tests = self._read()
        self._write(rule_sets, with_test(tests, test))

    def _read(self) -> tuple[dict[str, Progress], list[TimedTest]]:
        if not self._path.exists():
            return {}, []
        text = read_text(self._path, _LARGEST_FILE)
        with suppress(ValueError, RecursionError):
            if stored := restore_progress(json.loads(text)):
                return stored
        fault = say(
            "not-a-progress-file",
            "{path} is not a progress file that this version reads. Name another with {option}.",
        )
        raise MalformedInputError(fault.fill(path=self._path, option="--progress"))

    def _write(self, rule_sets: dict[str, Progress], tests: list[TimedTest]) -> None:
        write_whole(self._path, [json.dumps(saved_progress_json(rule_sets, tests))])
