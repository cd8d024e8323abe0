from collections import Counter
from fractions import Fraction
from itertools import permutations
from math import perm, prod

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from oracle import line_met
from strategies import card_tests, rule_sets

import baccarat
from baccarat import MalformedInputError, parse_cards
from baccarat.game.cards import DECK


def all_but(left, decks):
    return list((Counter(DECK * decks) - Counter(left)).elements())


@st.composite
def tiny_shoes(draw):
    """Few ranks, so that pairs of every kind are common."""
    ranks = draw(st.lists(st.sampled_from("A23456789TJQK"), min_size=1, max_size=5, unique=True))
    cards = [card for card in DECK if card.rank in ranks] * 3
    return draw(st.permutations(cards))[: draw(st.integers(6, 7))]


def every_ordering(rules, left):
    return Counter(baccarat.deal(order, rules) for order in permutations(left, 6))


def check_against_every_ordering(rules, left, player=0, banker=0, example=0):
    """So many cards of each hand are showing, from one of the coups that the shoe can deal."""
    coups = every_ordering(rules, left)
    shown = list(coups)[example % len(coups)]
    player, banker = shown.player.cards[:player], shown.banker.cards[:banker]
    odds = baccarat.price(rules, decks=3, seen=all_but(left, 3), player=player, banker=banker)
    winners, lines, net = Counter(), Counter(), 0
    bet = rules.bets[-1]
    written = rules.to_dict()["bets"][bet.name]["lines"]
    # The deals above tell the copies of a showing card apart, and the odds do not.
    copies = prod(perm(left.count(card), n) for card, n in Counter(player + banker).items())
    for coup, ways in coups.items():
        if (coup.player.cards[: len(player)], coup.banker.cards[: len(banker)]) == (player, banker):
            winners[coup.winner] += ways
            lines[line_met(written, coup)] += ways
            net += ways * baccarat.settle(coup, bet.name, 300, rules).net  # 300 needs no rounding
    assert Counter({winner: ways * copies for winner, ways in odds.ways.items()}) == winners
    priced = odds.bets[bet.name]
    assert [line.ways * copies for line in priced.lines] == [
        lines[n] for n in range(len(bet.lines) + 1)
    ]
    assert priced.house_edge == -Fraction(net) / 300 / winners.total()


@settings(max_examples=25)
@given(rule_sets(), tiny_shoes())
def test_random_pay_tables_against_dealing_every_ordering(rules, left):
    check_against_every_ordering(rules, left)


@settings(max_examples=50)
@given(tiny_shoes(), st.data())
def test_random_tests_on_cards_against_dealing_every_ordering(left, data):
    ranks = sorted({card.rank for card in left} | {"Q"})
    check_against_every_ordering(data.draw(rule_sets(has=card_tests(ranks))), left)


@settings(max_examples=50)
@given(tiny_shoes(), st.integers(0, 3), st.integers(0, 3), st.integers(0, 5039), st.data())
def test_odds_in_mid_coup_against_dealing_every_ordering(left, player, banker, example, data):
    has = card_tests(sorted({card.rank for card in left}))
    rules = data.draw(rule_sets(has=has) | rule_sets())
    check_against_every_ordering(rules, left, player, banker, example)


@pytest.mark.parametrize(
    ("bet", "left"),
    [
        ("lucky-nines", "9d 9d 9d 9s 9c 5h Kh"),
        ("banker-lucky-8", "Kh Qh 8h Ah 2h 5h 5s"),
        ("perfect-9", "Ah 8h 8s 9c Kc 4d 5d"),
        ("majestic-match", "Kh Kh Qh Qs Jh 4h 9s"),
    ],
)
def test_the_catalogues_rare_lines_against_dealing_every_ordering(bet, left):
    rules = baccarat.load_rules(add=bet)
    check_against_every_ordering(rules, parse_cards(left))
    assert (
        baccarat.price(rules, decks=3, seen=all_but(parse_cards(left), 3)).bets[bet].lines[0].ways
    )


@pytest.mark.parametrize("left", ["Kh Kh Kd Ks Kc Qh Qh", "4h 4h 4d 4s 9c 9s 2d"])
def test_every_kind_of_pair_against_dealing_every_ordering(rule_file, left):
    kinds = ("none", "mixed", "colored", "suited")
    lines = [
        f'{{player_pair = "{p}", banker_pair = "{b}", pairs_match = {match}, pays = "1:1"}},'
        for p in kinds
        for b in kinds
        for match in ("true", "false")
    ]
    rules = baccarat.load_rules(rule_file("\n".join(["[bets.pairs]", "lines = [", *lines, "]"])))
    check_against_every_ordering(rules, parse_cards(left))


def test_twelve_decks_do_not_overflow():
    assert sum(baccarat.price(decks=12).ways.values()) == perm(624, 6)


