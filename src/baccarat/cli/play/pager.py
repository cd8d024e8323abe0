"""Rows that are read a screenful at a time."""

from collections.abc import Sequence

from rich.text import Text


class Pager:
    def __init__(self, rows: list[Text], titles: Sequence[Text] = ()) -> None:
        """A list has `titles`, which stay above every screenful of it."""
        self._rows, self._titles = rows, titles
        self._shown = 0

    @property
    def height(self) -> int:
        return len(self._titles) + len(self._rows)

    def draw(self, height: int) -> list[Text]:
        self._shown = room = max(height - len(self._titles), 1)
        if len(self._rows) > room:  # a screenful ends before a heading, not under one
            headings = [n for n in range(2, room + 1) if not self._rows[n].plain.startswith(" ")]
            self._shown = max(headings, default=room)
        return [*self._titles, *self._rows[: self._shown]]

    def rest(self) -> "Pager | None":
        rows = self._rows[self._shown :]
        return Pager(rows, self._titles) if rows else None

    def hint(self, may_bet: bool) -> str:
        enter = "for more, q to go back" if self.rest() else "to go back"
        return f"Press Enter {enter}{', or type a bet' if may_bet else ''}."
