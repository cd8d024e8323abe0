"""A table for a program to drive. The state machine decides every rule."""

from collections.abc import Mapping
from contextlib import AbstractContextManager
from decimal import Context, Decimal, localcontext
from typing import Any, SupportsIndex, final

from baccarat.common.errors import IllegalActionError, MalformedInputError
from baccarat.common.integers import plain_int
from baccarat.common.sentences import say
from baccarat.common.words import quote
from baccarat.game.coup import Coup
from baccarat.game.money import Amount, parse_money
from baccarat.game.paytable import Bet
from baccarat.game.rulefile import Rules, find_bet, load_rules
from baccarat.game.rules import RuleSet
from baccarat.library.playing import fresh_seed
from baccarat.library.saved_table import read_table, whole_table_json
from baccarat.library.table_arguments import chosen_table, player_name
from baccarat.library.table_results import Dealt, Seat, public_seat, what_was_dealt
from baccarat.table import commands
from baccarat.table.dealer import seeds_from
from baccarat.table.events import Event, Left
from baccarat.table.legal import refusal
from baccarat.table.machine import apply
from baccarat.table.opening import empty_table
from baccarat.table.state import SEATS, SeatState, TableState

_LARGER_TABLE = say("larger-table", "For {most} seats, open a table with new_table(seats={most}).")


