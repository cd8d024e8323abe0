"""Writing results: to any terminal, as JSON, and to files."""

import io
import json
import os
import stat
import sys
import time
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from baccarat.common.errors import IllegalActionError

FAULTS_FOUND = 1
BAD_INPUT = 2
INTERRUPTED = 130


def tolerate_any_encoding() -> None:
    """A stray byte in, or a label that the terminal cannot show, must not end a game."""
    for stream in (sys.stdin, sys.stdout):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")


def has_unicode() -> bool:
    """Whether the terminal can show suits and box drawing."""
    # In the C locale Python switches itself to UTF-8, and says so in LC_CTYPE; terminals do not.
    names = ("LC_ALL", "LANG") if sys.flags.utf8_mode else ("LC_ALL", "LC_CTYPE", "LANG")
    locale = next((os.environ[name] for name in names if os.environ.get(name)), "")
    return "utf" in (sys.stdout.encoding or "").lower() and locale not in ("C", "POSIX")


def print_json(document: object) -> None:
    print(json.dumps(document, indent=2))


def print_file(texts: Iterable[str]) -> None:
    """Standard output gets the very bytes that a file would, whatever the console's encoding."""
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8", errors="replace", newline="")
    sys.stdout.writelines(texts)


def refuse_to_overwrite(source: str, out: Path) -> None:
    with suppress(OSError, ValueError):
        read = os.fstat(sys.stdin.fileno()) if source == "-" else Path(source).stat()
        same = stat.S_ISREG(read.st_mode) and os.path.samestat(read, out.stat())
        if same:
            raise IllegalActionError(f"{out} is the file being read. Write to another.")


@contextmanager
def progress(doing: str, total: int) -> Iterator[Callable[[int], None]]:
    """A bar with the time left, on a terminal's standard error. Quick work shows none."""
    from rich.console import Console
    from rich.progress import Progress

    bar, started = (
        Progress(console=Console(stderr=True), transient=True, redirect_stdout=False),
        time.monotonic(),
    )
    task = bar.add_task(doing, total=total)

    def advance(done: int) -> None:
        bar.update(task, completed=done)
        if bar.console.is_terminal and time.monotonic() > started + 0.5:
            bar.start()

    try:
        yield advance
    finally:
        if bar.live.is_started:
            bar.stop()
