"""The prompt: reads a line, acts on it, and settles up however the visit ends."""

import contextlib
import signal

from baccarat.app.solo import Visit
from baccarat.cli.output import styled_console
from baccarat.cli.play import pages
from baccarat.cli.play.screen import Screen, fits_a_screen
from baccarat.cli.play.transcript import Transcript, buy_in_offer, money_row
from baccarat.cli.play.typed import read_bets
from baccarat.common.errors import BaccaratError, IllegalActionError, MalformedInputError
from baccarat.common.words import quote
from baccarat.game.names import bets_by_name, name_key
from baccarat.table.events import CutCardShown, ShoeClosed
from baccarat.table.narration import announce

Display = Screen | Transcript

_MOST_WATCHED = 999
_COMMANDS = ("watch", "roads", "pays", "odds", "rules", "buy", "help", "quit")


def run(visit: Visit, unicode: bool) -> None:
    opening = visit.sit()
    console = styled_console()
    display = (
        Screen(visit, unicode, console) if fits_a_screen(console) else Transcript(visit, unicode)
    )
    # Being told to stop is one more way of leaving, and the terminal must be put back.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    with contextlib.suppress(EOFError, KeyboardInterrupt), display:
        display.show(opening)
        while True:
            try:
                if not _respond(display.read(), visit, display):
                    break
            except BaccaratError as error:
                display.refuse(str(error))
    seat, happened = visit.leave()
    print(
        *filter(None, (announce(event, visit.table.rules) for event in happened)),
        *pages.summary(seat, visit.table.coups_dealt),
        sep="\n",
    )


def _respond(line: str, visit: Visit, display: Display) -> bool:
    """Act on one line, and say whether play goes on."""
    rules = visit.table.rules
    match line.lower().split():
        case ["quit" | "q" | "exit" | "leave"]:
            return False
        case ["no" | "n"] if visit.broke:
            return False
        case ["buy" | "buy-in" | "buyin" | "rebuy"] | ["buy", "in"]:
            display.show(visit.buy())
        case ["yes" | "y"] if visit.broke:
            display.show(visit.buy())
        case ["help" | "h" | "?", *_]:
            display.page(pages.HELP)
        case ["pay", "table", *name] | ["pays" | "pay" | "paytable" | "bets", *name]:
            display.page(pages.pays_page(rules, " ".join(name), display.width))
        case ["odds" | "o", *name]:
            display.page(pages.odds_page(visit.table, " ".join(name)))
        case ["rules"]:
            display.page(pages.rules_page(rules))
        case ["roads" | "road" | "r"]:
            display.roads()
        case ["watch" | "w", *count]:
            _watch(" ".join(count) or "1", visit, display)
        case [word, _, *_] if word in _COMMANDS and name_key(word) not in bets_by_name(rules.bets):
            raise MalformedInputError(f"Type {word} by itself.")
        case ["balance"]:
            display.page([money_row(visit)])
        case _ if visit.broke:
            raise IllegalActionError(buy_in_offer(visit))
        case []:
            if not visit.seat.last_bets:
                raise IllegalActionError("There is no bet to repeat yet. Type one, or watch.")
            display.show(visit.play(visit.seat.last_bets))
        case _:
            display.show(visit.play(read_bets(line, rules, _COMMANDS)))
    return True


def _watch(count: str, visit: Visit, display: Display) -> None:
    if not (count.isdecimal() and 1 <= int(count) <= _MOST_WATCHED):
        raise MalformedInputError(f"Watch 1 to {_MOST_WATCHED} coups, not {quote(count)}.")
    for _ in range(int(count)):
        happened = visit.play(())
        display.show(happened)
        # Stop for the news, which the next coup would wipe from the screen.
        if any(isinstance(event, CutCardShown | ShoeClosed) for event in happened):
            break