@final
class Table:
    """Seats, bets and a shoe. It never changes: each action gives a new table, so keep that.

    Get one from `new_table` or `restore_table`.
    """

    # No dataclass, or asdict() and pretty printers would show the seed and the cards to come.
    __slots__ = ("_seeded", "_state")

    def __init__(self, _state: TableState | None = None, _seeded: bool = False) -> None:
        if not isinstance(_state, TableState):
            fault = say("table-by-hand", "Get a table from new_table() or restore_table().")
            raise MalformedInputError(fault)
        self._state, self._seeded = _state, _seeded

    @property
    def rules(self) -> RuleSet:
        return self._state.rules

    @property
    def markers(self) -> bool:
        """Whether commission is owed until the shoe ends, rather than taken from each win."""
        return self._state.markers

    @property
    def seats(self) -> Mapping[str, Seat]:
        """Each player's seat by name, in the order of the seats."""
        with _exact_money():
            return {seat.owner: public_seat(seat) for seat in self._state.seats}

    @property
    def shoe_number(self) -> int:
        """The first shoe is 1."""
        return self._state.shoe_number

    @property
    def cards_left(self) -> int:
        assert self._state.shoe is not None
        return self._state.shoe.cards_left

    @property
    def coups(self) -> tuple[Coup, ...]:
        """Those dealt from the shoe in play."""
        return self._state.coups

    def seat(self, name: str) -> Seat:
        """This player's seat, or an `IllegalActionError` if there is none."""
        return self.seats[self._seat_of(name).owner]

    def sit(self, name: str, buy_in: Amount | None = None) -> "Table":
        """Give a player the first free seat, and the table's buy-in unless another is named."""
        state = self._state
        command = commands.Sit(None, self._buy_in(buy_in), owner=player_name(name))
        if (reason := refusal(state, command)) and reason.id == "table-full":
            cure = _LARGER_TABLE.fill(most=SEATS["big"]) if state.style == "mini" else None
            raise IllegalActionError(reason.then(cure))
        return self._after(command)[0]

    def bet(self, name: str, bet: str | Bet, stake: Amount) -> "Table":
        """Stake on the next coup. It replaces this player's stake on that bet, and no other."""
        seat = self._seat_of(name)
        stakes = dict(seat.bets) | {find_bet(self.rules, bet).name: parse_money(stake)}
        return self._after(commands.PlaceBets(seat.number, tuple(stakes.items())))[0]

    def take_back(self, name: str, bet: str | Bet | None = None) -> "Table":
        """Take one of a player's bets off the felt, or all of them."""
        seat = self._seat_of(name)
        taken = None if bet is None else find_bet(self.rules, bet).name
        kept = tuple(each for each in seat.bets if taken not in (None, each[0]))
        return self._after(commands.PlaceBets(seat.number, kept))[0]

    def buy_in(self, name: str, amount: Amount | None = None) -> "Table":
        """More play money, for a player who cannot afford the smallest bet."""
        return self._after(commands.BuyIn(self._seat_of(name).number, self._buy_in(amount)))[0]

    def leave(self, name: str) -> tuple[Seat, "Table"]:
        """The player's final figures, with bets taken back and markers paid; and the table."""
        table, happened = self._after(commands.Leave(self._seat_of(name).number))
        left = next(event.seat for event in happened if isinstance(event, Left))
        with _exact_money():
            return public_seat(left), table

    def deal(self) -> tuple[Dealt, "Table"]:
        """Deal a coup and settle every bet. After a shoe's last coup, the next shoe is ready."""
        table, happened = self._after(commands.Deal())
        with _exact_money():
            return what_was_dealt(self._state, happened), table

    def new_shoe(self) -> "Table":
        """End this shoe early, collect the markers and shuffle. Bets stay on the felt."""
        return self._after(commands.CloseShoe())[0]

    def to_dict(self) -> dict[str, Any]:
        """Plain data for `restore_table`. It gives away the cards to come: keep it from players."""
        return dict(whole_table_json(self._state, self._seeded))

    def __eq__(self, other: object) -> bool:
        # The machine also keeps tallies that a program can neither see nor save.
        return self.to_dict() == other.to_dict() if isinstance(other, Table) else NotImplemented

    def __hash__(self) -> int:
        return hash((self.shoe_number, self.coups, *self.seats))

    def __repr__(self) -> str:
        place = f"shoe {self.shoe_number}, coup {len(self.coups) + 1}"
        return f"<Table: {self.rules.name} rules, {place}, players {list(self.seats)}>"

    def _seat_of(self, name: str) -> SeatState:
        if seat := self._state.seat_of(player_name(name)):
            return seat
        fault = say("no-such-player", "Nobody called {given} is at this table. Sit down first.")
        raise IllegalActionError(fault.fill(given=quote(name)))

    def _buy_in(self, amount: Amount | None) -> Decimal | None:
        """A player's own buy-in is judged as the table's was."""
        with _exact_money():
            return None if amount is None else empty_table(self.rules, buy_in=amount).buy_in

    def _after(self, command: commands.Command) -> tuple["Table", list[Event]]:
        """Not `attend`, which ends the shoe at an empty table: here only the program ends one."""
        with _exact_money():
            state, happened = apply(self._state, command)
            while state.phase != "betting":
                state, more = apply(state, self._dealers_part(state))
                happened += more
        return Table(state, self._seeded), happened

    def _dealers_part(self, state: TableState) -> commands.Command:
        if state.phase == "squeezing":  # at the Big table
            return commands.Turn(state.awaited[0].number)
        if state.phase == "cutting":
            return commands.Cut()
        # Past the first shoe, `seeds_from` needs only the latest seed, so no other is kept.
        return commands.Shuffle(seeds_from(state.seed)(state) if self._seeded else fresh_seed())


def new_table(
    rules: Rules = "standard",
    *,
    seats: SupportsIndex = 7,
    markers: bool = False,
    buy_in: Amount | None = None,
    seed: SupportsIndex | None = None,
) -> Table:
    """An empty table of 7 or 14 seats, with its first shoe shuffled, cut and burned.

    A seed names all of its shoes. Without one, the operating system gives each shoe its own.
    """
    with _exact_money():
        empty = Table(chosen_table(load_rules(rules), seats, markers, buy_in), seed is not None)
    return empty._after(commands.Shuffle(fresh_seed() if seed is None else plain_int(seed)))[0]


def restore_table(saved: Mapping[str, Any]) -> Table:
    """The table that `Table.to_dict` saved, in this version or any earlier one."""
    with _exact_money():
        return Table(*read_table(saved))


def _exact_money() -> AbstractContextManager[Context]:
    """The machine adds `Decimal`s, which the caller's own context might round."""
    return localcontext(Context(prec=60))
