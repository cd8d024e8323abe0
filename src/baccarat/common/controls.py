"""Control characters, made visible so that no terminal obeys them."""

import re

_CONTROL = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]")  # all but the tab and the line feed


def visible(text: str, line_end: str = "\n") -> str:
    r"""Each is spelt out, like \x1b. The text's own `line_end` is left as it is."""
    if not _CONTROL.search(text):
        return text
    return line_end.join(_CONTROL.sub(_spelt, line) for line in text.split(line_end))


def _spelt(control: re.Match[str]) -> str:
    return f"\\x{ord(control[0]):02x}"
