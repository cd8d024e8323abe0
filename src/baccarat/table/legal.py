"""What a table allows. One check answers "may I?" and guards the action itself."""

from baccarat.common.sentences import Sentence, say
from baccarat.game.terms import WINNERS
from baccarat.table import commands
from baccarat.table.seating import seat_to_give_up
from baccarat.table.state import Phase, TableState

_MEANWHILE: dict[Phase, Sentence] = {
    "shuffling": say("now-shuffling", "The cards are being shuffled."),
    "cutting": say("now-cutting", "The shoe has yet to be cut."),
    "betting": say("now-betting", "The table is taking bets."),
    "squeezing": say("now-squeezing", "A coup is being dealt."),
}
_OPEN: tuple[Phase, ...] = ("cutting", "betting")
_NO_DEALING = say("cannot-deal", "Cannot deal now.")
_WHEN: dict[type, tuple[tuple[Phase, ...], Sentence]] = {
    commands.Shuffle: (("shuffling",), say("cannot-shuffle", "Cannot shuffle now.")),
    commands.Cut: (("cutting",), say("cannot-cut", "Cannot cut now.")),
    commands.PlaceBets: (_OPEN, say("cannot-bet", "Cannot bet now.")),
    commands.Ready: (_OPEN, say("cannot-call", "Cannot ask for the deal now.")),
    commands.Deal: (_OPEN, _NO_DEALING),
    commands.TimeUp: ((*_OPEN, "squeezing"), _NO_DEALING),
    commands.Turn: (("squeezing",), say("cannot-turn", "Cannot turn a card now.")),
    commands.CloseShoe: (("betting",), say("cannot-end-shoe", "Cannot end the shoe now.")),
}
"""The phases in which a command may be given, and what is said in any other."""
_NOT_NOW = {
    (kind, phase): not_now.then(meanwhile)
    for kind, (phases, not_now) in _WHEN.items()
    for phase, meanwhile in _MEANWHILE.items()
    if phase not in phases
}

_NOT_ALONE = say("not-alone", "Only a player who is alone may end a shoe early.")
_SITTING_OUT = say("already-sitting-out", "You are already sitting out.")
_PLAYING = say("not-sitting-out", "You are not sitting out.")
_NOT_BROKE = say(
    "not-broke", "You still have {available} to bet. You can buy in again once you have run out."
)


def refusal(table: TableState, command: commands.Command) -> Sentence | None:
    """Why the command may not be given now, if it may not. Stakes are judged as they are placed."""
    if isinstance(command, commands.CloseShoe) and _has_company(table, command):
        return _NOT_ALONE
    if not_now := _NOT_NOW.get((type(command), table.phase)):
        return not_now
    match command:
        case commands.Sit():
            return _cannot_sit(table, command)
        case commands.BuyIn(number) if not table.is_broke(seat := table.seat(number)):
            return _NOT_BROKE.fill(available=seat.available)
        case commands.SitOut(number) if table.seat(number).sitting_out:
            return _SITTING_OUT
        case commands.SitIn(number) if not table.seat(number).sitting_out:
            return _PLAYING
        case commands.Turn():
            return _cannot_turn(table, command)
    return None


def _has_company(table: TableState, command: commands.CloseShoe) -> bool:
    others = (seat for seat in table.seats if seat.number not in (command.seat, *command.long_away))
    return command.seat is not None and any(others)


def _cannot_sit(table: TableState, command: commands.Sit) -> Sentence | None:
    if table.seat_of(command.owner):
        return say("already-seated", "You already have a seat at this table.")
    if not table.free_seats and not seat_to_give_up(table, command):
        full = say("table-full", "All {seats} seats are taken. You may watch.")
        return full.fill(seats=len(table.seats))
    if command.seat not in (None, *table.free_seats):
        return say("seat-taken", "Seat {seat} is not free.", seat=command.seat)
    return None


def _cannot_turn(table: TableState, command: commands.Turn) -> Sentence | None:
    if not (places := table.held_by(command.seat)):
        side = table.in_hand()[0]
        return say("not-the-holder", "Another seat holds {side}'s cards.", side=WINNERS[side])
    if command.place not in (None, *places):
        return say("not-your-card", "That card is not in your hands.")
    return None
