"""Play as plain lines, for piped input and for terminals that cannot hold a screen."""

import sys
from collections.abc import Iterable

from rich.text import Text

from baccarat.app.solo import Visit
from baccarat.cli.play.pages import hint
from baccarat.cli.wording import hand_rows
from baccarat.common.errors import MalformedInputError
from baccarat.library.playing import build_roads, explain
from baccarat.roads.terminal import draw_whole, plain
from baccarat.table.events import BoughtIn, CoupDealt, Event
from baccarat.table.narration import announce

LONGEST_LINE = 1000


def money_row(visit: Visit) -> str:
    seat = visit.seat
    owed = f"  Commission owed {seat.owed:,}" if visit.table.markers else ""
    return f"Balance {seat.balance:,}{owed}"


def buy_in_offer(visit: Visit) -> str:
    return f"You are broke. Type buy for a new buy-in of {visit.buy_in:,}, or quit."


def check_length(line: str) -> str:
    if len(line) > LONGEST_LINE:
        raise MalformedInputError(f"That line is longer than {LONGEST_LINE:,} characters.")
    return line


class Transcript:
    width = 79

    def __init__(self, visit: Visit, unicode: bool) -> None:
        self._visit, self._unicode = visit, unicode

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

    def show(self, happened: list[Event]) -> None:
        visit, rules = self._visit, self._visit.table.rules
        for event in happened:
            if isinstance(event, CoupDealt):
                steps = explain(event.coup, rules)
                print(
                    f"Coup {event.number}", *hand_rows(event.coup, self._unicode), *steps, sep="\n"
                )
            elif isinstance(event, BoughtIn):
                print(f"You buy in for {event.amount:,}.")
            elif words := announce(event, rules):
                print(words)
        assert visit.table.shoe is not None
        print(f"{money_row(visit)}  Cards left {visit.table.shoe.cards_left}")
        if visit.broke:
            print(buy_in_offer(visit))

    def page(self, rows: Iterable[str | Text]) -> None:
        print(*(str(row).rstrip() for row in rows), sep="\n")

    def roads(self) -> None:
        self.page(map(plain, draw_whole(build_roads(self._visit.table.coups), self._unicode)))

    def refuse(self, message: str) -> None:
        print(message, file=sys.stderr)
