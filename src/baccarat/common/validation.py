"""Pydantic's findings in our own sentences, chosen by their kind and not by their words."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from typing import Any

from baccarat.common.errors import BaccaratError, sentence_of
from baccarat.common.languages import LANGUAGES
from baccarat.common.sentences import Sentence, say
from baccarat.common.words import quote, series, suggestion

NOT_A_TABLE = say("not-a-table", "This should be a table of keys, not {given}.")
BELONGS_AT_TOP = say(
    "belongs-at-top", "It belongs at the top of the file, above the first [heading]."
)
_FAULTS = {
    "model_type": NOT_A_TABLE,
    "dict_type": NOT_A_TABLE,
    "list_type": say("not-a-list", "This should be a list, not {given}."),
    "int_type": say("not-whole", "This should be a whole number, not {given}."),
    "bool_type": say("not-true-or-false", "This should be true or false, not {given}."),
    "literal_error": say("not-a-choice", "This should be {expected}, not {given}."),
    "greater_than_equal": say("too-low", "This should be at least {ge}, not {given}."),
    "less_than_equal": say("too-high", "This should be at most {le}, not {given}."),
    "less_than": say("not-below", "This should be less than {lt}, not {given}."),
    "too_short": say("too-few", "This needs {min_length} or more entries, not {actual_length}."),
    "too_long": say("too-many", "This takes up to {max_length} entries, not {actual_length}."),
}
_CAUSES = {
    "extra_forbidden": say("cause-unknown-key", "This key is not known"),
    "string_type": say("cause-not-text", "This should be text"),
    "string_too_long": say("cause-too-long", "This takes up to {max_length} characters"),
}
"""Of the faults whose id is "invalid", those that a user's file or typing can have."""


def fault_in(fault: Mapping[str, Any]) -> Sentence:
    """One of a `ValidationError`'s errors, without its place."""
    context, given = fault.get("ctx", {}), fault["input"]
    if isinstance(ours := context.get("error"), BaccaratError):
        return sentence_of(ours)
    if fault["type"] == "missing":
        return say("missing-key", "{given} is missing.", given=quote(fault["loc"][-1]))
    if fault["type"] not in _FAULTS:
        cause = _CAUSES.get(fault["type"])
        said = str(cause.fill(**context)) if cause else fault["msg"][:300]
        return say("invalid", "{cause}.", cause=said, kind=fault["type"])
    return _FAULTS[fault["type"]].fill(**context, given=_shown(given))


def not_a_choice(choices: Iterable[object], given: object) -> Sentence:
    expected = series(map(repr, choices), "or")
    return _FAULTS["literal_error"].fill(expected=expected, given=_shown(given))


def unknown_language(given: str) -> Sentence:
    fault = say("unknown-language", "There is no language {given} here. Choose {languages}.")
    return fault.fill(given=quote(given), languages=series(LANGUAGES, "or"))


def unknown_key(key: object, known: Collection[str], home: Sentence | None) -> Sentence:
    """`home` says where it belongs, if it was only written under the wrong heading."""
    fault = say("unknown-key", "Unknown key {given}.", given=quote(key))
    return fault.then(home or suggestion(str(key), known) or keys_here(known))


def keys_here(known: Iterable[str]) -> Sentence:
    return say("keys-here", "The keys here are {keys}.", keys=series(known))


def at_key(key: str) -> Sentence:
    """The place of a fault in a document, such as `stake.steps`."""
    return say("at-key", "{key}", key=key)


def _shown(given: object) -> object:
    if isinstance(given, str):
        return say("the-text", "the text {words}", words=quote(given))
    return quote(given).words


def first_fault(faults: Sequence[Mapping[str, Any]]) -> Sentence:
    """The first of a request's faults, with its field."""
    place = faults[0]["loc"][:-1] if faults[0]["type"] == "missing" else faults[0]["loc"]
    key = ".".join(str(part)[:40] for part in place if part != "body")
    return fault_in(faults[0]).at(say("at-field", "{field}", field=key) if key else None)
