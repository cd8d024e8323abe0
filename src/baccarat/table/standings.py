"""Who is up and who is down, over all the shoes of a table."""

from collections.abc import Iterable
from dataclasses import replace

from baccarat.table.state import MOST_REMEMBERED, SeatState, Standing, TableState


def standings(table: TableState) -> tuple[Standing, ...]:
    """The best first. Whoever has bet here is listed, seated or not."""
    found = _added_up(table.cashed_out, (*table.absent, *table.seats))
    return tuple(sorted(found, key=lambda standing: -standing.net))


def cashed_out_with(table: TableState, leaver: SeatState) -> tuple[Standing, ...]:
    return tuple(_added_up(table.cashed_out, [leaver])[-MOST_REMEMBERED:])


def _added_up(earlier: Iterable[Standing], seats: Iterable[SeatState]) -> list[Standing]:
    found = {standing.owner: standing for standing in earlier}
    for seat in seats:
        now = Standing(seat.owner, seat.name, seat.net, seat.coups_bet)
        if before := found.pop(seat.owner, None):
            now = replace(now, net=now.net + before.net, coups_bet=now.coups_bet + before.coups_bet)
        found[seat.owner] = now
    return [standing for standing in found.values() if standing.coups_bet]
