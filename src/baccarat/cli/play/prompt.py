"""What each line typed at the prompt does."""

from baccarat.app.solo import Visit
from baccarat.app.staking import Wanted, work_out
from baccarat.cli.play import money, pages
from baccarat.cli.play.help import help_page
from baccarat.cli.play.repeat import Repeat
from baccarat.cli.play.screen import Screen
from baccarat.cli.play.transcript import Transcript
from baccarat.cli.typed import example_name, read_bets
from baccarat.common.errors import IllegalActionError, MalformedInputError
from baccarat.common.sentences import Sentence, say
from baccarat.common.typed import half_width
from baccarat.common.words import quote
from baccarat.game.names import bets_by_name, name_key, typed_name
from baccarat.game.rulefile import find_bet
from baccarat.table.events import CutCardShown, Event, ShoeClosed

_MOST_WATCHED = 999
_LONGEST_SHOE_NUMBER = 9  # digits
_BY_THEMSELVES = ("roads", "rules", "buy", "quit", "double")
_COMMANDS = (*_BY_THEMSELVES, "watch", "pays", "odds", "help", "all", "history", "new shoe")
_TURN = ("turn", "show", "open", "flip")


class Prompt:
    def __init__(self, visit: Visit, repeat: Repeat, display: Screen | Transcript) -> None:
        self._visit, self._repeat, self._display = visit, repeat, display
        self._rules = visit.table.rules
        self._bet_names = bets_by_name(self._rules.bets)

    def respond(self, line: str) -> bool:
        """Act on one line, and say whether play goes on."""
        line = half_width(line)
        words = line.lower().split()
        match words:
            case ["quit" | "q" | "exit" | "leave"]:
                return False
            case ["no" | "n"] if self._visit.broke:
                return False
            case _ if self._look(words, line):
                pass
            case _ if self._visit.squeeze:
                self._squeeze(words)
            case _:
                self._act(words, line)
        return True

    def _look(self, words: list[str], line: str) -> bool:
        """Show the page that is asked for, if one is. None of them changes the table."""
        visit, display = self._visit, self._display
        match words:
            case ["help" | "h" | "?", *_]:
                display.page(help_page(visit.table, display.width))
            case ["pay", "table", *name] | ["pays" | "pay" | "paytable" | "bets", *name]:
                display.page(pages.pays_page(self._rules, " ".join(name), display.width))
            case ["odds" | "o", *name]:
                display.page(pages.odds_page(visit.table, " ".join(name), display.width))
            case ["rules"]:
                display.page(pages.rules_page(self._rules))
            case ["roads" | "road" | "r"]:
                display.roads()
            case ["balance"]:
                display.page(["  ".join(money.standing(visit))])
            case ["history" | "hist"]:
                display.history(visit.table.shoe_number)
            case ["history" | "hist", *shoe] if not self._reads_as_bets(line):
                display.history(_shoe_number(" ".join(shoe).removeprefix("shoe ")))
            case _:
                return False
        return True

    def _squeeze(self, words: list[str]) -> None:
        match words:
            case [] | ["peel" | "squeeze"]:
                happened = self._visit.squeeze_on()
            case [word] | [word, "all"] if word in _TURN:
                happened = self._visit.turn_all()
            case _:
                fault = say("finish-coup", "Finish this coup first: press Enter, or type {turn}.")
                raise IllegalActionError(fault.fill(turn="turn"))
        if not self._visit.squeeze:
            self._repeat.after_squeeze(by_enter=not words)
        self._display.show(happened)

    def _act(self, words: list[str], line: str) -> None:
        visit = self._visit
        # A rule file may give a bet the name of a command. Its stake was then just forgotten.
        command = name_key(line) not in self._bet_names
        match words:
            case ["buy" | "buy-in" | "buyin" | "rebuy"] | ["buy", "in"]:
                self._show(visit.buy())
            case ["yes" | "y"] if visit.broke:
                self._show(visit.buy())
            case ["watch" | "w", *count]:
                self._watch(" ".join(count) or "1")
            case ["new", "shoe"] | ["new-shoe" | "newshoe" | "shuffle"] if command:
                self._show(visit.new_shoe())
            case ["new"] if command:
                cure = say("type-new-shoe", "To end this shoe and start another, type {command}.")
                raise MalformedInputError(cure.fill(command="new shoe"))
            case [word] if word in _TURN and command:
                raise IllegalActionError(self._nothing_to_turn())
            case [word, _, *_] if word in _BY_THEMSELVES and not self._begins_a_bet(word):
                cure = say("command-alone", "Type {command} by itself.", command=word)
                raise MalformedInputError(cure)
            case _ if visit.broke:
                raise IllegalActionError(money.buy_in_offer(visit))
            case ["double" | "2x"] if command:
                self._show(visit.double())
            case ["all" | "all-in" | "allin" | "max"] | ["all", "in"] if command:
                self._bet(((self._only_last_bet(), None),))
            case []:
                self._enter()
            case _:
                self._bet(read_bets(line, self._rules, _COMMANDS))

    def _show(self, happened: list[Event], note: Sentence | None = None) -> None:
        self._repeat.reset()
        self._display.show(happened, note)

    def _bet(self, wanted: Wanted) -> None:
        bets, note = work_out(wanted, self._visit.seat, self._rules)
        self._show(self._visit.play(bets), note)

    def _enter(self) -> None:
        if not (bets := self._visit.seat.last_bets):
            fault = say("nothing-to-repeat", "There is no bet to repeat yet. Type one, or {watch}.")
            raise IllegalActionError(fault.fill(watch="watch"))
        if self._repeat.press():
            self._bet(bets)
        else:
            self._display.remind()

    def _watch(self, count: str) -> None:
        if not (count.isdecimal() and 1 <= int(count) <= _MOST_WATCHED):
            fault = say("watch-count", "You can watch 1 to {most} coups, not {given}.")
            raise MalformedInputError(fault.fill(most=_MOST_WATCHED, given=quote(count)))
        for _ in range(int(count)):
            self._show(happened := self._visit.play(()))
            # Stop for the news, which the next coup would wipe from the screen.
            if any(isinstance(event, CutCardShown | ShoeClosed) for event in happened):
                break

    def _only_last_bet(self) -> str:
        names = [name for name, _ in self._visit.seat.last_bets]
        if len(names) != 1:
            rules = self._rules
            name = typed_name(find_bet(rules, names[0])) if names else example_name(rules)
            fault = say("all-on-what", "Say which bet to go all in on, as in: {example}.")
            raise MalformedInputError(fault.fill(example=f"{name} all"))
        return names[0]

    def _nothing_to_turn(self) -> Sentence:
        if self._visit.table.style == "mini":
            return say(
                "dealer-turns-here",
                "The dealer turns the cards here. To squeeze them, play with {option}.",
                option="--table big",
            )
        return say(
            "no-cards-held", "You hold no cards. Bet on Player or Banker to squeeze that hand."
        )

    def _begins_a_bet(self, word: str) -> bool:
        return any(name.startswith(word) for name in self._bet_names)

    def _reads_as_bets(self, line: str) -> bool:
        """As "history 5" does, under a rule file that has a bet of that name."""
        try:
            read_bets(line, self._rules)
        except MalformedInputError:
            return False
        return True


def _shoe_number(text: str) -> int:
    if not (text.isdecimal() and len(text) <= _LONGEST_SHOE_NUMBER):
        fault = say("not-a-shoe-number", "Give a shoe's number, as in {example}, not {given}.")
        raise MalformedInputError(fault.fill(example="history 1", given=quote(text)))
    return int(text)
