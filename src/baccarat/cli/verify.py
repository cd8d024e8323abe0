"""`baccarat verify`: deal a downloaded shoe again, and check it against its hash."""

import sys

import click

from baccarat.cli import records
from baccarat.cli.options import json_option
from baccarat.cli.output import FAULTS_FOUND, print_json
from baccarat.common.words import counted


@click.command()
@records.file_argument
@click.option(
    "--hash", "hashes", multiple=True, metavar="H", help="The hash that was shown before the cut."
)
@records.encoding_option
@records.codes_option
@json_option
def verify(
    file: str, hashes: tuple[str, ...], encoding: str | None, codes: str | None, as_json: bool
) -> None:
    """Check that a shoe was dealt as promised.

    It deals the record's shoe again from its seed and cut, and compares every card and the hash.
    Any totals, pairs and naturals that it notes must agree with the cards.

    \b
    Example:
      baccarat verify shoe-1.txt --hash 9f2c...
    """
    from baccarat.records import fairness
    from baccarat.records.model import shoes_of
    from baccarat.views.records import verification_json

    with records.entries_in(file, records.reading_for(encoding, codes)) as entries:
        found = fairness.verify(shoes_of(entries), hashes)
    if as_json:
        print_json(verification_json(found))
    else:
        for verdict in found.shoes:
            early = "" if verdict.finished else ", closed early"
            coups = counted(verdict.coups, "coup")
            print(f"Shoe {verdict.name}: cut at {verdict.cut}, {coups}{early}.")
            print(f"Hash {verdict.hash}")
            for fault in verdict.faults:
                print(fault)
            if not verdict.coups:
                print("No coup is recorded, so no coup was compared.")
            elif not verdict.faults:
                print("Every card follows from the seed and the cut.")
            if verdict.kept:
                print("That is the hash that you kept.")
        for digest in found.unmatched:
            print(f"No shoe here has the hash that you kept: {digest}")
        if not hashes:
            print("Without --hash, this shows only whether the record agrees with itself.")
        print("Verified." if found.verified else "NOT verified.")
    if not found.verified:
        sys.exit(FAULTS_FOUND)
