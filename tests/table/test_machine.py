from decimal import Decimal

import pytest
from hypothesis import given
from hypothesis import strategies as st

from baccarat import IllegalActionError, load_rules, settle
from baccarat.table import commands, events
from baccarat.table.machine import apply
from baccarat.table.state import TableState

RULES = load_rules().with_decks(1)


def run(table, *steps):
    happened = []
    for step in steps:
        table, more = apply(table, step)
        happened += more
    return table, happened


def seated(markers=False, seed=7, buy_in=1000):
    opening = commands.Sit(1, Decimal(buy_in)), commands.Shuffle(seed), commands.Cut()
    return run(TableState(RULES, markers), *opening)[0]


def bet(**stakes):
    return commands.PlaceBets(1, tuple((name, Decimal(s)) for name, s in stakes.items()))


def before_a_banker_win(**options):
    table = seated(**options)
    while table.shoe.deal()[0].winner != "banker":
        table, _ = run(table, commands.Deal())
    return table


def test_commission_is_taken_at_once():
    table, _ = run(before_a_banker_win(), bet(banker=100), commands.Deal())
    assert (table.seat(1).balance, table.seat(1).owed) == (1095, 0)


def test_markers_are_collected_on_leaving():
    table, _ = run(before_a_banker_win(markers=True), bet(banker=100), commands.Deal())
    assert (table.seat(1).balance, table.seat(1).owed) == (1100, 5)
    table, (collected, left) = run(table, commands.Leave(1))
    assert (collected.amount, left.seat.balance, table.seats) == (5, 1095, ())


def test_markers_are_collected_at_the_end_of_the_shoe():
    table, happened = run(before_a_banker_win(markers=True), bet(banker=100))
    while table.phase == "betting":
        table, more = run(table, commands.Deal())
        happened += more
    news = [
        e
        for e in happened
        if not isinstance(e, events.CardsMoved | events.CoupDealt | events.Settled)
    ]
    assert list(map(type, news)) == [
        events.CutCardShown,
        events.ShoeClosed,
        events.MarkersCollected,
    ]
    assert (table.seat(1).balance, table.seat(1).owed) == (1095, 0)


def test_a_seat_cannot_stake_what_it_owes():
    table, _ = run(before_a_banker_win(markers=True), bet(banker=100), commands.Deal())
    with pytest.raises(IllegalActionError, match=r"5\.00 that you owe"):
        run(table, bet(player=1000, tie=96))
    assert run(table, bet(player=1000, tie=95))[0].seat(1).bets


def test_only_a_broke_seat_buys_in():
    table = before_a_banker_win()
    with pytest.raises(IllegalActionError, match="run out"):
        run(table, commands.BuyIn(1))
    table, _ = run(table, bet(player=1000), commands.Deal(), commands.BuyIn(1))
    assert (table.seat(1).balance, table.seat(1).net) == (1000, -1000)


@pytest.mark.parametrize(
    "command", [commands.Cut(), commands.Shuffle(1), commands.Sit(1), commands.Leave(2)]
)
def test_a_command_out_of_turn_is_illegal(command):
    with pytest.raises(IllegalActionError):
        apply(seated(), command)


STAKES = st.dictionaries(
    st.sampled_from([bet.name for bet in RULES.bets]), st.decimals(1, 400, places=2), max_size=3
)


@given(st.integers(0, 10**6), st.booleans(), st.lists(STAKES, min_size=5, max_size=25))
def test_money_is_conserved(seed, markers, plan):
    table, won = seated(markers, seed, buy_in=50_000), 0
    for number, stakes in enumerate(plan):
        if table.phase == "shuffling":
            table, _ = run(table, commands.Shuffle(number), commands.Cut())
        table, _ = run(table, bet(**stakes), commands.Deal())
        won += sum(settle(table.coups[-1], name, stake).net for name, stake in stakes.items())
    assert run(table, commands.Leave(1))[1][-1].seat.balance == 50_000 + won
