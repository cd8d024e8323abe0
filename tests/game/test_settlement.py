import decimal
from decimal import Decimal

import pytest
from support import HARBOUR

from baccarat import IllegalActionError, MalformedInputError, deal, settle

BANKER_6 = "3s Kh 2d 6c 8c"
BANKER_6_ON_THREE = "Ks 2h 5d 2c 7c 2d"
BANKER_7_ON_THREE = "Ks 2h 6d 3c 2d"
PLAYER_8_ON_THREE = "2s Kh 3d 7c 3c"
PLAYER_NATURAL = "9s Kh Kd 3c"
TIE_AT_6 = "Ks Kh 6d 6c"


@pytest.mark.parametrize(
    ("rules", "bet", "cards", "net"),
    [
        ("standard", "banker", BANKER_6, 95),
        ("standard", "player", BANKER_6, -100),
        ("standard", "player", PLAYER_NATURAL, 100),
        ("standard", "tie", TIE_AT_6, 800),
        ("standard", "Égalité", TIE_AT_6, 800),
        ("standard", "banker", TIE_AT_6, 0),
        ("standard", "player", TIE_AT_6, 0),
        ("standard", "player-pair", "Ks 9h Kd Qc", 1100),
        ("standard", "player-pair", "Ks 9h Qd Qc", -100),
        ("standard", "banker-pair", "9s 4h Qd 4c", 1100),
        ("standard", "either-pair", "4s 4h 4d 4c", 500),
        ("standard", "perfect-pair", "9s 4h Qd 4h", 2500),
        ("standard", "perfect-pair", "9s 4h Qd 4d", -100),
        ("standard", "big", BANKER_6, 54),
        ("standard", "small", TIE_AT_6, 150),
        ("standard", "player-dragon-bonus", PLAYER_NATURAL, 100),
        ("standard", "player-dragon-bonus", "Ks Kh 9d 9c", 0),
        ("standard", "player-dragon-bonus", TIE_AT_6, -100),
        ("standard", "player-dragon-bonus", "Ks Kh Kd Kc 9c Qc", 3000),
        ("standard", "banker-dragon-bonus", BANKER_6_ON_THREE, 100),
        ("standard", "banker-dragon-bonus", BANKER_6, -100),
        ("ez", "banker", BANKER_6, 100),
        ("ez", "banker", BANKER_7_ON_THREE, 0),
        ("ez", "player", BANKER_7_ON_THREE, -100),
        ("ez", "dragon-7", BANKER_7_ON_THREE, 4000),
        ("ez", "panda 8", PLAYER_8_ON_THREE, 2500),
        ("no-commission", "banker", BANKER_6, 50),
        ("no-commission", "banker", BANKER_7_ON_THREE, 100),
        ("no-commission", "lucky-6", BANKER_6, 1200),
        ("no-commission", "tiger", BANKER_6_ON_THREE, 2000),
        ("no-commission", "big-tiger", BANKER_6_ON_THREE, 5000),
        ("no-commission", "small-tiger", BANKER_6, 2200),
        ("no-commission", "tiger-tie", TIE_AT_6, 3500),
        ("no-commission", "tiger-pair", "4s 4h 4d 4c", 10000),
        ("no-commission", "tiger-pair", "4s 9h 4d 9c", 2000),
        ("no-commission", "tiger-pair", "4s 9h 4d Kc", 400),
        ("no-commission", "lucky-7", "Ks Kh 7d 6c", 600),
        (HARBOUR, "banker", BANKER_6, 96),
        (HARBOUR, "tie", TIE_AT_6, 900),
        (HARBOUR, "photo-finish", PLAYER_8_ON_THREE, 300),
    ],
)
def test_what_100_wins(rules, bet, cards, net):
    settlement = settle(deal(cards), bet, 100, rules)
    assert settlement.net == net
    assert settlement.result == ("win" if net > 0 else "lose" if net else "push")


@pytest.mark.parametrize(
    ("rules", "bet", "stake", "net"),
    [
        ("standard", "banker", "1.01", "0.95"),  # 5.05 cents of commission round up to 6
        ("standard", "banker", "12.50", "11.87"),
        ("standard", "big", "1.01", "0.54"),
        ("no-commission", "banker", "1.01", "0.50"),
        (HARBOUR, "banker", "1", "0.75"),
        (HARBOUR, "banker", "25", "24.00"),
        (HARBOUR, "banker", "26", "24.75"),
    ],
)
def test_rounding(rules, bet, stake, net):
    assert str(settle(deal(BANKER_6), bet, stake, rules).net) == net


def test_commission_never_exceeds_the_win(rule_file):
    rules = rule_file("[limits]\nminimum = 0.1\n[rounding]\ncommission_up_to = 0.25")
    settlement = settle(deal(BANKER_6), "banker", "0.10", rules)
    assert (settlement.result, settlement.net, settlement.commission) == ("win", 0, Decimal("0.1"))


def test_a_callers_decimal_context_rounds_nothing():
    with decimal.localcontext(prec=3):
        assert str(settle(deal(BANKER_6), "banker", "12345.67").net) == "11728.38"


@pytest.mark.parametrize(
    ("stake", "error", "cause"),
    [
        ("-5", MalformedInputError, "negative"),
        (0, MalformedInputError, "zero"),
        ("ten", MalformedInputError, "not a number"),
        (float("nan"), MalformedInputError, "not a number"),
        (True, MalformedInputError, "not a number"),
        ("1.005", MalformedInputError, "too many decimal places"),
        ("2,50", MalformedInputError, "comma"),
        ("9" * 5000, MalformedInputError, "too large"),
        (Decimal("1e999999"), MalformedInputError, "too large"),
        ("0.99", IllegalActionError, "below the minimum"),
        ("100,000.01", IllegalActionError, "above the maximum"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_bad_stake(stake, error, cause):
    with pytest.raises(error, match=cause):
        settle(deal(BANKER_6), "banker", stake)


def test_a_bet_of_another_rule_set_is_refused_with_its_name():
    with pytest.raises(MalformedInputError, match=r"offered by ez.*--add dragon-7"):
        settle(deal(BANKER_6), "dragon-7", 5)


def test_suits_are_asked_for_only_when_they_matter():
    assert settle(deal("9 4 Q 4"), "banker-pair", 1).net == 11
    assert settle(deal("9 4 Q 5"), "perfect-pair", 1).net == -1
    with pytest.raises(MalformedInputError, match="suits that were not given"):
        settle(deal("9 4 Q 4"), "perfect-pair", 1)
