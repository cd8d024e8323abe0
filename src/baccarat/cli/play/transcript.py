"""Play as plain lines, for piped input and for terminals that cannot hold a screen."""

import sys
from collections.abc import Iterable, Iterator
from itertools import chain

from rich.text import Text

from baccarat.app.solo import Visit
from baccarat.app.squeeze import Squeeze
from baccarat.cli.play import money, squeezing
from baccarat.cli.play.history import history_page
from baccarat.cli.play.pages import hint
from baccarat.cli.play.repeat import Repeat
from baccarat.cli.wording import hand_rows, signed
from baccarat.common.errors import MalformedInputError
from baccarat.common.sentences import Sentence
from baccarat.library.playing import build_roads, explain
from baccarat.roads.bonuses import bonuses_won
from baccarat.roads.terminal import draw_ask, draw_whole, plain
from baccarat.table.events import BoughtIn, CoupDealt, Event, Settled
from baccarat.table.narration import announce

LONGEST_LINE = 1000


def narrate(happened: list[Event], visit: Visit, unicode: bool) -> Iterator[str]:
    rules = visit.table.rules
    last_bet = next((event for event in reversed(happened) if isinstance(event, Settled)), None)
    for event in happened:
        if isinstance(event, CoupDealt):
            yield f"Coup {event.number}"
            yield from hand_rows(event.coup, unicode)
            yield from explain(event.coup, rules)
            yield from (f"{won.bet.label}!" for won in bonuses_won(rules, [event.coup]) if won)
        elif isinstance(event, BoughtIn):
            yield f"You buy in for {event.amount:,}."
        elif words := announce(event, rules):
            yield str(words)
        if event is last_bet:
            played = visit.last_coup
            yield f"{money.net_row(played)} Running result {signed(played.result)}."


def check_length(line: str) -> str:
    if len(line) > LONGEST_LINE:
        raise MalformedInputError(f"That line is longer than {LONGEST_LINE:,} characters.")
    return line


class Transcript:
    width = 79

    def __init__(self, visit: Visit, repeat: Repeat, unicode: bool) -> None:
        self._visit, self._repeat, self._unicode = visit, repeat, unicode
        self._steps_told: int | None = None  # of the coup being squeezed

    def __enter__(self) -> "Transcript":
        rules = self._visit.table.rules
        print(f"Baccarat, {rules.name} rules. Play money only.\n{hint(rules)}")
        return self

    def __exit__(self, *_: object) -> None:
        print()

    def read(self) -> str:
        typed = sys.stdin is not None and sys.stdin.isatty()
        print("\n> " if typed else "", end="", flush=True)
        line = sys.stdin.readline(LONGEST_LINE + 2) if sys.stdin else ""
        if not line:
            raise EOFError
        rest = line
        while rest and not rest.endswith("\n"):
            rest = sys.stdin.readline(LONGEST_LINE)
        line = check_length(line.rstrip("\r\n").lstrip("\ufeff"))
        if not typed:
            print("\n>", "".join(c if c.isprintable() else " " for c in line), flush=True)
        return line

    def show(self, happened: list[Event], note: Sentence | None = None) -> None:
        visit, table = self._visit, self._visit.table
        if note:
            print(note)
        if squeeze := visit.squeeze:
            self._show_squeeze(squeeze)
            return
        self._steps_told = None
        self.page(narrate(happened, visit, self._unicode))
        if table.coups:
            print(plain(draw_ask(build_roads(table.coups))))
        assert table.shoe is not None
        print(*money.balance(visit), f"Cards left {table.shoe.cards_left}", sep="  ")
        if visit.broke:
            print(money.buy_in_offer(visit))
        else:
            self.remind()

    def _show_squeeze(self, squeeze: Squeeze) -> None:
        if self._steps_told is None:
            print(money.on_the_felt(self._visit, self.width))
        if not squeeze.edge:
            steps = squeeze.felt.steps[self._steps_told :]
            self.page([*squeezing.hand_rows(squeeze, self._unicode), *map(str, steps)])
            self._steps_told = len(squeeze.felt.steps)
        print(squeezing.commentary(squeeze), squeezing.hint(squeeze), sep="\n")

    def remind(self) -> None:
        """Say what Enter will do."""
        if self._visit.seat.last_bets:
            print(self._repeat.hint(self.width))

    def page(self, rows: Iterable[str | Text]) -> None:
        print(*(str(row).rstrip() for row in rows), sep="\n")

    def history(self, shoe: int) -> None:
        page = history_page(self._visit, shoe, self.width, self._unicode)
        self.page(chain(page.heading, *page.coups))

    def roads(self) -> None:
        table = self._visit.table
        bonuses = bonuses_won(table.rules, table.coups)
        self.page(map(plain, draw_whole(build_roads(table.coups), self._unicode, None, bonuses)))

    def refuse(self, message: str) -> None:
        print(message, file=sys.stderr)
