"""The state machine: a table and a command in; a new table and what happened out."""

from dataclasses import replace
from typing import assert_never

from baccarat.common.errors import IllegalActionError
from baccarat.table import commands, dealing, events, seating
from baccarat.table.events import Outcome
from baccarat.table.legal import refusal
from baccarat.table.state import TableState

_SHOWS_THEY_ARE_BACK = commands.PlaceBets, commands.Ready, commands.Cut, commands.BuyIn


def apply(table: TableState, command: commands.Command) -> Outcome:
    """Carry out a command, or raise a `BaccaratError` that says why not."""
    if reason := refusal(table, command):
        raise IllegalActionError(reason)
    if isinstance(command, _SHOWS_THEY_ARE_BACK) and command.seat:
        table = seating.sit_in(table, command.seat)
    table, happened = _carry_out(table, command)
    all_ready = {seat.ready for seat in table.playing} == {True}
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
        case commands.SitOut(seat):
            return _sit_out(table, seat, timed_out=False)
        case commands.SitIn(seat):
            return seating.sit_in(table, seat), []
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
        case commands.TimeUp(late_comers):
            return _time_up(table, late_comers)
        case commands.CloseShoe():
            return dealing.close_shoe(table)
        case _:
            assert_never(command)


def _leave(table: TableState, number: int) -> Outcome:
    seat = table.seat(number)
    if table.phase != "squeezing" or not seat.bets:
        return seating.free_seat(table, seat)
    # Whoever has seen a card cannot take a bet back.
    return dealing.take_over(table.with_seat(replace(seat, leaving=True)), number)


def _sit_out(table: TableState, number: int, timed_out: bool) -> Outcome:
    """The chips of a seat that has run out of time still play."""
    if table.phase != "squeezing" and not timed_out:
        table, _ = seating.place_bets(table, commands.PlaceBets(number, ()))
    seat = replace(table.seat(number), sitting_out=True)
    table, holding = table.with_seat(seat), number in dict(table.holders).values()
    table, happened = dealing.take_over(table, number) if holding else (table, [])
    return table, [events.SatOut(number, seat.name, timed_out), *happened]


def _time_up(table: TableState, late_comers: tuple[int, ...]) -> Outcome:
    happened: list[events.Event] = []
    was_betting = table.phase != "squeezing"
    for seat in table.awaited:
        if not (was_betting and seat.number in late_comers):
            table, more = _sit_out(table, seat.number, timed_out=True)
            happened += more
    table, dealt = dealing.deal(table) if was_betting else (table, [])
    return table, happened + dealt
