"""`baccarat roads`: the five roads for typed results."""

import os
from pathlib import Path
from typing import Annotated

import typer

from baccarat.cli.options import JsonOption
from baccarat.cli.output import has_unicode, print_json, write_file
from baccarat.game.errors import MalformedInputError
from baccarat.library import build_roads
from baccarat.roads.document import roads_document
from baccarat.roads.layout import Roads
from baccarat.roads.svg import roads_svg


def roads(
    results: Annotated[list[str], typer.Argument(metavar="RESULTS...", hidden=True)],
    svg: Annotated[
        Path | None, typer.Option("--svg", metavar="OUT", help="Write SVG too; - prints it.")
    ] = None,
    as_json: JsonOption = False,
) -> None:
    """Draw the five roads and the ask road.

    Type B, P or T for each coup. Notes go in brackets after a result: b for a Banker pair, p for
    a Player pair, n for a natural, and the winning total. Roads show the past; they cannot
    predict the next coup.

    \b
    Examples:
      baccarat roads BBBPPTBP
      baccarat roads "b b(p) p(bn9) t" --svg shoe.svg
    """
    if results == ["-"] or (len(results) == 1 and os.path.isfile(results[0])):  # noqa: PTH113
        raise MalformedInputError("Give the results themselves, such as BBPT, rather than a file.")
    shoe = build_roads(" ".join(results))
    if not shoe.results:
        raise MalformedInputError("There are no results. Type B, P or T for each coup: BBPT.")
    if str(svg) == "-":
        print(roads_svg(shoe), end="")
        return
    if svg:
        write_file(svg, roads_svg(shoe))
    if as_json:
        print_json({"shoes": [roads_document(shoe)]})
    else:
        _print_roads(shoe)


def _print_roads(shoe: Roads) -> None:
    from rich.console import Console

    from baccarat.roads.terminal import draw_whole

    console = Console(highlight=False)
    width = console.width - 1 if console.is_terminal else None  # a pipe has room for every column
    console.print(*draw_whole(shoe, has_unicode(), width), sep="\n", soft_wrap=True)
