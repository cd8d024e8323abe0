"""Writing the report of `baccarat odds`."""

import os
import sys
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from baccarat.cli.output import FAULTS_FOUND, check_outputs, print_file, progress
from baccarat.common.errors import MalformedInputError
from baccarat.common.files import write_whole
from baccarat.common.words import series
from baccarat.game.labels import label_of
from baccarat.game.rules import RuleSet


@dataclass(frozen=True, slots=True)
class ReportFiles:
    """Either may be -, for standard output."""

    html: Path | None
    csv: Path | None

    @property
    def wanted(self) -> list[Path]:
        return list(filter(None, (self.html, self.csv)))

    @property
    def printed(self) -> bool:
        return Path("-") in self.wanted

    def check(self, rule_files: Sequence[str]) -> None:
        if len({*map(os.path.realpath, self.wanted)}) < len(self.wanted):
            raise MalformedInputError("Give --html and --csv a file each.")
        files = [path for path in self.wanted if path != Path("-")]
        check_outputs(files, rule_files)
        for path in files:
            if path.suffix.lower() == ".toml":  # it may be one that the rule file extends
                raise MalformedInputError(f"{path} is a rule file's name. Write to another.")


def write_report(
    files: ReportFiles, rules: RuleSet, bets: Sequence[str], shoes: int | None, seed: int | None
) -> list[str]:
    """It gives the labels of the bets whose simulation disagrees with the exact edge."""
    from baccarat.library.reporting import SEED, SHOES, compile_report

    shoes, seed = SHOES if shoes is None else shoes, SEED if seed is None else seed
    report = compile_report(rules, bets or None, shoes, seed, progress)
    for path, text in ((files.html, report.to_html), (files.csv, report.to_csv)):
        if path == Path("-"):
            print_file([text()])
        elif path:
            write_whole(path, [text()])
            print(f"Wrote {path}.", file=sys.stderr)
    return [label_of(each.bet) for each in report.chapters if each.simulated.verdict == "disagrees"]


def fail_if_unconfirmed(labels: list[str]) -> None:
    if labels:
        print(f"The simulation disagrees with the exact edge of {series(labels)}.", file=sys.stderr)
        sys.exit(FAULTS_FOUND)
