"""Loading rule sets: the built-in ones, and users' files that extend them."""

import os
import tomllib
from decimal import Decimal, InvalidOperation
from functools import cache
from pathlib import Path
from typing import Any

from baccarat.game.errors import MalformedInputError
from baccarat.game.names import bets_by_name, name_key
from baccarat.game.paytable import Bet
from baccarat.game.rules import RuleSet
from baccarat.game.text import read_text
from baccarat.game.words import quote, series, suggestion

BUILT_IN = ("standard", "ez", "no-commission")
LARGEST_FILE = 64 * 1024
LONGEST_LINE = 4000  # tomllib's work grows with the square of a dotted key's length
LONGEST_CHAIN = 8

Rules = RuleSet | str | os.PathLike[str]

_FOLDER = Path(__file__).with_name("rulesets")


def load_rules(rules: Rules = "standard") -> RuleSet:
    """The rule set "standard", "ez" or "no-commission", or the one in a rule file."""
    if isinstance(rules, RuleSet):
        return rules
    if not isinstance(rules, str | os.PathLike):
        raise MalformedInputError(f"Give a rule set's name or a file's path, not {quote(rules)}.")
    return _load(rules, Path(), ())


def find_bet(rules: RuleSet, name: str | Bet) -> Bet:
    """The bet that `name` means at this table, however it is spelt."""
    if isinstance(name, Bet) and name not in rules.bets:
        raise MalformedInputError(
            f"That {name.label} bet is not one of the {rules.name} rules'. Give its own rule set."
        )
    name = name.name if isinstance(name, Bet) else str(name)
    for offered in rules.bets:
        if offered.name == name:
            return offered
    key = name_key(name)
    if bet := bets_by_name(rules.bets).get(key):
        return bet
    if elsewhere := [other for other in BUILT_IN if key in bets_by_name(_built_in(other).bets)]:
        raise MalformedInputError(
            f"The {rules.name} rules do not offer {quote(name)}. "
            f"It is offered by {series(elsewhere)} (--rules {elsewhere[0]})."
        )
    names = [bet.name for bet in rules.bets]
    within = [repr(each) for each in names if key in each.split("-")]
    cure = f" Did you mean {series(within, 'or')}?" if within else suggestion(name, names)
    cure = cure or f" The bets are {series(names)}."
    raise MalformedInputError(f"Unknown bet {quote(name)}.{cure}")


def _load(source: str | os.PathLike[str], folder: Path, chain: tuple[Path, ...]) -> RuleSet:
    if isinstance(source, str) and (name := "-".join(source.lower().split())) in BUILT_IN:
        return _built_in(name)
    path = folder / os.path.expanduser(source)  # noqa: PTH111 - Path's own raises for "~nobody"
    if not source or not os.path.lexists(path):
        nearest = suggestion(str(source), BUILT_IN)
        raise MalformedInputError(
            f"There is no rule set or file {str(source)[:200]!r}.{nearest} "
            f"Use {series(BUILT_IN, 'or')}, or the path of a rule file."
        )
    if Path(os.path.realpath(path)) in chain:
        raise MalformedInputError(f"{path} extends itself.")
    if len(chain) == LONGEST_CHAIN:
        raise MalformedInputError(f"At most {LONGEST_CHAIN} rule files may extend one another.")
    return _read(path, chain, "standard")


@cache
def _built_in(name: str) -> RuleSet:
    return _read(_FOLDER / f"{name}.toml", (), None)


def _read(path: Path, chain: tuple[Path, ...], default_base: str | None) -> RuleSet:
    from baccarat.game.document import from_document  # Pydantic would slow `import baccarat`
    from baccarat.game.schema import LONGEST_NAME

    text = read_text(path, LARGEST_FILE)
    try:
        if not text.strip():
            raise MalformedInputError("The file is empty. Was it saved?")
        document = {"name": path.stem[:LONGEST_NAME]} | _parse_toml(text)
        extends = document.pop("extends", default_base)
        if not isinstance(extends, str | None):
            raise MalformedInputError('extends: Name one rule set or file, such as "standard".')
        chain += (Path(os.path.realpath(path)),)
        base = None if extends is None else _load(extends, path.parent, chain)
        return from_document(document, base)
    except MalformedInputError as error:
        raise MalformedInputError(f"{path}: {error}") from None


def _parse_toml(text: str) -> dict[str, Any]:
    lines = text.split("\n")
    for number, line in enumerate(lines, 1):
        if len(line) > LONGEST_LINE:
            raise MalformedInputError(f"Line {number} is longer than {LONGEST_LINE:,} characters.")
    # Text pasted from a web page is often spaced with no-break spaces.
    text = text.replace("\u00a0", " ")
    try:
        return tomllib.loads(text + "\n", parse_float=Decimal)
    except tomllib.TOMLDecodeError as error:
        hint = 'Text, payouts and percentages go in straight quotes, as in pays = "9:1".'
        needs_quotes = str(error).startswith(("Invalid value", "Expected newline", "Unclosed inl"))
        raise MalformedInputError(
            f"This is not valid TOML: {error}. {hint if needs_quotes else ''}".strip()
        ) from None
    except RecursionError:
        raise MalformedInputError("Lists or tables are nested too deeply.") from None
    except InvalidOperation:
        raise MalformedInputError("A number is too large to read.") from None
