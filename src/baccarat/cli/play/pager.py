"""Rows that are read a screenful at a time."""

from collections.abc import Sequence

from rich.text import Text

from baccarat.common.sentences import Sentence, say

GO_BACK = say("page-back", "Press Enter to go back.")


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
        if len(self._rows) > room:  # end before a heading, if that leaves it at least half full
            ends = range(max(room // 2, 2), room + 1)
            headings = [n for n in ends if not self._rows[n].plain.startswith(" ")]
            self._shown = max(headings, default=room)
        return [*self._titles, *self._rows[: self._shown]]

    def rest(self) -> "Pager | None":
        rows = self._rows[self._shown :]
        return Pager(rows, self._titles) if rows else None


def page_hint(more: bool, may_bet: bool) -> Sentence:
    enter = say("page-more", "Press Enter for more, or {q} to go back.", q="q") if more else GO_BACK
    return enter.then(say("page-or-bet", "Or type a bet.") if may_bet else None)
