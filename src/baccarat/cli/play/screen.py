"""Play on a full screen, drawn afresh before each prompt."""

import contextlib
import signal
import sys
from collections.abc import Iterable

from rich.console import Console
from rich.text import Text

from baccarat.app.solo import Visit
from baccarat.cli.play.felt import beside, draw_felt, wrapped
from baccarat.cli.play.pages import ALSO, hint
from baccarat.cli.play.transcript import buy_in_offer, check_length, money_row
from baccarat.game.coup import Coup
from baccarat.library.playing import build_roads
from baccarat.roads.layout import ROWS, Roads
from baccarat.roads.terminal import Row, draw_board, draw_others, draw_road, draw_tally
from baccarat.table.events import BoughtIn, Event, ShoeClosed

_SMALLEST = 60, 20
_TABLE_WIDTH = 80
_WIDE = 120  # from here the other roads fit beside the table
_FELT_HEIGHT = 13
_ROAD_HEIGHT = 1 + ROWS


def fits_a_screen(console: Console) -> bool:
    interactive = sys.stdin is not None and sys.stdin.isatty() and sys.stdout.isatty()
    room = console.width >= _SMALLEST[0] and console.height >= _SMALLEST[1]
    return interactive and room and not console.is_dumb_terminal


class Screen:
    def __init__(self, visit: Visit, unicode: bool, console: Console) -> None:
        self._visit, self._unicode, self._console = visit, unicode, console
        self._happened: list[Event] = []
        self._page: list[Text] = []  # rows still to read, shown in place of the felt
        self._page_shown = 0
        self._all_roads = False
        self._refusal = ""

    @property
    def width(self) -> int:
        columns = self._console.width
        return (_TABLE_WIDTH if columns >= _WIDE else columns) - 1

    def __enter__(self) -> "Screen":
        with contextlib.suppress(ImportError):
            import readline  # noqa: F401 - importing it gives input() arrow keys and history
        self._console.set_alt_screen(True)
        if hasattr(signal, "SIGCONT"):
            signal.signal(signal.SIGCONT, self._resume)
        return self

    def _resume(self, *_: object) -> None:
        """After Ctrl-Z, the shell has written over the table."""
        self._draw()
        print("> ", end="", flush=True)

    def __exit__(self, *_: object) -> None:
        self._console.set_alt_screen(False)

    def read(self) -> str:
        while True:
            self._draw()
            line = input("> ")
            reading = self._page or self._all_roads
            self._refusal, self._all_roads = "", False
            # On a page Enter means "go on", and must not stake the last bet again.
            if line.strip() or not reading:
                self._page = []
                return check_length(line)
            self._page = self._page[self._page_shown :]

    def show(self, happened: list[Event]) -> None:
        if not all(isinstance(event, BoughtIn) for event in happened):
            self._happened = happened

    def page(self, rows: Iterable[str | Text]) -> None:
        for row in rows:
            if isinstance(row, str) and len(row) > self.width:
                self._page += wrapped(row, self.width)
            else:
                self._page.append(Text.assemble(row))

    def roads(self) -> None:
        roads = build_roads(self._shoe_on_show()[1])
        if self._console.height > len(draw_board(roads, self.width, self._unicode)):
            self._all_roads = True
        else:
            self.page(_texts(draw_others(roads, self.width, self._unicode)))

    def refuse(self, message: str) -> None:
        self._refusal = message

    def _draw(self) -> None:
        width, height = self._console.width - 1, self._console.height - 1
        roads = build_roads(self._shoe_on_show()[1])
        if self._all_roads:
            rows = _texts(draw_board(roads, width, self._unicode))
            rows[-1].append("   Enter goes back.", "yellow")
        else:
            rows = self._table(roads, height)
        if not self._all_roads and self._console.width >= _WIDE:
            others = draw_others(roads, width - _TABLE_WIDTH - 2, self._unicode)
            rows = beside(rows, _texts(others), _TABLE_WIDTH + 2)
        with self._console:  # one write, so that the screen does not flicker
            self._console.clear()
            for row in rows[:height]:
                self._console.print(row, no_wrap=True, overflow="crop")

    def _shoe_on_show(self) -> tuple[int, tuple[Coup, ...]]:
        """A finished shoe's roads stay up until the next coup is dealt."""
        for event in self._happened:
            if isinstance(event, ShoeClosed):
                return event.number, event.coups
        return self._visit.table.shoe_number, self._visit.table.coups

    def _table(self, roads: Roads, height: int) -> list[Text]:
        lower = self._big_road(roads, self.width)
        if self._console.width < _WIDE and height >= 3 + _FELT_HEIGHT + 3 * _ROAD_HEIGHT + 1:
            lower += _texts(draw_others(roads, self.width, self._unicode))
        refusal = wrapped(self._refusal, self.width, "bold bright_red")[:4] if self._refusal else []
        room = min(height - 2 - len(lower) - (len(refusal) or 1), _FELT_HEIGHT + 3)
        self._page_shown = room = max(room, 1)
        rules = self._visit.table.rules
        if len(self._page) > room:  # a page ends before a heading, not under one
            headings = [n for n in range(2, room + 1) if not self._page[n].plain.startswith(" ")]
            self._page_shown = max(headings, default=room)
        upper = self._page[: self._page_shown]
        upper = upper or draw_felt(self._happened, rules, self.width, room, self._unicode)
        upper = (upper + [Text()] * room)[:room]
        return [self._heading(), *upper, *lower, self._status(), *(refusal or [self._hint()])]

    def _heading(self) -> Text:
        table = self._visit.table
        assert table.shoe is not None
        coup = f"Coup {len(table.coups)}" if table.coups else "New shoe"
        facts = f"Shoe {table.shoe_number}   {coup}   Cards left {table.shoe.cards_left} "
        title = Text(f" BACCARAT  {table.rules.name}")
        title.truncate(max(self.width - len(facts), 0), overflow="crop", pad=True)
        return Text.assemble(title, facts, style="bold bright_white on dark_green")

    def _status(self) -> Text:
        rules = self._visit.table.rules
        limits = f"  Limits {rules.minimum:,} to {rules.maximum:,}".replace(".00", "")
        return Text.assemble((money_row(self._visit), "bold"), limits)

    def _hint(self) -> Text:
        if self._page:
            more = len(self._page) > self._page_shown
            return Text(
                f"Press Enter {'for more' if more else 'to go back'}, or type a bet.", "yellow"
            )
        if self._visit.broke:
            return Text(buy_in_offer(self._visit), "bold yellow")
        bets = self._visit.seat.last_bets
        if not bets:
            return Text(hint(self._visit.table.rules), "dim")
        again = " ".join(f"{name} {stake}".removesuffix(".00") for name, stake in bets)
        hints = (f"{again}. {ALSO}", f"{again}. Or type help.", "your bets. Or type help.")
        fitting = next(text for text in hints if len(f"Enter repeats {text}") <= self.width)
        return Text(f"Enter repeats {fitting}", "dim")

    def _big_road(self, roads: Roads, width: int) -> list[Text]:
        title, *rows = draw_road(roads, "big_road", width, self._unicode)
        number = self._shoe_on_show()[0]
        note = f" (shoe {number}, finished)" if number != self._visit.table.shoe_number else ""
        return [Text.assemble(*title, note, "   ", *draw_tally(roads)), *_texts(rows)]


def _texts(rows: list[Row]) -> list[Text]:
    return [Text.assemble(*row) for row in rows]
