"""What every source gives: rows of text, some of which are not coups."""

import re
from collections.abc import Callable, Collection, Iterable, Iterator
from itertools import islice, takewhile
from typing import Literal, NamedTuple, TypeVar

from baccarat.common.sentences import Sentence, say
from baccarat.game.coup import Winner
from baccarat.game.notation import WORDS
from baccarat.game.vocabulary import plain
from baccarat.records.reading import limits
from baccarat.records.reading.cells import SUMS, spreadsheet_fault
from baccarat.records.reading.chunks import Chunk
from baccarat.records.reading.headings import shoe_heading

T = TypeVar("T")
Kind = Literal["shoe", "passed", "broken", "blank"]
Row = tuple[int, list[str]]
"""A row's number in the file, and its cells."""

WHOLE_SHOE = 21
"""This many results in one line or cell are a shoe. People wrap a shoe at up to twenty."""
AT_HEADINGS = say("shoe-at-heading", "Each shoe heading starts a new shoe.")
AT_BLANKS = say("shoe-at-blank", "Each blank line starts a new shoe.")
SNAPSHOTS = say(
    "snapshots",
    "This repeats the same shoe after every coup. Keep only the last and longest copy.",
)
# Translators: This and the other "a …" fragments fill {what} in "Skipped {what}: line 3."
TITLE = say("a-title", "a title")
COMMENT = say("a-comment", "a comment")
TALLY = say("a-tally", "a row of counts or sums")

_RULE = re.compile(r"[\s:=+|-]*")
_RESULTS = re.compile(r"[bpt]{3}|\b[bpt]\b")
_SUM = re.compile(rf"\W*+(?:{'|'.join(SUMS)})(?![^\W\d])")
_SIDE = rf"({'|'.join(WORDS)})s?(?: wins?| pairs?)?"
_FIGURE = r"(\d++)[\d.,]*+%?(?: \(?[\d.,]++%\)?)?"
_COUNT = re.compile(rf"{_SIDE}(?: ?[:=] ?| ){_FIGURE}")
_COUNTS = re.compile(
    rf"(?=.*\d\d|(?:[^:=]*+[:=]){{3}})(?:{_SIDE} ?[:=]? ?{_FIGURE}[ ,;|/]*+){{2,5}}"
)


class Aside(list[str]):
    """A row without cells: a shoe's mark, one that is passed over, or one that cannot be read."""

    def __init__(self, kind: Kind, why: Sentence, name: str = "", remark: bool = False) -> None:
        self.kind, self.why, self.name, self.remark = kind, why, name, remark


class Listing(NamedTuple):
    headings: list[str]
    """Empty if there are none."""
    sample: list[list[str]]
    rows: Iterable[Row]
    bulk: Callable[[Collection[int]], Chunk | None] = lambda columns: None
    """Takes many of the next rows at once, where it can. Only these columns will be asked for."""


def sampled(items: Iterator[T], size: Callable[[T], int]) -> list[T]:
    """The first ones, then a short run from each of some widening stretches, and the very last.

    The fullest run is taken, since a column may be filled in only for a while.
    """
    sample, step, last = list(islice(items, limits.SAMPLE)), 1, list[T]()
    runs = iter(lambda: list(islice(items, 20)), [])
    while stretch := [*islice(runs, step)]:
        fullest = max(stretch, key=lambda run: sum(map(size, run)))
        sample += fullest
        step, last = min(step + step // 4 + 1, 500), [] if fullest is stretch[-1] else stretch[-1]
    return sample + last


def joined(cells: list[str]) -> str:
    return " ".join(filter(None, map(str.strip, cells)))


def is_blank(text: str) -> bool:
    return bool(_RULE.fullmatch(text))


def is_sum(text: str) -> bool:
    return bool(_SUM.match(plain(text)))


def aside_of(cells: list[str], tallies: bool = True) -> Aside | None:
    """What a row is, if it is only something like "Shoe 2", "# a comment" or "Total, 80".

    `tallies` are such as "Banker, 38", which in a table may also be a coup and its stake.
    """
    if isinstance(cells, Aside):
        return cells
    text = joined(cells[: limits.COLUMNS])[:1000]
    alone = sum(map(bool, cells)) == 1
    if heading := shoe_heading(text):
        name, rest = heading
        if not rest:
            return Aside("shoe", AT_HEADINGS, name)
        if alone and not _RESULTS.search(rest) and (name or text.endswith(":")):
            return Aside("shoe", AT_HEADINGS, name, remark=True) if name else Aside("passed", TITLE)
    if re.match(r"#(?![0-9])|//|```|~~~", text) and not spreadsheet_fault(text.split()[0]):
        return Aside("passed", COMMENT)
    return (
        Aside("passed", TALLY) if is_sum(text) or ((tallies or alone) and _is_tally(text)) else None
    )


def _is_tally(text: str) -> bool:
    """Not "Banker 7", which may be a coup and its total."""
    if count := _count_in(text):
        return count[0] == "tie" or count[1] > 9 or bool({":", "="} & set(plain(text)))
    return bool(_COUNTS.fullmatch(" ".join(plain(text).split())))


def _count_in(text: str) -> tuple[Winner, int] | None:
    count = _COUNT.fullmatch(" ".join(plain(text[:100]).split()))
    return count and (WORDS[count[1]], int(count[2]))


def is_tally_block(row: Callable[[int], list[str]], start: int, rows: int) -> bool:
    """Three rows that count Banker, Player and Tie, unless they go on from coups and stakes."""
    texts = (joined(row(n)) for n in range(start, start + 3))
    counts = dict(filter(None, takewhile(bool, map(_count_in, texts))))
    if len(counts) < 3 or counts["tie"] >= min(counts["banker"], counts["player"]):
        return False
    summed = start + 3 < rows and is_sum(joined(row(start + 3)))
    return summed or not _count_in(joined(row(start - 1)))


def data_in(rows: Iterable[Row]) -> list[list[str]]:
    filled = (cells for _, cells in rows if not is_blank(joined(cells)))
    return [cells for cells in filled if aside_of(cells, tallies=False) is None]
