"""From a file's bytes to its lines."""

import io
import re
from collections.abc import Iterable, Iterator
from itertools import chain, islice
from typing import IO

from baccarat.common.errors import MalformedInputError
from baccarat.common.sentences import say
from baccarat.common.words import quote
from baccarat.game.vocabulary import meanings
from baccarat.records.reading import limits
from baccarat.records.reading.rows import sampled

_ENCODINGS = "utf_8 cp1252 gb18030 cp950 cp932 euc_jp cp949 cp874 cp1251".split()
_ENCODINGS += "utf_16 utf_32 utf_16_le utf_16_be".split()
_WORDS = [word for word, _ in meanings("results") + meanings("headings") if not word.isascii()]
_BLOCK = 256 * 1024


def find_encoding(file: IO[bytes]) -> str:
    """A record is too short for statistics, but only the right encoding spells its words."""
    from charset_normalizer import CharsetMatch, from_bytes

    def fit(match: CharsetMatch) -> tuple[bool, int, int]:
        name, text = min(match.could_be_from_charset, key=_ENCODINGS.index), str(match).lower()
        sense = sum(map(text[:_BLOCK].count, [*_WORDS, *"♠♥♣\n ,"])) - 9 * text[:-3].count("\0")
        return name == "utf_8" and sense >= 0, sense, -_ENCODINGS.index(name)

    file.seek(0)
    head = file.read(_BLOCK) + file.readline(limits.JSON_BYTES)
    head += bytes(-len(head) % 4 if len(head) > _BLOCK else 0)  # to finish a wide line feed
    matches = from_bytes(head, threshold=100, cp_isolation=_ENCODINGS, preemptive_behaviour=False)
    if not (best := max(matches, key=fit, default=None)) or "\0" in str(best)[:-3]:
        fault = say(
            "not-text",
            "This is not a spreadsheet, or text in a usual encoding. "
            "If it is text, name its encoding with --encoding.",
        )
        raise MalformedInputError(fault)
    return min(best.could_be_from_charset, key=_ENCODINGS.index).replace("_", "-", 2)


def lines_of(blocks: Iterable[str]) -> Iterator[str]:
    """With their ends."""
    return chain.from_iterable(map(io.StringIO, blocks))


def sample_of(file: IO[bytes], encoding: str) -> list[str]:
    """Lines from the whole file. Of a long one, most blocks are not split to their ends."""
    blocks = blocks_of(file, encoding)
    first = sampled(lines_of(islice(blocks, 8)), len)
    rest = sampled((line + "\n" for block in blocks for line in block.split("\n", 5)[:-1]), len)
    return [line[:20_000] for line in first + rest]


def blocks_of(
    file: IO[bytes], encoding: str, longest: int = limits.LINE_CHARACTERS
) -> Iterator[str]:
    """Whole lines, many at a time. A byte that cannot be read becomes U+FFFD, and so gets named."""
    file.seek(0)
    try:
        b"a".decode(encoding, "replace")
    except (LookupError, ValueError):
        fault = say(
            "unknown-encoding",
            "There is no encoding {given}. Try utf-8, gbk, big5, euc-kr or shift-jis.",
        )
        raise MalformedInputError(fault.fill(given=quote(encoding))) from None
    text, number = io.TextIOWrapper(file, encoding, errors="replace"), 0
    try:
        while block := text.read(_BLOCK) + text.readline(longest):
            number += block.count("\n", 0, -1) + 1
            if len(block) - block.rfind("\n", 0, -1) - 1 > longest:
                fault = say(
                    "line-too-long", "Line {line} is longer than the limit of {most} characters."
                )
                raise MalformedInputError(fault.fill(line=number, most=longest))
            if "\ufeff" in block or "\x1a" in block:  # left where files were joined
                block = re.sub("(?m)^\ufeff+|\x1a$", "", block)
            yield block
    except UnicodeError:
        fault = say("wrong-encoding", "This file cannot be read as {given}.", given=quote(encoding))
        raise MalformedInputError(fault) from None
    finally:
        if not file.closed:
            text.detach()
