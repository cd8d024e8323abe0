"""Playing alone: one seat, no clock, and the cut left to the dealer."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from datetime import date
from decimal import Decimal

from baccarat.app.squeeze import Squeeze, squeeze_at
from baccarat.app.staking import doubled
from baccarat.common.errors import IllegalActionError, sentence_of
from baccarat.common.sentences import say
from baccarat.game.coup import Coup
from baccarat.game.money import ZERO
from baccarat.game.rules import RuleSet
from baccarat.game.ruletext import rules_text
from baccarat.game.settlement import Settlement, record_settled
from baccarat.library.playing import fresh_seed
from baccarat.records.fairness import record_shoe
from baccarat.records.model import RecordedShoe
from baccarat.table import commands
from baccarat.table.dealer import attend, seeds_from
from baccarat.table.events import CoupDealt, Event, Left, Settled, ShoeClosed
from baccarat.table.machine import apply
from baccarat.table.opening import empty_table
from baccarat.table.state import SeatState, Stakes, Style, TableState

_SEAT = 1


@dataclass(frozen=True, slots=True)
class PlayedCoup:
    number: int
    coup: Coup
    bets: tuple[Settlement, ...]
    result_before: Decimal
    """Of the whole visit. Like every net, it is after commission, collected or not."""

    @property
    def net(self) -> Decimal:
        return sum((bet.net for bet in self.bets), ZERO)

    @property
    def commission(self) -> Decimal:
        return sum((bet.commission for bet in self.bets), ZERO)

    @property
    def result(self) -> Decimal:
        return self.result_before + self.net


class Visit:
    def __init__(
        self,
        rules: RuleSet,
        seed: int | None,
        markers: bool | None,
        buy_in: Decimal | None,
        shoe_over: Callable[[list[RecordedShoe]], None] | None = None,
        style: Style = "mini",
    ) -> None:
        self.table = empty_table(rules, style, markers)
        self.buy_in = buy_in or self.table.buy_in
        self.shoes: list[RecordedShoe] = []
        """The record so far. It holds the seed of the shoe in play, so keep it out of sight."""
        self._played: dict[int, tuple[PlayedCoup, ...]] = {}
        self._peeled = False
        self._next_seed = (lambda _: fresh_seed()) if seed is None else seeds_from(seed)
        self._shoe_over = shoe_over

    @property
    def seat(self) -> SeatState:
        return self.table.seat(_SEAT)

    @property
    def broke(self) -> bool:
        return self.table.is_broke(self.seat)

    @property
    def squeeze(self) -> Squeeze | None:
        """The coup in the player's hands, if there is one."""
        return squeeze_at(self.table, _SEAT, self._peeled)

    @property
    def last_coup(self) -> PlayedCoup:
        return next(reversed(self._played.values()))[-1]

    def history(self, shoe: int) -> tuple[PlayedCoup, ...]:
        """The settled coups of a shoe, by its number."""
        if not 1 <= shoe <= self.table.shoe_number:
            fault = say("shoe-not-played", "There has been no shoe {shoe}. This is shoe {latest}.")
            raise IllegalActionError(fault.fill(shoe=shoe, latest=self.table.shoe_number))
        return self._played.get(shoe, ())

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

    def double(self) -> list[Event]:
        bets = doubled(self.seat)
        try:
            return self.play(bets)
        except IllegalActionError as error:
            raise IllegalActionError(
                say("cannot-double", "Cannot double.").then(sentence_of(error))
            ) from None

    def squeeze_on(self) -> list[Event]:
        """Peel the card in hand, or turn it if it has been peeled."""
        squeeze = self.squeeze
        if squeeze and not squeeze.edge:
            self._peeled = True
            return []
        return self._run(commands.Turn(_SEAT, squeeze.place if squeeze else None))

    def turn_all(self) -> list[Event]:
        """Every card that the player holds, or is yet to be handed in this coup."""
        happened = self._run(commands.Turn(_SEAT))
        while self.squeeze:
            happened += self._run(commands.Turn(_SEAT))
        return happened

    def new_shoe(self) -> list[Event]:
        return self._run(commands.CloseShoe(_SEAT))

    def buy(self) -> list[Event]:
        return self._run(commands.BuyIn(_SEAT, self.buy_in))

    def leave(self) -> tuple[SeatState, list[Event]]:
        """A coup in hand is played out. The table then ends, so the dealer has no more to do."""
        table, happened = apply(self.table, commands.Leave(_SEAT))
        self._move_on(table, happened)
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
        self._move_on(table, happened)
        return happened

    def _move_on(self, table: TableState, happened: list[Event]) -> None:
        shoes, played, number = self.shoes, self._played, self.table.shoe_number
        if dealt := next((event for event in happened if isinstance(event, CoupDealt)), None):
            bets = tuple(event.settlement for event in happened if isinstance(event, Settled))
            coup = PlayedCoup(dealt.number, dealt.coup, bets, self.seat.net)
            shoes, played = (
                self._record_with(coup),
                played | {number: (*self.history(number), coup)},
            )
        # All at once, so that Ctrl-C cannot leave a coup settled but not recorded.
        self.table, self.shoes, self._played, self._peeled = table, shoes, played, False
        if self._shoe_over and shoes and any(isinstance(event, ShoeClosed) for event in happened):
            self._shoe_over(shoes)

    def _record_with(self, played: PlayedCoup) -> list[RecordedShoe]:
        table, shoes = self.table, [*self.shoes]
        assert table.shoe is not None
        if played.number == 1:
            details = rules_text(table.rules), str(table.shoe_number), str(date.today())
            shoes.append(record_shoe(table.shoe, (), *details))
        coups = (*shoes[-1].coups, record_settled(played.coup, played.bets))
        return [*shoes[:-1], replace(shoes[-1], coups=coups)]
