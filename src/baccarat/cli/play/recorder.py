"""Saving the record of a visit."""

from contextlib import suppress
from pathlib import Path

from baccarat.common.errors import IllegalActionError, MalformedInputError
from baccarat.common.sentences import Sentence, say, say_count
from baccarat.records.model import RecordedShoe, entries_of
from baccarat.records.writing import save


class Recorder:
    """Writes at the end of each shoe and on leaving, so the seed of a shoe in play stays unseen."""

    def __init__(self, path: Path) -> None:
        if path.exists():
            fault = say("save-file-exists", "{path} already exists. Save to a new file.", path=path)
            raise IllegalActionError(fault)
        self._path = path
        save(path, [])  # better to learn now that it cannot be written
        path.unlink()

    def keep(self, shoes: list[RecordedShoe]) -> None:
        with suppress(MalformedInputError):  # `finish` tries again, and says so
            save(self._path, entries_of(shoes))

    def finish(self, shoes: list[RecordedShoe]) -> Sentence:
        if not shoes:
            return say("no-record-saved", "No coup was dealt, so nothing was saved.")
        save(self._path, entries_of(shoes))
        return say_count(
            "record-saved",
            "Saved {count} shoe in {path}.",
            "Saved {count} shoes in {path}.",
            count=len(shoes),
            path=self._path,
        )
