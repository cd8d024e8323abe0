"""`baccarat audit`: check a record, and weigh its luck."""

import atexit
import gc
import sys
from collections import defaultdict
from textwrap import fill
from typing import TYPE_CHECKING

import click

from baccarat.cli import records
from baccarat.cli.options import add_option, decks_option, json_option
from baccarat.cli.output import FAULTS_FOUND, print_json
from baccarat.cli.wording import columns, percent
from baccarat.common.words import counted, quote, series
from baccarat.game.rulefile import load_rules

if TYPE_CHECKING:
    from baccarat.records.audit import Audit

_FAULTS_SHOWN = 200


@click.command()
@records.file_argument
@click.option("--rules", metavar="RULES", help="The record's own, or standard, by default.")
@add_option
@decks_option
@records.encoding_option
@records.codes_option
@records.split_option
@records.column_option
@json_option
def audit(
    file: str,
    rules: str | None,
    add: tuple[str, ...],
    decks: int | None,
    encoding: str | None,
    codes: str | None,
    split: str,
    column: tuple[str, ...],
    as_json: bool,
) -> None:
    """Check a record for faults, and say whether its results are unusual.

    FILE is text, CSV, TSV, XLSX, JSON or JSON Lines, or - for standard input. The exit status is 1
    if there are faults.

    \b
    Example:
      baccarat audit examples/friday.csv
    """
    from baccarat.app.records import audit_record, with_bets_added
    from baccarat.views.records import audit_json

    gc.set_threshold(100_000)  # a long record makes millions of objects, and no cycles
    atexit.register(gc.freeze)  # nor need all that NumPy loads be searched for them at the end
    chosen = load_rules(rules, add=add) if rules else None
    reading = records.reading_for(encoding, codes, split, column, chosen or "standard")
    with records.parts_in(file, reading) as parts:
        read = with_bets_added(parts, add) if add and not chosen else parts
        found = audit_record(file, read, reading, chosen, decks)
    if as_json:
        print_json(audit_json(found))
    else:
        for note in found.reading:
            print(fill(note, 79, subsequent_indent="  ", break_on_hyphens=False))
        _print(found)
    if found.faults:
        sys.exit(FAULTS_FOUND)


def _what_was_checked(found: "Audit") -> str:
    alike = defaultdict[int, list[str]](list)
    for check, coups in found.checked.items():
        alike[coups].append(check)
    made = [f"{series(names)} in {counted(n, 'coup')}" for n, names in alike.items() if n]
    said = [f"Checked: {'; '.join(made)}."]
    if not made:
        said = ["Checked: only that each coup can be read. Nothing was read to check it against."]
    elif not found.checked["winners"]:
        said.append("No recorded winner was read, so the winners are worked out, not checked.")
    if found.unused:
        many = counted(len(found.unused), "column") + ", named above"
        said.append(
            f"Not checked: {many if found.unused[5:] else series(map(quote, found.unused))}."
        )
    return " ".join(said)


def _print(found: "Audit") -> None:
    size = f"{counted(found.shoes, 'shoe')}, {counted(found.coups, 'coup')}"
    print(f"{size}, {found.coups_with_cards:,} of them with their cards.\n")
    verdict = f"{counted(found.fault_count, 'fault')}." if found.faults else "No faults."
    print(fill(f"{verdict} {_what_was_checked(found)}", 79))
    for fault in found.faults[:_FAULTS_SHOWN]:
        print(f"  Shoe {fault.shoe}, coup {fault.coup}, {fault.kind}: {fault.message}")
    if found.fault_count > _FAULTS_SHOWN:
        print(f"  ... and {found.fault_count - _FAULTS_SHOWN:,} more, which --json lists.")
    luck = found.luck
    for title, shares in (
        ("Who won", luck.outcomes),
        ("Streaks", luck.streaks),
        ("The streak went on", luck.after_streaks),
    ):
        rows = [[title, "Times", "Share", "Likely range", "Expected"]]
        for share in shares:
            seen = percent(share.count / share.out_of, 1) if share.out_of else "-"
            span = f"{100 * share.low:.1f}-{percent(share.high, 1)}"
            times = f"{share.count:,} of {share.out_of:,}"
            rows.append([f"{share.what:<24}", times, seen, span, percent(share.expected, 1)])
        print("", *columns(rows), sep="\n")
    print("", *(fill(sentence, 79) for sentence in luck.verdict), sep="\n")
