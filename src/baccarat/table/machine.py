"""The state machine: a table and a command in; a new table and what happened out."""

from dataclasses import replace
from typing import assert_never

from baccarat.game.coup import Coup
from baccarat.game.errors import IllegalActionError
from baccarat.game.money import ZERO
from baccarat.game.rulefile import find_bet
from baccarat.game.settlement import check_limits, settle_bet
from baccarat.game.shoe import check_seed, prepare_shoe
from baccarat.odds.exact import expected_cost
from baccarat.table import commands, events
from baccarat.table.state import Phase, Seat, Table, total_staked

Outcome = tuple[Table, list[events.Event]]


def apply(table: Table, command: commands.Command) -> Outcome:
    """Carry out a command, or raise a `BaccaratError` that says why not."""
    match command:
        case commands.Sit():
            return _sit(table, command)
        case commands.BuyIn():
            return _buy_in(table, command)
        case commands.PlaceBets():
            return _place_bets(table, command)
        case commands.Leave():
            return _leave(table, command)
        case commands.Shuffle():
            return _shuffle(table, command)
        case commands.Cut():
            return _cut(table, command)
        case commands.Deal():
            return _deal(table)
        case _:
            assert_never(command)


def _require(table: Table, phase: Phase, action: str) -> None:
    if table.phase != phase:
        raise IllegalActionError(f"Cannot {action} now: the table is {table.phase}.")


def _sit(table: Table, command: commands.Sit) -> Outcome:
    if any(seat.number == command.seat for seat in table.seats):
        raise IllegalActionError(f"Seat {command.seat} is taken.")
    seat = Seat(command.seat, balance=command.buy_in, bought_in=command.buy_in)
    return table.with_seat(seat), [events.BoughtIn(seat.number, command.buy_in)]


def _buy_in(table: Table, command: commands.BuyIn) -> Outcome:
    seat, amount = table.seat(command.seat), command.amount
    if not table.is_broke(seat):
        raise IllegalActionError(
            f"You still have {seat.available:,} to bet. A new buy-in is for a player who is broke."
        )
    seat = replace(seat, balance=seat.balance + amount, bought_in=seat.bought_in + amount)
    return table.with_seat(seat), [events.BoughtIn(seat.number, amount)]


def _place_bets(table: Table, command: commands.PlaceBets) -> Outcome:
    _require(table, "betting", "bet")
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
    return table.with_seat(replace(seat, bets=tuple(stakes.items()))), []


def _leave(table: Table, command: commands.Leave) -> Outcome:
    table, happened = _collect_markers(table, table.seat(command.seat))
    seat = replace(table.seat(command.seat), bets=())
    others = tuple(other for other in table.seats if other.number != seat.number)
    return replace(table, seats=others), [*happened, events.Left(seat)]


def _shuffle(table: Table, command: commands.Shuffle) -> Outcome:
    _require(table, "shuffling", "shuffle")
    check_seed(command.seed)
    number = table.shoe_number + 1
    return replace(
        table, phase="cutting", shoe_number=number, seed=command.seed, shoe=None, coups=()
    ), []


def _cut(table: Table, command: commands.Cut) -> Outcome:
    _require(table, "cutting", "cut")
    shoe = prepare_shoe(table.rules, table.seed, command.at)
    opened = events.ShoeOpened(table.shoe_number, shoe.burn_card, shoe.burned)
    return replace(table, phase="betting", shoe=shoe), [opened]


def _deal(table: Table) -> Outcome:
    _require(table, "betting", "deal")
    assert table.shoe is not None
    coup, shoe = table.shoe.deal()
    happened: list[events.Event] = [events.CoupDealt(len(table.coups) + 1, coup)]
    if table.shoe.coups_to_come is None and shoe.coups_to_come is not None:
        happened.append(events.CutCardShown(one_more=not shoe.finished))
    table = replace(table, shoe=shoe, coups=(*table.coups, coup))
    for seat in table.seats:
        table, settled = _settle(table, seat, coup)
        happened += settled
    if shoe.finished:
        happened.append(events.ShoeClosed(table.shoe_number, shoe, table.coups))
        for seat in table.seats:
            table, collected = _collect_markers(table, seat)
            happened += collected
        table = replace(table, phase="shuffling")
    return table, happened


def _settle(table: Table, seat: Seat, coup: Coup) -> Outcome:
    if not seat.bets:
        return table, []
    happened: list[events.Event] = []
    for name, stake in seat.bets:
        bet = find_bet(table.rules, name)
        settlement = settle_bet(table.rules, bet, stake, coup)
        event = events.Settled(
            seat.number, settlement, settlement.commission if table.markers else ZERO
        )
        seat = replace(
            seat,
            balance=seat.balance + event.paid,
            owed=seat.owed + event.marked,
            staked=seat.staked + stake,
            commission=seat.commission + settlement.commission,
            expected_cost=seat.expected_cost + expected_cost(table.rules, bet, stake),
        )
        happened.append(event)
    seat = replace(seat, bets=(), last_bets=seat.bets, coups_bet=seat.coups_bet + 1)
    return table.with_seat(seat), happened


def _collect_markers(table: Table, seat: Seat) -> Outcome:
    if not seat.owed:
        return table, []
    paid_up = replace(seat, balance=seat.available, owed=ZERO)
    return table.with_seat(paid_up), [events.MarkersCollected(seat.number, seat.owed)]
