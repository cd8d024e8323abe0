"""A session played in Python: for users' own systems, and for recorded shoes."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from decimal import Decimal
from fractions import Fraction
from typing import NamedTuple

from baccarat.common.errors import MalformedInputError, sentence_of
from baccarat.common.sentences import say
from baccarat.common.words import quote
from baccarat.game.coup import Coup, remembering
from baccarat.game.money import from_cents, to_cents
from baccarat.game.paytable import Bet, Pays
from baccarat.game.recorded import RecordedCoup, dealt_coup
from baccarat.game.rulefile import find_bet
from baccarat.game.rules import RuleSet
from baccarat.game.settlement import known_pays, payout
from baccarat.roads.results import Result, result_of
from baccarat.simulation.entrants import BuiltIn, Entrant, blame
from baccarat.simulation.session import (
    AT_LIMIT,
    BETS,
    DRAWDOWN,
    ENDING,
    LASTED,
    NET,
    POINTS,
    SHORT,
    STAKED,
    Terms,
    ending_at,
    point_after,
)
from baccarat.simulation.systems import View


class Wager(NamedTuple):
    """One bet of a session, for a caller that checks it."""

    coup: Coup | RecordedCoup
    bet: Bet
    wanted: Decimal
    """What the system asked to stake."""
    balance: Decimal
    stake: Decimal
    net: Decimal


def play_session(
    entrant: Entrant,
    rules: RuleSet,
    terms: Terms,
    shoes: Iterable[Sequence[Coup | RecordedCoup]],
    watch: Callable[[int, Wager], None] | None = None,
) -> tuple[list[int], list[int]]:
    """The session's figures, and its balance at each point of the bands.

    `watch` is told of each bet, with its shoe's place in `shoes`.
    """
    bets = entrant.bets if isinstance(entrant, BuiltIn) else rules.bets
    smallest = min(to_cents(rules.limits(bet)[0]) for bet in bets)
    figures, trace, played = [0] * (SHORT + 1), list[int](), 0
    balance = peak = terms.bankroll
    try:
        system = entrant.make()
        for place, shoe in enumerate(shoes):
            seen: tuple[Coup | Result, ...] = ()
            results = ""
            for coup in shoe[: terms.coups - played]:
                if figures[ENDING]:
                    break
                stakes = system.bet(
                    View(rules, seen, results, from_cents(balance), from_cents(terms.unit))
                )
                placed, net = _place(stakes, rules, balance, figures), 0
                for bet, wanted, left, stake in placed:
                    net += (won := payout(rules, bet, _pays(coup, bet, rules), stake)[0])
                    if watch:
                        watch(place, Wager(coup, bet, *map(from_cents, (wanted, left, stake, won))))
                if placed:
                    system.settled(from_cents(net))
                balance, played = balance + net, played + 1
                peak = max(peak, balance)
                figures[DRAWDOWN] = max(figures[DRAWDOWN], peak - balance)
                figures[ENDING] = ending_at(balance, smallest, terms)
                while len(trace) < POINTS and point_after(len(trace), terms.coups) <= played:
                    trace.append(balance)
                shown = _shown(coup, rules)
                seen, results = (*seen, shown), results + shown.winner[0].upper()
    except MalformedInputError as error:
        where = say("in-system", "The system {system}", system=entrant.name)
        raise MalformedInputError(sentence_of(error).at(where)) from None
    except (Exception, SystemExit) as error:
        raise blame(entrant.name, error) from error
    figures[NET], figures[LASTED] = balance - terms.bankroll, played
    return figures, trace + [balance] * (POINTS - len(trace))


def _place(
    stakes: object, rules: RuleSet, balance: int, figures: list[int]
) -> list[tuple[Bet, int, int, int]]:
    """Each bet with the stake wanted, the balance left for it and the stake placed."""
    if not isinstance(stakes, Mapping | None):
        raise MalformedInputError(
            say(
                "not-stakes",
                'bet() should return None or such as {{"banker": 10}}, not {given}.',
                given=quote(stakes),
            )
        )
    placed: list[tuple[Bet, int, int, int]] = []
    for name, amount in (stakes or {}).items():
        bet = find_bet(rules, name)
        if any(bet is other for other, *_ in placed):
            raise MalformedInputError(say("stake-twice", "{bet} is named twice.", bet=bet.label))
        if not (wanted := _cents(amount)):
            continue
        low, high = map(to_cents, rules.limits(bet))
        stake = min(max(wanted, low), high)
        figures[AT_LIMIT] += stake != wanted
        figures[SHORT] += stake > balance
        if (stake := min(stake, balance)) >= low:
            placed.append((bet, wanted, balance, stake))
            balance -= stake
            figures[BETS] += 1
            figures[STAKED] += stake
    return placed


def _cents(amount: object) -> int:
    """Rounded down."""
    try:
        exact = amount if isinstance(amount, Decimal) else Fraction(str(amount))
        if (cents := int(exact * 100)) >= 0:
            return cents
    except (ValueError, ArithmeticError):
        pass
    raise MalformedInputError(
        say("bad-stake", "A stake is an amount of 0 or more, not {given}.", given=quote(amount))
    )


def _pays(coup: Coup | RecordedCoup, bet: Bet, rules: RuleSet) -> Pays:
    if (pays := known_pays(bet, coup, rules.tableau)) is None:
        raise MalformedInputError(
            say(
                "record-too-bare",
                "A recorded coup does not say enough to pay {bet} under the {rules} rules. Use "
                "a record with the cards, or another bet.",
                bet=bet.label,
                rules=rules.name,
            )
        )
    return pays


def _shown(coup: Coup | RecordedCoup, rules: RuleSet) -> Coup | Result:
    if isinstance(coup, Coup):
        return coup
    return remembering(rules)(dealt_coup(coup)) if coup.player else result_of(coup)
