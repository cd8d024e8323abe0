"""What the commands that read a record share."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING

import click

from baccarat.cli.output import progress
from baccarat.common.errors import MalformedInputError, located
from baccarat.common.files import in_file
from baccarat.common.sentences import say
from baccarat.common.words import quote
from baccarat.game.rulefile import Rules, load_rules
from baccarat.records.batch import Part, one_by_one
from baccarat.records.model import Entry

if TYPE_CHECKING:
    from baccarat.records.reading.reading import Reading

file_argument = click.argument("file")
encoding_option = click.option(
    "--encoding", metavar="NAME", help="The file's encoding, such as gbk."
)
codes_option = click.option("--codes", metavar="CODES", help="What results mean: 0=B,1=P,2=T.")
split_option = click.option(
    "--split",
    default="auto",
    metavar="HOW",
    help="Where shoes begin: auto, none, lines, blanks or bead-plate.",
)
column_option = click.option(
    "--column", multiple=True, metavar="ROLE=NAME", help="Choose a column, as in result=Winner."
)

_BETWEEN_UPDATES = 512


def reading_for(
    encoding: str | None,
    codes: str | None,
    split: str = "auto",
    columns: tuple[str, ...] = (),
    rules: Rules = "standard",
) -> "Reading":
    from baccarat.records.reading.reading import Reading

    chosen: dict[str, str] = {}
    for text in columns:
        role, equals, name = text.partition("=")
        if not equals:
            fault = say("bad-column-option", "Write --column like result=Winner, not {given}.")
            raise MalformedInputError(fault.fill(given=quote(text)))
        role = role.strip().lower().replace("_", "-")
        if chosen.setdefault(role, name.strip()) != name.strip():
            fault = say("column-twice", "Two columns are given as {role}. Choose one.")
            raise MalformedInputError(fault.fill(role=quote(role)))
    return Reading(load_rules(rules).tableau, encoding, codes or "", split, chosen)


@contextmanager
def parts_in(source: str, reading: "Reading") -> Iterator[Iterator[Part]]:
    """The record's shoes and coups, with a progress bar, and with its name on any error."""
    from baccarat.records.reading.record import open_record, read_parts

    name = say("standard-input", "Standard input") if source == "-" else source
    doing = str(say("reading-record", "Reading"))
    with open_record(source) as file, progress(doing, file.tell()) as advance:

        def parts() -> Iterator[Part]:
            with located(in_file(name)):
                for count, part in enumerate(read_parts(file, reading, source)):
                    if not count % _BETWEEN_UPDATES:
                        advance(file.tell())
                    yield part

        yield parts()


@contextmanager
def entries_in(source: str, reading: "Reading") -> Iterator[Iterator[Entry]]:
    """The same, a coup at a time."""
    with parts_in(source, reading) as parts:
        yield one_by_one(parts)


def tell_how_it_was_read(reading: "Reading", found: object) -> None:
    print(*reading.account(), found, sep="\n", file=sys.stderr)
