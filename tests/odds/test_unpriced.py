"""Bets on cards, and coups part dealt, where too little is known or too much is asked."""

from fractions import Fraction

import pytest
from support import TOO_COMPLEX

import baccarat
from baccarat import MalformedInputError

RULES = baccarat.load_rules(add=["lucky-nines", "majestic-match", "matching-aces"])


def bet_of(*lines):
    return baccarat.load_rules({"bets": {"x": {"lines": list(lines)}}})


def unpriced(**shoe):
    return {name for name, bet in baccarat.price(RULES, **shoe).bets.items() if bet.reason}


def test_a_bet_needs_only_the_suits_that_it_minds():
    assert unpriced(seen="K 5") == {"perfect-pair", "majestic-match"}
    assert unpriced(seen="Kh 9") == {"perfect-pair", "majestic-match", "lucky-nines"}
    assert "card of rank 9," in baccarat.price(RULES, seen="K 9").bets["lucky-nines"].reason
    vague, whole = (baccarat.price(RULES, seen=seen).bets for seen in ("0 5 A 9d", "Qs 5h Ac 9d"))
    assert (vague["lucky-nines"], vague["matching-aces"]) == (
        whole["lucky-nines"],
        whole["matching-aces"],
    )


def test_a_showing_card_needs_its_suit_only_where_that_decides():
    assert unpriced(player="4 A", banker="6 K") == {"majestic-match"}
    assert unpriced(player="4 4", banker="9 K") == {"perfect-pair", "majestic-match", "lucky-nines"}
    assert baccarat.price(player="4 4").bets["player-pair"].house_edge == -11
    assert "rank of every ten" in baccarat.price(player="0 K").bets["player-pair"].reason


def test_a_finished_coup_is_certain():
    odds = baccarat.price(player="3s 2d 8c", banker="Kh 6c")
    assert (odds.cards_left, odds.ways) == (411, {"banker": 411, "player": 0, "tie": 0})
    assert (odds.bets["banker"].win, odds.bets["banker"].standard_deviation) == (1, 0)
    assert not any(line.warning for bet in odds.bets.values() for line in bet.lines)


@pytest.mark.parametrize(
    ("shoe", "cause"),
    [
        ({"player": "3 4 2"}, "would not draw"),
        ({"player": "A 2 3", "banker": "4 5"}, "would not draw"),
        ({"player": "3 2 8", "banker": "K 3 4"}, "would not draw"),
        ({"banker": "A A A A"}, "Banker is given 4"),
        ({"decks": 1, "seen": "As", "player": "As"}, "2 copies of As"),
        ({"player": "4x"}, "not a card"),
    ],
)
def test_cards_that_no_coup_shows(shoe, cause):
    with pytest.raises(MalformedInputError, match=cause):
        baccarat.price(**shoe)


def test_a_bet_too_complex_is_refused_and_the_rest_are_priced():
    rules = bet_of(TOO_COMPLEX)
    bets = baccarat.price(rules).bets
    assert (bets["x"].house_edge, round(float(bets["tie"].house_edge), 6)) == (None, 0.143596)
    assert "10,000,000 steps" in bets["x"].reason
    with pytest.raises(MalformedInputError, match=r"cannot be priced.*baccarat simulate"):
        baccarat.effects_of_removal("x", rules)
    assert baccarat.price(bet_of(TOO_COMPLEX | {"winner": "tie", "banker_total": 9})).bets["x"].win


def test_a_line_on_cards_that_can_never_pay_is_pointed_out():
    nine = {"has": {"in": "all", "rank": "9"}, "pays": "1:1"}
    nines = {"has": {"in": "opening", "rank": "9", "count": 2}, "pays": "9:1"}
    three = {"has": {"in": "player-opening", "count": 3}, "pays": "9:1"}
    lines = (
        baccarat.price(bet_of(nine, nines, three, {"pays": "lose"}, TOO_COMPLEX)).bets["x"].lines
    )
    whys = [line.warning and line.warning.split("): ")[1][:7] for line in lines]
    assert whys == [None, "earlier", "no coup", None, "earlier", None]


def test_suits_are_told_apart_only_until_their_line_is_past():
    suited_king = [
        {"in": "player-opening", "same": "suit", "count": 2},
        {"in": "player-opening", "rank": "K"},
    ]
    reds = {"winner_total": 9, "has": {"in": "all", "color": "red", "count": [2, 3]}}
    lines = [{"has": suited_king, "pays": "24:1"}, reds | {"pays": "2.5:1"}]
    odds = baccarat.price({"bets": {"x": {"lines": lines}}}, bets="x").bets["x"]
    assert odds.lines[0].chance == Fraction(4 * (104 * 103 - 96 * 95), 416 * 415)
