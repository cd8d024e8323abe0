"""Wrapping by cells. `textwrap` counts characters, and needs spaces to break at."""

import re
from shutil import get_terminal_size

from baccarat.roads.widths import cell_len, clipped

# Chinese and Japanese break between any two characters. Korean, like English, breaks at spaces.
_UNSPACED = "\u2e80-\u30ff\u3400-\u9fff\uf900-\ufaff\uff00-\uffef\U00020000-\U0003ffff"
_OPENING = "(“「『【《〈\uff08"
_CLOSING = (
    ").,:;!?”、。」』】》〉・ーァィゥェォッャュョっゃゅょ\uff01\uff09\uff0c\uff1a\uff1b\uff1f"
)
_UNBROKEN = re.compile(rf"(\s*)([{_OPENING}]*(?:[{_UNSPACED}]|[^\s{_UNSPACED}]+)[{_CLOSING}]*)")


def text_width() -> int:
    return max(get_terminal_size().columns - 1, 30)


def wrap(text: str, width: int, first: str = "", indent: str = "") -> list[str]:
    """`first` begins the first row, and `indent` each of the others."""
    rows, row, empty = [], first, True
    for space, word in _UNBROKEN.findall(re.sub("[\t\n]", " ", text)):
        if empty or cell_len(row + space + word) <= width:
            row, empty = row + space + word, False
        else:
            rows.append(row)
            row = indent + word
        while cell_len(row) > width > len(indent) + 1:  # a word longer than a row
            rows.append(clipped(row, width))
            row = indent + row[len(rows[-1]) :]
    return [*rows, row]


def print_wrapped(*paragraphs: object) -> None:
    for paragraph in paragraphs:
        print(*wrap(str(paragraph), text_width()), sep="\n")
