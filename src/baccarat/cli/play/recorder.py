"""Saving the record of a visit."""

from contextlib import suppress
from pathlib import Path

from baccarat.common.errors import IllegalActionError, MalformedInputError
from baccarat.common.words import counted
from baccarat.records.model import RecordedShoe, entries_of
from baccarat.records.writing import save


class Recorder:
    """Writes at the end of each shoe and on leaving, so the seed of a shoe in play stays unseen."""

    def __init__(self, path: Path) -> None:
        if path.exists():
            raise IllegalActionError(f"{path} already exists. Save to a new file.")
        self._path = path
        save(path, [])  # better to learn now that it cannot be written
        path.unlink()

    def keep(self, shoes: list[RecordedShoe]) -> None:
        with suppress(MalformedInputError):  # `finish` tries again, and says so
            save(self._path, entries_of(shoes))

    def finish(self, shoes: list[RecordedShoe]) -> str:
        if not shoes:
            return "No coup was dealt, so nothing was saved."
        save(self._path, entries_of(shoes))
        return f"Saved {counted(len(shoes), 'shoe')} in {self._path}."
