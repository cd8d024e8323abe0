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
from baccarat.cli.output import check_outputs, print_file, print_json, progress, warn_of_compiling
from baccarat.cli.wording import columns
from baccarat.common.errors import MalformedInputError
from baccarat.common.files import write_whole
from baccarat.common.words import counted
from baccarat.game.recorded import record_coup
from baccarat.game.ruletext import shortest_text
from baccarat.records.model import RecordedShoe, entries_of, shoes_of
from baccarat.records.reading.reading import Reading
from baccarat.records.writing import writer_for
from baccarat.simulation import replaying
from baccarat.simulation.job import Job
from baccarat.simulation.results import Simulation
from baccarat.simulation.tracing import check_traced, with_traces
from baccarat.views.rows import simulation_csv, trace_csv
from baccarat.views.simulation import simulation_json
from baccarat.views.simulation_tables import heading, tables, terms_text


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
    files = [out for out in (save, *others) if out and (out is save or str(out) != "-")]
    paths = (each.path for each in job.systems)
    check_outputs(files, list(filter(None, (*inputs, *paths))))


def simulated(
    job: Job, workers: int | None, scheduler: str | None, save: Path | None, trace: str | None
) -> Simulation:
    """`trace` says which session to trace, if any."""
    from baccarat.simulation import running  # which loads Numba

    stop, traced = Event(), None if trace is None else check_traced(trace, job)

    def interrupt(*_: object) -> None:
        stop.set()
        signal.signal(signal.SIGINT, signal.default_int_handler)  # a second one stops at once
        if job.in_python:  # a piece of it may take minutes
            raise KeyboardInterrupt

    warn_of_compiling()
    signal.signal(signal.SIGINT, interrupt)
    try:
        with progress("Dealing", job.size) as advance, redirect_stdout(sys.stderr):
            found = running.run(job, workers, scheduler, advance, stop.is_set)
    finally:
        signal.signal(signal.SIGINT, signal.default_int_handler)
    if save and not found.partial:
        write_whole(save, writer_for(save)(entries_of(_recorded(job))))
    with redirect_stdout(sys.stderr):
        return with_traces(found, job, traced) if traced else found


def _recorded(job: Job) -> Iterator[RecordedShoe]:
    from baccarat.simulation.dealt import dealt_shoes

    rules = shortest_text(job.rules)
    with progress("Saving", job.size) as advance:
        for number, coups in enumerate(dealt_shoes(job.rules, job.seed, job.size), 1):
            advance(number)
            yield RecordedShoe(tuple(map(record_coup, coups)), str(number), rules=rules)


def replayed(
    job: Job, record: str, reading: Reading, across_shoes: bool, trace: str | None
) -> Simulation:
    with records.entries_in(record, reading) as entries:
        shoes = list(shoes_of(entries))
    caution = check_replay(job, shoes)
    records.tell_how_it_was_read(reading, f"Read {counted(len(shoes), 'shoe')}.")
    if caution:
        print(caution, file=sys.stderr)
    sessions = replaying.sessions_in(shoes, job, across_shoes)
    traced = None if trace is None else check_traced(trace, job, sessions)
    with redirect_stdout(sys.stderr):  # a system's own printing must not spoil the results
        found = replaying.replay(job, sessions)
        return with_traces(found, job, traced, sessions) if traced else found


def report(
    job: Job,
    found: Simulation,
    as_json: bool,
    csv: Path | None,
    html: Path | None,
    trace: Path | None,
) -> None:
    terms = terms_text(job, found)
    if str(csv) == "-":
        print_file([simulation_csv(found)])
    elif str(trace) == "-":
        print_file([trace_csv(found)])
    elif as_json:
        print_json(simulation_json(found))
    else:
        print(fill(f"{heading(found)} {terms}", 79))
        for title, rows in tables(found):
            print("", *filter(None, [title]), *columns(rows), sep="\n")
        files = [each.name for each in job.systems if each.path]
        for name, system in found.systems.items():
            title = f' ("{system.title}")' * (system.title != "" and name in files)
            said = f"{name}{title}: {system.description or ''}", system.verdict
            print("", *(fill(each, 79) for each in said if each), sep="\n")
    if csv and str(csv) != "-":
        write_whole(csv, [simulation_csv(found)])
    if trace and str(trace) != "-":
        write_whole(trace, [trace_csv(found)])
    if html:
        from baccarat.views.simulation_page import html_report

        write_whole(html, [html_report(found, terms)])
