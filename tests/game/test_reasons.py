"""Why a bet won or lost. The pay tables are the published ones."""

from random import Random

import pytest
from hypothesis import given, settings
from strategies import rule_sets

import baccarat
from baccarat.game.reasons import explain_bet
from baccarat.game.rulefile import find_bet
from baccarat.training.money import random_coup

SIX_TO_THREE = "3s Kh 2d 6c 8c"


def explained(rules, bet, cards):
    rules = baccarat.load_rules(rules)
    return str(explain_bet(find_bet(rules, bet), baccarat.deal(cards, rules)))


@pytest.mark.parametrize(
    ("rules", "bet", "cards", "shown", "needed"),
    [
        ("standard", "player", SIX_TO_THREE, "Banker's 6 beats Player's 3.", "Player wins"),
        ("standard", "tie", SIX_TO_THREE, "Banker's 6 beats Player's 3.", "it is a tie"),
        ("standard", "banker", "4s 2h 5d Kc", "Player's 9 beats Banker's 2.", "Banker wins"),
        ("standard", "small", SIX_TO_THREE, "5 cards were dealt.", "4 cards are dealt"),
        ("no-commission", "tiger-tie", "4s 8h 4d Kc", "It is a tie at 8.", "it is a tie at 6"),
        (
            "no-commission",
            "lucky-7",
            SIX_TO_THREE,
            "Banker's 6 beats Player's 3.",
            "Player wins with 7",
        ),
        (
            "ez",
            "dragon-7",
            "Ks Kh 6d 7c",
            "Banker's 7 beats Player's 6. Banker has two cards.",
            "Banker wins with a three-card 7",
        ),
        (
            "standard",
            "player-pair",
            "Ks 4h Qs 4d",
            "Player's first two cards, a king and a queen, are not a pair.",
            "Player has a pair",
        ),
        (
            "standard",
            "perfect-pair",
            "Ks 4h 2s 4d",
            "Player's first two cards, a king and a 2, are not a pair. "
            "Banker's first two cards are a one-colour pair.",
            "Player has a suited pair, or Banker has a suited pair",
        ),
        (
            "standard",
            "banker-dragon-bonus",
            SIX_TO_THREE,
            "Banker's 6 beats Player's 3. The totals differ by 3. Neither hand is a natural.",
            "Banker wins with a natural, or Banker wins by 4-9",
        ),
    ],
)
def test_a_loss_is_told_by_what_came_and_what_was_needed(rules, bet, cards, shown, needed):
    label = find_bet(baccarat.load_rules(rules), bet).label
    loss = f"{shown} The {label} bet loses: it wins only when {needed}."
    assert explained(rules, bet, cards) == loss


def test_a_win_and_a_push_name_their_line():
    assert explained("standard", "banker-pair", "Ks 4h 2s 4d") == (
        "Banker's first two cards are a pair. The Banker Pair bet pays 11:1 when Banker has a pair."
    )
    assert explained("ez", "banker", "Ks 2h 6d 3c 2s") == (
        "Banker's 7 beats Player's 6. Banker has three cards. "
        "The Banker bet is returned (a push) when Banker wins with a three-card 7."
    )


@settings(max_examples=30)
@given(rule_sets())
def test_any_pay_table_is_explained_as_it_is_settled(rules):
    words = {"win": ("pays", ":1", "3:2", "1:3"), "push": ("push",), "lose": ("lose", "never wins")}
    bet, rng = find_bet(rules, "random"), Random(1)
    for coup in (random_coup(rules, rng) for _ in range(20)):
        result, why = baccarat.settle(coup, "random", 30, rules).result, str(explain_bet(bet, coup))
        assert any(word in why for word in words[result]), why
