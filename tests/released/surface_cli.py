"""The commands' facts: their flags and arguments, and what they print for programs."""

import csv
import re

from released.compare import shape
from released.figures import COUNT
from released.folders import FIRST
from released.terminal import run, run_json

import baccarat


def facts(scratch):
    yield from _help()
    for command in re.findall(r"^  (\S+)", run("--help").partition("Commands:")[2], re.M):
        yield from _help(command)
    yield from _output(scratch)


def _help(*command):
    text, name = run(*command, "--help"), " ".join(["command", "baccarat", *command])
    arguments = text.splitlines()[0].partition("[OPTIONS]")[2].split()
    yield f"{name} requires {sum(not each.startswith('[') for each in arguments)} arguments"
    for place, argument in enumerate(arguments):
        yield f"{name} argument {place}{', repeated' * ('...' in argument)}"
    options = text.partition("Options:")[2].partition("Commands:")[0]
    for entry in re.split(r"\n  (?=-)", options)[1:]:
        flags, value = re.match(r"((?:-[\w-]+(?:, | / )?)+)( \S)?", entry).groups()
        about = " ".join(entry.split())
        for flag in re.findall(r"-[\w-]+", flags):
            yield f"{name} {flag}{' VALUE' * bool(value)}{', required' * ('required]' in about)}"
            for default in re.findall(r"\[default: ([^];]+)", about):
                yield f"{name} {flag} defaults to {default}"


def _output(scratch):
    record, sealed = FIRST / "records" / "record.txt", scratch / "sealed.txt"
    house, shoe = FIRST / "rules" / "every-key.toml", baccarat.read_record(record)[-1]
    baccarat.write_record([shoe], sealed)
    simulate = "simulate", "--seed", 1, "--workers", 1
    simulations = {
        "bets": (*simulate, "--shoes", 300),
        "count": (*simulate, "--shoes", 3, "--perfect", *COUNT.split()),
        "systems": (*simulate, "--system", "flat", "--sessions", 40, "--coups", 20),
    }
    for status, *command in (
        (0, "deal", "3s Kh 2d 6c 8c 9d", "--bet", "banker=10"),
        (0, "deal", "0 0 0 0 5 4"),
        (0, "deal", "--seed", 1),
        (0, "rules", house),
        (0, "roads", "BBP(bn9)TPBPPBBBP"),
        (0, "roads", "B"),
        (0, "roads", record),
        (0, "odds", "--seen", "0 9"),
        (0, "odds", "--bet", "tie", "--removal", "--count=0,0,0,-1,-1,-1,-1,2,2,0"),
        (0, "odds", "--compare"),
        (0, "odds", "--player", "4s Ah", "--banker", "6d"),
        (0, "odds", "--bet", "tie", "--target-edge", "5%"),
        (0, "bets", "ox-6"),
        (1, "audit", record, "--rules", house),
        (0, "audit", sealed),
        (0, "convert", record, scratch / "converted.csv"),
        (0, "verify", sealed, "--hash", shoe.hash),
        (1, "verify", sealed, "--hash", "0" * 64),
        (0, "count", "--rules", "ez", "--bet", "d7", "--decks", 1, "--shoes", 99),
        (0, *simulate, "--shoes", 3, *COUNT.split(), "--running", "--main-bet", "banker"),
        (0, "simulate", "--record", sealed, "--system", "flat"),
        *((0, *each) for each in simulations.values()),
    ):
        yield from shape(run_json(*command, status=status), f"json {command[0]} $")
    report = run("odds", "--bet", "tie", "--shoes", 1, "--csv", "-")
    yield from (f"csv odds: {heading}" for heading in next(csv.reader(report.splitlines())))
    trace = run(*simulations["systems"], "--trace", "-")
    yield from (f"csv trace: {heading}" for heading in next(csv.reader(trace.splitlines())))
    for kind, command in simulations.items():
        headings = next(csv.reader(run(*command, "--csv", "-").splitlines()))
        yield from (f"csv simulate {kind}: {heading}" for heading in headings)
