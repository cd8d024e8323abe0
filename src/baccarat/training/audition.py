"""A dealer's audition: call the winner, collect the losing bets, then pay seat by seat."""

from collections.abc import Iterator
from dataclasses import replace
from random import Random
from string import ascii_uppercase

from baccarat.common.sentences import say
from baccarat.game.coup import SIDES, Coup
from baccarat.game.paytable import Bet
from baccarat.game.reasons import explain_bet
from baccarat.game.rules import RuleSet
from baccarat.game.settlement import settle_bet
from baccarat.training.cards import cards_alone, winner_question
from baccarat.training.layout import LaidBet, Layout, losing_bets
from baccarat.training.money import awkward_stake, payout_question, winning_coup
from baccarat.training.questions import Question

SEATS = 5

_SECOND_BET_SHARE = 0.8
_SECOND_BET_STEPS = 20  # players stake less on the Tie and on side bets


def audition_questions(rules: RuleSet, rng: Random) -> Iterator[Question]:
    # Left to chance, a side bet would hardly ever have to be paid.
    winning = rng.choice(rules.bets if rng.random() < 0.6 else _on_a_hand(rules))
    coup = winning_coup(rules, winning, rng)
    layout = _lay_bets(rules, coup, winning, rng)
    yield replace(winner_question(coup, rules.tableau), layout=layout)

    prompt = say("ask-collect", "Collect every losing bet.")
    why = say("collect-first", "Losing bets are collected before any win is paid.")
    felt = cards_alone(coup, len(coup.cards))
    yield Question("collect", prompt, losing_bets(layout), why, felt=felt, layout=layout)

    now = [replace(laid, stage="collected") if laid.result == "lose" else laid for laid in layout]
    for place, laid in enumerate(layout):
        if laid.result == "win":
            now[place] = replace(laid, stage="paying")
            question = payout_question(rules, laid.bet, laid.stake, coup)
            prompt = question.prompt.at(say("at-seat", "Seat {seat}", seat=laid.seat))
            yield replace(question, prompt=prompt, layout=tuple(now))
            now[place] = replace(laid, stage="paid")


def _on_a_hand(rules: RuleSet) -> list[Bet]:
    return [bet for bet in rules.bets if bet.name in SIDES] or list(rules.bets)


def _lay_bets(rules: RuleSet, coup: Coup, winning: Bet, rng: Random) -> Layout:
    """Each seat backs a hand, and most have a second bet. Both hands are backed."""
    hands = _on_a_hand(rules)
    others = [bet for bet in rules.bets if bet not in hands]
    backed = [*hands, *rng.choices(hands, k=SEATS)][:SEATS]
    seats = [[bet] for bet in rng.sample(backed, SEATS)]
    for bets in seats:
        if others and rng.random() < _SECOND_BET_SHARE:
            bets.append(rng.choice(others))
    if winning in others:
        rng.choice(seats)[1:] = [winning]

    layout: list[LaidBet] = []
    for seat, bets in enumerate(seats, 1):
        for bet in bets:
            if bet in hands:
                stake = awkward_stake(rules, bet, rng)
            else:
                stake = awkward_stake(rules, bet, rng, _SECOND_BET_STEPS)
            letter, settled = ascii_uppercase[len(layout)], settle_bet(rules, bet, stake, coup)
            layout.append(LaidBet(letter, seat, bet, stake, settled.result, explain_bet(bet, coup)))
    return tuple(layout)
