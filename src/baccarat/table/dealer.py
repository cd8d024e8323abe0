"""What the dealer does unasked, at every table."""

from collections.abc import Callable

from baccarat.table import commands
from baccarat.table.events import Outcome
from baccarat.table.machine import apply
from baccarat.table.state import TableState

NextSeed = Callable[[TableState], int]


def attend(table: TableState, command: commands.Command, next_seed: NextSeed) -> Outcome:
    """Carry out a command, and then whatever it leaves for the dealer to do."""
    table, happened = apply(table, command)
    while duty := _duty(table, next_seed):
        table, more = apply(table, duty)
        happened += more
    return table, happened


def when_time_is_up(table: TableState) -> commands.Command:
    """What the dealer does on ceasing to wait."""
    return commands.TakeOver() if table.phase == "squeezing" else commands.Deal()


def _duty(table: TableState, next_seed: NextSeed) -> commands.Command | None:
    if table.phase == "shuffling":
        return commands.Shuffle(next_seed(table))
    if table.phase == "betting" and not table.seats:  # so that the last to leave can verify it
        return commands.CloseShoe()
    return None
