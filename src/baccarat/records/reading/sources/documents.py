"""JSON and JSON Lines, in whatever shape: the coups are the rows that make the best table."""

import json
import re
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from enum import IntEnum, auto
from functools import partial
from itertools import islice
from statistics import fmean

from baccarat.common.errors import MalformedInputError, sentence_of
from baccarat.common.sentences import say
from baccarat.common.words import quote
from baccarat.records.native import NO_RESULT
from baccarat.records.reading import limits
from baccarat.records.reading.columns import NO_SUCH_COLUMN
from baccarat.records.reading.decode import decode
from baccarat.records.reading.detect import NoResultsError, detect
from baccarat.records.reading.headings import NOT_EVIDENCE, heading_of
from baccarat.records.reading.layout import CARD_ROLES, MARKS, TOTALS
from baccarat.records.reading.lookalikes import NO_RESULTS
from baccarat.records.reading.reading import Reading
from baccarat.records.reading.rows import COMMENT, Aside, Listing, sampled
from baccarat.records.reading.shoes import Event
from baccarat.records.reading.sources.nesting import (
    AT_LISTS,
    Item,
    Path,
    by_rows,
    items_at,
    paths_in,
)
from baccarat.records.reading.sources.snapshots import without_repeats
from baccarat.records.reading.winners import SEVERAL

Items = Iterator[tuple[int, Item]]

FENCES = ("```", "~~~")

_PATHS_TRIED = 12
_START = re.compile(r'\s*+(?:\{|\[\s*+(?:["{\[\]]|-?[0-9]++\s*+[],]|$))')
_STAMP = re.compile(r'[^{",\t]{1,80}\t?(?=\{\s*+")')
_NOT_BRACKETS = re.compile(r'"(?:[^"\\]++|\\.)*+"?|[^"\[\]{}]++', re.DOTALL)
_FENCED_LINE = re.compile(r"\s*+```(?:json)?(.+)```\s*+")
_STAMPED = say("json-stamped", "The text before each line's JSON is not used.")


def unfenced(lines: Iterable[str], fenced: bool, reading: Reading | None = None) -> Iterator[str]:
    """JSON is often pasted with a Markdown fence, and words around that. Those are emptied."""
    inside = not fenced
    for number, line in enumerate(lines, 1):
        if inline := _FENCED_LINE.fullmatch(line):
            yield inline[1] + "\n"
            continue
        fence = line.lstrip().startswith(FENCES)
        inside ^= fence and fenced
        if line.strip() and (fence or not inside or line.lstrip().startswith(("#", "//"))):
            line = "\n"
            if reading:
                # Translators: A line of three backticks.
                reading.pass_over(number, say("a-fence", "a Markdown fence") if fence else COMMENT)
        yield line


def form_of(lines: Iterable[str]) -> str | None:
    """Whether these begin a "document" of JSON, or its "lines"."""
    filled = [line.rstrip() for line in islice(filter(str.strip, lines), 9)]
    if not filled:
        return None
    whole = sum(t[-1] in "}]" and (t[0] in "{[" or _stamp_length(t) > 0) for t in filled)
    if _stamp_length(filled[0]):
        return "lines" if 2 * whole > len(filled) else None
    if not _START.match(filled[0]):
        return None
    return "lines" if 2 * whole > len(filled) > 1 else "document"


def _stamp_length(line: str) -> int:
    """A log may put a time or a label before each line's JSON."""
    stamp = None if _START.match(line) else _STAMP.match(line)
    return stamp.end() if stamp else 0


