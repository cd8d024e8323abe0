"""A visit from start to finish: it reads line after line, and settles up however it ends."""

import contextlib
import signal

from baccarat.app.solo import Visit
from baccarat.cli.output import styled_console
from baccarat.cli.play import pages
from baccarat.cli.play.prompt import Prompt
from baccarat.cli.play.repeat import Repeat
from baccarat.cli.play.screen import Screen, fits_a_screen
from baccarat.cli.play.transcript import Transcript, narrate
from baccarat.common.errors import BaccaratError
from baccarat.common.sentences import say


def run(visit: Visit, unicode: bool) -> None:
    opening = visit.sit()
    console, repeat = styled_console(), Repeat(visit)
    display = (
        Screen(visit, repeat, unicode, console)
        if fits_a_screen(console)
        else Transcript(visit, repeat, unicode)
    )
    prompt = Prompt(visit, repeat, display)
    # Being told to stop is one more way of leaving, and the terminal must be put back.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    with contextlib.suppress(EOFError, KeyboardInterrupt), display:
        display.show(opening)
        while True:
            try:
                if not prompt.respond(display.read()):
                    break
            except BaccaratError as error:
                display.refuse(str(error))
    if visit.squeeze:
        print(say("left-in-squeeze", "Your bets still play, so the dealer turns the cards."))
    seat, happened = visit.leave()
    summary = pages.summary(seat, visit.table.coups_dealt)
    print(*narrate(happened, visit, unicode), *summary, sep="\n", flush=True)
    with contextlib.suppress(KeyboardInterrupt):  # the record is still to be saved
        print(*pages.expected_result(seat, visit.table.rules), sep="\n")
