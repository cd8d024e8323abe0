"""From a file's bytes to its lines."""

import codecs
import io
from collections.abc import Iterator
from typing import IO

from baccarat.common.errors import MalformedInputError
from baccarat.common.words import quote
from baccarat.game.notation import WORDS, plain
from baccarat.records.reading import limits

_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
    codecs.BOM_UTF8: "utf-8",
}
_EAST_ASIAN = ("gb18030", "cp950", "cp932", "euc_jp", "cp949", "utf-16-le", "utf-16-be")
_TELLING = [word for word in WORDS if word >= "\u3000"] + "结果 結果 결과 ♠ ♥ ♣".split()
_HEAD = 64 * 1024


def find_encoding(file: IO[bytes], given: str | None) -> str:
    if given:
        try:
            b"a".decode(given, "replace")
        except (LookupError, ValueError):
            raise MalformedInputError(
                f"There is no encoding {quote(given)}. Try utf-8, gbk, big5, euc-kr or shift-jis."
            ) from None
        return given
    file.seek(0)
    head = file.read(_HEAD)
    if marked := next((name for mark, name in _MARKS.items() if head.startswith(mark)), None):
        return marked
    if b"\0" not in head and _is_utf8(file):
        return "utf-8"
    # A record is too short and odd for statistics, but only the right encoding spells its words.
    texts = {name: plain(head.decode(name, "replace")) for name in _EAST_ASIAN}
    scores = {
        name: sum(map(text.count, _TELLING)) - 3 * text[:-1].count("\ufffd")
        for name, text in texts.items()
        if b"\0" not in head or name.startswith("utf-16")
    }
    best = max(scores, key=scores.__getitem__)
    if scores[best] > 0 and (b"\0" in head or not best.startswith("utf-16") or scores[best] > 3):
        return best
    if b"\0" in head:
        zeros = head[0::2].count(0), head[1::2].count(0)
        if max(zeros) < len(head) / 4 or min(zeros) > len(head) / 20:
            raise MalformedInputError("This is not a text file or a spreadsheet.")
        return "utf-16-be" if zeros[0] > zeros[1] else "utf-16-le"
    if sum(byte > 127 for byte in head) < len(head) / 10 or b"galit\xe9" in head.lower():
        return "cp1252"
    from charset_normalizer import from_bytes

    if guess := from_bytes(head).best():
        return guess.encoding
    raise MalformedInputError("Cannot tell this file's encoding. Name it with --encoding.")


def _is_utf8(file: IO[bytes]) -> bool:
    """A few damaged bytes among sound ones are damage, not another encoding."""
    file.seek(0)
    decoder, sound, damaged = codecs.getincrementaldecoder("utf-8")("replace"), 0, 0
    while chunk := file.read(limits.MIB):
        if not chunk.isascii():
            text = decoder.decode(chunk)
            damaged += text.count("\ufffd")
            sound += len(text) - len(text.encode("ascii", "ignore")) - text.count("\ufffd")
    return damaged * 10 <= sound


def decoded(file: IO[bytes], encoding: str) -> Iterator[str]:
    """Lines with their ends. A byte that cannot be read is kept as U+FFFD, and so gets named."""
    file.seek(0)
    text = io.TextIOWrapper(file, encoding, errors="replace")
    try:
        number, longest = 0, limits.JSON_BYTES  # a whole JSON document may be on the first line
        while line := text.readline(longest + 1):
            number, longest = number + 1, limits.LINE_CHARACTERS
            if len(line) > longest and not (number == 1 and line.lstrip("\ufeff \t")[:1] in "{["):
                raise MalformedInputError(
                    f"Line {number:,} is longer than the limit of {longest:,} characters."
                )
            yield line.lstrip("\ufeff").rstrip("\x1a")
    except UnicodeError:
        raise MalformedInputError(f"This file cannot be read as {encoding}.") from None
    finally:
        if not file.closed:
            text.detach()
