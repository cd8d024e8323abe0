import io
import re
from decimal import Decimal

import pytest
from rich.console import Console

import baccarat
from baccarat.app.solo import Visit
from baccarat.cli.play.prompt import Prompt
from baccarat.cli.play.repeat import Repeat
from baccarat.cli.play.screen import Screen
from baccarat.common.errors import BaccaratError

SIZES = [(80, 24), (60, 20), (140, 40), (80, 40)]


class Terminal:
    """Types at the full screen, and checks that whatever it draws fits."""

    def __init__(self, monkeypatch, size=(80, 24), rules="standard", seed=7, style="mini"):
        rules = baccarat.load_rules(rules) if isinstance(rules, str) else rules
        self.visit = Visit(rules, seed, True, Decimal("10000.00"), style=style)
        self._size, self._lines, self.text = size, iter(()), ""
        self._console = Console(file=io.StringIO(), width=size[0], height=size[1])
        repeat = Repeat(self.visit)
        self._screen = Screen(self.visit, repeat, unicode=False, console=self._console)
        self._prompt = Prompt(self.visit, repeat, self._screen)
        self._screen.show(self.visit.sit())
        self._patch = monkeypatch

    def _input(self, _):
        self.text, self._console.file = self._console.file.getvalue(), io.StringIO()
        assert self.text.isascii()
        assert len(self.text.splitlines()) < self._size[1]
        assert max(map(len, self.text.splitlines())) < self._size[0]
        if (line := next(self._lines, None)) is None:
            raise EOFError
        return line

    def type(self, *lines):
        return self.type_each(lines)

    def type_each(self, lines):
        """A generator can look at `text` between its lines, at the cost of no extra drawing."""
        self._patch.setattr("builtins.input", self._input)
        self._lines = iter(lines)
        while True:
            try:
                assert self._prompt.respond(self._screen.read())
            except BaccaratError as error:
                self._screen.refuse(str(error))
            except EOFError:
                return self.text


@pytest.mark.parametrize("size", SIZES)
def test_the_table_fits_to_the_end_of_a_long_shoe(monkeypatch, size):
    rules = baccarat.load_rules().with_decks(12)
    terminal = Terminal(monkeypatch, size, rules, seed=3)

    def bet_and_check():
        result = Decimal(0)
        for coup in baccarat.new_shoe(rules, seed=3).coups():
            yield "p 1 b 1 t 1 player pair 1"
            text = terminal.text
            net = {"player": -1, "banker": Decimal("-1.05"), "tie": 8}[coup.winner]
            net += 11 if coup.player.pair else -1
            result += net
            money = f"Net this coup {net:+.2f}", f"Result {result:+.2f}", "4.00 in all"
            for part in (baccarat.explain(coup)[-1], "Big Road", "Commission owed", "Ask", *money):
                assert part.replace("+0.00", "0.00") in text
            assert "Player Pair" in text or "last coup" in text
            assert ("Cockroach Pig" in text) == (size[1] == 40)

    text = terminal.type_each(bet_and_check())
    assert "last coup of shoe 1" in text
    assert re.search(r"finished\) +Banker \d+ +Player \d+ +Tie \d+", text)
    assert "if Banker wins: - - -  if Player wins: - - -" in text  # it is for the new shoe


@pytest.mark.parametrize("size", SIZES[:2])
def test_the_amount_that_enter_repeats_survives_many_bets_and_a_slip(monkeypatch, size):
    terminal = Terminal(monkeypatch, size)
    bets = baccarat.load_rules().bets
    text = terminal.type(" ".join(f"{bet.name} 100" for bet in bets), "b ten")
    assert "not a number" in text
    assert f"Enter repeats {len(bets)} bets, {100 * len(bets):,}.00 in all." in text


@pytest.mark.parametrize("size", SIZES[:2])
def test_history_pages_through_every_coup_and_stakes_nothing(monkeypatch, size):
    terminal = Terminal(monkeypatch, size)
    text, numbers = terminal.type(*["b 10 t 1"] * 30, "history"), []
    while "Shoe 1: 30 coups" in text:
        numbers += map(int, re.findall(r"^(\d+) +\d: ", text, re.M))
        text = terminal.type("")
    assert numbers == list(range(30, 0, -1))
    assert "Coup 30 " in terminal.type("history", "q")


@pytest.mark.parametrize("size", SIZES[:2])
def test_no_screen_in_a_squeeze_depends_on_a_face_down_card(monkeypatch, size):
    """Two shoes that open alike, as far as can be seen, must look alike."""

    def looks_alike_but_ends_otherwise(seed):
        shoe = baccarat.new_shoe(seed=seed)
        coup = next(shoe.coups())
        alike = shoe.burn_card.rank == "K" and coup.cards[0].rank in "78"
        return alike and coup.winner == "banker" and coup.natural

    # Seed 7 burns a king and opens with a 6, and Player wins in five cards.
    first, other = 7, next(filter(looks_alike_but_ends_otherwise, range(5000)))
    tables = [Terminal(monkeypatch, size, seed=seed, style="big") for seed in (first, other)]
    for line in ("p 10 b 10", "", "odds", "history", "roads", "balance", "double"):
        one, two = (terminal.type(line) for terminal in tables)
        assert one == two
    assert "Three sides" in one


def test_enters_that_run_on_from_a_squeeze_stake_nothing(monkeypatch):
    clock = [100.0]
    monkeypatch.setattr("baccarat.cli.play.repeat.monotonic", lambda: clock[0])
    monkeypatch.setattr("sys.stdin.isatty", lambda: True)
    terminal = Terminal(monkeypatch, style="big")
    terminal.type("b 10")
    for _ in range(30):
        clock[0] += 0.3
        text = terminal.type("")
    assert "Coup 1 " in text
    assert "Enter twice repeats Banker 10.00." in text
    clock[0] += 2
    assert "Enter repeats Banker 10.00." in terminal.type("")
    assert "Coup 2 " in terminal.type("")


def test_a_dragon_7_is_marked_where_it_fell(monkeypatch):
    coups = list(baccarat.new_shoe("ez", seed=7).coups())
    dragons = [
        coup.winner == "banker" and coup.banker.total == 7 and len(coup.banker.cards) == 3
        for coup in coups
    ]
    count = dragons.index(True) + 1
    terminal = Terminal(monkeypatch, rules="ez")
    assert "Dragon 7" not in terminal.type(f"watch {count - 1}")
    before = terminal.type("roads").splitlines()[1:7]
    text = terminal.type("watch")
    assert "Dragon 7!" in text
    assert "7 Dragon 7" in text
    rows = terminal.type("roads").splitlines()
    assert ["".join(row[::3] for row in road).count("7") for road in (before, rows[1:7])] == [0, 1]
    assert "B7!" in rows[8 + (count - 1) % 6]


@pytest.mark.parametrize("lines", [["history"], ["roads"], ["b 10", "history", "histroy 1"]])
def test_q_closes_a_page_and_not_the_table(monkeypatch, lines):
    assert "Balance" in Terminal(monkeypatch).type(*lines, "q")


def test_a_slip_in_a_command_with_a_number_is_named(monkeypatch):
    assert "Did you mean 'history'?" in Terminal(monkeypatch).type("histroy 1")


def test_a_window_that_has_shrunk_still_shows_the_result(monkeypatch):
    text = Terminal(monkeypatch, (64, 12)).type("p 10")
    assert "Player wins 6 to 5" in text
    assert "Enter repeats" in text
