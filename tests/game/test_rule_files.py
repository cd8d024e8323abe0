import json
from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st
from support import HARBOUR, MISPRINT

from baccarat import MalformedInputError, load_rules
from baccarat.game.describe import describe_bet
from baccarat.game.document import from_document, to_document
from baccarat.game.rulefile import find_bet

MAIN = {"player", "banker", "tie", "player-pair", "banker-pair"}


@pytest.mark.parametrize(
    ("name", "bets"),
    [
        ("standard", "either-pair perfect-pair big small player-dragon-bonus banker-dragon-bonus"),
        ("ez", "dragon-7 panda-8"),
        ("no-commission", "lucky-6 big-tiger small-tiger tiger-tie tiger-pair lucky-7"),
    ],
)
def test_the_bets_on_offer(name, bets):
    assert {bet.name for bet in load_rules(name).bets} == MAIN | set(bets.split())


def test_a_file_changes_what_it_names_and_inherits_the_rest():
    rules, standard = load_rules(HARBOUR), load_rules()
    banker = find_bet(rules, "banker")
    assert (rules.decks, rules.tableau, rules.cut_card) == (6, standard.tableau, 14)
    assert (banker.commission, banker.lines) == (Fraction(4, 100), find_bet(standard, "b").lines)
    assert not {"big", "small"} & {bet.name for bet in rules.bets}


def test_a_file_may_extend_another_beside_it(rule_file):
    rule_file("decks = 4", "base.toml")
    assert load_rules(rule_file('extends = "base.toml"')).decks == 4


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
def test_a_file_reads_however_it_was_saved(rule_file, encoding, newline):
    saved = HARBOUR.read_text("utf-8").replace("\n", newline).encode(encoding)
    assert load_rules(rule_file(saved)) == load_rules(HARBOUR)


def test_a_rule_set_survives_json(rule_file):
    awkward = rule_file(
        '[bets.odd]\ncommission = "12.3456%"\nminimum = 5\n'
        'lines = [{cards = 4, pays = "1:3"}, {cards = 5, pays = "999999.0625:1"}, {pays = "lose"}]'
    )
    for name in ("standard", "ez", "no-commission", HARBOUR, MISPRINT, awkward):
        rules = load_rules(name)
        assert from_document(json.loads(json.dumps(to_document(rules)))) == rules


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("deks = 6", "Unknown key 'deks'. Did you mean 'decks'"),
        ("cut_card = 20", r"belongs in \[shoe\]"),
        ("decks = 13", "decks: .* 12, not 13"),
        ('decks = "six"', "decks: .*not the text 'six'"),
        ("decks = ", "not valid TOML.*line 1"),
        ("", "is empty"),
        ("format = 2", "format '2'"),
        ('extends = "easy"', "no rule set or file 'easy'"),
        ('extends = "house.toml"', "extends itself"),
        ('remove = ["bigg"]', "Did you mean 'big'"),
        ("[shoe]\ncut_card = 10", "could run out in the middle of a coup"),
        ("decks = 1\n[shoe]\ncut_card = 50", "leaves nothing to deal"),
        ("[limits]\nminimum = 50\nmaximum = 5", "above its maximum"),
        ('[bets.bankr]\ncommission = "4%"', "Did you mean 'banker'"),
        ("[bets.banker]\ncommission = 0.04", "not a percentage"),
        ('[bets.x]\nlines = [{winer = "tie", pays = "9:1"}]', "bets.x, line 1: .* 'winner'"),
        ('[bets.x]\nlines = [{winner = "tie"}]', "'pays' is missing"),
        ('[bets.x]\nlines = [{margin = 10, pays = "9:1"}]', "margin: .*not 10"),
        ('[bets.x]\nlines = [{pays = "9:0"}]', "A payout is above"),
        ('[bets.x]\naliases = ["b"]\nlines = [{pays = "1:1"}]', "both answer to 'b'"),
        ("a = " + "[\n" * 5000, "nested too deeply"),
        ("#\n" * 40_000, "larger than the limit of 64 KiB"),
        (b"name = '\xe9'", "not UTF-8"),
    ],
    ids=lambda value: repr(value)[:30],
)
def test_a_broken_file_gets_one_clear_message(rule_file, text, cause):
    with pytest.raises(MalformedInputError, match=cause) as error:
        load_rules(rule_file(text))
    assert "house.toml" in str(error.value)


KEYS = st.sampled_from(
    "name decks format remove shoe ending limits minimum tableau banker_draws_against 4 "
    "bets banker new lines pays winner margin commission aliases label".split()
)
VALUES = st.recursive(
    st.integers(-1, 13) | st.booleans() | st.sampled_from(["", "tie", "9:1", "5%", "big"]),
    lambda inner: st.lists(inner, max_size=2) | st.dictionaries(KEYS, inner, max_size=2),
)


@given(st.dictionaries(KEYS, VALUES, max_size=2))
def test_any_document_gives_a_rule_set_or_our_own_error(document):
    try:
        rules = from_document(document, load_rules())
    except MalformedInputError:
        return
    assert from_document(to_document(rules)) == rules


def test_a_pay_table_is_worded_from_its_lines():
    rows = describe_bet(find_bet(load_rules("ez"), "banker"))
    assert [(str(pays), str(when)) for pays, when in rows] == [
        ("push", "Banker wins with a three-card 7"),
        ("1:1", "Banker wins"),
        ("push", "A tie"),
    ]
