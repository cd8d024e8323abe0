"""Spreadsheets."""

import re
import zipfile
import zlib
from collections.abc import Iterator
from itertools import groupby
from typing import IO

from baccarat.common.errors import AmbiguityError, MalformedInputError
from baccarat.common.words import quote
from baccarat.game.recorded import RecordedCoup
from baccarat.records.model import Entry, RecordedShoe
from baccarat.records.reading import limits
from baccarat.records.reading.columns import role_of
from baccarat.records.reading.grid import read_rows
from baccarat.records.reading.reading import Reading, Row

_CELL = re.compile(rb"""\br\s*=\s*["']([A-Za-z]*)([0-9]+)["']""")


def read_workbook(file: IO[bytes], reading: Reading) -> Iterator[Entry]:
    reading.unit = "Row"
    sheets = [(name, rows) for name, rows in _load(file, reading.unpacked_bytes) if rows]
    for name, rows in sheets:
        reading.unit = "Row" if len(sheets) == 1 else f"Sheet {quote(name)}, row"
        try:
            entries = list(read_rows(rows, reading))
        except MalformedInputError as error:
            if len(sheets) == 1 or isinstance(error, AmbiguityError):
                raise
            entries = []
        winners = [entry.winner for entry in entries if isinstance(entry, RecordedCoup)]
        # A key or a summary names each result once. A table of unknown words must not be lost.
        summary = len(set(winners)) == 3 and len(list(groupby(winners))) == 3 and len(rows) < 7
        headed = any(role_of(cell) == "result" for _, cells in rows[:5] for cell in cells)
        if len(sheets) > 1 and (summary or not (winners or (headed and entries))):
            reading.note(f"The sheet {quote(name)} has no coups, and is passed over.")
            continue
        reading.note(f"The sheet {quote(name)} of a spreadsheet.")
        yield from (
            [RecordedShoe(name=" ".join(name.split())), *entries] if len(sheets) > 1 else entries
        )
    reading.unit = "Row"


def _load(file: IO[bytes], most: int) -> list[tuple[str, list[Row]]]:
    from python_calamine import CalamineWorkbook

    _check_size(file, most)
    file.seek(0)
    try:
        book = CalamineWorkbook.from_filelike(file)
        tables = [
            (name, book.get_sheet_by_name(name).to_python(skip_empty_area=False))
            for name in book.sheet_names
        ]
    except (KeyboardInterrupt, SystemExit):
        raise
    except BaseException as error:  # a panic in the reader's Rust is not an Exception
        raise MalformedInputError(f"This spreadsheet cannot be read: {error}.") from None
    return [
        (name, [(n, list(map(_text, row))) for n, row in enumerate(rows, 1)])
        for name, rows in tables
    ]


def _text(value: object) -> str:
    return str(int(value)) if isinstance(value, float) and value.is_integer() else str(value)


def _check_size(file: IO[bytes], most: int) -> None:
    """Before the reader unpacks it, or lays out every cell up to one stray far-off one."""
    try:
        with zipfile.ZipFile(file) as archive:
            parts = archive.infolist()
            if not any(part.filename == "xl/workbook.xml" for part in parts):
                raise MalformedInputError("This is not an XLSX file. Save it as XLSX or CSV.")
            if sum(part.file_size for part in parts) > most:
                raise MalformedInputError(
                    f"Unpacked, this spreadsheet is larger than the limit of "
                    f"{most // limits.MIB} MiB. Save it as CSV."
                )
            cells = 0
            for part in parts:
                data = archive.read(part)  # it fails if the part is larger than it claimed
                rows = columns = 0
                for match in _CELL.finditer(data if b"sheetData" in data else b""):
                    if match[1]:
                        rows = max(rows, int(match[2][:10]))
                        columns = max(columns, _column_number(match[1]))
                cells += rows * columns
    except (
        zipfile.BadZipFile,
        zlib.error,
        NotImplementedError,
        RuntimeError,
        EOFError,
        OSError,
        ValueError,
    ) as error:
        if isinstance(error, MalformedInputError):
            raise
        raise MalformedInputError("This spreadsheet is damaged or locked.") from None
    if cells > limits.SHEET_CELLS * most // limits.UNPACKED_BYTES:
        raise MalformedInputError(
            f"This spreadsheet spans {cells:,} cells, which is over the limit. Save it as CSV."
        )


def _column_number(letters: bytes) -> int:
    number = 0
    for letter in letters[:8].upper():
        number = 26 * number + letter - ord("@")
    return number
