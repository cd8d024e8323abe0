"""The designer's form: what it offers, and a bet to and from its fields."""

from collections.abc import Callable
from typing import Any

from baccarat.app.designer.values import (
    describe_values,
    payout_words,
    read_pays,
    read_values,
    words_of,
    write_values,
)
from baccarat.common.errors import MalformedInputError, sentence_of
from baccarat.common.languages import ENGLISH, TRANSLATED
from baccarat.common.sentences import Sentence, say
from baccarat.common.typed import tidy_name
from baccarat.common.words import quote
from baccarat.game.document import (
    LONGEST_NAME,
    Document,
    bet_document,
    catalogue,
    from_document,
    has_document,
    listed,
)
from baccarat.game.has_words import WHERE
from baccarat.game.labels import label_of
from baccarat.game.linetests import HAS_KEYS, MOST_HAS, TESTS, Key
from baccarat.game.paytable import MOST_LINES, Bet, Line, format_pays
from baccarat.game.rulefile import load_rules
from baccarat.views.design import (
    CopyJson,
    FieldJson,
    FormJson,
    TypedBet,
    TypedLine,
    copy_json,
    field_json,
    form_json,
    typed_bet_json,
    typed_line_json,
)

Faults = dict[str, Sentence]
"""By the place of each field in its bet, such as 'lines.0.pays'."""

CARRIED = {
    # Translators: each carried-* is an item in the list of bet-carried or file-carried.
    "aliases": say("carried-aliases", "other names"),
    "commission": say("carried-commission", "a commission"),
    "minimum": say("carried-minimum", "a minimum"),
    "maximum": say("carried-maximum", "a maximum"),
}
"""The keys of a bet for which the form has no field."""


def describe_form() -> FormJson:
    return form_json(
        [_field(name, key) for name, key in TESTS.items()],
        [_field(name, key) for name, key in HAS_KEYS.items()],
        payout_words(),
        list(map(_copy, catalogue())),
    )


def typed_bet(bet: Bet, name: str | None) -> TypedBet:
    """`name` is given only if the label would not lead to it."""
    section = bet_document(bet)
    carried = {key: section[key] for key in CARRIED if getattr(bet, key)}
    return typed_bet_json(bet, list(map(_typed_line, bet.lines)), name, carried)


def read_label(typed: TypedBet, faults: Faults) -> str:
    label = _read(faults, "label", tidy_name, typed["label"], LONGEST_NAME)
    if label == "":
        faults["label"] = say("design-unnamed", "Give the bet a name.")
    return label or ""


def read_pay_table(typed: TypedBet, faults: Faults) -> Document:
    """A rule file's section, but for its label. It is valid only if it adds no `faults`."""
    if not 0 < len(typed["lines"]) <= MOST_LINES:
        faults["lines"] = say("design-lines", "A bet needs 1 to {most} lines.", most=MOST_LINES)
        return {}
    lines = [_read_line(line, f"lines.{n}", faults) for n, line in enumerate(typed["lines"])]
    carried = {key: value for key, value in typed.get("carried", {}).items() if key in CARRIED}
    return {**carried, "lines": lines}


def as_bet(name: str, section: Document) -> Bet:
    """By itself, so that no other bet's fault gets in its way. Limits need their table."""
    standard = load_rules()
    unlimited = {key: value for key, value in section.items() if key not in ("minimum", "maximum")}
    alone = {"remove": [bet.name for bet in standard.bets], "bets": {name: unlimited}}
    try:
        return from_document(alone, standard).bets[0]
    except MalformedInputError:
        fault = say(
            "design-carried-damaged",
            "The settings that this bet kept from its rule file are damaged. Load the file again.",
        )
        raise MalformedInputError(fault) from None


def _copy(bet: Bet) -> CopyJson:
    """It is named in every language, so that a design does not depend on the page's."""

    def label(language: str) -> str:
        # Translators: the name of a user's copy of a side bet. Keep it short.
        mine = say("copy-of-bet", "My {bet}", bet=label_of(bet, language))
        return mine.text(language)[:LONGEST_NAME].strip()

    labels = {each: label(each) for each in sorted(TRANSLATED) if label(each) != label(ENGLISH)}
    return copy_json(bet.name, label(ENGLISH), labels, list(map(_typed_line, bet.lines)))


def _field(name: str, key: Key) -> FieldJson:
    if key.several:
        return field_json(name, key.label, describe_values(key), {}, words_of(key))
    words = WHERE | {each: other.label for each, other in HAS_KEYS.items()}
    return field_json(name, key.label, "", {value: words[value] for value in key.values}, {})


def _typed_line(line: Line) -> TypedLine:
    def typed(key: Key, value: Any) -> str:
        return write_values(key, listed(value)) if key.several else str(value)

    tests = [(name, write_values(TESTS[name], values)) for name, values in line.tests]
    has = [
        {name: typed(HAS_KEYS[name], value) for name, value in has_document(each).items()}
        for each in line.has
    ]
    return typed_line_json(tests, has, format_pays(line.pays))


def _read(faults: Faults, place: str, read: Callable[..., Any], *given: object) -> Any:
    try:
        return read(*given)
    except MalformedInputError as error:
        faults[place] = sentence_of(error)
        return None


def _read_line(typed: TypedLine, place: str, faults: Faults) -> Document:
    line: Document = {}
    for n, (name, text) in enumerate(typed["tests"]):
        line[name] = _read(faults, f"{place}.tests.{n}.1", _read_test, name, text, line)
    if len(tests := typed.get("has", [])) > MOST_HAS:
        fault = say("design-many-has", "A line takes up to {most} card conditions.", most=MOST_HAS)
        faults[f"{place}.has"] = fault
    elif tests:
        line["has"] = [_read_has(has, f"{place}.has.{n}", faults) for n, has in enumerate(tests)]
    return line | {"pays": _read(faults, f"{place}.pays", read_pays, typed["pays"])}


def _read_test(name: str, text: str, earlier: Document) -> Any:
    key = _key(TESTS, name)
    if not (values := read_values(key, text)):
        raise MalformedInputError(
            say("design-empty-test", "Enter a value, or remove the condition.")
        )
    if earlier.get(name) is not None:  # both must hold
        values = [value for value in values if value in listed(earlier[name])]
    if not values:
        fault = say(
            "design-test-twice",
            "This contradicts an earlier condition in the line. "
            "To allow either value, list both in one field.",
        )
        raise MalformedInputError(fault)
    return values if values[1:] else values[0]


def _read_has(typed: dict[str, str], place: str, faults: Faults) -> Document:
    has = {}
    for name, text in ({"in": ""} | typed).items():
        if text.strip() or name == "in":
            at = f"{place}.{name if name in HAS_KEYS else 'in'}"
            has[name] = _read(faults, at, _read_has_key, name, text)
    if "same" in has and "count" not in has:
        faults[f"{place}.count"] = say(
            "design-same", "Enter how many cards must be alike, such as 2."
        )
    return has


def _read_has_key(name: str, text: str) -> Any:
    if (key := _key(HAS_KEYS, name)).several:
        values = read_values(key, text)
        return values if values[1:] else values[0]
    if text not in key.values:
        raise MalformedInputError(say("design-choose", "Choose one from the list."))
    return text


def _key(keys: dict[str, Key], name: str) -> Key:
    if name not in keys:
        fault = say(
            "design-unknown-test", "This version does not know the condition {given}. Remove it."
        )
        raise MalformedInputError(fault.fill(given=quote(name)))
    return keys[name]
