"""Pay tables and house rules in plain words, written from the rule set's own data."""

from collections.abc import Iterable
from decimal import Decimal
from fractions import Fraction
from itertools import groupby

from baccarat.common.sentences import Sentence, Series, say, say_count
from baccarat.common.words import numbers
from baccarat.game.conditions import OR_ELSE, describe_any, describe_own_win
from baccarat.game.labels import label_of
from baccarat.game.money import ZERO
from baccarat.game.paytable import (
    MAIN_BETS,
    Bet,
    Line,
    Pays,
    bet_result,
    format_pays,
    format_percent,
)
from baccarat.game.rulefile import find_bet
from baccarat.game.rules import Ending, RuleSet
from baccarat.game.settlement import Settlement
from baccarat.game.tableau import NATURAL, Tableau

_VALUES = frozenset(range(10))
_NOT_WON = {"push": say("pays-push", "push"), "lose": say("pays-lose", "lose")}
_EXCEPTIONS = {
    "win": say("printed-exception", "{when} pays {pays}"),
    "push": say("printed-push", "{when} is a push"),
    "lose": say("printed-loss", "{when} loses"),
}
_ENDINGS: dict[Ending, Sentence] = {
    "default": say(
        "ending-default",
        "When it comes out, that coup is finished and one more is dealt. If it comes out "
        "between coups, the next coup is the last.",
    ),
    "finish": say("ending-finish", "The coup in which it comes out is the last."),
    "one-more": say(
        "ending-one-more", "When it comes out, that coup is finished and one more is dealt."
    ),
}


def describe_pays(pays: Pays) -> Sentence:
    if isinstance(pays, Fraction):
        return say("pays", "{odds}", odds=format_pays(pays))
    return _NOT_WON[pays]


def describe_bet(bet: Bet) -> list[tuple[Sentence, Series]]:
    """A pay table as (pays, when) rows."""
    return [(describe_pays(pays), describe_any(lines)) for pays, lines in _rows(bet)]


def describe_payouts(bet: Bet) -> Sentence:
    """What a bet pays, in a few characters: '8:1', '1:1 less 5%' or '1:1 to 30:1'."""
    wins = sorted({line.pays for line in bet.lines if isinstance(line.pays, Fraction)})
    if not wins:
        return say("never-wins", "never wins")
    pays = describe_pays(wins[0])
    if len(wins) > 1:
        # Translators: the lowest and the highest payout, as in "1:1 to 30:1".
        pays = say("pays-range", "{least} to {most}", least=pays, most=describe_pays(wins[-1]))
    if not bet.commission:
        return pays
    share = format_percent(bet.commission)
    # Translators: as in "1:1 less 5%", where the 5% is commission on the win.
    return say("pays-less-commission", "{pays} less {share}", pays=pays, share=share)


def printed_terms(bet: Bet) -> list[Sentence]:
    """What the felt says on a bet's spot. A main bet has room for one exception."""
    (pays, lines), *others = _rows(bet)
    room = bet.name in MAIN_BETS and not bet.commission and 1 <= len(others) <= 2
    if not (room and isinstance(usual := others[0][0], Fraction)):
        return [describe_payouts(bet)]
    when = Series(tuple(describe_own_win(line, bet.name) for line in lines), OR_ELSE, OR_ELSE)
    exception = _EXCEPTIONS[bet_result(pays)].fill(when=when, pays=describe_pays(pays))
    return [describe_pays(usual), exception]


def describe_tableau(tableau: Tableau) -> list[Sentence]:
    rules, rows = tableau_in_parts(tableau)
    return [*rules, *(say("indented", "  {row}", row=row) for row in rows)]


def tableau_in_parts(tableau: Tableau) -> tuple[list[Sentence], list[Sentence]]:
    """Its rules, and the rows that the last of them introduces."""
    if totals := tableau.player_draws_on:
        player = say(
            "otherwise-draws",
            "Otherwise Player draws a third card on a total of {totals}.",
            totals=numbers(totals),
        )
    else:
        player = say("otherwise-never-draws", "Otherwise Player never draws.")
    rows = groupby(range(NATURAL), tableau.banker_draws_against.__getitem__)
    rules = [
        say("natural-rule", "A two-card {low} or 9 is a natural, and nobody draws.", low=NATURAL),
        player,
        after_player_stood(tableau),
        say(
            "after-player-drew",
            "If Player drew, Banker's move depends on the value of that third card:",
        ),
    ]
    return rules, [banker_row(totals, values) for values, totals in rows]


