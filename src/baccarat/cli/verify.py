"""`baccarat verify`: deal a downloaded shoe again, and check it against its hash."""

from typing import Annotated

import typer

from baccarat.cli import records
from baccarat.cli.options import JsonOption
from baccarat.cli.output import FAULTS_FOUND, print_json
from baccarat.common.words import counted


def verify(
    file: records.FileArgument,
    hashes: Annotated[
        list[str] | None,
        typer.Option("--hash", metavar="H", help="The hash that was shown before the cut."),
    ] = None,
    encoding: records.EncodingOption = None,
    codes: records.CodesOption = None,
    as_json: JsonOption = False,
) -> None:
    """Check that a shoe was dealt as promised.

    It deals the record's shoe again from its seed and cut, and compares every card and the hash.

    \b
    Example:
      baccarat verify shoe-1.txt --hash 9f2c...
    """
    from baccarat.records import fairness
    from baccarat.records.model import shoes_of
    from baccarat.views.records import verification_json

    with records.entries_in(file, records.reading_for(encoding, codes)) as entries:
        found = fairness.verify(shoes_of(entries), hashes or ())
    if as_json:
        print_json(verification_json(found))
    else:
        for verdict in found.shoes:
            early = "" if verdict.finished else ", closed early"
            coups = counted(verdict.coups, "coup")
            print(f"Shoe {verdict.shoe}: cut at {verdict.cut}, {coups}{early}.")
            print(f"Hash {verdict.hash}")
            print(*verdict.faults or ["Every card follows from the seed and the cut."], sep="\n")
            if verdict.kept:
                print("That is the hash that you kept.")
        for digest in found.unmatched:
            print(f"No shoe here has the hash that you kept: {digest}")
        if not hashes:
            print("Without --hash, this shows only whether the record agrees with itself.")
        print("Verified." if found.verified else "NOT verified.")
    if not found.verified:
        raise typer.Exit(FAULTS_FOUND)
