import pytest

import baccarat
from baccarat.roads.bonuses import bonuses_won
from baccarat.views.roads import newest_marks_json, roads_json

DRAGON, PANDA, SIX, TIE = "K 2 6 3 2", "2 K 3 7 3", "K K 5 6 K", "K K 8 8"
TWO_CARD_SEVEN, NATURAL_EIGHT = "K K 6 7", "K K 8 7"


def won(rules, *cards):
    rules = baccarat.load_rules(rules)
    coups = [baccarat.deal(each, rules) for each in cards]
    return coups, bonuses_won(rules, coups)


@pytest.mark.parametrize(
    ("rules", "expected"),
    [
        ("ez", ["dragon-7", "panda-8", None, None, None]),
        ("no-commission", [None, None, "lucky-6", None, None]),
        ("standard", [None] * 5),
    ],
)
def test_only_the_bets_on_offer_are_marked(rules, expected):
    _, bonuses = won(rules, DRAGON, PANDA, SIX, TWO_CARD_SEVEN, NATURAL_EIGHT)
    assert [bonus and bonus.bet.name for bonus in bonuses] == expected


def test_a_bet_of_ones_own_is_marked_whatever_it_is_called():
    lines = [{"winner": "banker", "banker_total": 7, "banker_cards": 2, "pays": "9:1"}]
    _, bonuses = won({"bets": {"mine": {"lines": lines}}}, DRAGON, TWO_CARD_SEVEN)
    assert [bonus and (bonus.bet.name, bonus.total) for bonus in bonuses] == [None, ("mine", 7)]


def test_a_noted_coup_is_marked_only_if_enough_is_known():
    noted = [baccarat.RecordedCoup("banker", banker_total=total) for total in (None, 6, 7)]
    marked = {
        name: [bool(bonus) for bonus in bonuses_won(baccarat.load_rules(name), noted)]
        for name in ("ez", "no-commission")
    }
    assert marked == {"ez": [False] * 3, "no-commission": [False, True, False]}


def test_the_mark_stays_on_its_circle_whatever_ties_come():
    coups, bonuses = won("ez", TIE, PANDA, SIX, DRAGON, TIE)
    roads = baccarat.build_roads(coups)
    for drawn, beads, circles in (
        (roads_json(roads, bonuses), [None, 8, None, 7, None], [8, None, 7]),
        (newest_marks_json(roads, bonuses), [None], [7]),
    ):
        assert [cell.get("bonus", {}).get("total") for cell in drawn["bead_plate"]] == beads
        assert [cell.get("bonus", {}).get("total") for cell in drawn["big_road"]] == circles


def test_the_shorthands_and_tests_on_cards_are_marked_only_where_they_won():
    red = {"winner": "banker", "winner_total": 7, "has": {"in": "banker", "color": "red"}}
    rules = {"add": ["eight-over-six"], "bets": {"red-7": {"lines": [red | {"pays": "9:1"}]}}}
    coups = "Ks Kh 6s 7c", "Ks Kc 6s 7c", "K K 6 7", "Ks Kh 6s 8c", "Ks Kh 7s 6c"
    assert [bonus and bonus.total for bonus in won(rules, *coups)[1]] == [7, *[None] * 4]