def tableau_differences(tableau: Tableau, other: Tableau) -> list[Sentence]:
    """The rules of one tableau that the other does not share."""
    found = []
    if tableau.player_draws_on != other.player_draws_on:
        totals = numbers(tableau.player_draws_on)
        found.append(say("player-draws-on", "Player draws on a total of {totals}.", totals=totals))
    if tableau.banker_draws_on != other.banker_draws_on:
        found.append(after_player_stood(tableau))
    for total, values in enumerate(tableau.banker_draws_against):
        if values != other.banker_draws_against[total]:
            found.append(banker_row([total], values))
    return found


def after_player_stood(tableau: Tableau) -> Sentence:
    if not tableau.banker_draws_on:
        return say("stood-never-draws", "If Player stood, Banker never draws.")
    totals = numbers(tableau.banker_draws_on)
    return say(
        "stood-draws-on", "If Player stood, Banker draws on a total of {totals}.", totals=totals
    )


def banker_row(totals: Iterable[int], values: frozenset[int]) -> Sentence:
    """A row of the tableau that looks at Player's third card."""
    if not values:
        row = say("row-never", "With {totals}, Banker never draws.")
    elif values == _VALUES:
        row = say("row-always", "With {totals}, Banker always draws.")
    elif len(others := _VALUES - values) == 1:
        row = say(
            "row-but", "With {totals}, Banker draws unless Player's third card is worth {value}."
        )
        row = row.fill(value=min(others))
    else:
        row = say(
            "row",
            "With {totals}, Banker draws if Player's third card is worth {values}.",
            values=numbers(values),
        )
    return row.fill(totals=numbers(totals))


def describe_house(rules: RuleSet) -> list[Sentence]:
    """The shoe, the limits and the rounding."""
    decks = say_count("house-decks", "{count} deck.", "{count} decks.", count=rules.decks)
    burn = say(
        "house-burn",
        "The first card is turned up, and as many more as it counts are burned (discarded "
        "unseen). A 10 or a picture burns ten.",
    )
    cut_card = say("house-cut-card", "The cut card lies in front of the last {cards} cards.")
    limits = say("house-limits", "Stakes run from {minimum} to {maximum}.")
    payouts = say(
        "house-payouts",
        "Payouts are rounded down to a multiple of {step}.",
        step=rules.payout_down_to,
    )
    commission = say("house-commission", "Commission is rounded up to a multiple of {step}.")
    if any(bet.commission for bet in rules.bets):
        payouts = payouts.then(commission.fill(step=rules.commission_up_to))
    return [
        decks.then(
            burn
            if rules.burn
            else say("house-no-burn", "No cards are burned (discarded) at the start.")
        ),
        cut_card.fill(cards=rules.cut_card).then(_ENDINGS[rules.ending]),
        limits.fill(minimum=rules.minimum, maximum=rules.maximum).then(payouts),
    ]


def describe_settlement(rules: RuleSet, settlement: Settlement, marked: Decimal = ZERO) -> Sentence:
    """`marked` is the commission that went on a marker."""
    if settlement.result == "lose":
        fate = say("bet-loses", "{bet} bet of {stake} loses.")
    elif settlement.result == "push":
        fate = say("bet-pushes", "{bet} bet of {stake} is returned (a push).")
    elif marked:
        fate = say(
            "bet-wins-marked",
            "{bet} bet of {stake} wins {won}; you owe {commission} commission on your marker.",
        )
    elif settlement.commission:
        fate = say(
            "bet-wins-less-commission",
            "{bet} bet of {stake} wins {won} after {commission} commission.",
        )
    else:
        fate = say("bet-wins", "{bet} bet of {stake} wins {won}.")
    return fate.fill(
        bet=label_of(find_bet(rules, settlement.bet)),
        stake=settlement.stake,
        won=settlement.net + marked,
        commission=settlement.commission,
    )


def _rows(bet: Bet) -> list[tuple[Pays, list[Line]]]:
    """Neighbouring lines that pay alike share a row."""
    return [(pays, list(lines)) for pays, lines in groupby(bet.lines, lambda line: line.pays)]
