"""A copy of the package whose Japanese is the English in full-width letters.

Any plain letters that it shows have escaped translation.
"""

import re
import shutil

from babel.messages import Catalog
from babel.messages.pofile import write_po
from languages.catalogues import updated
from languages.extracting import SOURCE, all_english, forms_of

LANGUAGE = "ja"


def widen(english):
    def wide(found):
        return found[0] if len(found[0]) > 1 else chr(ord(found[0]) + 0xFEE0)

    return re.sub(r"\{\w+\}|</?\w+>|[A-Za-z]", wide, english)


def escaped(text):
    """Its words in plain letters, but for cards such as Kh, and hashes."""
    words = re.findall(r"[A-Za-z0-9]*[A-Za-z]{2}[A-Za-z0-9]*", text)
    return {word for word in words if not re.fullmatch("[ATJQK][shdc]|[0-9a-f]{8,}", word)}


def install(folder):
    """Put `folder` on PYTHONPATH to run it."""
    shutil.copytree(SOURCE, folder / "baccarat")
    catalogue = updated(Catalog(LANGUAGE), all_english())
    for message in catalogue:
        if message.id:
            text = widen(forms_of(message.id)[-1])
            message.string = (text,) if message.pluralizable else text
    with (folder / "baccarat" / "locales" / f"{LANGUAGE}.po").open("wb") as file:
        write_po(file, catalogue, width=0)
    return folder
