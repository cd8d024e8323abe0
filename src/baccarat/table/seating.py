"""Seats and their money."""

from dataclasses import replace

from baccarat.common.errors import IllegalActionError
from baccarat.common.sentences import say
from baccarat.game.coup import Coup
from baccarat.game.money import ZERO
from baccarat.game.rulefile import find_bet
from baccarat.game.settlement import check_limits, settle_bet
from baccarat.odds.full_shoe import expected_cost
from baccarat.table import commands, events
from baccarat.table.events import Outcome
from baccarat.table.state import SeatState, TableState, total_staked

_OVER_THE_BALANCE = say(
    "over-balance", "A stake of {stake} is more than your balance of {balance}."
)
_OVER_AFTER_MARKERS = say(
    "over-balance-owing",
    "A stake of {stake} is more than your balance of {balance}, "
    "less the {owed} that you owe in commission.",
)


def sit(table: TableState, command: commands.Sit) -> Outcome:
    number, amount = command.seat or table.free_seats[0], command.buy_in or table.buy_in
    name = command.name or "Guest"
    if not command.name or any(seat.name.casefold() == name.casefold() for seat in table.seats):
        name = f"{name} {number}"
    seat = SeatState(number, amount, amount, name, command.owner)
    return table.with_seat(seat), [events.BoughtIn(number, amount)]


def buy_in(table: TableState, command: commands.BuyIn) -> Outcome:
    seat, amount = table.seat(command.seat), command.amount or table.buy_in
    seat = replace(seat, balance=seat.balance + amount, bought_in=seat.bought_in + amount)
    return table.with_seat(seat), [events.BoughtIn(seat.number, amount)]


def place_bets(table: TableState, command: commands.PlaceBets) -> Outcome:
    seat, stakes = table.seat(command.seat), {}
    for name, stake in command.bets:
        bet = find_bet(table.rules, name)
        if bet.name in stakes:
            twice = say(
                "bet-twice", "{bet} is named twice. Give each bet one stake.", bet=bet.label
            )
            raise IllegalActionError(twice)
        check_limits(table.rules, bet, stake)
        stakes[bet.name] = stake
    if (total := total_staked(command.bets)) > seat.available:
        fault = _OVER_AFTER_MARKERS if seat.owed else _OVER_THE_BALANCE
        raise IllegalActionError(fault.fill(stake=total, balance=seat.balance, owed=seat.owed))
    same = {name for name, stake in seat.bets if stakes.get(name) == stake}
    placed = [(n, name) for n, name in table.placed if n != seat.number or name in same]
    placed += [(seat.number, name) for name in stakes if name not in same]
    seat = replace(seat, bets=tuple(stakes.items()), ready=False)
    return replace(table.with_seat(seat), placed=tuple(placed)), []


def settle(table: TableState, seat: SeatState, coup: Coup) -> Outcome:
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


def collect_markers(table: TableState, seat: SeatState) -> Outcome:
    if not seat.owed:
        return table, []
    paid_up = replace(seat, balance=seat.available, owed=ZERO)
    return table.with_seat(paid_up), [events.MarkersCollected(seat.number, seat.owed)]


def free_seat(table: TableState, seat: SeatState) -> Outcome:
    table, happened = collect_markers(table, seat)
    left = events.Left(replace(table.seat(seat.number), bets=()))
    return replace(
        table,
        seats=tuple(other for other in table.seats if other.number != seat.number),
        placed=tuple(bet for bet in table.placed if bet[0] != seat.number),
    ), [*happened, left]
