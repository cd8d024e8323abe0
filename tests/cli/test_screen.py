import io
from decimal import Decimal

import pytest
from rich.console import Console

import baccarat
from baccarat.app.solo import Visit
from baccarat.cli.play.screen import Screen


@pytest.mark.parametrize(("width", "height"), [(80, 24), (60, 20), (140, 40)])
def test_the_table_fits_to_the_end_of_a_long_shoe(monkeypatch, width, height):
    monkeypatch.setattr("builtins.input", lambda prompt: "")
    rules = baccarat.load_rules().with_decks(12)
    visit = Visit(rules, seed=3, markers=True, buy_in=Decimal(10_000))
    console = Console(file=io.StringIO(), width=width, height=height)
    screen = Screen(visit, unicode=False, console=console)
    screen.show(visit.sit())
    while visit.table.shoe_number == 1:
        happened = visit.play(tuple((bet.name, Decimal(1)) for bet in rules.bets[:4]))
        screen.show(happened)
        with console.capture() as capture:
            screen.read()
        text = capture.get()
        assert text.isascii()
        assert len(text.splitlines()) < height
        assert max(map(len, text.splitlines())) <= width
        result = baccarat.explain(happened[0].coup)[-1]
        for part in (result, "Big Road", "Cards left", "Commission owed", "Player Pair"):
            assert part in text
        assert ("Cockroach Pig" in text) == (width > 120)
    assert "last coup of shoe 1" in text
