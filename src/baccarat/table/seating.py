"""Seats and their money."""

import re
from dataclasses import replace
from itertools import chain, count

from baccarat.common.errors import IllegalActionError
from baccarat.common.languages import ENGLISH, TRANSLATED, spoken
from baccarat.common.sentences import say
from baccarat.common.typed import as_seen
from baccarat.game.coup import Coup
from baccarat.game.labels import label_of
from baccarat.game.money import ZERO
from baccarat.game.rulefile import find_bet
from baccarat.game.settlement import check_limits, settle_bet
from baccarat.table import commands, events
from baccarat.table.events import Outcome
from baccarat.table.standings import cashed_out_with
from baccarat.table.state import MOST_REMEMBERED, SeatState, TableState, total_staked

_GUEST = "Guest"
_NUMBERED_GUEST = say("guest", "Guest {number}")
_OVER_THE_BALANCE = say(
    "over-balance", "A stake of {stake} is more than your balance of {balance}."
)
_OVER_AFTER_MARKERS = say(
    "over-balance-owing",
    "A stake of {stake} is more than your balance of {balance}, "
    "less the {owed} that you owe in commission.",
)


def sit(table: TableState, command: commands.Sit) -> Outcome:
    happened: list[events.Event] = []
    kept = table.kept_for(command.owner)
    if away := seat_to_give_up(table, command):
        absent = (*table.absent, replace(away, bets=(), ready=False, sitting_out=False))
        table = replace(table.without_seat(away.number), absent=absent)
        happened.append(events.SeatGivenUp(away.number, away.name))
    number = command.seat or table.free_seats[0]
    if not (seat := kept):
        amount = command.buy_in or table.buy_in
        seat = SeatState(number, amount, amount, owner=command.owner)
        happened.append(events.BoughtIn(number, amount))
    table = replace(table, absent=tuple(other for other in table.absent if other is not kept))
    name = _unused_name(table, command.name or seat.name, number)
    return table.with_seat(replace(seat, number=number, name=name)), happened


def seat_to_give_up(table: TableState, command: commands.Sit) -> SeatState | None:
    """At a full table, the seat that has been away longest, unless its bets are in play."""
    no_room = len(table.absent) >= MOST_REMEMBERED and not table.kept_for(command.owner)
    if table.free_seats or no_room:
        return None
    away = map(table.seat, command.long_away)
    return next((seat for seat in away if table.phase != "squeezing" or not seat.bets), None)


def _unused_name(table: TableState, wanted: str, number: int) -> str:
    taken = {as_seen(seat.name) for seat in (*table.seats, *table.absent)}
    numbered = (f"{wanted or _GUEST} {n}" for n in count(number))
    return next(name for name in chain([wanted], numbered) if name and as_seen(name) not in taken)


def shown_name(name: str) -> str:
    """A player who gave none is stored as a guest in English, and shown in any language."""
    if spoken() != ENGLISH and (guest := re.fullmatch(f"{_GUEST} ([0-9]+)", name)):
        return str(_NUMBERED_GUEST.fill(number=guest[1]))
    return name


def stored_name(typed: str) -> str:
    """A guest's name typed in another language is that guest's, or two could look alike."""
    if not typed.isascii() and (number := re.search("[0-9]+$", as_seen(typed))):
        guest = _NUMBERED_GUEST.fill(number=number[0])
        if any(as_seen(guest.text(each)) == as_seen(typed) for each in TRANSLATED):
            return f"{_GUEST} {number[0]}"
    return typed


def sit_in(table: TableState, number: int) -> TableState:
    seat = table.seat(number)
    return table.with_seat(replace(seat, sitting_out=False)) if seat.sitting_out else table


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
                "bet-twice", "{bet} is named twice. Give each bet one stake.", bet=label_of(bet)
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
            expected_cost=seat.expected_cost.with_stake(table.rules, bet, stake),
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
    left = replace(table.seat(seat.number), bets=())
    table = replace(table.without_seat(seat.number), cashed_out=cashed_out_with(table, left))
    return table, [*happened, events.Left(left)]
