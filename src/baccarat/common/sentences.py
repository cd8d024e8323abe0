"""What is said to people: an id and values, which become text only at the edge."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from decimal import Decimal
from typing import Any

from baccarat.common.languages import spoken, translations

NAME = "name"
"""The context, in a catalogue, of the names of built-in rule sets and systems."""


@dataclass(frozen=True, slots=True)
class Sentence:
    """A whole sentence, or a term that stands in one. Make it with `say` or `say_count`."""

    id: str
    """Programs rely on it, so it outlives any rewording. It is gettext's context, too."""
    english: str
    values: Mapping[str, object]
    plural: str | None = None
    places: "tuple[Sentence, ...]" = ()
    following: "tuple[Sentence, ...]" = ()
    capital: bool = False

    def fill(self, **values: object) -> "Sentence":
        """Give the values of a sentence that was chosen from a table."""
        rest = self.plural, self.places, self.following, self.capital  # replace() is much slower
        return Sentence(self.id, self.english, {**self.values, **values}, *rest)

    def then(self, *others: "Sentence | None") -> "Sentence":
        """Go on to say more, such as the cure for an error. The id stays."""
        return replace(self, following=(*self.following, *filter(None, others)))

    def at(self, place: "Sentence | None") -> "Sentence":
        """Say first where it applies, such as a file or a line. The id stays."""
        return replace(self, places=(place, *self.places)) if place else self

    def capitalised(self) -> "Sentence":
        return replace(self, capital=True)

    def text(self, language: str | None = None) -> str:
        """By default, in the language that is being spoken."""
        catalogue = translations(language := language or spoken())
        if self.plural is None:
            template = catalogue.pgettext(self.id, self.english)
        else:
            count = self.values["count"]
            assert isinstance(count, int)
            template = catalogue.npgettext(self.id, self.english, self.plural, count)
        text = template.format_map({key: _text(v, language) for key, v in self.values.items()})
        if self.capital:
            text = text[:1].upper() + text[1:]
        for place in reversed(self.places):
            text = say("place", "{place}: {text}", place=place, text=text).text(language)
        for other in self.following:
            # Translators: two whole sentences, one after the other.
            text = say("and-then", "{first} {second}", first=text, second=other).text(language)
        return text

    def data(self) -> dict[str, Any]:
        """Every value, ready for JSON: its own, its places' and those of what follows."""
        found: dict[str, Any] = {}
        for other in (*self.places, *self.following):
            found |= other.data()
        return found | {key: _data(value) for key, value in self.values.items()}

    def __str__(self) -> str:
        return self.text()


@dataclass(frozen=True, slots=True)
class Series:
    """Several values in the place of one."""

    items: tuple[object, ...]
    between: Sentence
    before_last: Sentence

    def text(self, language: str | None = None) -> str:
        texts = [_text(item, language) for item in self.items]
        others = self.between.text(language).join(texts[:-1])
        return self.before_last.text(language).join([others, texts[-1]] if others else texts)

    def __str__(self) -> str:
        return self.text()


@dataclass(frozen=True, slots=True)
class Quotation:
    """A user's own words. They are shown in quotes, with control characters made visible."""

    words: str

    def __str__(self) -> str:
        return repr(self.words)


def say(id: str, english: str, /, **values: object) -> Sentence:
    """Write `id` and `english` as literals, so that Babel finds them."""
    return Sentence(id, english, values)


def say_count(id: str, one: str, many: str, /, *, count: int, **values: object) -> Sentence:
    """The same, for a sentence whose form depends on `count`."""
    return Sentence(id, one, {"count": count, **values}, many)


def known_name(name: str) -> str:
    """The name of a built-in rule set or system, translated. Any other stays as it is."""
    return translations(spoken()).pgettext(NAME, name)


def _text(value: object, language: str | None) -> str:
    if isinstance(value, Sentence | Series):
        return value.text(language)
    if isinstance(value, Decimal):
        return f"{value:,f}"
    return f"{value:,}" if isinstance(value, int) else str(value)


def _data(value: object) -> object:
    match value:
        case Sentence():
            return {"id": value.id, "values": value.data(), "text": value.text()}
        case Series(items):
            return list(map(_data, items))
        case Quotation(words):
            return words
        case Decimal():
            return f"{value:f}"
    return value if isinstance(value, int | None) else str(value)
