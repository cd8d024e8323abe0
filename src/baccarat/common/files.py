"""Reading a small text file however an editor saved it, and never writing half of one."""

import codecs
import os
import secrets
from collections.abc import Iterable
from pathlib import Path

from baccarat.common.controls import visible
from baccarat.common.errors import MalformedInputError
from baccarat.common.sentences import Sentence, say


def in_file(path: object) -> Sentence:
    return say("in-file", "{path}", path=str(path))


def read_text(path: Path, limit: int) -> str:
    """The file's text. No more than `limit` bytes are read, whatever its size."""
    try:
        with path.open("rb") as file:
            data = file.read(limit + 1)
    except (OSError, ValueError) as error:
        raise MalformedInputError(
            say("cannot-read", "Cannot read {path}: {cause}.", path=path, cause=cause_of(error))
        ) from None
    return decode(data, limit, str(path))


def decode(data: bytes, limit: int, source: str) -> str:
    """Decode UTF-8, or UTF-16 with a byte order mark, and make every line end in a newline."""
    if len(data) > limit:
        fault = say("file-too-large", "{path} is larger than the limit of {kib} KiB.")
        raise MalformedInputError(fault.fill(path=source, kib=limit // 1024))
    wide = data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    try:
        text = data.decode("utf-16" if wide else "utf-8-sig")
    except UnicodeDecodeError as error:
        fault = say(
            "line-not-utf-8", "{path}, line {line}: this is not UTF-8 text. Save the file as UTF-8."
        )
        line = data.count(b"\n", 0, error.start) + 1
        raise MalformedInputError(fault.fill(path=source, line=line)) from None
    if "\0" in text:
        raise MalformedInputError(
            say("not-utf-8", "{path} is not UTF-8 text. Save the file as UTF-8.", path=source)
        )
    return text.replace("\r\n", "\n").replace("\r", "\n")


def write_whole(path: Path, texts: Iterable[str]) -> None:
    """The file is replaced only once all of it is on disk."""
    try:
        if path.exists() and not path.is_file():  # a pipe or a device must not be replaced
            with path.open("w", encoding="utf-8", newline="") as file:
                file.writelines((visible(t, "\r\n") for t in texts) if file.isatty() else texts)
            return
        target = Path(os.path.realpath(path))
        draft = target.with_name(f".{secrets.token_hex(6)}.part")
        try:
            with draft.open("x", encoding="utf-8", errors="replace", newline="") as file:
                file.writelines(texts)
                file.flush()
                os.fsync(file.fileno())
            if target.exists():
                draft.chmod(target.stat().st_mode)
            draft.replace(target)
        finally:
            draft.unlink(missing_ok=True)
    except OSError as error:
        raise MalformedInputError(
            say("cannot-write", "Cannot write {path}: {cause}.", path=path, cause=cause_of(error))
        ) from None


def cause_of(error: Exception) -> str:
    """The operating system's own words, without Python's additions."""
    return str(getattr(error, "strerror", None) or error)
