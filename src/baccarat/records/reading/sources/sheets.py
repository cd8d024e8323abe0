"""Spreadsheets."""

import io
import re
import zipfile
from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby
from typing import IO
from xml.etree.ElementTree import iterparse

from baccarat.common.errors import AmbiguityError, MalformedInputError, sentence_of
from baccarat.common.sentences import say
from baccarat.common.words import quote
from baccarat.game.recorded import RecordedCoup
from baccarat.records.batch import Batch, one_by_one
from baccarat.records.model import RecordedShoe, Unreadable
from baccarat.records.reading import limits
from baccarat.records.reading.headings import heading_of
from baccarat.records.reading.reading import Reading
from baccarat.records.reading.rows import Row, sampled
from baccarat.records.reading.shoes import Event, Mark
from baccarat.records.reading.sources.grid import Grid, read_grid
from baccarat.records.reading.sources.prose import read_prose

_PART = re.compile(r"(?:xl|_rels)/.*\.(?:xml|rels)", re.IGNORECASE)
_ROW = say("in-row", "row {number}")
_SHEET_ROW = say("in-sheet-row", "sheet {sheet}, row {number}")
_TOO_LARGE = say(
    "sheet-too-large",
    "Unpacked, this spreadsheet is larger than the limit of {mib} MiB. Save it as CSV.",
)
_NO_COUPS = say("sheet-without-coups", "The sheet {sheet} has no coups, so it is skipped.")


def read_workbook(file: IO[bytes], reading: Reading) -> Iterator[Event]:
    sheets, refusals, found = _load(file, reading), [], False
    for name, rows in sheets:
        reading.place = _SHEET_ROW.fill(sheet=quote(name)) if sheets[1:] else _ROW
        account, cause = (dict(reading.notes), dict(reading.unused)), None
        reading.note(say("a-sheet", "The sheet {sheet} of a spreadsheet.", sheet=quote(name)))
        try:
            events = list(_read_sheet(rows, reading))
        except MalformedInputError as error:
            if len(sheets) == 1 or isinstance(error, AmbiguityError):
                raise
            events, cause = [], sentence_of(error)
            refusals.append(cause.at(say("at-sheet", "Sheet {sheet}", sheet=quote(name))))
        if len(sheets) == 1:
            yield from events
        elif _has_coups(events, rows):
            yield from [Mark(RecordedShoe(name=" ".join(name.split())), sure=False), *events]
            found = True
        else:
            reading.notes, reading.unused = account
            reading.note(_NO_COUPS.fill(sheet=quote(name)).then(cause))
    if refusals and not found:
        raise MalformedInputError(refusals[0])


def _read_sheet(rows: list[Row], reading: Reading) -> Iterator[Event]:
    def as_prose(_: bool) -> Iterator[Event]:
        lines = [(number, "\t".join(cells).strip()) for number, cells in rows]
        return read_prose(
            sampled(iter(lines), lambda line: len(line[1])), lines, reading, tabular=True
        )

    sample = sampled(iter(rows), lambda row: sum(map(bool, row[1])))
    return read_grid(Grid(sample, iter(rows), as_prose), reading)


def _has_coups(events: list[Event], rows: list[Row]) -> bool:
    """A key names each result once. A table of unknown words must not be lost."""
    coups = one_by_one(event for event in events if isinstance(event, Batch | RecordedCoup))
    winners = [coup[0] for coup in coups if isinstance(coup, RecordedCoup)]
    if len(set(winners)) == len(list(groupby(winners))) == 3 and len(rows) < 7:
        return False
    headed = any(heading_of(cell).role == "result" for _, cells in rows[:5] for cell in cells)
    return bool(winners) or (headed and any(isinstance(event, Unreadable) for event in events))


