"""What a table tells its program: each seat's money, and what came of a coup."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from decimal import Decimal

from baccarat.common.sentences import say
from baccarat.game.coup import Coup
from baccarat.game.settlement import Settlement
from baccarat.table import events
from baccarat.table.narration import announce
from baccarat.table.state import SeatState, TableState

_TO_PLAYER = say("to-player", "{name}")


@dataclass(frozen=True, slots=True, kw_only=True)
class Seat:
    """One player's place and money, at one moment."""

    name: str
    number: int
    balance: Decimal
    """All of the player's money, the chips on the felt included."""
    owed: Decimal
    """Commission on the markers, yet to come out of the balance."""
    bought_in: Decimal
    net: Decimal
    """Won or lost since sitting down, after all commission, collected or not."""
    bets: Mapping[str, Decimal]
    """The stakes on the next coup, by the bets' names."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Dealt:
    """One coup at a table, and all that followed from it."""

    coup: Coup
    coups: tuple[Coup, ...] = field(repr=False)
    """Those of its shoe, up to and with this one."""
    settlements: Mapping[str, tuple[Settlement, ...]]
    """By name, for each player who had a bet."""
    cut_card_shown: bool
    shoe_finished: bool
    markers_collected: Mapping[str, Decimal]
    """By name, for each player who owed commission as the shoe finished."""
    announcements: tuple[str, ...]
    """The dealer's words, for people."""


def public_seat(seat: SeatState) -> Seat:
    return Seat(
        name=seat.owner,
        number=seat.number,
        balance=seat.balance,
        owed=seat.owed,
        bought_in=seat.bought_in,
        net=seat.net,
        bets=dict(seat.bets),
    )


def what_was_dealt(before: TableState, happened: Sequence[events.Event]) -> Dealt:
    """The events themselves stay private: some hold the shoe."""
    coup = next(event.coup for event in happened if isinstance(event, events.CoupDealt))
    settlements: dict[str, tuple[Settlement, ...]] = {}
    collected: dict[str, Decimal] = {}
    announcements: list[str] = []
    for event in happened:
        name = None
        if isinstance(event, events.Settled):
            name = before.seat(event.seat).owner
            settlements[name] = (*settlements.get(name, ()), event.settlement)
        elif isinstance(event, events.MarkersCollected):
            name = before.seat(event.seat).owner
            collected[name] = event.amount
        if sentence := announce(event, before.rules):
            announcements.append(str(sentence.at(_TO_PLAYER.fill(name=name) if name else None)))
    return Dealt(
        coup=coup,
        coups=(*before.coups, coup),
        settlements=settlements,
        cut_card_shown=any(isinstance(event, events.CutCardShown) for event in happened),
        shoe_finished=any(isinstance(event, events.ShoeClosed) for event in happened),
        markers_collected=collected,
        announcements=tuple(announcements),
    )
