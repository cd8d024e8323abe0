from collections import Counter
from dataclasses import replace
from hashlib import shake_256
from statistics import mean

import pytest
from hypothesis import given
from hypothesis import strategies as st

import baccarat
from baccarat.game.shoe import shuffle

STANDARD = baccarat.load_rules()
ENDINGS = ("default", "finish", "one-more")


def test_a_seed_keeps_its_shoe():
    shoe = baccarat.new_shoe(seed=7)
    # The documented recipe, followed apart from the package.
    stream = shake_256(b"baccarat shuffle 7").digest(8 * 416)
    cards = [rank + suit for suit in "cdhs" for rank in "A23456789TJQK"] * 8
    order = [cards[n] for n in sorted(range(416), key=lambda n: stream[8 * n : 8 * n + 8])]
    assert list(map(str, shoe.cards)) == order[208:] + order[:208]
    assert str(shoe.deal()[0]) == "Player 6c Qd (6), Banker Qh Jh 5d (5): player"


def test_shoes_without_a_seed_differ():
    assert baccarat.new_shoe().cards != baccarat.new_shoe().cards


def test_the_shuffle_is_uniform():
    shuffles = 5200
    places = Counter(item for seed in range(shuffles) for item in enumerate(shuffle(1, seed)))
    assert len(places) == 52 * 52
    expected = shuffles / 52
    chi_square = sum((count - expected) ** 2 / expected for count in places.values()) * 51 / 52
    freedom = 51 * 51
    assert abs(chi_square - freedom) < 4 * (2 * freedom) ** 0.5


@given(st.integers(0, 2**256 - 1), st.integers(1, 12), st.sampled_from(ENDINGS), st.data())
def test_cards_are_conserved(seed, decks, ending, data):
    fewest = {"finish": 6, "default": 11, "one-more": 12}[ending]
    rules = replace(STANDARD, decks=decks, ending=ending, cut_card=fewest)
    shoe = baccarat.new_shoe(rules, seed=seed, cut=data.draw(st.integers(0, decks * 52 - 1)))
    assert set(Counter(shoe.cards).values()) == {decks}
    assert shoe.burned == (shoe.burn_card.value or 10)
    at_once, dealt = list(shoe.coups()), []
    while not shoe.finished:
        coup, shoe = shoe.deal()
        dealt.append(coup)
    assert dealt == at_once
    cards = tuple(card for coup in dealt for card in coup.cards)
    burned, left = shoe.cards[: 1 + shoe.burned], shoe.cards[len(shoe.cards) - shoe.cards_left :]
    assert burned + cards + left == shoe.cards
    assert shoe.seen == (shoe.burn_card, *cards)
    with pytest.raises(baccarat.IllegalActionError, match="finished"):
        shoe.deal()


@pytest.mark.parametrize(
    ("ending", "coups"), list(zip(ENDINGS, (81.28, 80.48, 81.48), strict=True))
)
def test_coups_a_shoe(ending, coups):
    rules = replace(STANDARD, ending=ending)
    lengths = [len(list(baccarat.new_shoe(rules, seed=seed).coups())) for seed in range(1200)]
    assert mean(lengths) == pytest.approx(coups, abs=0.15)


@pytest.mark.parametrize(
    ("cut_card", "expected"),
    # Every coup takes four cards, so the cut card shows as the 9th coup's first card, or within it.
    [(20, [9, 9, 10]), (19, [10, 9, 10]), (17, [10, 9, 10])],
)
def test_the_three_endings(cut_card, expected):
    naturals = baccarat.parse_cards("9 K K K") * 13
    for ending, coups in zip(ENDINGS, expected, strict=True):
        rules = replace(STANDARD, decks=1, burn=False, cut_card=cut_card, ending=ending)
        shoe = replace(baccarat.new_shoe(rules, seed=0), cards=naturals)
        assert len(list(shoe.coups())) == coups


@pytest.mark.parametrize(
    "arguments", [{"seed": -1}, {"seed": 2**256}, {"seed": 1.0}, {"cut": 416}, {"cut": -1}]
)
def test_a_bad_seed_or_cut_is_refused(arguments):
    with pytest.raises(baccarat.MalformedInputError, match=next(iter(arguments))):
        baccarat.new_shoe(**arguments)