def test_bets_that_need_more_say_so_and_the_rest_are_priced():
    def unpriced(seen, decks=8):
        bets = baccarat.price(seen=seen, decks=decks).bets.values()
        return {bet.bet for bet in bets if bet.house_edge is None and bet.reason}

    assert unpriced("Kh 5d") == set()
    assert unpriced("K 5d") == {"perfect-pair"}
    assert unpriced("0 5d") == {"perfect-pair", "either-pair", "player-pair", "banker-pair"}
    assert unpriced("K K K Kh", decks=1) == set()
    full, vague = baccarat.price(seen="Kh Ks 5d"), baccarat.price(seen="K K 5")
    assert vague.bets["either-pair"] == full.bets["either-pair"]
    assert baccarat.price(seen="0 0 5").bets["banker"] == full.bets["banker"]


def test_a_line_that_can_never_pay_is_pointed_out(rule_file):
    rules = rule_file(
        '[bets.x]\nlines = [{winner = "tie", pays = "8:1"}, {margin = 0, pays = "9:1"},\n'
        '{natural = true, cards = 5, pays = "9:1"}]'
    )
    live, shadowed, impossible, _ = baccarat.price(rules).bets["x"].lines
    assert live.warning is None
    assert "earlier lines" in shadowed.warning
    assert "no coup" in impossible.warning


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ({"decks": 1, "seen": "As As"}, "2 copies of As .* only 1"),
        ({"decks": 1, "seen": "As A A A A"}, "5 cards of rank A"),
        ({"decks": 1, "seen": "10 " * 5}, "Write 0"),
        ({"decks": 1, "seen": "0 " * 16 + "K"}, "17 tens and face cards"),
        ({"decks": 1, "seen": DECK[:47]}, "leaves 5 cards"),
        ({"decks": 0}, "1 to 12 decks"),
        ({"bets": "nothing"}, "Unknown bet"),
    ],
)
def test_bad_input(arguments, cause):
    with pytest.raises(MalformedInputError, match=cause):
        baccarat.price(**arguments)


def test_the_fit_of_a_count():
    removal = baccarat.effects_of_removal("dragon-7", "ez")
    tags = [0, 0, 0, -1, -1, -1, -1, 2, 2, 0, 0, 0, 0]
    expected = np.corrcoef(tags, list(map(float, removal.effects.values())))[0, 1]
    assert removal.correlation(tags) == pytest.approx(expected)
    assert removal.correlation("0,0,0,-1,-1,-1,-1,2,2,0") == pytest.approx(expected)
    assert removal.correlation([1] * 10) is None
    for bad, cause in (("1,2,3", "not 3"), ("x,1", "'x' is not a number")):
        with pytest.raises(MalformedInputError, match=cause):
            removal.correlation(bad)


def test_tens_seen_without_their_ranks_are_given_none():
    removal = baccarat.effects_of_removal("banker", decks=np.int64(1), seen="0 " * 13)
    assert (removal.copies["0"], "T" in removal.copies) == (3, False)
    with pytest.raises(MalformedInputError, match="tell tens and faces apart"):
        removal.correlation(range(13))


def test_effects_of_removal_average_to_nothing_even_where_suits_matter():
    removal = baccarat.effects_of_removal("perfect-pair", decks=2, seen="Kh Kh Kd 5s")
    assert any(removal.effects.values())
    assert sum(removal.copies[rank] * effect for rank, effect in removal.effects.items()) == 0


@settings(max_examples=40)
@given(tiny_shoes(), st.integers(0, 2), st.booleans(), st.data())
def test_a_price_from_cards_partly_noted_is_that_of_the_whole_cards(left, shown, any_ten, data):
    rules = data.draw(rule_sets(has=card_tests(sorted({card.rank for card in left}))))
    seen = all_but(left, 3)
    vague = data.draw(st.sampled_from(left))

    def noted(card):
        if card.value != vague.value:
            return card
        return "0" if any_ten and not card.value else card.rank

    whole = baccarat.price(rules, decks=3, seen=seen, player=left[:shown])
    part = baccarat.price(rules, decks=3, seen=map(noted, seen), player=map(noted, left[:shown]))
    assert part.ways == whole.ways
    for name, bet in part.bets.items():
        assert bet.reason or [line.ways for line in bet.lines] == [
            line.ways for line in whole.bets[name].lines
        ]


@pytest.mark.parametrize("seen", ["", "Kh"])
def test_the_effect_of_a_rank_on_a_bet_that_names_no_suit(seen):
    suited = {"has": {"in": "player-opening", "same": "suit", "count": 2}, "pays": "3:1"}
    rules = {"decks": 1, "bets": {"x": {"lines": [suited]}}}
    left = [card for card in DECK if str(card) != seen]

    def net(cards):
        alike = sum(first.suit == second.suit for first, second in permutations(cards, 2))
        return 4 * Fraction(alike, perm(len(cards), 2)) - 1

    changes = [net([*{*left} - {gone}]) - net(left) for gone in left if gone.rank == "K"]
    found = baccarat.effects_of_removal("x", rules, seen=seen)
    assert found.effects["K"] == sum(changes) / len(changes)
