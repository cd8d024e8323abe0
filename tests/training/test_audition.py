"""The audition, against the published pay tables written out again here."""

from collections import Counter
from decimal import Decimal

import pytest

import baccarat
from baccarat.training.drills import pose

EZ, STANDARD = baccarat.load_rules("ez"), baccarat.load_rules()


def ez_pays(felt):
    """What each bet that does not lose pays to 1. A push pays 0."""
    player, banker = ([card for _, card in hand.cards] for hand in (felt.player, felt.banker))
    p, b = (sum(card.value for card in hand) % 10 for hand in (player, banker))
    dragon = b > p and (b, len(banker)) == (7, 3)
    bets = [
        ("player", p >= b, int(p > b)),
        ("banker", b >= p, int(b > p and not dragon)),
        ("tie", p == b, 8),
        ("player-pair", player[0].rank == player[1].rank, 11),
        ("banker-pair", banker[0].rank == banker[1].rank, 11),
        ("dragon-7", dragon, 40),
        ("panda-8", p > b and (p, len(player)) == (8, 3), 25),
    ]
    return {name: pays for name, stays, pays in bets if stays}


def test_losers_are_collected_and_then_each_win_is_paid_in_seat_order():
    met = Counter()
    for seed in range(150):
        call, collect, *payouts = pose("audition", EZ, seed)
        pays, layout = ez_pays(call.felt), collect.layout
        losers = [laid.letter for laid in layout if laid.bet.name not in pays]
        winners = [laid for laid in layout if pays.get(laid.bet.name)]
        assert collect.is_right(collect.typed(" ".join(losers) or "none"))
        assert [each.answer for each in payouts] == [w.stake * pays[w.bet.name] for w in winners]
        for place, question in enumerate(payouts):
            stages = {laid.letter: laid.stage for laid in question.layout}
            assert [letter for letter in stages if stages[letter] == "collected"] == losers
            assert [stages[laid.letter] for laid in winners[: place + 1]] == [
                *["paid"] * place,
                "paying",
            ]
        assert [laid.seat for laid in layout] == sorted(laid.seat for laid in layout)
        assert ({laid.seat for laid in layout}, bool(payouts)) == ({1, 2, 3, 4, 5}, True)
        assert {"player", "banker"} <= {laid.bet.name for laid in layout}
        met.update(laid.bet.name for laid in winners)
    assert min(met[bet.name] for bet in EZ.bets) >= 5


def test_a_banker_win_is_paid_less_commission():
    paid = [
        (question.answer, laid.stake)
        for seed in range(20)
        for question in pose("audition", STANDARD, seed)
        for laid in question.layout
        if (laid.stage, laid.bet.name) == ("paying", "banker")
    ]
    assert paid
    assert all(answer == stake * Decimal("0.95") for answer, stake in paid)


def test_only_the_bets_that_were_got_wrong_are_explained():
    collect = pose("audition", EZ, 3)[1]
    stays = ez_pays(collect.felt)
    left, *losers = (laid for laid in collect.layout if laid.bet.name not in stays)
    taken = next(laid for laid in collect.layout if laid.bet.name in stays)
    given = collect.typed(",".join(laid.letter.lower() for laid in (taken, *losers)))
    assert not collect.is_right(given)
    assert {laid.letter for laid in collect.mistaken(given)} == {left.letter, taken.letter}
    assert sorted(str(why).partition(".")[0] for why in collect.explain(given)) == [
        f"You should have collected bet {left.letter}",
        f"You should not have collected bet {taken.letter}",
    ]


@pytest.mark.parametrize("typed", ["", "a z", "1 2", "no"])
def test_anything_but_letters_on_the_layout_is_refused(typed):
    with pytest.raises(baccarat.MalformedInputError, match="letters of the losing bets, from A to"):
        pose("audition", EZ, 3)[1].typed(typed)
