"""Play on a full screen, drawn afresh before each prompt."""

import contextlib
import signal
import sys
from collections.abc import Iterable
from itertools import chain

from rich.console import Console
from rich.text import Text

from baccarat.app.solo import Visit
from baccarat.cli.play import money, squeezing
from baccarat.cli.play.felt import draw_felt
from baccarat.cli.play.help import first_hint, other_commands
from baccarat.cli.play.history import history_page
from baccarat.cli.play.pager import GO_BACK, Pager, page_hint
from baccarat.cli.play.repeat import Repeat
from baccarat.cli.play.rows import beside, packed, texts, wrapped
from baccarat.cli.play.transcript import cards_left, check_length
from baccarat.common.sentences import Sentence, known_name, say
from baccarat.common.typed import half_width
from baccarat.library.playing import build_roads
from baccarat.roads.bonuses import bonuses_won
from baccarat.roads.layout import ROWS, Roads
from baccarat.roads.terminal import (
    Bonuses,
    draw_ask,
    draw_board,
    draw_bonus_key,
    draw_legend,
    draw_others,
    draw_road,
    draw_tally,
)
from baccarat.roads.widths import cell_len
from baccarat.table.events import BoughtIn, CoupDealt, Event, ShoeClosed

_SMALLEST = 60, 20
_TABLE_WIDTH = 80
_WIDE = 120  # from here the other roads fit beside the table
_FELT_HEIGHT = 13
_ROAD_HEIGHT = 1 + ROWS
_ALSO = (("double", "all", "history", "roads", "help", "quit"), ("double", "help"), ("help",))


def fits_a_screen(console: Console) -> bool:
    interactive = sys.stdin is not None and sys.stdin.isatty() and sys.stdout.isatty()
    room = console.width >= _SMALLEST[0] and console.height >= _SMALLEST[1]
    return interactive and room and not console.is_dumb_terminal


