"""A record of any form, as a stream of shoes and coups."""

import os
import re
import stat
import sys
import tempfile
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from itertools import chain, islice
from pathlib import Path
from typing import IO

from baccarat.common.errors import MalformedInputError
from baccarat.game.recorded import RecordedCoup
from baccarat.records.model import Entry, RecordedShoe
from baccarat.records.native import SIGNATURE, read_native
from baccarat.records.reading import limits
from baccarat.records.reading.encoding import decoded, find_encoding
from baccarat.records.reading.grid import read_lines
from baccarat.records.reading.json_forms import read_json
from baccarat.records.reading.reading import Reading
from baccarat.records.reading.sheets import read_workbook

_JSON = re.compile(r'\s*(?:\{|\[\s*(?:["{\[\]]|-?[0-9]+\s*[],]|$))')
_OLD_EXCEL = b"\xd0\xcf\x11\xe0"


@contextmanager
def open_record(source: str | os.PathLike[str]) -> Iterator[IO[bytes]]:
    """A file, or "-" for standard input, in a form that can be read twice."""
    too_large = MalformedInputError(
        f"{source} is larger than the limit of {limits.FILE_BYTES // limits.MIB:,} MiB."
    )
    with ExitStack() as opened:
        try:
            file: IO[bytes] = (
                sys.stdin.buffer if source == "-" else opened.enter_context(Path(source).open("rb"))
            )
            if source == "-" or not stat.S_ISREG(os.fstat(file.fileno()).st_mode):
                stream, file = file, opened.enter_context(tempfile.TemporaryFile())
                while file.tell() <= limits.FILE_BYTES and (chunk := stream.read(limits.MIB)):
                    file.write(chunk)
            if file.seek(0, os.SEEK_END) > limits.FILE_BYTES:
                raise too_large
        except OSError as error:
            raise MalformedInputError(f"Cannot read {source}: {error.strerror}.") from None
        yield file


def read_entries(file: IO[bytes], reading: Reading, name: str = "") -> Iterator[Entry]:
    """Every coup follows a shoe. Only our own formats keep a shoe that has no coups."""
    entries = _entries(file, reading, name)
    waiting: RecordedShoe | None = RecordedShoe()
    started = False
    for entry in entries:
        if type(entry) is RecordedCoup and waiting is None:
            yield entry
        elif isinstance(entry, RecordedShoe):
            if reading.split == "none" and started:
                continue
            if reading.keeps_empty_shoes:
                yield entry
                waiting, started = None, True
            else:
                waiting = entry if entry.name or not waiting else waiting
        else:
            yield from [waiting, entry] if waiting else [entry]
            waiting, started = None, True
    if not started:
        raise MalformedInputError("There are no coups in this record.")


def _entries(file: IO[bytes], reading: Reading, name: str) -> Iterator[Entry]:
    file.seek(0)
    magic = file.read(4)
    if magic == b"PK\x03\x04":
        return read_workbook(file, reading)
    if magic == _OLD_EXCEL:
        raise MalformedInputError("This is an old or locked Excel file. Save it as XLSX or CSV.")
    encoding = find_encoding(file, reading.encoding)
    if encoding != "utf-8":
        reading.note(f"Encoding: {encoding}.")
    rest = decoded(file, encoding)
    head = list(islice(rest, 50))
    first = next((line for line in head if not re.match(r"\s*(?:$|#|//|```)", line)), "")
    lines = chain(head, rest)
    if any(SIGNATURE.fullmatch(line) for line in head[:10] if len(line) < 80):
        reading.note("Our own format.")
        reading.shoes_known = reading.keeps_empty_shoes = True
        return read_native(enumerate(lines, 1))
    if _JSON.match(first):
        return read_json(lines, reading)
    return read_lines(lines, reading, name.lower().endswith((".csv", ".tsv")))
