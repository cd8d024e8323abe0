"""What the dealer does unasked, at every table."""

from collections.abc import Callable
from hashlib import shake_256

from baccarat.game.shoe import SEED_BITS
from baccarat.table import commands
from baccarat.table.events import Outcome
from baccarat.table.machine import apply
from baccarat.table.state import TableState

NextSeed = Callable[[TableState], int]


def seeds_from(first: int) -> NextSeed:
    """The first shoe's seed gives every later one."""

    def next_seed(table: TableState) -> int:
        if not table.shoe_number:
            return first
        # Hashed rather than counted on, or neighbouring seeds would share their later shoes.
        stream = shake_256(f"baccarat next shoe {table.seed}".encode())
        return int.from_bytes(stream.digest(SEED_BITS // 8))

    return next_seed


def attend(table: TableState, command: commands.Command, next_seed: NextSeed) -> Outcome:
    """Carry out a command, and then whatever it leaves for the dealer to do."""
    table, happened = apply(table, command)
    while duty := _duty(table, next_seed):
        table, more = apply(table, duty)
        happened += more
    return table, happened


def _duty(table: TableState, next_seed: NextSeed) -> commands.Command | None:
    if table.phase == "shuffling":
        return commands.Shuffle(next_seed(table))
    if table.phase == "betting" and not table.seats:  # so that the last to leave can verify it
        return commands.CloseShoe()
    return None
