"""Plain text, as rows of a time, a number and the rest of the line."""

import re
from collections.abc import Iterable, Iterator
from functools import partial
from itertools import chain, groupby, islice, pairwise, zip_longest

from baccarat.common.errors import AmbiguityError, MalformedInputError
from baccarat.common.sentences import say
from baccarat.game.vocabulary import plain
from baccarat.records.batch import LONGER_THAN_ANY_SHOE
from baccarat.records.reading.cells import CLOCK, DATE
from baccarat.records.reading.columns import columns_of
from baccarat.records.reading.decode import decode
from baccarat.records.reading.headings import shoe_heading
from baccarat.records.reading.layout import Layout
from baccarat.records.reading.lines import SUITED, is_line, is_title, read_line
from baccarat.records.reading.lookalikes import COUNTS, PATTERNS, refuse_growing
from baccarat.records.reading.order import with_order
from baccarat.records.reading.reading import Reading
from baccarat.records.reading.rows import (
    AT_BLANKS,
    AT_HEADINGS,
    TALLY,
    TITLE,
    WHOLE_SHOE,
    Aside,
    Listing,
    Row,
    aside_of,
    is_blank,
)
from baccarat.records.reading.shoes import Event

Line = tuple[int, str]

_WHEN = rf"(?:\[?(?:{DATE.pattern}t?|{CLOCK.pattern})\]?[\s,;:|]*+)"
_LABELS = re.compile(
    rf"\s*+(?P<when>{_WHEN}{{0,3}}+)(?:(?:(?:hand|coup|round|game) ?#?(?=\d)|#(?=\d)|(?=\d++[.):]))"
    r"(?P<number>\d++)[^\w(]*+)?(?P<bare>(?:\d++[\s,;|]++){0,2})",
    re.IGNORECASE,
)
_ONLY_WHEN = re.compile(rf"\W*+{_WHEN}{{1,3}}+\W*+")
_MOST_TITLES = 6


def read_prose(
    sample: list[Line], lines: Iterable[Line], reading: Reading, tabular: bool
) -> Iterator[Event]:
    """`tabular` text, such as a one-column CSV, has rows that mean nothing when empty."""
    starts = [_LABELS.match(text) for _, text in sample]
    bare = [re.findall(r"\d{1,9}", start["bare"]) for start in starts if start and start["bare"]]
    numbered = sum(_counts([int(row[n]) for row in bare if row[n:]]) for n in range(2))
    rows = [cells for _, cells in _rows(sample, reading, numbered, blanks=True)]
    body = [cells for cells in rows if cells]
    texts = [cells[2][:1000] for cells in body]
    read = partial(read_line, reading=reading, result_at=_where_results_are(texts))
    _refuse_lookalikes(rows, texts, reading)
    sizes = [reading.words.count(cells[2]) or 1 if cells else 0 for cells in rows]
    if reading.split in ("auto", "bead-plate") and _is_bead_plate(sizes, tabular, reading):
        return _bead_plate(_rows(lines, reading, numbered, blanks=False), reading)
    blocks = [sum(group) for filled, group in groupby(sizes, bool) if filled]
    headed = any(isinstance(cells, Aside) and cells.why is AT_HEADINGS for cells in rows)
    double_spaced = len(blocks) > 3 and max(blocks) == 1
    blanks = reading.split == "auto" and not (tabular or double_spaced or headed)
    places = {"date": 0, "time": 0, "coup": 1, "result": 2}
    layout = Layout(places, reading.words, prose=read, headed=headed)
    labels = columns_of([""] * 3, (row[:2] for row in body), reading.words)
    layout = with_order(layout, labels, reading)
    labelled = _rows(lines, reading, numbered, blanks or reading.split == "blanks")
    return decode(Listing([], [], labelled), layout, reading)


def _where_results_are(texts: list[str]) -> int | None:
    """The end, 0 or -1, at which most lines have a B or a P."""
    lines = [words for text in texts if (words := plain(text).split())]
    for end in (0, -1):
        if 2 * sum(words[end] in ("b", "p") for words in lines) > len(texts):
            return end
    return None


def _counts(numbers: list[int]) -> bool:
    """Whether a line's first numbers are its shoe's and coup's, and so are not cards."""
    steps = [b - a for a, b in pairwise(numbers)]
    return len(steps) > 3 and sum(step in (-1, 0, 1) for step in steps) >= 0.8 * len(steps)


def _rows(lines: Iterable[Line], reading: Reading, numbered: int, blanks: bool) -> Iterator[Row]:
    titles, after_blank = _MOST_TITLES, False
    for number, text in lines:
        if text.isspace() or is_blank(text):
            if blanks and not after_blank:  # a run of them says no more than one
                yield number, Aside("shoe", AT_BLANKS)
            after_blank = True
            continue
        after_blank = False
        if heading := _heading(text, reading):
            mark, text = heading
            yield number, mark
        if text and (aside := aside_of([text])) is not None:
            yield number, aside
        elif text:
            cells = _labelled(text if text.isascii() else plain(text), reading, numbered)
            if titles and is_title(text, reading) and not is_line(cells[2], reading):
                titles, cells = titles - 1, Aside("passed", TITLE)
            else:
                titles = 0
            yield number, cells


