"""Playing alone: one seat, no clock, and the cut left to the dealer."""

from collections.abc import Callable
from dataclasses import replace
from datetime import date
from decimal import Decimal

from baccarat.common.errors import IllegalActionError
from baccarat.common.sentences import say
from baccarat.game.recorded import RecordedBet, record_coup
from baccarat.game.rules import RuleSet
from baccarat.game.ruletext import rules_text
from baccarat.library.playing import fresh_seed
from baccarat.records.fairness import record_shoe
from baccarat.records.model import RecordedShoe
from baccarat.table import commands
from baccarat.table.dealer import attend, seeds_from
from baccarat.table.events import CoupDealt, Event, Left, Settled, ShoeClosed
from baccarat.table.machine import apply
from baccarat.table.state import SeatState, Stakes, TableState

_SEAT = 1


class Visit:
    def __init__(
        self,
        rules: RuleSet,
        seed: int | None,
        markers: bool,
        buy_in: Decimal | None,
        shoe_over: Callable[[list[RecordedShoe]], None] | None = None,
    ) -> None:
        self.table = TableState(rules, markers)
        self.buy_in = buy_in or self.table.buy_in
        self.shoes: list[RecordedShoe] = []
        """The record so far. It holds the seed of the shoe in play, so keep it out of sight."""
        self._next_seed = (lambda _: fresh_seed()) if seed is None else seeds_from(seed)
        self._shoe_over = shoe_over

    @property
    def seat(self) -> SeatState:
        return self.table.seat(_SEAT)

    @property
    def broke(self) -> bool:
        return self.table.is_broke(self.seat)

    def sit(self) -> list[Event]:
        happened = self._run(commands.Sit(_SEAT, self.buy_in))
        if self.broke:
            fault = say(
                "buy-in-too-small",
                "A balance of {balance} is below the smallest bet. Give a larger --balance.",
            )
            raise IllegalActionError(fault.fill(balance=self.buy_in))
        return happened

    def play(self, bets: Stakes) -> list[Event]:
        return self._run(commands.PlaceBets(_SEAT, bets), commands.Deal())

    def buy(self) -> list[Event]:
        return self._run(commands.BuyIn(_SEAT, self.buy_in))

    def leave(self) -> tuple[SeatState, list[Event]]:
        """The table ends with the visit, so the dealer has nothing more to do."""
        self.table, happened = apply(self.table, commands.Leave(_SEAT))
        return next(event.seat for event in happened if isinstance(event, Left)), happened

    def _run(self, *steps: commands.Command) -> list[Event]:
        """All of the steps take effect, or none: an error or Ctrl-C leaves the table as it was."""
        table, happened = self.table, []
        for step in steps:
            table, events = attend(table, step, self._next_seed)
            happened += events
        if table.phase == "cutting":
            table, events = apply(table, commands.Cut())
            happened += events
        before, self.table = self.table, table
        self._record(before, happened)
        return happened

    def _record(self, before: TableState, happened: list[Event]) -> None:
        if dealt := next((event for event in happened if isinstance(event, CoupDealt)), None):
            assert before.shoe is not None
            if dealt.number == 1:
                details = rules_text(before.rules), str(before.shoe_number), str(date.today())
                self.shoes.append(record_shoe(before.shoe, (), *details))
            paid = (event.settlement for event in happened if isinstance(event, Settled))
            bets = tuple(RecordedBet(each.bet, each.stake, each.net) for each in paid)
            coups = (*self.shoes[-1].coups, record_coup(dealt.coup)._replace(bets=bets))
            self.shoes[-1] = replace(self.shoes[-1], coups=coups)
        if self._shoe_over and any(isinstance(event, ShoeClosed) for event in happened):
            self._shoe_over(self.shoes)
