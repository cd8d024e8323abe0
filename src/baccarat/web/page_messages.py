"""The part of a gettext catalogue that the pages need, as js/lib/language.js reads it."""

import json
from functools import cache

from baccarat.common.languages import read_catalogue

PASSAGE = "page"
"""The context, in a catalogue, of the text that stands in the pages' HTML."""


@cache
def page_messages(language: str) -> str:
    said: dict[str, list[str]] = {}
    passages: dict[str, str] = {}
    for message in read_catalogue(language):
        forms = [message.string] if isinstance(message.string, str) else list(message.string or ())
        if not (message.context and all(forms)) or message.fuzzy:
            continue
        if message.context == PASSAGE:
            passages[str(message.id)] = forms[0]
        elif any(path.endswith(".js") for path, _ in message.locations):
            said[message.context] = forms
    return json.dumps({"said": said, "passages": passages}, ensure_ascii=False)
