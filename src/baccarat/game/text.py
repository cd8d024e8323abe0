"""Reading a small text file, however an editor saved it."""

import codecs
from pathlib import Path

from baccarat.game.errors import MalformedInputError


def read_text(path: Path, limit: int) -> str:
    """The file's text. No more than `limit` bytes are read, whatever its size."""
    try:
        with path.open("rb") as file:
            data = file.read(limit + 1)
    except (OSError, ValueError) as error:
        cause = getattr(error, "strerror", None) or error
        raise MalformedInputError(f"Cannot read {path}: {cause}.") from None
    return decode(data, limit, str(path))


def decode(data: bytes, limit: int, source: str) -> str:
    """Decode UTF-8, or UTF-16 with a byte order mark, and make every line end in a newline."""
    if len(data) > limit:
        raise MalformedInputError(f"{source} is larger than the limit of {limit // 1024} KiB.")
    wide = data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    try:
        text = data.decode("utf-16" if wide else "utf-8-sig")
    except UnicodeDecodeError as error:
        line = data.count(b"\n", 0, error.start) + 1
        raise MalformedInputError(
            f"{source}, line {line}: this is not UTF-8 text. Save the file as UTF-8."
        ) from None
    if "\0" in text:
        raise MalformedInputError(f"{source} is not UTF-8 text. Save the file as UTF-8.")
    return text.replace("\r\n", "\n").replace("\r", "\n")
