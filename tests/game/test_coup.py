import csv
from itertools import product

import pytest
from support import MISPRINT, banker_draws, card_worth

import baccarat


def test_the_tableau_for_every_pair_of_totals_and_third_card():
    for player, banker, fifth, sixth in product(range(10), repeat=4):
        coup = baccarat.deal(map(card_worth, (player, banker, 0, 0, fifth, sixth)))
        hands, rest = [[player, 0], [banker, 0]], [fifth, sixth]
        if player < 8 and banker < 8:
            third = rest.pop(0) if player <= 5 else None
            hands[0] += [] if third is None else [third]
            hands[1] += [rest[0]] if banker_draws(banker, third) else []
        assert [[c.value for c in hand.cards] for hand in (coup.player, coup.banker)] == hands
        totals = [sum(hand) % 10 for hand in hands]
        assert [coup.player.total, coup.banker.total] == totals
        lead = totals[0] - totals[1]
        assert coup.winner == ("player" if lead > 0 else "banker" if lead else "tie")


def test_coups_dealt_in_a_live_casino(shared_data):
    rows = list(csv.DictReader(shared_data("live-coups.csv").read_text("utf-8").splitlines()))
    assert len(rows) == 284
    for row in rows:
        coup = baccarat.deal(row["cards"] + " 2c 2c")  # spare cards would show a wrong draw
        assert (" ".join(map(str, coup.cards)), coup.winner) == (row["cards"], row["winner"])


def test_the_worked_example():
    coup = baccarat.deal("3s Kh 2d 6c 8c")
    assert (coup.player.total, coup.banker.total, coup.winner) == (3, 6, "banker")
    assert baccarat.explain(coup) == (
        "Player has 5 and draws on 0-5, so Player draws.",
        "Banker has 6 and Player's third card is an 8, so Banker stands.",
        "Banker wins 6 to 3.",
    )
    assert len(baccarat.deal("3s Kh 2d 6c 7c Ad").banker.cards) == 3


def test_sums_of_ten_and_twenty_are_zero():
    coup = baccarat.deal("5s 7h 5d 7c Kc")
    assert coup.player.total == 0
    assert baccarat.deal("6s Kh 6d 7c 8c").player.total == 0


@pytest.mark.parametrize(
    ("cards", "sentence"),
    [
        ("4 K 5 3", "Player has a natural 9, so nobody draws."),
        ("4 K 4 9", "Player has a natural 8 and Banker a natural 9, so nobody draws."),
        ("K K 6 5 A", "Banker has 5 and Player stood, so Banker draws."),
        (
            "K K 2 4 Q",
            "Banker has 4 and Player's third card is a queen (worth 0), so Banker stands.",
        ),
        ("K K 2 7 5", "Banker has 7, so Banker stands whatever Player's third card is."),
        ("K K 7 7", "It is a tie at 7."),
    ],
)
def test_explanations(cards, sentence):
    assert sentence in baccarat.explain(baccarat.deal(cards))


def test_the_misprint_is_dealt_and_explained_from_its_own_tableau():
    coup = baccarat.deal("3s Kh 2d 6c 8c", MISPRINT)
    assert (
        baccarat.explain(coup, MISPRINT)[0] == "Player has 5 and stands on 5-7, so Player stands."
    )
    with pytest.raises(baccarat.MalformedInputError):
        baccarat.explain(coup)


@pytest.mark.parametrize(
    ("cards", "cause"),
    [
        ("3s Kh 2d", "at least 4 cards"),
        ("3s Kh 2d 6c", "Player has 5 and must draw"),
        ("3s Kh 2d 6c 7c", "Banker has 6 and must draw. Give a 6th"),
    ],
)
def test_too_few_cards(cards, cause):
    with pytest.raises(baccarat.MalformedInputError, match=cause):
        baccarat.deal(cards)