def parse(text: str, whole: bool = True) -> object:
    depth, deep = 0, text.count("[") + text.count("{") > limits.JSON_DEPTH
    for bracket in _NOT_BRACKETS.sub("", text) if deep else "":
        if (depth := depth + (1 if bracket in "[{" else -1)) > limits.JSON_DEPTH:
            fault = say("json-too-deep", "This JSON is nested deeper than the limit of {most}.")
            raise MalformedInputError(fault.fill(most=limits.JSON_DEPTH))
    try:
        return json.loads(text.replace("\u00a0", " "), strict=False, object_pairs_hook=_object)
    except json.JSONDecodeError as error:
        fault = (
            say("bad-json", "This is not valid JSON: {cause} at line {line}, column {column}.")
            if whole
            else say("bad-json-line", "This is not valid JSON: {cause} at column {column}.")
        )
        raise MalformedInputError(
            fault.fill(cause=error.msg, line=error.lineno, column=error.colno)
        ) from None
    except MalformedInputError:
        raise
    except ValueError:
        raise MalformedInputError(
            say("json-number", "A number in this JSON is too long.")
        ) from None


def _object(pairs: list[tuple[str, object]]) -> dict[str, object]:
    """Of a key that is given twice, `json` would keep only the last."""
    found = dict(pairs)
    for key, value in pairs if len(found) < len(pairs) else ():
        if found[key] != value:
            fault = say("json-key-twice", "The key {key} is given twice in one object.")
            raise MalformedInputError(fault.fill(key=quote(key)))
    return found


def read_document(value: object, reading: Reading) -> Iterator[Event]:
    reading.note(say("json", "JSON."))
    # Translators: A place in a JSON list, as "line 3" is in a text.
    reading.place = say("in-item", "item {number}")
    value = by_rows(value, reading.unused)

    def items(path: Path) -> Items:
        number = 0
        for item in items_at(value, path, reading.unused):
            number += not isinstance(item, Aside) or item.kind != "shoe"
            yield number, item

    return _read(items, _best_path(value, reading), reading)


def read_json_lines(
    lines: Callable[[Reading | None], Iterator[str]], reading: Reading
) -> Iterator[Event]:
    """`lines` tells a reading, if it is given one, what it passes over."""
    reading.note(say("json-lines", "JSON Lines."))

    def parsed(line: str) -> object:
        if stamp := _stamp_length(line):
            reading.note(_STAMPED)
        try:
            return parse(line[stamp:], whole=False)
        except MalformedInputError as error:
            return Aside("broken", sentence_of(error))

    def items(path: Path) -> Items:
        def by_line() -> Iterator[tuple[int, list[Item]]]:
            for number, line in enumerate(lines(None), 1):
                if line.strip() and isinstance(value := parsed(line), Aside):
                    yield number, [value]
                elif line.strip():
                    yield number, list(items_at([value], path, reading.unused))

        if any(path):  # a line has a list of coups, under a key
            return without_repeats(by_line(), reading)
        return ((number, item) for number, found in by_line() for item in found)

    values = map(parsed, sampled(filter(str.strip, lines(reading)), len))
    return _read(
        items, _best_path([v for v in values if not isinstance(v, Aside)], reading), reading
    )


class _Fit(IntEnum):
    """How surely the rows along a path are the coups."""

    EMPTY = auto()
    NO_RESULTS = auto()
    FEW_RESULTS = auto()
    LOOKALIKE = auto()
    """Such as a bettor's log, whose refusal says more than any other path would."""
    RESULTS = auto()
    NAMED = auto()
    """Their key, or one of theirs, says that they are results; or they have cards or totals."""
    NAMED_ROWS = auto()
    CHOSEN = auto()


def _best_path(value: object, reading: Reading) -> Path:
    def is_run(item: object) -> bool:
        return isinstance(item, str) and reading.words.count(item) > 1

    rows = Counter[Path]({(): isinstance(value, dict)})
    for path, count in paths_in(value, (), is_run):
        rows[path] += count
    barred = NOT_EVIDENCE - {"other"}
    paths = [path for path, count in rows.most_common() if count and not _tags(path) & barred]
    if len(paths) < 2:
        return paths[0] if paths else (None,)
    return max(paths[:_PATHS_TRIED], key=lambda path: _fit(value, path, rows[path], reading))


