"""Keeping a record of a visit."""

from contextlib import suppress
from dataclasses import replace
from datetime import date
from pathlib import Path

from baccarat.game.errors import IllegalActionError, MalformedInputError
from baccarat.game.words import counted
from baccarat.records.fairness import record_shoe
from baccarat.records.model import RecordedBet, RecordedShoe, entries_of, record_coup
from baccarat.records.writing import write_whole, writer_for
from baccarat.table.events import CoupDealt, Event, Settled, ShoeClosed
from baccarat.table.state import Table


class Recorder:
    """Writes at the end of each shoe and on leaving, so the seed of a shoe in play stays unseen."""

    def __init__(self, path: Path) -> None:
        if path.exists():
            raise IllegalActionError(f"{path} already exists. Save to a new file.")
        self._path, self._write = path, writer_for(path)
        self._shoes: list[RecordedShoe] = []
        self._open: RecordedShoe | None = None  # the details of the shoe in play
        self._save()  # better to learn now that it cannot be written
        path.unlink()

    def note(self, table: Table, happened: list[Event]) -> None:
        if dealt := next((event for event in happened if isinstance(event, CoupDealt)), None):
            assert self._open is not None
            paid = (event.settlement for event in happened if isinstance(event, Settled))
            bets = tuple(RecordedBet(each.bet, each.stake, each.net) for each in paid)
            shoe = self._shoes.pop() if dealt.number > 1 else self._open
            coup = record_coup(dealt.coup)._replace(bets=bets)
            self._shoes.append(replace(shoe, coups=(*shoe.coups, coup)))
        if any(isinstance(event, ShoeClosed) for event in happened):
            with suppress(MalformedInputError):  # `finish` tries again, and says so
                self._save()
        if table.shoe and not table.coups:
            self._open = record_shoe(table.shoe, (), str(table.shoe_number), str(date.today()))

    def finish(self) -> str:
        if not self._shoes:
            return "No coup was dealt, so nothing was saved."
        self._save()
        return f"Saved {counted(len(self._shoes), 'shoe')} in {self._path}."

    def _save(self) -> None:
        write_whole(self._path, self._write(entries_of(self._shoes)))
