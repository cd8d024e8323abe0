"""Dealing: from the shuffle, through each coup, to the end of the shoe."""

from dataclasses import replace

from baccarat.game.coup import SIDES, Side
from baccarat.game.shoe import check_seed, prepare_shoe
from baccarat.table import commands, events, seating
from baccarat.table.events import Outcome
from baccarat.table.felt import next_to_turn
from baccarat.table.standings import standings
from baccarat.table.state import TableState


def shuffle(table: TableState, seed: int) -> Outcome:
    check_seed(seed)
    number = table.shoe_number + 1
    return replace(table, phase="cutting", shoe_number=number, seed=seed, shoe=None, coups=()), []


def cut(table: TableState, at: int | None) -> Outcome:
    shoe = prepare_shoe(table.rules, table.seed, at)
    opened = events.ShoeOpened(table.shoe_number, shoe.burn_card, shoe.burned)
    return replace(table, phase="betting", shoe=shoe), [opened]


def deal(table: TableState) -> Outcome:
    table, opened = cut(table, None) if table.phase == "cutting" else (table, [])
    largest = ((side, _largest_bettor(table, side)) for side in SIDES if table.style == "big")
    holders = tuple((side, seat) for side, seat in largest if seat)
    table, happened = _carry_on(replace(table, phase="squeezing", holders=holders))
    return table, opened + happened


def turn(table: TableState, command: commands.Turn) -> Outcome:
    turned = table.in_hand()[1] if command.place is None else (command.place,)
    return _carry_on(replace(table, face_up=table.face_up.union(turned)))


def take_over(table: TableState, seat: int) -> Outcome:
    """The dealer turns this seat's hands for the rest of the coup."""
    return _carry_on(replace(table, holders=tuple(h for h in table.holders if h[1] != seat)))


def close_shoe(table: TableState) -> Outcome:
    assert table.shoe is not None
    closed = events.ShoeClosed(table.shoe_number, table.shoe, table.coups, standings(table))
    happened: list[events.Event] = [closed]
    for seat in table.seats:
        table, collected = seating.collect_markers(table, seat)
        happened += collected
    return replace(table, phase="shuffling"), happened


def _largest_bettor(table: TableState, side: Side) -> int | None:
    bettors = (
        seat for seat, bet in table.placed if bet == side and not table.seat(seat).sitting_out
    )
    # Of equal bets, max() keeps the first.
    return max(bettors, key=lambda seat: dict(table.seat(seat).bets)[side], default=None)


def _carry_on(table: TableState) -> Outcome:
    """Turn cards until a seat must, or the coup is over."""
    coup, face_up = table.next_coup(), table.face_up
    happened: list[events.Event] = [events.CardsMoved(coup, face_up)]
    while turning := next_to_turn(coup, face_up):
        side, places = turning
        if table.holder(side):
            return replace(table, face_up=face_up), happened
        face_up = face_up.union(places)
        happened.append(events.CardsMoved(coup, face_up))
    table, finished = _finish(table)
    return table, happened + finished


def _finish(table: TableState) -> Outcome:
    assert table.shoe is not None
    coup, shoe = table.shoe.deal()
    happened: list[events.Event] = [events.CoupDealt(len(table.coups) + 1, coup)]
    if table.shoe.coups_to_come is None and shoe.coups_to_come is not None:
        happened.append(events.CutCardShown(one_more=not shoe.finished))
    table = replace(table, shoe=shoe, coups=(*table.coups, coup), coups_dealt=table.coups_dealt + 1)
    table = replace(table, phase="betting", placed=(), holders=(), face_up=frozenset())
    for seat in table.seats:
        table, settled = seating.settle(table, seat, coup)
        table, left = (
            seating.free_seat(table, table.seat(seat.number)) if seat.leaving else (table, [])
        )
        happened += settled + left
    table, closed = close_shoe(table) if shoe.finished else (table, [])
    return table, happened + closed
