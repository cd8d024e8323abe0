"""Pay tables and house rules in plain words, written from the rule set's own data."""

from collections.abc import Iterator
from decimal import Decimal
from fractions import Fraction
from itertools import groupby
from typing import Any

from baccarat.game.explain import draws_against, draws_on
from baccarat.game.facts import PAIRS
from baccarat.game.money import ZERO
from baccarat.game.paytable import Bet, Line, format_pays, format_percent
from baccarat.game.rulefile import find_bet
from baccarat.game.rules import Ending, RuleSet
from baccarat.game.settlement import Settlement
from baccarat.game.tableau import NATURAL, Tableau
from baccarat.game.words import article, counted, numbers, series

_Tests = dict[str, frozenset[Any]]

_CARD_COUNTS = {2: "two", 3: "three"}
_PAIR_NAMES = {"mixed": "red-and-black", "colored": "one-colour", "suited": "suited"}
_ENDINGS: dict[Ending, str] = {
    "default": "one more coup follows, unless it showed before a coup's first card",
    "finish": "that coup is the last",
    "one-more": "one more coup follows",
}


def describe_line(line: Line) -> str:
    """When a line matches, as in 'Banker wins with a three-card 7'."""
    tests: _Tests = dict(line.tests)
    # The first clause takes the tests that it has worded; the second words what is left.
    text = " and ".join([*_winner(tests), *_other_tests(tests)]) or "anything else"
    return text[0].upper() + text[1:]


def describe_bet(bet: Bet) -> list[tuple[str, str]]:
    """A pay table as (pays, when) rows. Neighbouring lines that pay alike share a row."""
    return [
        (format_pays(pays), ", or ".join(map(describe_line, lines)))
        for pays, lines in groupby(bet.lines, lambda line: line.pays)
    ]


def describe_payouts(bet: Bet) -> str:
    """What a bet pays, in a few characters: '8:1', '1:1 less 5%' or '1:1 to 30:1'."""
    wins = sorted({line.pays for line in bet.lines if isinstance(line.pays, Fraction)})
    text = " to ".join(map(format_pays, sorted({*wins[:1], *wins[-1:]}))) or "never wins"
    return f"{text} less {format_percent(bet.commission)}" if bet.commission else text


def describe_tableau(tableau: Tableau) -> list[str]:
    rows = [
        f"A two-card {NATURAL} or 9 is a natural, and nobody draws.",
        f"Otherwise Player {draws_on(tableau.player_draws_on)}.",
        f"If Player stood, Banker {draws_on(tableau.banker_draws_on)}.",
        "If Player drew, Banker looks at that card's value:",
    ]
    for values, totals in groupby(range(NATURAL), tableau.banker_draws_against.__getitem__):
        rows.append(f"  Banker on {numbers(totals)} {draws_against(values)}.")
    return rows


def describe_house(rules: RuleSet) -> list[str]:
    """The shoe, the limits and the rounding."""
    burn = "One card is turned up, and that many are burned." if rules.burn else "No burn."
    rounding = f"Payouts round down to {rules.payout_down_to}."
    if any(bet.commission for bet in rules.bets):
        rounding += f" Commission rounds up to {rules.commission_up_to}."
    return [
        f"{counted(rules.decks, 'deck')}. {burn}",
        f"The cut card lies in front of the last {rules.cut_card} cards. "
        f"When it shows, {_ENDINGS[rules.ending]}.",
        f"Stakes run from {rules.minimum:,} to {rules.maximum:,}. {rounding}",
    ]


def settlement_row(rules: RuleSet, settlement: Settlement, marked: Decimal = ZERO) -> str:
    bet = f"{find_bet(rules, settlement.bet).label} bet of {settlement.stake:,}"
    if settlement.result != "win":
        return f"{bet} {'loses' if settlement.result == 'lose' else 'is returned (a push)'}."
    text = f"{bet} wins {settlement.net + marked:,}"
    if marked:
        return f"{text}; {marked:,} commission goes on your marker."
    return text + (
        f" after {settlement.commission:,} commission." if settlement.commission else "."
    )


def _winner(tests: _Tests) -> Iterator[str]:
    winners = sorted(tests.pop("winner", ()))
    if len(winners) > 1:
        yield series(("it is a tie" if w == "tie" else f"{w.title()} wins" for w in winners), "or")
    elif winners == ["tie"]:
        totals = tests.pop("banker_total", None) or tests.pop("player_total", None)
        kind = " of naturals" if _take(tests, "natural", True) else ""
        yield f"a tie{kind}" + (f" at {numbers(totals)}" if totals else "")
    elif winners:
        text = f"{winners[0].title()} wins"
        if hand := _hand(tests, winners[0]):
            text += f" with {hand}"
        if "margin" in tests:
            text += f" by {numbers(tests.pop('margin'))}"
        if _take(tests, "natural", True):
            text += " with a natural"
        elif _take(tests, "natural", False):
            text += " without a natural"
        yield text


def _other_tests(tests: _Tests) -> Iterator[str]:
    for side in ("player", "banker"):
        if hand := _hand(tests, side):
            yield f"{side.title()} has {hand}"
        if kinds := tests.get(f"{side}_pair"):
            yield f"{side.title()} has {_pair(kinds)}"
    if "margin" in tests:
        yield f"the totals differ by {numbers(tests['margin'])}"
    if "cards" in tests:
        yield f"{numbers(tests['cards'])} cards are dealt"
    if _take(tests, "natural", True):
        yield "either hand is a natural"
    if _take(tests, "natural", False):
        yield "neither hand is a natural"
    if _take(tests, "pairs_match", True):
        yield "both hands are pairs of one rank"
    if _take(tests, "pairs_match", False):
        yield "the hands are not pairs of one rank"


def _take(tests: _Tests, name: str, value: bool) -> bool:
    return tests.get(name) == frozenset({value}) and bool(tests.pop(name))


def _hand(tests: _Tests, side: str) -> str:
    totals, counts = tests.pop(f"{side}_total", None), tests.pop(f"{side}_cards", ())
    count = _CARD_COUNTS[min(counts)] if len(counts) == 1 else None
    if totals:
        return f"a {count}-card {numbers(totals)}" if count else numbers(totals)
    return f"{count} cards" if count else ""


def _pair(kinds: frozenset[str]) -> str:
    named = [_PAIR_NAMES[kind] for kind in PAIRS if kind in kinds]
    options = ["no pair"] if "none" in kinds else []
    if named:
        options.append(article(f"{series(named, 'or')} pair" if len(named) < 3 else "pair"))
    return " or ".join(options)
