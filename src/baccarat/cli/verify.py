"""`baccarat verify`: deal a downloaded shoe again, and check it against its hash."""

from dataclasses import asdict
from typing import Annotated

import typer

from baccarat.cli import records
from baccarat.cli.options import JsonOption
from baccarat.cli.output import FAULTS_FOUND, print_json
from baccarat.game.words import counted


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

    kept = list(map(fairness.parse_hash, hashes or ()))
    with records.entries_in(file, records.reading_for(encoding, codes)) as entries:
        verdicts = list(fairness.verify(shoes_of(entries), kept))
    unmatched = [digest for digest in kept if all(each.hash != digest for each in verdicts)]
    verified = not unmatched and not any(verdict.faults for verdict in verdicts)
    if as_json:
        shoes = list(map(asdict, verdicts))
        print_json({"verified": verified, "unmatched_hashes": unmatched, "shoes": shoes})
    else:
        for verdict in verdicts:
            early = "" if verdict.finished else ", closed early"
            coups = counted(verdict.coups, "coup")
            print(f"Shoe {verdict.shoe}: cut at {verdict.cut}, {coups}{early}.")
            print(f"Hash {verdict.hash}")
            print(*verdict.faults or ["Every card follows from the seed and the cut."], sep="\n")
            if verdict.kept:
                print("That is the hash that you kept.")
        for digest in unmatched:
            print(f"No shoe here has the hash that you kept: {digest}")
        if not kept:
            print("Without --hash, this shows only whether the record agrees with itself.")
        print("Verified." if verified else "NOT verified.")
    if not verified:
        raise typer.Exit(FAULTS_FOUND)
