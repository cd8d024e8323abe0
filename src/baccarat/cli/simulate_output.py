"""Running a simulation at the terminal, and writing what it found."""

import signal
import sys
from collections.abc import Iterator
from contextlib import redirect_stdout
from pathlib import Path
from textwrap import fill
from threading import Event

from baccarat.app.records import check_replay
from baccarat.cli import records
from baccarat.cli.output import check_outputs, print_file, print_json, progress
from baccarat.cli.wording import columns
from baccarat.common.errors import MalformedInputError
from baccarat.common.files import write_whole
from baccarat.common.words import counted
from baccarat.game.money import from_cents
from baccarat.game.recorded import record_coup
from baccarat.game.ruletext import shortest_text
from baccarat.records.model import RecordedShoe, entries_of, shoes_of
from baccarat.records.reading.reading import Reading
from baccarat.records.writing import writer_for
from baccarat.simulation import running, tabulate
from baccarat.simulation.job import Job
from baccarat.simulation.results import Simulation
from baccarat.simulation.shoes import dealt_shoes
from baccarat.views.rows import simulation_csv
from baccarat.views.simulation import simulation_json


def check_files(
    job: Job, inputs: list[str | None], save: Path | None, *others: Path | None
) -> None:
    """Before a long run, rather than after it."""
    if save and job.terms:
        raise MalformedInputError(
            "--save writes the shoes of flat bets or a count, not of sessions."
        )
    if save:
        writer_for(save)
    files = (out for out in others if str(out) != "-")
    check_outputs(filter(None, (save, *files)), list(filter(None, inputs)))


def simulated(
    job: Job, workers: int | None, scheduler: str | None, save: Path | None
) -> Simulation:
    stop = Event()

    def interrupt(*_: object) -> None:
        stop.set()
        signal.signal(signal.SIGINT, signal.default_int_handler)  # a second one stops at once
        if job.in_python:  # a piece of it may take minutes
            raise KeyboardInterrupt

    signal.signal(signal.SIGINT, interrupt)
    try:
        with progress("Dealing", job.size) as advance, redirect_stdout(sys.stderr):
            found = running.run(job, workers, scheduler, advance, stop.is_set)
    finally:
        signal.signal(signal.SIGINT, signal.default_int_handler)
    if save and not found.partial:
        write_whole(save, writer_for(save)(entries_of(_recorded(job))))
    return found


def _recorded(job: Job) -> Iterator[RecordedShoe]:
    rules = shortest_text(job.rules)
    with progress("Saving", job.size) as advance:
        for number, coups in enumerate(dealt_shoes(job.rules, job.seed, job.size), 1):
            advance(number)
            yield RecordedShoe(tuple(map(record_coup, coups)), str(number), rules=rules)


def replayed(job: Job, record: str, reading: Reading, across_shoes: bool) -> Simulation:
    with records.entries_in(record, reading) as entries:
        shoes = list(shoes_of(entries))
    caution = check_replay(job, shoes)
    records.tell_how_it_was_read(reading, counted(len(shoes), "shoe"))
    if caution:
        print(caution, file=sys.stderr)
    with redirect_stdout(sys.stderr):  # a system's own printing must not spoil the results
        return running.replay(job, shoes, across_shoes)


def report(job: Job, found: Simulation, as_json: bool, csv: Path | None, html: Path | None) -> None:
    terms = _terms(job, found)
    if str(csv) == "-":
        print_file([simulation_csv(found)])
    elif as_json:
        print_json(simulation_json(found))
    else:
        print(fill(f"{tabulate.heading(found)} {terms}", 79))
        for title, rows in tabulate.tables(found):
            print("", *filter(None, [title]), *columns(rows), sep="\n")
        for name, system in found.systems.items():
            print("", fill(f"{name}: {system.verdict}", 79), sep="\n")
    if csv and str(csv) != "-":
        write_whole(csv, [simulation_csv(found)])
    if html:
        from baccarat.simulation.report import html_report

        write_whole(html, [html_report(found, terms)])


def _terms(job: Job, found: Simulation) -> str:
    if not job.terms:
        return (
            f"Bets are placed at a true count of {float(job.trigger):+g} or more."
            if job.tags
            else ""
        )
    length = next(iter(found.systems.values())).band_coups[-1]
    return (
        f"A session is up to {counted(length, 'coup')}, with a bankroll of "
        f"{from_cents(job.terms.bankroll):,}, a unit of {from_cents(job.terms.unit):,} and limits "
        f"of {job.rules.minimum:,} to {job.rules.maximum:,}. "
        f'The default side is {job.bets[0].label}. "Give or take" is two standard errors.'
    )
