"""Questions about money: payouts, commission and markers."""

from collections.abc import Iterator
from decimal import Decimal
from fractions import Fraction
from random import Random

from baccarat.game.cards import DECK
from baccarat.game.coup import MOST_CARDS, Coup, deal_coup
from baccarat.game.describe import describe_line
from baccarat.game.facts import possible_facts
from baccarat.game.money import from_cents, to_cents
from baccarat.game.paytable import Bet, format_pays, format_percent
from baccarat.game.rules import RuleSet
from baccarat.game.settlement import payout, settle_bet
from baccarat.game.words import series
from baccarat.training.cards import bare
from baccarat.training.questions import Question

_TRIES = 3000


def random_coup(rules: RuleSet, rng: Random) -> Coup:
    return deal_coup(tuple(rng.sample(DECK * rules.decks, MOST_CARDS)), rules.tableau)


def winning_coup(rules: RuleSet, bet: Bet, rng: Random) -> Coup:
    """Or a losing one, for a bet that next to never wins."""
    for _ in range(_TRIES):
        coup = random_coup(rules, rng)
        if isinstance(bet.pays_for(*possible_facts(coup)), Fraction):
            break
    return coup


def awkward_stake(rules: RuleSet, bet: Bet, rng: Random) -> Decimal:
    low, high = map(to_cents, rules.limits(bet))
    step = 100 * rng.choice((1, 1, 5)) if low < 10_000 else 2500
    steps = (high - low) // step
    return from_cents(low + step * rng.randint(min(3, steps), min(140, steps)))


def bet_questions(rules: RuleSet, bet: Bet, coup: Coup, rng: Random) -> Iterator[Question]:
    """What becomes of a bet, and then what it is paid."""
    stake, felt = awkward_stake(rules, bet, rng), bare(coup, len(coup.cards))
    settled, place = settle_bet(rules, bet, stake, coup), bet.line_for(*possible_facts(coup))
    line = None if place is None else bet.lines[place]
    reason = (
        f"{describe_line(line)}: {format_pays(line.pays)}."
        if line
        else "No line of its pay table is met."
    )
    fate, cell = settled.result.title(), f"pay:{bet.name}"
    yield Question(
        cell,
        f"There is {stake:,} on {bet.label}. What does it do?",
        fate,
        reason,
        ("Win", "Lose", "Push"),
        felt,
    )
    if settled.result != "win":
        return
    win = settled.net + settled.commission
    reason += f" On {stake:,} that is {win:,}"
    if line and Fraction(win) != Fraction(stake) * Fraction(line.pays):
        reason += f", rounded down to {rules.payout_down_to}"
    if bet.commission:
        reason += f". {_commission(bet, win, settled.commission)}, which leaves {settled.net:,}"
    terms = f" {_house_terms(rules, bet)} Take it out." if bet.commission else ""
    yield Question(
        cell,
        f"Pay the win on {stake:,} on {bet.label}.{terms}",
        str(settled.net),
        f"{reason}.",
        (),
        felt,
    )


def markers_question(rules: RuleSet, rng: Random) -> Question:
    bet = rng.choice([bet for bet in rules.bets if bet.commission])
    pays = next((line.pays for line in bet.lines if isinstance(line.pays, Fraction)), Fraction(1))
    paid = [
        payout(rules, bet, pays, to_cents(awkward_stake(rules, bet, rng)))
        for _ in range(rng.randint(1, 4))
    ]
    wins = [(from_cents(net + owed), from_cents(owed)) for net, owed in paid]
    total = sum(owed for _, owed in wins)
    amounts = series(f"{win:,}" for win, _ in wins)
    prompt = f"A seat was paid {amounts} in full on {bet.label}. Collect its markers."
    prompt += f" {_house_terms(rules, bet)}"
    why = "; ".join(_commission(bet, *each) for each in wins)
    return Question(
        "markers", prompt, str(total), f"Commission is taken win by win. {why}. In all, {total:,}."
    )


def _commission(bet: Bet, win: Decimal, owed: Decimal) -> str:
    share = (win * bet.commission.numerator / bet.commission.denominator).normalize()
    unrounded = "" if share == owed else f"{share:,f}, rounded up to "
    return f"{format_percent(bet.commission)} of {win:,} is {unrounded}{owed:,}"


def _house_terms(rules: RuleSet, bet: Bet) -> str:
    return (
        f"Commission is {format_percent(bet.commission)}, up to the next {rules.commission_up_to}."
    )
