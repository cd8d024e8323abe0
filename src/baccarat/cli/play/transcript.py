"""Play as plain lines, for piped input and for terminals that cannot hold a screen."""

import sys
from collections.abc import Iterable, Iterator
from itertools import chain

from baccarat.app.solo import Visit
from baccarat.app.squeeze import Squeeze
from baccarat.cli.play import money, squeezing
from baccarat.cli.play.help import first_hint
from baccarat.cli.play.history import history_page
from baccarat.cli.play.repeat import Repeat
from baccarat.cli.wording import hand_rows, signed
from baccarat.common.errors import MalformedInputError
from baccarat.common.sentences import Sentence, known_name, say
from baccarat.game.coup import Coup
from baccarat.game.labels import label_of
from baccarat.game.rules import RuleSet
from baccarat.library.playing import build_roads, explain
from baccarat.roads.bonuses import bonuses_won
from baccarat.roads.terminal import draw_ask, draw_whole, plain
from baccarat.table.events import BoughtIn, CoupDealt, Event, Settled
from baccarat.table.narration import announce

LONGEST_LINE = 1000


def bonus_calls(rules: RuleSet, coup: Coup) -> list[Sentence]:
    # Translators: the dealer calls out a side bet that has won, such as Dragon 7.
    call = say("bonus-call", "{bet}!")
    return [call.fill(bet=label_of(won.bet)) for won in bonuses_won(rules, [coup]) if won]


def cards_left(visit: Visit) -> Sentence:
    assert visit.table.shoe is not None
    return say("status-cards-left", "Cards left {cards}", cards=visit.table.shoe.cards_left)


def narrate(happened: list[Event], visit: Visit, unicode: bool) -> Iterator[str | Sentence]:
    rules = visit.table.rules
    last_bet = next((event for event in reversed(happened) if isinstance(event, Settled)), None)
    for event in happened:
        if isinstance(event, CoupDealt):
            yield say("coup-number", "Coup {coup}", coup=event.number)
            yield from hand_rows(event.coup, unicode)
            yield from explain(event.coup, rules)
            yield from bonus_calls(rules, event.coup)
        elif isinstance(event, BoughtIn):
            yield say("you-buy-in", "You buy in for {amount}.", amount=event.amount)
        elif words := announce(event, rules):
            yield words
        if event is last_bet:
            played = visit.last_coup
            so_far = say("running-result", "Running result {net}.", net=signed(played.result))
            yield money.coup_net(played).then(so_far)


def check_length(line: str) -> str:
    if len(line) > LONGEST_LINE:
        fault = say("typed-line-too-long", "That line is longer than {most} characters.")
        raise MalformedInputError(fault.fill(most=LONGEST_LINE))
    return line


class Transcript:
    width = 79

    def __init__(self, visit: Visit, repeat: Repeat, unicode: bool) -> None:
        self._visit, self._repeat, self._unicode = visit, repeat, unicode
        self._steps_told: int | None = None  # of the coup being squeezed

    def __enter__(self) -> "Transcript":
        rules = self._visit.table.rules
        greeting = say("play-greeting", "Baccarat, {rules} rules. Play money only.")
        print(greeting.fill(rules=known_name(rules.name)), first_hint(rules), sep="\n")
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
            self.page(map(plain, draw_ask(build_roads(table.coups), self.width)))
        print(*money.balance(visit), cards_left(visit), sep="  ")
        if visit.broke:
            print(money.buy_in_offer(visit))
        else:
            self.remind()

    def _show_squeeze(self, squeeze: Squeeze) -> None:
        if self._steps_told is None:
            print(money.bets_in_play(self._visit, self.width))
        if not squeeze.edge:
            steps = squeeze.felt.steps[self._steps_told :]
            self.page([*squeezing.hand_rows(squeeze, self._unicode), *steps])
            self._steps_told = len(squeeze.felt.steps)
        print(squeezing.commentary(squeeze), squeezing.hint(squeeze), sep="\n")

    def remind(self) -> None:
        """Say what Enter will do."""
        if self._visit.seat.last_bets:
            print(self._repeat.hint(self.width))

    def page(self, rows: Iterable[str | Sentence]) -> None:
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