def _fit(value: object, path: Path, rows: int, reading: Reading) -> tuple[_Fit, float, int]:
    """Among paths that fit alike, more coups beat fewer, and then depth decides."""
    items = list(enumerate(islice(items_at(value, path, {}), limits.SAMPLE // 4)))
    table = _table(partial(iter, items), reading)
    one_list = rows == 1 and all(key.startswith("[") for key in table.headings)
    keyed = table.headings != ["result"] and not one_list
    listed = bool(_tags(path) & {"result", "list"})
    if not table.sample:
        return _Fit.EMPTY, 0, 0
    try:
        layout = detect(table, reading)
    except MalformedInputError as error:
        if isinstance(error, NoResultsError) or error.id == NO_SUCH_COLUMN.id:
            known = path and error.id not in (NO_RESULTS.id, NO_SUCH_COLUMN.id)
            return _Fit.LOOKALIKE if known else _Fit.NO_RESULTS, rows * keyed, -len(path)
        named = path and (keyed or listed) and error.id != SEVERAL.id
        return _Fit.NAMED if named else _Fit.FEW_RESULTS, rows, -len(path)
    results = [layout.words.count(layout.cell(row, "result")) for row in table.sample]
    checkable = layout.places.keys() & {*CARD_ROLES, *TOTALS, *MARKS}
    if not checkable and 2 * sum(map(bool, results)) < len(results):
        return _Fit.FEW_RESULTS, rows, -len(path)
    fit = _Fit.NAMED if listed else _Fit.RESULTS
    if {key for name in reading.columns.values() for key in name.split(".")} & set(path):
        fit = _Fit.CHOSEN
    elif not path or ("other" in _tags(path) and not checkable):  # a summary, or a Big Road
        fit = _Fit.RESULTS
    elif checkable or (keyed and heading_of(layout.cell(table.headings, "result")).hint):
        fit = _Fit.NAMED_ROWS if rows > 1 else _Fit.NAMED
    return fit, rows * max(1, fmean(results)), len(path)


def _tags(path: Path) -> set[str]:
    return {tag for key in path if key for tag in heading_of(key).tags}


def _table(items: Callable[[], Items], reading: Reading) -> Listing:
    """The keys are taken from every item, and the sample has some items with each."""
    keys, filled, sample = dict[str, None](), Counter[str](), list[dict[str, str]]()
    for _, item in items():
        if isinstance(item, dict):
            keys |= dict.fromkeys(item)
            rare = [key for key, text in item.items() if text and filled[key] < 100]
            if len(sample) < limits.SAMPLE * (5 if rare else 1):
                sample.append(item)
                filled.update(rare)
    headings = list(keys)

    def cells(item: Item) -> list[str]:
        if isinstance(item, Aside):
            return item
        row = [item.get(key, "") for key in headings[: limits.COLUMNS]]
        return row if any(row) else Aside("broken", NO_RESULT)

    def rows() -> Iterator[tuple[int, list[str]]]:
        roles = {heading_of(key).role: key for key in headings}
        runs = not roles.keys() & {"shoe", "table"} and all(
            reading.words.count(item.get(roles.get("result", ""), "")) > 1
            for item in sample
            if item
        )
        for number, item in items():
            if runs:
                yield number, Aside("shoe", AT_LISTS)
            yield number, cells(item)

    return Listing(headings, [row for row in map(cells, sample) if row], rows())


def _read(items: Callable[[Path], Items], path: Path, reading: Reading) -> Iterator[Event]:
    table = _table(partial(items, path), reading)
    if not table.sample:
        broken = ((n, c.why) for n, c in table.rows if isinstance(c, Aside) and c.kind == "broken")
        return (reading.unreadable(*each) for each in broken)
    reading.unused |= dict.fromkeys(table.headings[limits.COLUMNS :])
    return decode(table, detect(table, reading), reading)