def _load(file: IO[bytes], reading: Reading) -> list[tuple[str, list[Row]]]:
    from python_calamine import CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

    sheets, total = [], 0  # counted again, since many sheets may share one part
    try:
        book = CalamineWorkbook.from_filelike(_measured(file, reading.unpacked_bytes))
        for sheet in book.sheets_metadata:
            if sheet.visible != SheetVisibleEnum.Visible:
                hidden = say("sheet-hidden", "The sheet {sheet} is hidden, so it is skipped.")
                reading.note(hidden.fill(sheet=quote(sheet.name)))
            elif sheet.typ == SheetTypeEnum.WorkSheet:
                cells = book.get_sheet_by_name(sheet.name).to_python(skip_empty_area=False)
                _check_cells(total := total + sum(map(len, cells)), reading.unpacked_bytes)
                rows = list(_rows(cells))
                sheets += [(sheet.name, rows)] if rows else []
    except (KeyboardInterrupt, SystemExit, MemoryError, MalformedInputError):
        raise
    except BaseException as error:  # a panic in the reader's Rust is not an Exception
        fault = say("sheet-damaged", "This spreadsheet is damaged or locked: {cause}.")
        raise MalformedInputError(fault.fill(cause=quote(error, 100))) from None
    return sheets


def _rows(cells: Iterable[Sequence[object]]) -> Iterator[Row]:
    """One empty row stands for many."""
    filled = True
    for number, row in enumerate(cells, 1):
        above, filled = filled, row.count("") < len(row)
        if filled or above:
            yield number, list(map(_text, row))


def _text(value: object) -> str:
    return str(int(value)) if isinstance(value, float) and value.is_integer() else str(value)


def _measured(file: IO[bytes], most: int) -> IO[bytes]:
    """The workbook with failed formulas as text, which Calamine would leave out.

    It lays out every cell up to the farthest, and copies shared texts, so those are counted first.
    """
    copy, cells, lengths, uses = io.BytesIO(), 0, list[int](), list[int]()
    with zipfile.ZipFile(file) as archive, zipfile.ZipFile(copy, "w") as plain:
        if "xl/workbook.xml" not in archive.namelist():
            fault = say(
                "not-xlsx", "This is a ZIP archive, but not an XLSX file. Save it as XLSX or CSV."
            )
            raise MalformedInputError(fault)
        if sum(part.file_size for part in archive.infolist()) > most:
            raise MalformedInputError(_TOO_LARGE.fill(mib=most // limits.MIB))
        for name in dict.fromkeys(filter(_PART.fullmatch, archive.namelist())):
            data = archive.read(name)  # it fails if the part is larger than it claimed
            if b"sheetData" in data or b"sst" in data[:1000]:
                cells += _span(data, lengths, uses)
            data = re.sub(rb"""(?<=\s)t=["']e["']""", b't="str"', data)
            plain.writestr(name, re.sub(rb"""\suniqueCount=["']\d+["']""", b"", data))
    if sum(lengths[n] for n in uses if n < len(lengths)) > most:
        raise MalformedInputError(_TOO_LARGE.fill(mib=most // limits.MIB))
    _check_cells(cells, most)
    copy.seek(0)
    return copy


def _check_cells(cells: int, most_bytes: int) -> None:
    if cells > limits.SHEET_CELLS * most_bytes // limits.UNPACKED_BYTES:
        fault = say(
            "sheet-too-wide",
            "This spreadsheet spans {cells} cells, which is over the limit. Save it as CSV.",
        )
        raise MalformedInputError(fault.fill(cells=cells))


def _span(data: bytes, lengths: list[int], uses: list[int]) -> int:
    """The cells up to the last that holds anything. One that gives no place follows the last."""
    row = column = rows = columns = 0
    for event, element in iterparse(io.BytesIO(data), ("start", "end")):
        tag, place = element.tag.rpartition("}")[2], element.get("r")
        if event == "start":
            if tag == "row":
                row, column = int(place) if place else row + 1, 0
        elif tag == "c":
            letters, digits = re.findall(r"^([A-Z]*)(.*)", (place or "").upper())[0]
            column = (
                sum(26**n * (ord(c) - 64) for n, c in enumerate(letters[:8][::-1])) or column + 1
            )
            if len(element):
                rows, columns = max(rows, int(digits or row)), max(columns, column)
                uses += [int("".join(element.itertext()) or 0)] if element.get("t") == "s" else []
        elif tag in ("si", "row"):
            lengths += [len("".join(element.itertext()))] if tag == "si" else []
            element.clear()
    return rows * columns
