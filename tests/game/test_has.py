"""Tests on cards, the shorthands and the catalogue, as a rule file writes them."""

from decimal import Decimal
from itertools import product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from oracle import holds, line_met
from strategies import PAIR_TESTS, VALUE_TESTS, card_tests, lines

import baccarat
from baccarat import MalformedInputError, RecordedCoup, load_rules
from baccarat.game.cards import DECK
from baccarat.game.conditions import describe_line
from baccarat.game.document import bet_document, catalogue
from baccarat.game.facts import possible_facts
from baccarat.game.reasons import explain_bet
from baccarat.game.ruletext import rules_from_text, rules_text
from baccarat.game.settlement import possible_pays
from baccarat.training.progress import progress_key

FEW = [card for card in DECK if card.rank in "A59TK"]
SIX_CARDS = st.lists(st.sampled_from(FEW), min_size=6, max_size=6)


def rules_of(*written):
    return load_rules({"bets": {"x": {"lines": [{"pays": "1:1"} | line for line in written]}}})


def line_of(written):
    return rules_of(written).bets[-1].lines[0]


@settings(max_examples=150)
@given(lines(VALUE_TESTS | PAIR_TESTS, card_tests("A59TK")) | lines(VALUE_TESTS), st.data())
def test_a_line_means_what_it_says_and_is_worded_and_written_back(written, data):
    rules = rules_of(written)
    bet = rules.bets[-1]
    assert rules_from_text(rules_text(rules)) == rules
    for coup in map(baccarat.deal, data.draw(st.lists(SIX_CARDS, min_size=4, max_size=4))):
        assert bet.lines[0].matches(*possible_facts(coup)) == (line_met([written], coup) == 0)
        assert "None" not in f"{explain_bet(bet, coup)} {describe_line(bet.lines[0])}"


@settings(max_examples=100)
@given(card_tests("A59TK"), SIX_CARDS, st.sets(st.integers(0, 5), max_size=3), st.booleans())
def test_it_is_unknown_just_when_the_missing_suits_or_ranks_decide(has, cards, vague, any_ten):
    noted = [
        ("0" if any_ten and not card.value else card.rank) if place in vague else str(card)
        for place, card in enumerate(cards)
    ]
    choices = [
        [card for card in DECK if text in (str(card), card.rank, str(card.value))] for text in noted
    ]
    answers = {holds(has, baccarat.deal(whole)) for whole in product(*choices)}
    found = line_of({"has": has}).matches(possible_facts(baccarat.deal(noted))[0])
    assert found == (answers.pop() if len(answers) == 1 else None)


def test_settling_with_cards_partly_noted():
    rules = load_rules(add=["lucky-nines", "three-giving-eight"])
    assert baccarat.settle(baccarat.deal("9d 4 K 5"), "lucky-nines", 10, rules).net == 20
    assert baccarat.settle(baccarat.deal("8 4 K 5"), "lucky-nines", 10, rules).net == -10
    with pytest.raises(MalformedInputError, match="Lucky Nines depends on ranks or suits"):
        baccarat.settle(baccarat.deal("9 4 K 5"), "lucky-nines", 10, rules)
    match = load_rules(add="majestic-match").bets[-1]
    assert possible_pays(match, baccarat.deal("K 4 Q 5"), rules.tableau) == {25, "lose"}
    nines, eight = rules.bets[-2:]
    assert possible_pays(nines, baccarat.deal("9 4 K 5"), rules.tableau) == {2, 1}
    assert possible_pays(eight, RecordedCoup("tie", natural=True), rules.tableau) == {"lose"}
    assert possible_pays(eight, RecordedCoup("tie"), rules.tableau) == {200, "lose"}


