"""The pages' sentences are fit for a gettext catalogue, which they share with Python's."""

import ast
import re
from collections import defaultdict

from support import ROOT

PACKAGE = ROOT / "src" / "baccarat"
STRING = r'"(?:[^"\\\n]|\\.)*"'
COMMENT = r"/\*.*?\*/|//[^\n]*"
CALL = r"(?<!function )\bsay(?:Count)?\("


def calls_in_scripts():
    """Each call's arguments, as source."""
    for path in PACKAGE.rglob("*.js"):
        source = re.sub(f"({STRING})|{COMMENT}", r"\1", path.read_text("utf-8"), flags=re.S)
        for call in re.finditer(CALL, source):
            rest, depth = source[call.end() :], 1
            for token in re.finditer(f"{STRING}|[()]", rest):
                depth += {"(": 1, ")": -1}.get(token[0], 0)
                if not depth:
                    yield rest[: token.start()].strip()
                    break


def literals(arguments):
    found = re.match(rf"{STRING}(,\s*{STRING}){{1,2}}", arguments)
    assert found, f"Babel needs a literal id and English: {arguments}"
    return ast.literal_eval(f"({found[0]})")


def sentences_in_python():
    for path in PACKAGE.rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_text("utf-8"))):
            if isinstance(node, ast.Call) and getattr(node.func, "id", "") in ("say", "say_count"):
                yield tuple(map(ast.literal_eval, node.args))


def test_no_sentence_is_hidden_from_babel_inside_another():
    assert [each for each in calls_in_scripts() if re.search(CALL, each)] == []


def test_an_id_has_one_english():
    english = defaultdict(set)
    said = list(map(literals, calls_in_scripts()))
    for id, *forms in (*said, *sentences_in_python()):
        english[id].add(tuple(forms))
    assert said
    assert {id: english[id] for id, *_ in said if len(english[id]) > 1} == {}
