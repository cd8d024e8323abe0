"""Coming and going: sitting out, seats that change hands, names and the standings."""

from dataclasses import replace
from decimal import Decimal

import pytest

from baccarat import IllegalActionError, MalformedInputError, load_rules
from baccarat.common.typed import tidy_name
from baccarat.table import commands, events
from baccarat.table.machine import apply
from baccarat.table.opening import empty_table
from baccarat.table.standings import standings
from baccarat.table.state import MOST_REMEMBERED


def run(table, *steps):
    happened = []
    for step in steps:
        table, more = apply(table, step)
        happened += more
    return table, happened


def seated(names, style="mini"):
    """With markers, and a Banker win next."""
    table = empty_table(load_rules(), style, markers=True)
    sitting = (commands.Sit(None, name=name, owner=name) for name in names)
    table, _ = run(table, commands.Shuffle(7), commands.Cut(), *sitting)
    while table.next_coup().winner != "banker":
        table, _ = run(table, commands.Deal())
    return table


def bet(seat, **stakes):
    return commands.PlaceBets(seat, tuple((name, Decimal(s)) for name, s in stakes.items()))


def dealt(happened):
    return any(isinstance(event, events.CoupDealt) for event in happened)


def test_a_seat_that_lets_the_clock_run_out_is_not_waited_for_again():
    table, happened = run(seated("AB"), commands.Ready(1), commands.TimeUp())
    assert happened[0] == events.SatOut(2, "B", timed_out=True)
    assert dealt(run(table, commands.Ready(1))[1])


@pytest.mark.parametrize("act", [bet(2, tie=1), bet(2), commands.SitIn(2)])
def test_acting_again_ends_sitting_out(act):
    table, happened = run(seated("AB"), commands.SitOut(2), act, commands.Ready(1))
    assert (table.seat(2).sitting_out, dealt(happened)) == (False, False)


def test_the_chips_of_one_who_walked_off_play_but_the_next_bettor_holds_the_cards():
    bets = bet(1, banker=5), bet(2, banker=100, player=1)
    table, _ = run(seated("AB", "big"), *bets, commands.Ready(1), commands.TimeUp())
    assert table.holders == (("banker", 1),)
    while table.phase == "squeezing":
        table, _ = run(table, commands.Turn(1))
    assert table.seat(2).net == 94


def test_a_holder_who_stalls_costs_one_clock_whatever_they_hold():
    both = bet(1, player=5, banker=5), commands.Ready(1), commands.Ready(2)
    table, happened = run(seated("AB", "big"), *both, commands.TimeUp())
    assert dealt(happened)
    assert [seat.sitting_out for seat in table.seats] == [True, False]


def test_sitting_out_by_choice_takes_chips_back_and_lets_the_deal_start():
    table, happened = run(seated("AB"), bet(2, player=50), commands.Ready(1), commands.SitOut(2))
    assert (dealt(happened), table.seat(2).balance) == (True, 1000)


def test_sitting_out_in_mid_squeeze_takes_nothing_back():
    table, _ = run(seated("A", "big"), bet(1, player=50), commands.Ready(1), commands.SitOut(1))
    assert (table.phase, table.seat(1).balance) == ("betting", 950)


def test_nothing_is_dealt_while_everyone_sits_out():
    assert not dealt(run(seated("AB"), commands.SitOut(1), commands.SitOut(2))[1])


def test_a_newcomer_has_the_place_of_the_longest_away_whose_money_waits():
    table, _ = run(seated("ABCDEFG"), bet(3, banker=100), commands.Deal(), bet(3, tie=5))
    with pytest.raises(IllegalActionError, match="All 7 seats"):
        run(table, commands.Sit(None, owner="H"))
    table, _ = run(table, commands.Sit(None, name="c", owner="H", long_away=(3, 1)))
    assert (table.seat(3).name, table.seat(3).balance, table.placed) == ("c 3", 1000, ())
    table, _ = run(table, commands.CloseShoe(), commands.Leave(5))
    table, happened = run(table, commands.Sit(None, owner="C"))
    back = table.seat(5)
    assert (back.name, back.balance, back.owed, back.bets) == ("C", 1100, 5, ())
    assert (happened, table.absent) == ([], ())


def test_a_free_seat_comes_first_and_bets_in_play_keep_theirs():
    newcomer = commands.Sit(None, owner="Z", long_away=(1, 2))
    assert run(seated("AB"), newcomer)[0].seat(3).owner == "Z"
    table, _ = run(seated("ABCDEFGHIJKLMN", "big"), bet(1, player=5), commands.Deal(), newcomer)
    assert [seat.owner for seat in table.absent] == ["B"]


def test_no_balance_is_dropped_to_make_room():
    table = seated("ABCDEFG")
    absent = (replace(table.seat(1), owner=str(n), name=str(n)) for n in range(MOST_REMEMBERED))
    table = replace(table, absent=tuple(absent))
    with pytest.raises(IllegalActionError, match="All 7 seats"):
        run(table, commands.Sit(None, owner="Z", long_away=(1,)))
    assert run(table, commands.Sit(None, owner="0", long_away=(1,)))[0].seat(1).owner == "0"


def test_the_standings_count_commission_and_those_who_have_left():
    bets = bet(1, player=30), bet(2, banker=100), bet(3, player=10)
    table, _ = run(seated("ABCD"), *bets, commands.Deal(), commands.Leave(1), commands.Leave(3))
    table, _ = run(table, commands.Sit(None, name="A again", owner="A"))
    closed = run(table, commands.CloseShoe())[1][0]
    expected = [("B", 95), ("C", -10), ("A again", -30)]
    assert [(each.name, each.net) for each in closed.standings] == expected
    assert closed.standings == standings(table)


@pytest.mark.parametrize(
    "name",
    [
        "علی\u200cرضا",  # noqa: RUF001
        "क्\u200dष",
        "👩\u200d👧",
        "🏴\U000e0067\U000e0062\U000e0073\U000e0063\U000e0074\U000e007f",
        "\U0001fae9",  # newer than some Pythons
        "❤\ufe0f",
        "?",
    ],
)
def test_a_name_in_any_script_is_kept_as_typed(name):
    assert tidy_name(name, 20) == name


def test_direction_marks_that_come_with_pasting_are_dropped():
    assert tidy_name("\u202bדנה\u202c\u200e  Lee\u200b", 20) == "דנה Lee"


@pytest.mark.parametrize(
    "name", ["\u200d", "\u200c \u200c", "\u3164", "\u2800", "\ufe0f", "\u0301", "\u200b", "\uffa0"]
)
def test_an_invisible_name_is_refused(name):
    with pytest.raises(MalformedInputError, match="Nobody could see"):
        tidy_name(name, 20)


@pytest.mark.parametrize("name", ["a\x1b[2J", "a\ud800", "\uffff", "\u0378", "x" * 21])
def test_a_name_is_short_plain_text(name):
    with pytest.raises(MalformedInputError, match="plain text of up to 20"):
        tidy_name(name, 20)


def test_names_that_look_alike_are_told_apart():
    table = seated(["Mei", "Mei 3", "mei\u200d"])
    assert [seat.name for seat in table.seats] == ["Mei", "Mei 3", "mei\u200d 4"]


def test_a_rule_file_may_have_a_persian_label():
    assert load_rules({"name": "می\u200cبرد"}).name == "می\u200cبرد"
