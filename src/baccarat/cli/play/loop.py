"""The prompt: reads a line, acts on it, and settles up however the visit ends."""

import contextlib
import signal

from rich.console import Console

from baccarat.cli.play import pages
from baccarat.cli.play.screen import Screen, fits_a_screen
from baccarat.cli.play.session import Session
from baccarat.cli.play.transcript import Transcript, buy_in_offer, money_row
from baccarat.cli.play.typed import read_bets
from baccarat.game.errors import BaccaratError, IllegalActionError, MalformedInputError
from baccarat.game.names import bets_by_name, name_key
from baccarat.game.words import quote
from baccarat.table.events import CutCardShown, ShoeClosed
from baccarat.table.narration import announce

View = Screen | Transcript

_MOST_WATCHED = 999
_COMMANDS = ("watch", "roads", "pays", "odds", "rules", "buy", "help", "quit")


def run(session: Session, unicode: bool) -> None:
    opening = session.sit()
    console = Console(highlight=False)
    view = (
        Screen(session, unicode, console)
        if fits_a_screen(console)
        else Transcript(session, unicode)
    )
    # Being told to stop is one more way of leaving, and the terminal must be put back.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    with contextlib.suppress(EOFError, KeyboardInterrupt), view:
        view.show(opening)
        while True:
            try:
                if not _respond(view.read(), session, view):
                    break
            except BaccaratError as error:
                view.refuse(str(error))
    seat, happened = session.leave()
    print(
        *filter(None, map(announce, happened)),
        *pages.summary(seat, session.table.coups_dealt),
        sep="\n",
    )

    if session.recorder:
        print(session.recorder.finish())


def _respond(line: str, session: Session, view: View) -> bool:
    """Act on one line, and say whether play goes on."""
    rules = session.table.rules
    match line.lower().split():
        case ["quit" | "q" | "exit" | "leave"]:
            return False
        case ["no" | "n"] if session.broke:
            return False
        case ["buy" | "buy-in" | "buyin" | "rebuy"] | ["buy", "in"]:
            view.show(session.buy())
        case ["yes" | "y"] if session.broke:
            view.show(session.buy())
        case ["help" | "h" | "?", *_]:
            view.page(pages.HELP)
        case ["pay", "table", *name] | ["pays" | "pay" | "paytable" | "bets", *name]:
            view.page(pages.pays_page(rules, " ".join(name), view.width))
        case ["odds" | "o", *name]:
            view.page(pages.odds_page(session.table, " ".join(name)))
        case ["rules"]:
            view.page(pages.rules_page(rules))
        case ["roads" | "road" | "r"]:
            view.roads()
        case ["watch" | "w", *count]:
            _watch(" ".join(count) or "1", session, view)
        case [word, _, *_] if word in _COMMANDS and name_key(word) not in bets_by_name(rules.bets):
            raise MalformedInputError(f"Type {word} by itself.")
        case ["balance"]:
            view.page([money_row(session)])
        case _ if session.broke:
            raise IllegalActionError(buy_in_offer(session))
        case []:
            if not session.seat.last_bets:
                raise IllegalActionError("There is no bet to repeat yet. Type one, or watch.")
            view.show(session.play(session.seat.last_bets))
        case _:
            view.show(session.play(read_bets(line, rules, _COMMANDS)))
    return True


def _watch(count: str, session: Session, view: View) -> None:
    if not (count.isdecimal() and 1 <= int(count) <= _MOST_WATCHED):
        raise MalformedInputError(f"Watch 1 to {_MOST_WATCHED} coups, not {quote(count)}.")
    for _ in range(int(count)):
        happened = session.play(())
        view.show(happened)
        # Stop for the news, which the next coup would wipe from the screen.
        if any(isinstance(event, CutCardShown | ShoeClosed) for event in happened):
            break
