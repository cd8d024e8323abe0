"""Writing results: to any terminal, as JSON, and to files."""

import io
import json
import os
import stat
import sys
import tempfile
import threading
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import TYPE_CHECKING, Any, NoReturn, TextIO

from baccarat.common.controls import visible
from baccarat.common.errors import BaccaratError, IllegalActionError, MalformedInputError
from baccarat.common.files import cause_of
from baccarat.common.sentences import say

if TYPE_CHECKING:
    from rich.console import Console

FAULTS_FOUND = 1
BAD_INPUT = 2
INTERRUPTED = 130


def exit_with(error: BaccaratError) -> NoReturn:
    print(say("error-line", "Error: {text}", text=str(error)), file=sys.stderr)
    sys.exit(BAD_INPUT)


def tolerate_any_encoding() -> None:
    """A stray byte in, or a label that the terminal cannot show, must not end a game."""
    for stream in (sys.stdin, sys.stdout):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")


class _VisibleStream:
    def __init__(self, stream: TextIO) -> None:
        self.unfiltered = stream

    def write(self, text: str) -> int:
        self.unfiltered.write(visible(text))
        return len(text)

    def writelines(self, texts: Iterable[str]) -> None:
        self.unfiltered.writelines(map(visible, texts))

    def __getattr__(self, name: str) -> Any:
        return getattr(self.unfiltered, name)


@contextmanager
def controls_made_visible() -> Iterator[None]:
    """Whatever is printed may quote someone else's file, and a pipe may end at a terminal."""
    streams = sys.stdout, sys.stderr
    sys.stdout, sys.stderr = (stream and _VisibleStream(stream) for stream in streams)
    try:
        yield
    finally:
        sys.stdout, sys.stderr = streams


def _unfiltered(stream: TextIO) -> TextIO:
    return getattr(stream, "unfiltered", stream)


def styled_console(stderr: bool = False) -> "Console":
    """For our own colours and cursor moves. Never give it text from a record."""
    from rich.console import Console

    return Console(file=_unfiltered(sys.stderr if stderr else sys.stdout), highlight=False)


def has_unicode() -> bool:
    """Whether the terminal can show suits and box drawing."""
    # In the C locale Python switches itself to UTF-8, and says so in LC_CTYPE; terminals do not.
    names = ("LC_ALL", "LANG") if sys.flags.utf8_mode else ("LC_ALL", "LC_CTYPE", "LANG")
    locale = next((os.environ[name] for name in names if os.environ.get(name)), "")
    return "utf" in (sys.stdout.encoding or "").lower() and locale not in ("C", "POSIX")


def print_json(document: object) -> None:
    print(json.dumps(document, indent=2))


def print_file(texts: Iterable[str]) -> None:
    """The bytes that a file would get, whatever the console's encoding, but for any controls."""
    out, changed = _unfiltered(sys.stdout), False
    if isinstance(out, io.TextIOWrapper):
        out.reconfigure(encoding="utf-8", errors="replace", newline="")
    for text in texts:
        out.write(shown := visible(text))
        changed |= shown != text
    if changed:
        note = say(
            "controls-spelt-out",
            "Control characters are spelt out, like {example}. To keep them, write to a file.",
            example=visible("\x1b"),
        )
        print(note, file=sys.stderr)


def refuse_to_overwrite(source: str, out: Path) -> None:
    with suppress(OSError, ValueError):
        read = os.fstat(sys.stdin.fileno()) if source == "-" else Path(source).stat()
        same = stat.S_ISREG(read.st_mode) and os.path.samestat(read, out.stat())
        if same:
            fault = say("output-is-input", "{path} is the file being read. Write to another.")
            raise IllegalActionError(fault.fill(path=out))


def check_outputs(outputs: Iterable[Path], inputs: Sequence[str]) -> None:
    """Before a long run, rather than after it."""
    for out in outputs:
        try:
            if out.is_dir() or not out.parent.is_dir():
                cure = "name a file in a folder that exists"
                raise MalformedInputError(f"Cannot write {out}: {cure}.")
            if out.is_file() or not out.exists():  # a pipe or a device needs no draft beside it
                tempfile.TemporaryFile(dir=Path(os.path.realpath(out)).parent).close()
        except OSError as error:
            raise MalformedInputError(f"Cannot write {out}: {cause_of(error)}.") from None
        for source in inputs:
            refuse_to_overwrite(os.path.expanduser(source), out)  # noqa: PTH111 - as rules are read


def warn_of_compiling() -> None:
    """Or a first run would seem to hang."""
    from baccarat.common.kernel_cache import is_empty

    if _unfiltered(sys.stderr).isatty() and is_empty():
        print("The simulator is compiled on first use. That takes about 30 s.", file=sys.stderr)


@contextmanager
def progress(doing: str, total: int) -> Iterator[Callable[[int], None]]:
    """A bar with the time left, on a terminal's standard error. Quick work shows none."""
    if not _unfiltered(sys.stderr).isatty():
        yield lambda done: None
        return
    from rich.progress import Progress

    bar = Progress(console=styled_console(stderr=True), transient=True, redirect_stdout=False)
    task = bar.add_task(doing, total=total)
    # By the clock, since nothing advances while a kernel compiles.
    (showing := threading.Timer(0.5, bar.start)).start()
    try:
        yield lambda done: bar.update(task, completed=done)
    finally:
        showing.cancel()
        showing.join()
        if bar.live.is_started:
            bar.stop()
