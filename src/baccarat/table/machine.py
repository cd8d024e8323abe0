"""The state machine: a table and a command in; a new table and what happened out."""

from dataclasses import replace
from typing import assert_never

from baccarat.common.errors import IllegalActionError
from baccarat.table import commands, dealing, seating
from baccarat.table.events import Outcome
from baccarat.table.legal import refusal
from baccarat.table.state import TableState


def apply(table: TableState, command: commands.Command) -> Outcome:
    """Carry out a command, or raise a `BaccaratError` that says why not."""
    if reason := refusal(table, command):
        raise IllegalActionError(reason)
    table, happened = _carry_out(table, command)
    all_ready = bool(table.seats) and all(seat.ready for seat in table.seats)
    if all_ready and table.phase in ("cutting", "betting"):
        table, dealt = dealing.deal(table)
        happened += dealt
    return table, happened


def _carry_out(table: TableState, command: commands.Command) -> Outcome:
    match command:
        case commands.Sit():
            return seating.sit(table, command)
        case commands.BuyIn():
            return seating.buy_in(table, command)
        case commands.PlaceBets():
            return seating.place_bets(table, command)
        case commands.Ready(seat):
            return table.with_seat(replace(table.seat(seat), ready=True)), []
        case commands.Leave(seat):
            return _leave(table, seat)
        case commands.Shuffle(seed):
            return dealing.shuffle(table, seed)
        case commands.Cut(at):
            return dealing.cut(table, at)
        case commands.Deal():
            return dealing.deal(table)
        case commands.Turn():
            return dealing.turn(table, command)
        case commands.TakeOver():
            return dealing.take_over(table, table.in_hand()[0])
        case commands.CloseShoe():
            return dealing.close_shoe(table)
        case _:
            assert_never(command)


def _leave(table: TableState, number: int) -> Outcome:
    seat = table.seat(number)
    if table.phase != "squeezing" or not seat.bets:
        return seating.free_seat(table, seat)
    # Whoever has seen a card cannot take a bet back.
    held = (side for side, holder in table.holders if holder == number)
    return dealing.take_over(table.with_seat(replace(seat, leaving=True)), *held)
