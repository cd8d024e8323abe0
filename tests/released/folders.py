"""Where each release is kept, and the plain files that say what it showed."""

import json
from pathlib import Path

HERE = Path(__file__).parent
RELEASES = sorted(path.parent for path in HERE.glob("*/surface.txt"))
FIRST = HERE / "ffb9c59"
ADDITIONS = HERE / "additions.txt"


def read_lines(path):
    return set(path.read_text("utf-8").splitlines())


def write_lines(path, lines):
    path.write_text("".join(f"{line}\n" for line in sorted(lines)), "utf-8", newline="\n")


def read_json(path):
    return json.loads(path.read_text("utf-8"))


def write_json(path, value):
    path.write_text(_folded(value, "\n") + "\n", "utf-8", newline="\n")


def _folded(value, margin):
    """Whatever is short stays on one line, which keeps a file both small and readable."""
    text, inner = json.dumps(value, ensure_ascii=False), margin + " "
    if len(text) > 200 and isinstance(value, dict):
        items = (f"{inner}{json.dumps(key)}: {_folded(item, inner)}" for key, item in value.items())
        return "{" + ",".join(items) + margin + "}"
    if len(text) > 200 and isinstance(value, list):
        return "[" + ",".join(inner + _folded(item, inner) for item in value) + margin + "]"
    return text