@pytest.mark.parametrize(
    ("written", "words"),
    [
        (
            {"in": "opening", "rank": "9", "suit": "d"},
            "The first four cards include a 9 of diamonds",
        ),
        ({"in": "all", "rank": "A", "count": 1}, "The cards dealt include exactly one ace"),
        (
            {"in": "banker", "rank": ["Q", "K"], "color": "red", "count": [2, 3]},
            "Banker's cards include at least two cards that are each a red queen or king",
        ),
        (
            {"in": "all", "rank": "7", "count": [2, 3]},
            "The cards dealt include exactly two or three sevens",
        ),
        ({"in": "player", "suit": "s", "count": 0}, "Player's cards include no spades"),
        ({"in": "player", "color": "black", "count": "all"}, "Player's cards are all black"),
        ({"in": "player", "same": "rank", "count": 3}, "Player has three cards of one rank"),
        ({"in": "opening", "same": "suit", "count": 1}, "The first four cards all differ in suit"),
        (
            {"in": "all", "same": "rank", "count": 3},
            "The cards dealt include three cards of one rank (but not four)",
        ),
        (
            {"in": "opening", "same": "suit", "count": [2, 4]},
            "The largest set of cards of one suit among the first four cards has two or four",
        ),
        (
            {"in": "player-opening", "suit": ["h", "s"], "count": 2},
            "Player's first two cards are each a heart or spade",
        ),
        (
            {"in": "player", "suit": "d", "same": "rank", "count": [0, 1]},
            "Player's cards include at most one diamond of any one rank",
        ),
        (
            {"in": "thirds", "same": "color", "count": 1},
            "One third card is drawn, or two that differ in colour",
        ),
        (
            {"in": "thirds", "same": "color", "count": "all"},
            "A third card is drawn and the third cards are of one colour",
        ),
        ({"in": "player-third", "rank": ["A", "8"]}, "Player draws an ace or an 8"),
        ({"in": "banker-third", "suit": "h", "count": 0}, "Banker does not draw a heart"),
        (
            [{"in": "banker-opening", "rank": "K"}, {"in": "banker-opening", "rank": "Q"}],
            "Banker's first two cards include a king and they include a queen",
        ),
    ],
)
def test_the_words_for_cards(written, words):
    assert str(describe_line(line_of({"has": written}))) == words


@pytest.mark.parametrize(
    ("written", "words"),
    [
        (
            {"winner": ["banker", "tie"], "banker_total": 6},
            "Banker has 6 and Banker either wins or ties",
        ),
        ({"winner": ["banker", "player"], "cards": 6}, "6 cards are dealt and either hand wins"),
        ({"winner": ["banker", "player", "tie"], "margin": 0}, "The totals differ by 0"),
        (
            {"winner_total": 9, "winner_cards": 3, "loser_total": 7},
            "The winner has a three-card 9 and the loser has 7",
        ),
        ({"loser_total": 7, "cards": 4}, "The loser has 7 and the coup has 4 cards"),
        ({"loser_cards": [2, 3]}, "The loser has two cards or three cards"),
        ({"total_sum": [1, 2, 3, 18]}, "The totals add up to 1-3 or 18"),
    ],
)
def test_the_words_for_other_tests(written, words):
    assert str(describe_line(line_of(written))) == words


@pytest.mark.parametrize(
    ("bet", "cards", "why"),
    [
        (
            "majestic-match",
            "Kh 4c Qh 5d",
            "Player's first two cards are a king of hearts and a queen of hearts. The Majestic "
            "Match bet pays 25:1 when Player's first two cards are of one suit and they include a "
            "king and they include a queen.",
        ),
        (
            "lucky-nines",
            "Kh 4c Qh 5d",
            "The first four cards are a king, a queen, a 4 and a 5. The Lucky Nines bet loses: it "
            "wins only when the first four cards include a 9.",
        ),
        (
            "matching-aces",
            "Kh 4c Qh 5d",
            "The cards dealt are a king, a queen, a 4 and a 5. The Matching Aces bet loses: it "
            "wins only when the cards dealt include an ace.",
        ),
        (
            "eight-over-six",
            "Kh 4c 6h 4d",
            "Banker's 8 beats Player's 6. The Eight over Six bet pays 25:1 when the winner has 8 "
            "and the loser has 6.",
        ),
    ],
)
def test_why_it_won_or_lost(bet, cards, why):
    assert str(explain_bet(load_rules(add=bet).bets[-1], baccarat.deal(cards))) == why


def test_values_as_people_write_them():
    typed = {"in": "Opening", "rank": [10, "k", 9, "Ace"], "suit": ["♥", "Spades"]}
    plain = {"in": "opening", "rank": ["T", "K", "9", "A"], "suit": ["h", "s"]}
    assert line_of({"has": typed | {"same": "colour", "count": "ALL"}}) == line_of(
        {"has": [plain | {"same": "color", "count": "all"}]}
    )
    assert line_of({"player_pair": "coloured"}) == line_of({"player_pair": "colored"})


