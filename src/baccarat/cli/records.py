"""What the commands that read a record share."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING

import click

from baccarat.cli.output import progress
from baccarat.common.errors import MalformedInputError, located
from baccarat.common.files import in_file
from baccarat.common.words import quote
from baccarat.game.rulefile import Rules, load_rules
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

_BETWEEN_UPDATES = 4096


def reading_for(
    encoding: str | None,
    codes: str | None,
    split: str = "auto",
    columns: tuple[str, ...] = (),
    rules: Rules = "standard",
) -> "Reading":
    from baccarat.records.reading.reading import Reading

    chosen = {}
    for text in columns:
        role, equals, name = text.partition("=")
        if not equals:
            raise MalformedInputError(f"Write --column like result=Winner, not {quote(text)}.")
        chosen[role.strip().lower().replace("_", "-")] = name.strip()
    return Reading(load_rules(rules).tableau, encoding, codes or "", split, chosen)


@contextmanager
def entries_in(source: str, reading: "Reading") -> Iterator[Iterator[Entry]]:
    """The record's entries, with a progress bar, and with its name on any error."""
    from baccarat.records.reading.record import open_record, read_entries

    with open_record(source) as file, progress("Reading", file.tell()) as advance:

        def entries() -> Iterator[Entry]:
            with located(in_file("Standard input" if source == "-" else source)):
                for count, entry in enumerate(read_entries(file, reading, source)):
                    if not count % _BETWEEN_UPDATES:
                        advance(file.tell())
                    yield entry

        yield entries()


def tell_how_it_was_read(reading: "Reading", found: str) -> None:
    print(*reading.account(), f"Read {found}.", sep="\n", file=sys.stderr)