class Screen:
    def __init__(self, visit: Visit, repeat: Repeat, unicode: bool, console: Console) -> None:
        self._visit, self._repeat, self._unicode, self._console = visit, repeat, unicode, console
        self._happened: list[Event] = []
        self._note: Sentence | None = None
        self._page: Pager | None = None  # shown in place of the felt
        self._page_left: Pager | None = None  # it comes back if the line was a slip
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
            page, all_roads = self._page, self._all_roads
            self._refusal, self._all_roads, self._page = "", False, None
            self._page_left = page
            if (page or all_roads) and half_width(line).strip().lower() == "q":
                continue  # that quits the page, not the table
            # On a page Enter means "go on", and must not stake the last bet again.
            if line.strip() or not (page or all_roads):
                return check_length(line)
            self._page = page and page.rest()

    def show(self, happened: list[Event], note: Sentence | None = None) -> None:
        if not (happened and all(isinstance(event, BoughtIn) for event in happened)):
            self._happened, self._note = happened, note

    def remind(self) -> None:
        """What Enter will do is always on the screen."""

    def page(self, rows: Iterable[str | Text]) -> None:
        self._page = Pager(self._fitted(rows))

    def history(self, shoe: int) -> None:
        heading, coups = history_page(self._visit, shoe, self.width, self._unicode)
        if not coups:
            self.page(heading)
            return
        titles = self._fitted(heading)
        titles[-1].stylize("bold")
        self._page = Pager(self._fitted(chain(*reversed(coups))), titles)

    def roads(self) -> None:
        _, roads, bonuses = self._shoe_on_show()
        if self._console.height > len(self._board(self.width)):
            self._all_roads = True
        else:
            others = texts(draw_others(roads, self.width, self._unicode, bonuses))
            self.page([*others, *self._ask(), *texts(draw_legend(self.width))])

    def refuse(self, message: str) -> None:
        self._refusal = message
        self._page = None if self._visit.squeeze else self._page_left

    def _fitted(self, rows: Iterable[str | Text]) -> list[Text]:
        fitted = []
        for row in rows:
            too_long = isinstance(row, str) and cell_len(row) > self.width
            fitted += wrapped(row, self.width) if too_long else [Text.assemble(row)]
        return fitted

    def _draw(self) -> None:
        width, height = self._console.width - 1, self._console.height - 1
        number, roads, bonuses = self._shoe_on_show()
        if self._all_roads:
            rows = self._board(width)
        else:
            rows = self._table(number, roads, bonuses, height)
        if not self._all_roads and self._console.width >= _WIDE:
            others = draw_others(roads, width - _TABLE_WIDTH - 2, self._unicode, bonuses)
            rows = beside(rows, texts(others), _TABLE_WIDTH + 2)
        with self._console:  # one write, so that the screen does not flicker
            self._console.clear()
            for row in rows[:height]:
                self._console.print(row, no_wrap=True, overflow="crop")

    def _board(self, width: int) -> list[Text]:
        """Every road, in place of the table."""
        _, roads, bonuses = self._shoe_on_show()
        rows = texts(draw_board(roads, width, self._unicode, bonuses)) + self._ask()
        self._add_where_it_fits(Text(str(GO_BACK), "yellow"), rows[-1], rows[-2], rows[0])
        return rows

    def _shoe_on_show(self) -> tuple[int, Roads, Bonuses]:
        """A shoe's roads stay up with its last coup."""
        table = self._visit.table
        number, coups = table.shoe_number, table.coups
        dealt = any(isinstance(event, CoupDealt) for event in self._happened)
        for event in self._happened:
            if dealt and isinstance(event, ShoeClosed):
                number, coups = event.number, event.coups
        return number, build_roads(coups), bonuses_won(table.rules, coups)

    def _ask(self) -> list[Text]:
        """The ask road is for the coup to come, even under the roads of a finished shoe."""
        return texts(draw_ask(build_roads(self._visit.table.coups), self.width))

    def _table(self, number: int, roads: Roads, bonuses: Bonuses, height: int) -> list[Text]:
        shrunk = self._console.height < _SMALLEST[1]  # since play began; the coup comes first
        lower = self._ask() if shrunk else self._roads(number, roads, bonuses, height)
        status = packed(
            (Text.assemble((each, "bold")) for each in money.standing(self._visit)),
            self.width,
            "  ",
        )
        rules = self._visit.table.rules
        limits = say("status-limits", "Limits {minimum} to {maximum}")
        limits = limits.fill(minimum=rules.minimum, maximum=rules.maximum)
        self._add_where_it_fits(Text(str(limits), "dim"), status[-1], lower[-1])
        refusal = wrapped(self._refusal, self.width, "bold bright_red")[:4] if self._refusal else []
        lower += status
        may_bet = not self._visit.squeeze
        # Until a page is drawn, allow for its longer hint.
        hints = wrapped(page_hint(True, may_bet), self.width) if self._page else self._hint()
        free = height - 1 - len(refusal) - len(hints)
        room = max(min(free - len(lower), _FELT_HEIGHT + 3), 1)
        if page := self._page:
            if page.height > room:  # it takes the whole table
                lower, room = [], free
            upper = page.draw(room)
            hints = wrapped(page_hint(bool(page.rest()), may_bet), self.width, "yellow")
        else:
            upper = draw_felt(
                self._visit, self._happened, self._note, self.width, room, self._unicode
            )
        return [self._heading(), *(upper + [Text()] * room)[:room], *lower, *refusal, *hints]

    def _heading(self) -> Text:
        table = self._visit.table
        number = len(table.coups) + (table.phase == "squeezing")
        coup = say("coup-number", "Coup {coup}", coup=number)
        shoe = say("shoe-number", "Shoe {shoe}", shoe=table.shoe_number)
        stage = coup if number else say("status-new-shoe", "New shoe")
        facts = f" {shoe}   {stage}   {cards_left(self._visit)} "
        game = say("game-title", "BACCARAT")
        title = Text(f" {game}  {known_name(table.rules.name)}")
        title.truncate(max(self.width - cell_len(facts), 0), overflow="crop", pad=True)
        return Text.assemble(title, facts, style="bold bright_white on dark_green")

    def _hint(self) -> list[Text]:
        visit = self._visit
        if squeeze := visit.squeeze:
            return wrapped(squeezing.hint(squeeze), self.width)
        if visit.broke:
            offer = str(money.buy_in_offer(visit))
            return [] if offer == self._refusal else wrapped(offer, self.width, "bold yellow")
        if not visit.seat.last_bets:
            return wrapped(first_hint(visit.table.rules), self.width, "dim")
        rows = wrapped(self._repeat.hint(self.width), self.width)
        for also in (f" {other_commands(*commands)}" for commands in _ALSO):
            if rows[-1].cell_len + cell_len(also) <= self.width:
                rows[-1].append(also, "dim")
                break
        return rows

    def _roads(self, number: int, roads: Roads, bonuses: Bonuses, height: int) -> list[Text]:
        """The Big Road, the others if they belong beneath it, and last the ask road."""
        title, *rows = texts(draw_road(roads, "big_road", self.width, self._unicode, bonuses))
        if number != self._visit.table.shoe_number:
            # Translators: these two follow "Big Road", once its shoe has ended.
            brief = say("road-finished", "(finished)")
            full = say("road-of-finished-shoe", "(shoe {shoe}, finished)", shoe=number)
            title.append(f" {full if self.width > 70 else brief}")
        title.append_text(Text.assemble("   ", *draw_tally(roads)))
        if self._console.width < _WIDE and height >= 3 + _FELT_HEIGHT + 3 * _ROAD_HEIGHT + 1:
            rows += texts(draw_others(roads, self.width, self._unicode, bonuses))
        rows += self._ask()
        self._add_where_it_fits(Text.assemble(*draw_bonus_key(bonuses)[1:]), title, rows[-1])
        return [title, *rows]

    def _add_where_it_fits(self, extra: Text, *rows: Text) -> None:
        """At the right of the first row that has room, if any has."""
        for row in rows:
            if (gap := self.width - row.cell_len - extra.cell_len) >= 2:
                row.append_text(Text.assemble(" " * gap, extra))
                return
