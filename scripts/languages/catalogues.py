"""Bringing a catalogue into step with the English, and finding what is wrong with one."""

import io
import re
from collections import Counter
from collections.abc import Iterable, Iterator
from string import Formatter

from babel.messages import Catalog, Message
from babel.messages.pofile import read_po, write_po

from baccarat.common.languages import LOCALES
from languages.extracting import BY_THEIR_ENGLISH, English, forms_of

_HEADER = "# Model-made. docs/languages.md says how to correct it."


def load(language: str) -> Catalog:
    if not (path := LOCALES / f"{language}.po").exists():
        return Catalog(language.replace("-", "_"))
    return read_po(io.BytesIO(path.read_bytes()), abort_invalid=True)


def save(language: str, catalogue: Catalog) -> None:
    with (LOCALES / f"{language}.po").open("wb") as file:
        write_po(file, catalogue, width=0, include_lineno=False)


def updated(old: Catalog, english: Iterable[English]) -> Catalog:
    """A sentence whose English has changed keeps its translation, marked fuzzy."""
    new = Catalog(
        old.locale,
        header_comment=_HEADER,
        project="baccarat",
        version="1",
        msgid_bugs_address="-",
        creation_date=old.creation_date,
        revision_date=old.creation_date,
        last_translator="-",
        language_team="-",
        fuzzy=False,
    )
    known = {_key(each.context, forms_of(each.id)): each for each in old if each.id}
    for context, forms, path, notes in english:
        message = new.add(forms if forms[1:] else forms[0], context=context)
        message = new.get(message.id, context) or message
        message.locations = list(dict.fromkeys([*message.locations, (path, 0)]))
        message.auto_comments = list(dict.fromkeys([*message.auto_comments, *notes]))
        message.flags = set()
        if before := known.get(_key(context, forms)):
            _carry_over(before, message, new.num_plurals)
    return new


def faults(catalogue: Catalog, english: Iterable[English]) -> Iterator[str]:
    due = updated(catalogue, english)
    for message in catalogue:
        if message.id and not due.get(message.id, message.context):
            yield f"{_named(message)} is stale: nothing says it."
    for message in due:
        if not message.id:
            continue
        found = catalogue.get(message.id, message.context)
        if not found or not all(forms_of(found.string)):
            yield f"{_named(message)} is missing."
        elif message.fuzzy:
            yield f"{_named(message)} is stale: its English has changed."
        elif _in_scripts(found) != _in_scripts(message):
            yield f"{_named(message)} has moved between Python and the pages."
        else:
            yield from (f"{_named(message)} {fault}" for fault in _mismatches(found))


def _carry_over(before: Message, message: Message, plurals: int) -> None:
    translation = forms_of(before.string)
    message.string = (translation * plurals)[:plurals] if message.pluralizable else translation[0]
    message.user_comments = before.user_comments
    if any(translation) and (before.fuzzy or forms_of(before.id) != forms_of(message.id)):
        message.flags.add("fuzzy")


def _mismatches(message: Message) -> Iterator[str]:
    due = _placeholders(forms_of(message.id)[-1], message.context)
    for form in forms_of(message.string):
        try:
            if (found := _placeholders(form, message.context)) != due:
                yield f"should have {sorted(due.elements())}, not {sorted(found.elements())}."
        except ValueError:
            yield "has a stray brace."


def _placeholders(text: str, context: str | None) -> Counter[str]:
    """A passage's tags; or a sentence's names, which a translation may use more than once."""
    if context in BY_THEIR_ENGLISH:
        return Counter(re.findall(r"<[^<>]*>", text))
    fields = (each[1:] for each in Formatter().parse(text) if each[1] is not None)
    return Counter({f"{{{name}{form}{how or ''}}}" for name, form, how in fields})


def _key(context: str | None, forms: tuple[str, ...]) -> tuple[str | None, str]:
    return context, forms[0] if context in BY_THEIR_ENGLISH else ""


def _in_scripts(message: Message) -> bool:
    return any(path.endswith(".js") for path, _ in message.locations)


def _named(message: Message) -> str:
    return f"{message.context} ({forms_of(message.id)[0][:40]!r})"
