"""The house's greatest liability, against trying every stake and every coup."""

from decimal import Decimal
from itertools import product

from hypothesis import given
from hypothesis import strategies as st

import baccarat
from baccarat.game.settlement import payout
from baccarat.odds.liability import liability, seat_liability


@given(
    maximum=st.integers(100, 1500),
    pays=st.sampled_from(["1:1", "0.54:1", "1:3", "8:1"]),
    commission=st.sampled_from(["0%", "2.75%", "5%", "60%"]),
    up=st.sampled_from(["0.01", "0.25", "5"]),
    down=st.sampled_from(["0.01", "0.5"]),
)
def test_no_stake_within_the_limits_wins_more(maximum, pays, commission, up, down):
    rules = baccarat.load_rules(
        {
            "limits": {"maximum": str(Decimal(maximum) / 100)},
            "rounding": {"commission_up_to": up, "payout_down_to": down},
            "bets": {"player": {"commission": commission, "lines": [{"cards": 4, "pays": pays}]}},
        }
    )
    bet = rules.bets[0]
    nets = {s: payout(rules, bet, bet.lines[0].pays, s)[0] for s in range(100, maximum + 1)}
    found = liability(rules, bet, bet.lines[0].pays)
    assert 100 * found.net == max(nets.values()) == nets[100 * found.stake]


def seat(rules, *names):
    bets = [bet for bet in rules.bets if bet.name in names or not names]
    return seat_liability(rules, bets, baccarat.price(rules, bets=bets).bets)


def test_a_seat_wins_no_more_than_on_the_worst_coup():
    names = "player", "banker", "tie", "dragon-7", "panda-8", "big", "banker-dragon-bonus"
    rules = baccarat.load_rules("ez", add=names[3:])
    coups = (
        baccarat.deal([p, b, "K", "Q", *more], rules)
        for p, b, *more in product(*["A23456789T"] * 4)
    )
    ends = {(c.player.total, c.banker.total, len(c.player.cards), len(c.cards)): c for c in coups}
    worst = max(sum(max(c.settle(name, 100_000).net, 0) for name in names) for c in ends.values())
    assert (seat(rules, *names).net, seat(rules, *names).exact) == (worst, True)


def test_one_deck_has_no_perfect_pair_to_pay():
    names = "player-pair", "perfect-pair"
    assert seat(baccarat.load_rules(), *names).net == (11 + 25) * 100_000
    assert seat(baccarat.load_rules({"decks": 1}), *names).net == 11 * 100_000


def test_with_bets_on_cards_it_is_a_ceiling():
    rules = baccarat.load_rules(add="lucky-nines")
    found, coup = seat(rules, "tie", "lucky-nines"), baccarat.deal("9c 9d 9h 9s", rules)
    assert found.net >= sum(coup.settle(name, 100_000).net for name in ("tie", "lucky-nines"))
    assert not found.exact
