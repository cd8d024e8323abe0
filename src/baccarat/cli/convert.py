"""`baccarat convert`: a record of any form, written in one of ours."""

from collections import Counter
from collections.abc import Iterator
from pathlib import Path

import click

from baccarat.cli import records
from baccarat.cli.options import json_option
from baccarat.cli.output import print_file, print_json, refuse_to_overwrite
from baccarat.common.errors import MalformedInputError
from baccarat.common.files import write_whole
from baccarat.common.words import counted
from baccarat.game.recorded import RecordedCoup
from baccarat.records.model import RecordedShoe, Unreadable


@click.command()
@records.file_argument
@click.argument("out", metavar="OUT")
@records.encoding_option
@records.codes_option
@records.split_option
@records.column_option
@json_option
def convert(
    file: str,
    out: str,
    encoding: str | None,
    codes: str | None,
    split: str,
    column: tuple[str, ...],
    as_json: bool,
) -> None:
    """Write a record as our own text, CSV or JSON.

    OUT's ending chooses: .csv, .json, or anything else for text. Either may be - for standard input
    or output.

    \b
    Example:
      baccarat convert examples/friday.csv friday.txt
    """
    from baccarat.records.writing import writer_for
    from baccarat.views.records import conversion_json

    refuse_to_overwrite(file, Path(out))
    write, counts = writer_for(Path(out)), Counter[str]()
    reading = records.reading_for(encoding, codes, split, column)
    with records.entries_in(file, reading) as entries:

        def sound() -> Iterator[RecordedShoe | RecordedCoup]:
            for entry in entries:
                if isinstance(entry, Unreadable):
                    raise MalformedInputError(f"{file}: {entry.message}")
                counts["shoes" if isinstance(entry, RecordedShoe) else "coups"] += 1
                yield entry

        if out == "-":
            print_file(write(sound()))
        else:
            write_whole(Path(out), write(sound()))
    shoes, coups = counts["shoes"], counts["coups"]
    if as_json and out != "-":
        print_json(conversion_json(shoes, coups, out, reading.account()))
    else:
        found = f"Read {counted(shoes, 'shoe')}, {counted(coups, 'coup')}."
        records.tell_how_it_was_read(reading, found)