def _heading(line: str, reading: Reading) -> tuple[Aside, str] | None:
    """The shoe's mark in a line such as "Shoe 2 (by the door): BBPT", and the results after it."""
    if not (heading := shoe_heading(line)):
        return None
    name, rest = heading
    if rest and not name and ":" not in line:
        return None
    remark, _, text = rest.rpartition(":")
    if not reading.words.count(text):
        remark, text = "", rest
    if is_title(text, reading) or _ONLY_WHEN.fullmatch(text):
        remark, text = text, ""
    return Aside("shoe", AT_HEADINGS, name, bool(remark)), text


def are_labelled_shoes(lines: Iterable[str], reading: Reading) -> bool:
    """Lines such as "Shoe 2: BBPT". A label that is repeated is a table's column instead."""
    labels = [
        plain(line).rpartition(heading[1])[0]
        for line in lines
        if (heading := _heading(line, reading)) and reading.words.count(heading[1]) > 1
    ]
    return bool(labels) and all(one != other for one, other in pairwise(labels))


def is_prose(text: str, reading: Reading) -> bool:
    return is_line(_labelled(text[:1000], reading, 0)[2], reading)


def _labelled(text: str, reading: Reading, numbered: int) -> list[str]:
    """The time, the coup's number and the rest. `numbered` bare numbers are labels too."""
    labels = _LABELS.match(text)
    assert labels
    bare, rest = re.findall(r"\d+\D+", labels["bare"]), text[labels.end() :]
    if reading.words.count(labels["bare"] + rest) or not rest.strip():  # digits that are results
        numbered = 0
    elif SUITED.search(rest.lower()) or (len(bare) == 1 and reading.words.count(rest)):
        numbered = len(bare)
    number = labels["number"] or "".join(bare[:numbered][-1:]).strip(" \t,;|")
    return [labels["when"], number, "".join(bare[numbered:]) + rest.strip()]


def _refuse_lookalikes(rows: list[list[str]], texts: list[str], reading: Reading) -> None:
    if not texts and any(isinstance(cells, Aside) and cells.why is TALLY for cells in rows):
        raise MalformedInputError(COUNTS)
    patterns = [re.fullmatch(r"([bpt]{2,12})\W++(?:[bpt]\b|\d\d)[\W\d]*+", plain(t)) for t in texts]
    lengths = {len(match[1]) if match else 0 for match in patterns}
    if len(texts) > 2 and len(lengths) == 1 and 0 not in lengths and reading.split == "auto":
        raise MalformedInputError(PATTERNS)
    refuse_growing(texts)
    lettered = [text for text in texts[:50] if not set(text) <= set("0123, ")]
    if not any(is_line(text, reading) and not reading.words.count(text) for text in lettered):
        reading.words.refuse_ambiguity(texts)


def _is_bead_plate(sizes: list[int], tabular: bool, reading: Reading) -> bool:
    """Text that is merely wrapped has at most one short row."""
    rows = list(filter(None, sizes))
    shaped = len(rows) == 6 and 1 < rows[-1] <= rows[0] < WHOLE_SHOE and rows[0] - rows[-1] <= 1
    if reading.split == "auto" and shaped and (tabular or rows[-2] < rows[0]):
        fault = say(
            "six-rows",
            "Six rows of results are ambiguous. Add --split bead-plate to read them down each "
            "column, --split none to read them across, or --split lines for six shoes.",
        )
        raise AmbiguityError(fault)
    return reading.split == "bead-plate"


def _bead_plate(rows: Iterator[Row], reading: Reading) -> Iterator[Event]:
    grid = []
    for number, cells in rows:
        if isinstance(cells, Aside):
            reading.pass_over(number, cells.why if cells.kind == "passed" else TITLE)
            continue
        grid.append(list(islice(reading.words.read(cells[2]), LONGER_THAN_ANY_SHOE + 1)))
        sizes = [LONGER_THAN_ANY_SHOE, *map(len, grid)]
        if len(grid) > 6 or sizes[-1] > sizes[-2]:
            fault = say(
                "not-a-bead-plate",
                "A Bead Plate has up to six rows of up to {most}, none longer than the one above.",
            )
            raise MalformedInputError(fault.fill(most=LONGER_THAN_ANY_SHOE))
    reading.note(say("a-bead-plate", "A Bead Plate, read down each column."))
    yield from filter(None, chain.from_iterable(zip_longest(*grid)))
