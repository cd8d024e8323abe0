"""One player's visit: drives the table for a single seat, and plays the dealer's part."""

from decimal import Decimal
from hashlib import shake_256
from pathlib import Path

from baccarat.cli.play.recorder import Recorder
from baccarat.game.errors import IllegalActionError
from baccarat.game.rules import RuleSet
from baccarat.game.shoe import SEED_BITS
from baccarat.library.playing import fresh_seed
from baccarat.table import commands
from baccarat.table.events import Event, Left
from baccarat.table.machine import apply
from baccarat.table.state import BUY_IN, Seat, Stakes, Table

_SEAT = 1


class Session:
    def __init__(
        self,
        rules: RuleSet,
        seed: int | None,
        markers: bool,
        buy_in: Decimal | None,
        save: Path | None = None,
    ):
        self.table = Table(rules, markers)
        self.buy_in = buy_in or BUY_IN
        self._seed = seed
        self.recorder = Recorder(save) if save else None

    @property
    def seat(self) -> Seat:
        return self.table.seat(_SEAT)

    @property
    def broke(self) -> bool:
        return self.table.is_broke(self.seat)

    def sit(self) -> list[Event]:
        happened = self._run(commands.Sit(_SEAT, self.buy_in))
        if self.broke:
            raise IllegalActionError(
                f"A balance of {self.buy_in:,} is below the smallest bet. Give a larger --balance."
            )
        return happened

    def play(self, bets: Stakes) -> list[Event]:
        return self._run(commands.PlaceBets(_SEAT, bets), commands.Deal())

    def buy(self) -> list[Event]:
        return self._run(commands.BuyIn(_SEAT, self.buy_in))

    def leave(self) -> tuple[Seat, list[Event]]:
        self.table, happened = apply(self.table, commands.Leave(_SEAT))
        return next(event.seat for event in happened if isinstance(event, Left)), happened

    def _run(self, *steps: commands.Command) -> list[Event]:
        """All of the steps take effect, or none: an error or Ctrl-C leaves the table as it was."""
        table, happened = self.table, []
        pending = list(steps)
        while pending:
            table, events = apply(table, pending.pop(0))
            happened += events
            if table.phase == "shuffling" and not pending:
                pending = [commands.Shuffle(self._next_seed()), commands.Cut()]
        self.table = table
        if self.recorder:
            self.recorder.note(table, happened)
        return happened

    def _next_seed(self) -> int:
        if self._seed is None:
            return fresh_seed()
        if not self.table.shoe_number:
            return self._seed
        # Hashed rather than counted on, or neighbouring seeds would share their later shoes.
        stream = shake_256(f"baccarat next shoe {self.table.seed}".encode())
        return int.from_bytes(stream.digest(SEED_BITS // 8))
