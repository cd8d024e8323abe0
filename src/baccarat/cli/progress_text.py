"""A trainee's progress and timed tests, as text."""

from collections.abc import Callable
from datetime import datetime

from baccarat.cli.wording import columns
from baccarat.cli.wrapping import text_width, wrap
from baccarat.common.languages import ENGLISH, spoken
from baccarat.common.sentences import Sentence, say, say_count
from baccarat.game.document import catalogue
from baccarat.game.labels import label_of
from baccarat.game.rules import RuleSet
from baccarat.game.tableau import NATURAL
from baccarat.roads.layout import TITLES
from baccarat.training.cards import STOOD, THIRDS
from baccarat.training.drills import DRILLS
from baccarat.training.progress import CellScore, Progress, TimedTest

_TESTS_SHOWN = 10
_TESTS_COMPARED = 5
# Translators: column headings: how many answers were right, and the time that each took.
_RIGHT, _EACH = say("column-right", "Right"), say("column-time-each", "Time each")
_SKILLS = {
    "collect": say("practised-collect", "Collecting losing bets"),
    "markers": DRILLS["markers"],
    "natural": say("practised-natural", "Spotting a natural"),
    "order": say("practised-order", "Dealing order"),
    "winner": say("practised-winner", "Calling the winner"),
    "player": say("practised-player", "Player's draw on a total of {number}"),
    "total": say("practised-total", "Adding up {number} cards"),
}


def progress_report(progress: Progress, rules: RuleSet) -> list[str]:
    asked = {cell: score for cell, score in sorted(progress.items()) if score.asked}
    if not asked:
        return [str(say("nothing-answered", "Nothing has been answered yet."))]
    others = [
        [_skill(cell, rules), *_figures(score.asked - score.wrong, score.asked, score.seconds)]
        for cell, score in asked.items()
        if not cell.startswith("banker:")
    ]
    rows = _banker_grids(asked) if len(others) < len(asked) else []
    return rows + (["", *columns([["", _RIGHT, _EACH], *others])] if others else [])


def trend_report(tests: list[TimedTest]) -> list[str]:
    """For each drill, its latest tests, and the last one beside those before it."""
    lines = []
    for drill in dict.fromkeys(test.drill for test in tests):
        alike = [test for test in tests if test.drill == drill]
        rows = [
            [_when(test.when), *_figures(test.right, test.asked, test.seconds)]
            for test in alike[-_TESTS_SHOWN:]
        ]
        name = drill if spoken() == ENGLISH else DRILLS.get(drill, drill)
        title = say("timed-tests", "Timed tests: {drill}", drill=name)
        lines += ["", *columns([[title, _RIGHT, _EACH], *rows])]
        if before := alike[-1 - _TESTS_COMPARED : -1]:
            compared = say_count(
                "tests-compared",
                "Latest: {latest}. The one before: {before}.",
                "Latest: {latest}. The {count} before: {before}.",
                count=len(before),
            ).fill(latest=_mean(alike[-1:]), before=_mean(before))
            lines += wrap(str(compared), text_width())
    return lines


def _banker_grids(progress: Progress) -> list[str]:
    # Translators: a narrow column, for when Player took no third card.
    stood = say("column-stood", "stood")

    def grid(title: Sentence, figure: Callable[[CellScore], str]) -> list[str]:
        rows: list[list[object]] = [[title, *(stood if t == STOOD else t for t in THIRDS)]]
        for total in range(NATURAL):
            scores = (progress.get(f"banker:{total}:{third}") for third in THIRDS)
            name = say("banker-on-total", "Banker {total}", total=total)
            rows.append([name, *(figure(score) if score else "." for score in scores)])
        return ["", *columns(rows)]

    about = say("banker-grid-about", "Banker's draw, by Banker's total and Player's third card:")
    return [
        *wrap(str(about), text_width()),
        *grid(say("percent-right", "% right"), lambda s: str(100 - 100 * s.wrong // s.asked)),
        *grid(say("seconds-taken", "Seconds"), lambda s: f"{s.seconds / s.asked:.1f}"),
    ]


def _skill(cell: str, rules: RuleSet) -> object:
    kind, _, detail = cell.partition(":")
    if kind == "road":
        return TITLES.get(detail, cell)
    if kind == "pay":
        labels = (label_of(bet) for bet in (*rules.bets, *catalogue()) if bet.name == detail)
        return say("practised-pay", "Paying {bet}", bet=next(labels, detail))
    return _SKILLS[kind].fill(number=detail) if kind in _SKILLS else cell


def _figures(right: int, asked: int, seconds: float) -> list[Sentence]:
    each = f"{seconds / asked:.1f}"
    return [
        say("so-many-right", "{right} of {asked}", right=right, asked=asked),
        say("in-seconds", "{seconds} s", seconds=each),
    ]


def _when(moment: datetime) -> str:
    if spoken() == ENGLISH:
        return f"{moment:%Y-%m-%d %H:%M}"
    from babel.dates import format_date

    return f"{format_date(moment, 'medium', spoken().replace('-', '_'))} {moment:%H:%M}"


def _mean(tests: list[TimedTest]) -> Sentence:
    asked = sum(test.asked for test in tests)
    right, seconds = sum(test.right for test in tests), sum(test.seconds for test in tests)
    mean = say("tests-mean", "{share} right, {seconds} s each")
    return mean.fill(share=f"{right / asked:.0%}", seconds=f"{seconds / asked:.1f}")
