"""Seats and their money."""

from dataclasses import replace

from baccarat.game.coup import Coup
from baccarat.game.errors import IllegalActionError
from baccarat.game.money import ZERO
from baccarat.game.rulefile import find_bet
from baccarat.game.settlement import check_limits, settle_bet
from baccarat.odds.exact import expected_cost
from baccarat.table import commands, events
from baccarat.table.events import Outcome
from baccarat.table.state import SEATS, Seat, Table, total_staked


def sit(table: Table, command: commands.Sit) -> Outcome:
    taken = {seat.number for seat in table.seats}
    free = [number for number in range(1, SEATS[table.style] + 1) if number not in taken]
    if command.owner and any(seat.owner == command.owner for seat in table.seats):
        raise IllegalActionError("You already have a seat at this table.")
    if not free:
        raise IllegalActionError(f"All {len(taken)} seats are taken. You may watch.")
    if command.seat not in (None, *free):
        raise IllegalActionError(f"Seat {command.seat} is not free.")
    number, amount = command.seat or free[0], command.buy_in
    name = command.name or "Guest"
    if not command.name or any(seat.name.casefold() == name.casefold() for seat in table.seats):
        name = f"{name} {number}"
    seat = Seat(number, amount, amount, name, command.owner)
    return table.with_seat(seat), [events.BoughtIn(number, amount)]


def buy_in(table: Table, command: commands.BuyIn) -> Outcome:
    seat, amount = table.seat(command.seat), command.amount
    if not table.is_broke(seat):
        raise IllegalActionError(
            f"You still have {seat.available:,} to bet. A new buy-in is for a player who is broke."
        )
    seat = replace(seat, balance=seat.balance + amount, bought_in=seat.bought_in + amount)
    return table.with_seat(seat), [events.BoughtIn(seat.number, amount)]


def place_bets(table: Table, command: commands.PlaceBets) -> Outcome:
    table.require("bet", "cutting", "betting")
    seat, stakes = table.seat(command.seat), {}
    for name, stake in command.bets:
        bet = find_bet(table.rules, name)
        if bet.name in stakes:
            raise IllegalActionError(f"{bet.label} is named twice. Give each bet one stake.")
        check_limits(table.rules, bet, stake)
        stakes[bet.name] = stake
    if (total := total_staked(command.bets)) > seat.available:
        owed = f", less the {seat.owed:,} that you owe in commission" if seat.owed else ""
        raise IllegalActionError(
            f"A stake of {total:,} is more than your balance of {seat.balance:,}{owed}."
        )
    same = {name for name, stake in seat.bets if stakes.get(name) == stake}
    placed = [(n, name) for n, name in table.placed if n != seat.number or name in same]
    placed += [(seat.number, name) for name in stakes if name not in same]
    seat = replace(seat, bets=tuple(stakes.items()), ready=False)
    return replace(table.with_seat(seat), placed=tuple(placed)), []


def settle(table: Table, seat: Seat, coup: Coup) -> Outcome:
    happened: list[events.Event] = []
    for name, stake in seat.bets:
        bet = find_bet(table.rules, name)
        settlement = settle_bet(table.rules, bet, stake, coup)
        marked = settlement.commission if table.markers else ZERO
        event = events.Settled(seat.number, settlement, marked)
        seat = replace(
            seat,
            balance=seat.balance + event.paid,
            owed=seat.owed + marked,
            staked=seat.staked + stake,
            commission=seat.commission + settlement.commission,
            expected_cost=seat.expected_cost + expected_cost(table.rules, bet, stake),
        )
        happened.append(event)
    if seat.bets:
        seat = replace(seat, bets=(), last_bets=seat.bets, coups_bet=seat.coups_bet + 1)
    return table.with_seat(replace(seat, ready=False)), happened


def collect_markers(table: Table, seat: Seat) -> Outcome:
    if not seat.owed:
        return table, []
    paid_up = replace(seat, balance=seat.available, owed=ZERO)
    return table.with_seat(paid_up), [events.MarkersCollected(seat.number, seat.owed)]


def free_seat(table: Table, seat: Seat) -> Outcome:
    table, happened = collect_markers(table, seat)
    left = events.Left(replace(table.seat(seat.number), bets=()))
    return replace(
        table,
        seats=tuple(other for other in table.seats if other.number != seat.number),
        placed=tuple(bet for bet in table.placed if bet[0] != seat.number),
    ), [*happened, left]
