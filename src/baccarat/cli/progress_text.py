"""A trainee's progress and timed tests, as text."""

from baccarat.cli.wording import columns
from baccarat.game.tableau import NATURAL
from baccarat.training.cards import THIRDS
from baccarat.training.progress import CellScore, Progress, TimedTest

_TESTS_SHOWN = 10
_TESTS_COMPARED = 5


def progress_report(progress: Progress) -> list[str]:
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


def trend_report(tests: list[TimedTest]) -> list[str]:
    """For each drill, its latest tests, and the last one beside those before it."""
    lines = []
    for drill in dict.fromkeys(test.drill for test in tests):
        alike = [test for test in tests if test.drill == drill]
        rows = [
            [f"{t.when:%Y-%m-%d %H:%M}", f"{t.right} of {t.asked}", f"{t.seconds / t.asked:.1f} s"]
            for t in alike[-_TESTS_SHOWN:]
        ]
        lines += ["", *columns([[f"Timed tests: {drill}", "Right", "Each"], *rows])]
        if before := alike[-1 - _TESTS_COMPARED : -1]:
            many = len(before) if before[1:] else "one"
            lines.append(f"Latest: {_mean(alike[-1:])}. The {many} before: {_mean(before)}.")
    return lines


def _mean(tests: list[TimedTest]) -> str:
    asked = sum(test.asked for test in tests)
    right, seconds = sum(test.right for test in tests), sum(test.seconds for test in tests)
    return f"{right / asked:.0%} right, {seconds / asked:.1f} s each"
