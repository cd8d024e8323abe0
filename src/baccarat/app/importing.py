"""Reading a record of any form into score cards."""

import io
from collections.abc import Iterable, Iterator

from baccarat.app import limits
from baccarat.app.import_wording import for_the_dialog
from baccarat.app.scorecard import within_a_card
from baccarat.common.errors import MalformedInputError, sentence_of
from baccarat.common.sentences import say
from baccarat.game.recorded import RecordedCoup
from baccarat.game.rulefile import load_rules
from baccarat.records.model import Entry, RecordedShoe, shoes_of
from baccarat.records.reading.reading import Reading
from baccarat.records.reading.record import read_entries
from baccarat.views.scorecard import ImportedJson, imported_json

_TOO_MANY_COUPS = say(
    "import-too-long",
    "A score card takes up to {most} coups at once. Import it in parts.",
    most=limits.IMPORTED_COUPS,
)
_TOO_MANY_SHOES = say(
    "import-too-many-shoes",
    "A score card takes up to {most} shoes at once. Import it in parts.",
    most=limits.IMPORTED_SHOES,
)


def read_cards(
    data: bytes, name: str, *, codes: str, split: str, encoding: str, result: str
) -> ImportedJson:
    """The shoes in a record of any form. `result` is the heading of its results."""
    columns = {"result": result} if result else {}
    try:
        reading = Reading(load_rules().tableau, encoding or None, codes, split, columns)
        reading.unpacked_bytes, reading.brief = limits.UNPACKED_BYTES, True
        shoes = list(shoes_of(_within_an_import(read_entries(io.BytesIO(data), reading, name))))
    except MalformedInputError as error:
        raise type(error)(for_the_dialog(sentence_of(error))) from None
    return imported_json(map(within_a_card, shoes), map(for_the_dialog, reading.sentences()))


def _within_an_import(entries: Iterable[Entry]) -> Iterator[Entry]:
    coups = shoes = 0
    for entry in entries:
        coups += isinstance(entry, RecordedCoup)
        shoes += isinstance(entry, RecordedShoe)
        if coups > limits.IMPORTED_COUPS:
            raise MalformedInputError(_TOO_MANY_COUPS)
        if shoes > limits.IMPORTED_SHOES:
            raise MalformedInputError(_TOO_MANY_SHOES)
        yield entry
