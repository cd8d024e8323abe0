"""A record of any form, as a stream of shoes and coups."""

import os
import re
import stat
import sys
import tempfile
from collections.abc import Iterable, Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import replace
from itertools import islice
from pathlib import Path
from typing import IO

from baccarat.common.errors import MalformedInputError
from baccarat.common.files import cause_of
from baccarat.common.sentences import say
from baccarat.records.batch import Part, one_by_one
from baccarat.records.model import Entry, RecordedShoe, entries_of
from baccarat.records.native import SIGNATURE, read_native
from baccarat.records.reading import limits
from baccarat.records.reading.reading import Reading
from baccarat.records.reading.shoes import gather
from baccarat.records.reading.sources import documents
from baccarat.records.reading.sources.delimited import read_lines
from baccarat.records.reading.sources.sheets import read_workbook
from baccarat.records.reading.sources.text import blocks_of, find_encoding, lines_of, sample_of
from baccarat.records.shapes import FORMAT_NAME

_OTHER_FORMS = {
    rb"SQLite format 3": say("sqlite", "This is an SQLite database. Export its table as CSV."),
    rb"PAR1|ARROW1": say("parquet", "This is a Parquet or Arrow file. Export it as CSV."),
    rb"\xd0\xcf\x11\xe0": say(
        "old-excel", "This is an old or locked Excel file. Save it as XLSX or CSV."
    ),
    rb"\x1f\x8b|BZh\d1AY|\xfd7zXZ|7z\xbc\xaf|Rar!|\x28\xb5\x2f\xfd": say(
        "packed", "This file is compressed. Unpack it first."
    ),
    rb"%PDF-|\{\\rtf": say("document", "This is a PDF or RTF document. Copy its results as text."),
    rb"\x89PNG|\xff\xd8\xff|GIF8|RIFF": say(
        "picture", "This is a picture. Type its results as text."
    ),
    rb"\x80[\x02-\x05]|\x93NUMPY|\x89HDF": say(
        "pickle", "This is a pickle, NumPy or HDF file. Export it as CSV."
    ),
}
_JSON_TOO_LARGE = say(
    "json-too-large",
    "This is larger than the limit of {mib} MiB for JSON. Use JSON Lines or CSV.",
    mib=limits.JSON_BYTES // limits.MIB,
)
_BACKUP_KIND = "baccarat backup"
_BACKUP = say("a-backup", "This is a backup, not a record. Restore it on the Backup page.")
_MARKUP = re.compile(r"\s*+<(?:[?!]|[A-Za-z][\w:.-]*+(?:>\s*+(?:<|$)|\s[^<>]*=|>[^<]*+</))")


@contextmanager
def open_record(source: str | os.PathLike[str]) -> Iterator[IO[bytes]]:
    """A file, or "-" for standard input, in a form that can be read twice."""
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
                fault = say("record-too-large", "{path} is larger than the limit of {mib} MiB.")
                raise MalformedInputError(
                    fault.fill(path=source, mib=limits.FILE_BYTES // limits.MIB)
                )
        except OSError as error:
            fault = say("cannot-read", "Cannot read {path}: {cause}.")
            raise MalformedInputError(fault.fill(path=source, cause=cause_of(error))) from None
        yield file


def read_entries(file: IO[bytes], reading: Reading, name: str = "") -> Iterator[Entry]:
    return one_by_one(read_parts(file, reading, name))


def read_parts(file: IO[bytes], reading: Reading, name: str = "") -> Iterator[Part]:
    """Every coup follows a shoe. Only our own formats keep a shoe that has no coups."""
    parts = _parts(file, reading, name)
    if (first := next(parts, None)) is None:
        fault = say("no-coups", "There are no coups in this record.")
        raise MalformedInputError(
            fault.then(*(n for n in reading.notes.values() if n.id == "sheet-hidden"))
        )
    yield from [first] if isinstance(first, RecordedShoe) else [RecordedShoe(), first]
    yield from parts


def _parts(file: IO[bytes], reading: Reading, name: str) -> Iterator[Part]:
    file.seek(0)
    magic = file.read(16)
    if magic.startswith(b"PK\x03\x04"):
        return gather(read_workbook(file, reading), reading)
    if other := next((why for start, why in _OTHER_FORMS.items() if re.match(start, magic)), None):
        raise MalformedInputError(other)
    encoding = reading.encoding or find_encoding(file)
    if encoding != "utf-8":
        reading.note(say("encoding", "Encoding: {encoding}.", encoding=encoding))

    def long_lines() -> Iterator[str]:
        return lines_of(blocks_of(file, encoding, limits.JSON_BYTES))

    head = [line[:1000] for line in islice(long_lines(), 50)]
    fenced = any(line.lstrip().startswith(documents.FENCES) for line in head)
    if any(SIGNATURE.fullmatch(line) for line in head[:10] if len(line) < 80):
        reading.note(say("our-format", "A record in this program's own format."))
        lines = lines_of(blocks_of(file, encoding))
        lines = documents.unfenced(lines, fenced, reading) if fenced else lines
        return _ours(read_native(enumerate(lines, 1)), reading)
    if _MARKUP.match(next(filter(str.strip, documents.unfenced(head, fenced)), "")):
        raise MalformedInputError(say("markup", "This is XML or HTML. Export its table as CSV."))

    def json_lines(told: Reading | None) -> Iterator[str]:
        return documents.unfenced(long_lines(), fenced, told)

    if not (form := documents.form_of(json_lines(None))):
        sample, tabular = sample_of(file, encoding), name.lower().endswith((".csv", ".tsv"))
        return gather(read_lines(sample, blocks_of(file, encoding), reading, tabular), reading)
    if form == "lines":
        return gather(documents.read_json_lines(json_lines, reading), reading)
    if sum(map(len, long_lines())) > limits.JSON_BYTES:
        raise MalformedInputError(_JSON_TOO_LARGE)
    value = documents.parse("".join(json_lines(reading)))
    if isinstance(value, dict) and value.get("kind") == _BACKUP_KIND:
        raise MalformedInputError(_BACKUP)
    if isinstance(value, dict) and value.get("format") == FORMAT_NAME:
        from baccarat.records.document import read_document  # which loads Pydantic

        reading.note(say("our-json", "A record in this program's own format, as JSON."))
        return _ours(entries_of(read_document(value)), reading)
    return gather(documents.read_document(value, reading), reading)


def _ours(entries: Iterable[Entry], reading: Reading) -> Iterator[Part]:
    for place, entry in enumerate(entries):
        if reading.split != "none" or not isinstance(entry, RecordedShoe):
            yield entry
        elif not place:  # all are one shoe, with the first one's details
            yield replace(entry, marked=True)