@pytest.mark.parametrize(
    ("pays", "net"),
    [
        ("25 for 1", 240),
        ("5 FOR 2", 15),
        ("1 for 1", 0),
        ("1,000:1", 10_000),
        ("1,500 for 1", 14_990),
    ],
)
def test_payouts(pays, net):
    assert baccarat.deal("K 4 5 4", rules_of({"pays": pays})).settle("x", 10).net == Decimal(net)


@pytest.mark.parametrize(
    ("written", "cause"),
    [
        ({"has": {"rank": "9"}}, "line 1, has: 'in' is missing"),
        ({"has": {"in": "hand"}}, "has.in: This should be 'player', .* not the text 'hand'"),
        ({"has": {"in": ["all"]}}, "has.in: This should be"),
        ({"has": {"in": "all", "same": "suit"}}, "With same, say how many"),
        ({"has": {"in": "all", "colour": "red"}}, "Unknown key 'colour'. Did you mean 'color'"),
        ({"has": {"in": "all", "rank": 11}}, "has.rank: This should be 'A', "),
        ({"has": {"in": "all", "rank": []}}, "empty list"),
        ({"has": {"in": "all", "count": True}}, "has.count: This should be 0, "),
        ({"has": {"in": "all", "count": 7}}, "6 or 'all', not 7"),
        ({"has": {"in": "all", "pays": "1:1"}}, "It belongs in a bet's lines"),
        ({"has": "9"}, "should be a table"),
        ({"has": []}, "empty list"),
        ({"has": [{"in": "all"}] * 13}, "up to 12 entries"),
        ({"rank": "9"}, "belongs in a line's has"),
        ({"total_sum": 19}, "at most 18"),
        ({"pays": "1,5:1"}, "not a payout"),
        ({"pays": "0,500:1"}, "not a payout"),
        ({"pays": "1 for 2"}, "above 0:1"),
    ],
)
def test_a_faulty_line(written, cause):
    with pytest.raises(MalformedInputError, match=cause):
        rules_of(written)


def test_progress_is_kept_apart_for_other_tests_on_cards():
    keys = {progress_key(rules_of({"has": {"in": "all", "rank": rank}})) for rank in "A9"}
    assert len(keys) == 2


def test_add_comes_after_remove_and_before_bets(rule_file):
    own = rule_file(
        '[bets.super-6]\nlines = [{ winner = "banker", banker_total = 6, pays = "15:1" }]'
    )
    with pytest.raises(MalformedInputError, match="already have 'super-6'"):
        load_rules(own, add="super-6")
    changes = {
        "remove": ["super-6"],
        "add": ["Super 6", "d7"],
        "bets": {"super-6": {"maximum": 50}},
    }
    rules = load_rules({"extends": own, **changes})
    assert [bet.name for bet in rules.bets[-2:]] == ["super-6", "dragon-7"]
    assert rules.limits("super-6")[1] == 50
    assert baccarat.deal("3 K 2 6 8", rules).settle("super-6", 1).net == 12


def test_adding_what_is_there_changes_nothing():
    assert load_rules("ez", add=["dragon-7", "Dragon 7"]) == load_rules("ez")
    assert load_rules(load_rules("ez").to_dict() | {"add": "ox-6"}) == load_rules("ez", add="ox-6")


@pytest.mark.parametrize(
    ("add", "cause"),
    [
        ("supper-6", "Did you mean 'super-6'"),
        ("banker", "no bet 'banker'"),
        ([6], "Give a list of bets"),
        ([bet.name for bet in catalogue()], "48 bets, and a table takes up to 40"),
    ],
)
def test_a_faulty_add(add, cause):
    for load in (lambda: load_rules(add=add), lambda: load_rules({"add": add})):
        with pytest.raises(MalformedInputError, match=cause):
            load()


def test_the_catalogue_passes_the_check_that_it_is_spared():
    for bet in catalogue():
        assert bet in load_rules({"bets": {bet.name: bet_document(bet)}}).bets


def test_a_bet_of_the_catalogue_says_how_to_get_it():
    with pytest.raises(MalformedInputError, match=r"catalogue \(--add blazing-7s\)"):
        baccarat.price(bets="Blazing 7s")
    with pytest.raises(MalformedInputError, match=r'put add = \["ox-6"\] at the top'):
        load_rules({"bets": {"ox-6": {"maximum": 50}}})
    assert load_rules(add="blazing-7s").bets[-1].label == "Blazing 7s"
