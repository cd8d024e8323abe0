"""`baccarat roads`: the five roads, for typed results or a record."""

import os
import re
from collections.abc import Iterator
from itertools import groupby
from operator import itemgetter
from pathlib import Path
from typing import TYPE_CHECKING

import click
from rich.segment import Segment, Segments
from rich.style import Style

from baccarat.cli import records
from baccarat.cli.language import Translated, language_of_files
from baccarat.cli.options import json_option
from baccarat.cli.output import (
    has_unicode,
    print_file,
    print_json,
    refuse_to_overwrite,
    styled_console,
)
from baccarat.common.errors import MalformedInputError
from baccarat.common.files import write_whole
from baccarat.common.languages import speaking
from baccarat.common.sentences import say, say_count
from baccarat.library.playing import build_roads
from baccarat.records.model import RecordedShoe, shoes_of
from baccarat.roads.layout import Roads
from baccarat.roads.svg import shoes_svg
from baccarat.roads.terminal import Row, draw_whole, plain
from baccarat.views.roads import shoes_roads_json

if TYPE_CHECKING:
    from baccarat.records.reading.reading import Reading


@click.command(cls=Translated)
@click.argument("results", metavar="RESULTS...|FILE|-", nargs=-1, required=True)
@click.option("--svg", type=Path, metavar="OUT", help="Write SVG too; - prints it.")
@click.option("--shoe", type=click.IntRange(1), metavar="N", help="Just this shoe of a record.")
@records.encoding_option
@records.codes_option
@records.split_option
@records.column_option
@json_option
def roads(
    results: tuple[str, ...],
    svg: Path | None,
    shoe: int | None,
    encoding: str | None,
    codes: str | None,
    split: str,
    column: tuple[str, ...],
    as_json: bool,
) -> None:
    """Draw the five roads and the ask road.

    Type B, P or T for each coup, or name a record. Notes go in brackets after a result: b for a
    Banker pair, p for a Player pair, n for a natural, and the winning total. Roads show the past;
    they cannot predict the next coup.

    \b
    Examples:
      baccarat roads "b b(p) p(bn9) t" --svg shoe.svg
      baccarat roads examples/friday.csv
    """
    reading = records.reading_for(encoding, codes, split, column)
    typed = " ".join(results)
    if typed == "-" or os.path.exists(typed):  # noqa: PTH110 - Path's raises for a long name
        if svg:
            refuse_to_overwrite(typed, svg)
        boards = _of_record(typed, reading)
    else:
        boards = [_of_results(typed, reading)]
    if shoe and shoe > len(boards):
        fault = say("no-shoe-in-record", "There is no shoe {shoe}: the last is {last}.")
        raise MalformedInputError(fault.fill(shoe=shoe, last=len(boards)))
    boards = boards[shoe - 1 : shoe] if shoe else boards
    if svg:
        with speaking(language_of_files()):
            picture = shoes_svg(boards)
        if str(svg) == "-":
            print_file([picture])
            return
        write_whole(svg, [picture])
    if as_json:
        print_json(shoes_roads_json(boards))
    else:
        _print_roads(boards)


def _of_record(source: str, reading: "Reading") -> list[Roads]:
    with records.entries_in(source, reading) as entries:
        boards = list(map(build_roads, shoes_of(entries)))
    found = say_count("shoes-read", "Read {count} shoe.", "Read {count} shoes.", count=len(boards))
    records.tell_how_it_was_read(reading, found)
    return boards


def _of_results(typed: str, reading: "Reading") -> Roads:
    if re.search(r"\.[A-Za-z]{3,5}$", typed) and not reading.words.count(typed):
        raise MalformedInputError(say("no-such-file", "There is no file {path}.", path=typed))
    reading.words.refuse_ambiguity([typed])
    board = build_roads(RecordedShoe(tuple(reading.words.read(typed))))
    if not board.results:
        fault = say(
            "no-results-typed", "There are no results. Type B, P or T for each coup: {example}."
        )
        raise MalformedInputError(fault.fill(example="BBPT"))
    return board


def _print_roads(boards: list[Roads]) -> None:
    console, unicode = styled_console(), has_unicode()
    width = console.width - 1 if console.is_terminal else None  # a pipe has room for every column
    for number, board in enumerate(boards, 1):
        title = str(say("shoe-number", "Shoe {shoe}", shoe=number))
        heading: list[Row] = [(), ((title, "bold"),)] if len(boards) > 1 else []
        rows = heading + draw_whole(board, unicode, width)
        if console.is_terminal:
            console.print(Segments(_segments(rows)), crop=False)
        else:
            print("\n".join(map(plain, rows)))


def _segments(rows: list[Row]) -> Iterator[Segment]:
    for row in rows:
        for style, pieces in groupby(filter(itemgetter(0), row), itemgetter(1)):
            yield Segment("".join([text for text, _ in pieces]), Style.parse(style))
        yield Segment.line()
