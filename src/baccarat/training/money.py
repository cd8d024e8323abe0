"""Questions about money: payouts, commission and markers."""

from collections.abc import Iterator
from decimal import Decimal
from fractions import Fraction
from random import Random

from baccarat.common.sentences import Sentence, say
from baccarat.common.words import series
from baccarat.game.cards import DECK
from baccarat.game.coup import MOST_CARDS, Coup, deal_coup
from baccarat.game.facts import possible_facts
from baccarat.game.labels import label_of
from baccarat.game.money import from_cents, to_cents
from baccarat.game.paytable import Bet, format_percent
from baccarat.game.reasons import explain_bet
from baccarat.game.rules import RuleSet
from baccarat.game.settlement import known_pays, payout, settle_bet
from baccarat.training.cards import cards_alone
from baccarat.training.questions import Question

_TRIES = 3000
_FATES = {"win": say("win", "Win"), "lose": say("lose", "Lose"), "push": say("push", "Push")}


def random_coup(rules: RuleSet, rng: Random) -> Coup:
    return deal_coup(tuple(rng.sample(DECK * rules.decks, MOST_CARDS)), rules.tableau)


def winning_coup(rules: RuleSet, bet: Bet, rng: Random) -> Coup:
    """Or a losing one, for a bet that next to never wins."""
    for _ in range(_TRIES):
        coup = random_coup(rules, rng)
        if isinstance(known_pays(bet, coup, rules.tableau), Fraction):
            break
    return coup


def awkward_stake(rules: RuleSet, bet: Bet, rng: Random, most_steps: int = 140) -> Decimal:
    low, high = map(to_cents, rules.limits(bet))
    step = 100 * rng.choice((1, 1, 5)) if low < 10_000 else 2500
    steps = (high - low) // step
    return from_cents(low + step * rng.randint(min(3, steps), min(most_steps, steps)))


def bet_questions(rules: RuleSet, bet: Bet, coup: Coup, rng: Random) -> Iterator[Question]:
    """What becomes of a bet, and then what it is paid."""
    stake, felt = awkward_stake(rules, bet, rng), cards_alone(coup, len(coup.cards))
    result, why = settle_bet(rules, bet, stake, coup).result, explain_bet(bet, coup)
    prompt = say("ask-fate", "There is {stake} on {bet}. Does the bet win, lose or push?")
    prompt = prompt.fill(stake=stake, bet=label_of(bet))
    yield Question(f"pay:{bet.name}", prompt, _FATES[result], why, (*_FATES.values(),), felt)
    if result == "win":
        yield payout_question(rules, bet, stake, coup)


def payout_question(rules: RuleSet, bet: Bet, stake: Decimal, coup: Coup) -> Question:
    """For a bet that has won."""
    settled, pays = settle_bet(rules, bet, stake, coup), bet.pays_for(*possible_facts(coup))
    win = settled.net + settled.commission
    if Fraction(win) == Fraction(stake) * Fraction(pays):
        amount = say("win-is", "On {stake} that is {win}.")
    else:
        amount = say(
            "win-rounded", "On {stake} that is {win}, rounded down to a multiple of {step}."
        )
    why = explain_bet(bet, coup).then(amount.fill(stake=stake, win=win, step=rules.payout_down_to))
    prompt = say(
        "ask-payout",
        "A bet of {stake} on {bet} has won. What do you pay, not counting the stake?",
        stake=stake,
        bet=label_of(bet),
    )
    if bet.commission:
        left = say("leaves", "That leaves {net}.", net=settled.net)
        why = why.then(_commission(bet, win, settled.commission), left)
        prompt = prompt.then(
            _house_terms(rules, bet), say("take-it-out", "Deduct it from the win.")
        )
    return Question(
        f"pay:{bet.name}", prompt, settled.net, why, (), cards_alone(coup, len(coup.cards))
    )


def markers_question(rules: RuleSet, rng: Random) -> Question:
    bet = rng.choice([bet for bet in rules.bets if bet.commission])
    pays = next((line.pays for line in bet.lines if isinstance(line.pays, Fraction)), Fraction(1))
    paid = [
        payout(rules, bet, pays, to_cents(awkward_stake(rules, bet, rng)))
        for _ in range(rng.randint(1, 4))
    ]
    wins = [(from_cents(net + owed), from_cents(owed)) for net, owed in paid]
    total = from_cents(sum(owed for _, owed in paid))
    prompt = say(
        "ask-markers",
        "A seat won {wins} on {bet}, with no commission taken. How much does it owe on its "
        "markers?",
    )
    prompt = prompt.fill(wins=series(win for win, _ in wins), bet=label_of(bet))
    why = say("win-by-win", "Commission is worked out on each win by itself.").then(
        *(_commission(bet, *each) for each in wins), say("in-all", "In all, {total}.", total=total)
    )
    return Question("markers", prompt.then(_house_terms(rules, bet)), total, why)


def _commission(bet: Bet, win: Decimal, owed: Decimal) -> Sentence:
    exact = (win * bet.commission.numerator / bet.commission.denominator).normalize()
    if exact == owed:
        share = say("commission-is", "{share} of {win} is {owed}.")
    else:
        share = say(
            "commission-rounded", "{share} of {win} is {exact}, rounded up to {owed}.", exact=exact
        )
    return share.fill(share=format_percent(bet.commission), win=win, owed=owed)


def _house_terms(rules: RuleSet, bet: Bet) -> Sentence:
    terms = say("commission-terms", "Commission is {share}, rounded up to the next {step}.")
    return terms.fill(share=format_percent(bet.commission), step=rules.commission_up_to)
