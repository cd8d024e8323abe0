"""A session played in Python: for a system in Python, for recorded shoes, and for a trace."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from decimal import Decimal
from functools import partial
from typing import Any, NamedTuple

from baccarat.common.errors import MalformedInputError, sentence_of
from baccarat.common.sentences import Sentence, known_name, say
from baccarat.game.cards import Card
from baccarat.game.coup import Coup, remembering
from baccarat.game.labels import label_of
from baccarat.game.money import from_cents, to_cents
from baccarat.game.paytable import Bet, BetResult, Pays, bet_result
from baccarat.game.recorded import RecordedCoup, dealt_coup
from baccarat.game.rules import RuleSet
from baccarat.game.settlement import known_pays, payout
from baccarat.roads.results import Result, result_of
from baccarat.simulation.systems.bettors import Bettor, DefinedBettor, PythonBettor
from baccarat.simulation.systems.finding import AnySystem, DefinedSystem, shown_name
from baccarat.simulation.systems.python_files import blame
from baccarat.simulation.terms import (
    POINTS,
    SessionFigures,
    Terms,
    drawdown_after,
    ending_at,
    point_after,
    stake_within,
)


class SessionShoe(NamedTuple):
    coups: Sequence[Coup | RecordedCoup]
    number: int
    """From 1: in the record, or else in the session."""
    first_coup: int = 1
    """A replayed session may begin in the middle of a shoe."""
    burn_card: Card | None = None
    calls: Mapping[str, Any] = {}
    """For each bet that has a count, by coup: whether that calls for it."""


class Wager(NamedTuple):
    bet: Bet
    wanted: Decimal
    """What the system asked to stake."""
    balance: Decimal
    """What was left for it."""
    stake: Decimal
    net: Decimal


class Turn(NamedTuple):
    """One coup of a session, for a caller that shows or checks it."""

    shoe: int
    number: int
    coup: Coup | RecordedCoup
    winner: str
    wagers: list[Wager]
    balance: Decimal
    reason: Sentence | None
    """Why it was sat out."""


def play_session(
    system: AnySystem,
    rules: RuleSet,
    terms: Terms,
    shoes: Iterable[SessionShoe],
    watch: Callable[[Turn], None] | None = None,
) -> tuple[SessionFigures, list[int]]:
    """The session's figures, and its balance at each point of the bands."""
    figures, balances, balance, fall = SessionFigures(), list[int](), terms.bankroll, 0
    with _blaming(system):
        bettor = _bettor(system, rules, terms.unit)
        smallest = min(to_cents(rules.limits(bet)[0]) for bet in bettor.bets)
        for shoe, place, coup in _coups(shoes, bettor):
            stakes = bettor.stakes(balance, partial(_calls, shoe, place))
            wagers = list(_settle(stakes, coup, rules, balance, figures))
            net, shown = sum(wager[-1] for wager in wagers), _shown(coup, rules)
            reason = bettor.see(shown, partial(_falls, coup, rules), net if wagers else None)
            balance, figures.coups = balance + net, figures.coups + 1
            fall, figures.drawdown = drawdown_after(fall, figures.drawdown, net)
            figures.ending = ending_at(balance, smallest, terms)
            while (
                len(balances) < POINTS - 1
                and point_after(len(balances), terms.span) <= figures.coups
            ):
                balances.append(balance)
            if watch:
                told = [Wager(bet, *map(from_cents, cents)) for bet, *cents in wagers]
                number = shoe.first_coup + place
                watch(
                    Turn(shoe.number, number, coup, shown.winner, told, from_cents(balance), reason)
                )
            if figures.ending or figures.coups == terms.coups:
                break
    figures.net = balance - terms.bankroll
    return figures, balances + [balance] * (POINTS - len(balances))


def _bettor(system: AnySystem, rules: RuleSet, unit: int) -> Bettor:
    if isinstance(system, DefinedSystem):
        return DefinedBettor(system.definition, rules, unit)
    return PythonBettor(system.make(), rules, unit)


@contextmanager
def _blaming(system: AnySystem) -> Iterator[None]:
    try:
        yield
    except MalformedInputError as error:
        # Translators: It comes before a colon and an error.
        where = say("in-system", "The system {system}", system=shown_name(system))
        raise MalformedInputError(sentence_of(error).at(where)) from None
    except (Exception, SystemExit) as error:
        if isinstance(system, DefinedSystem):
            raise
        raise blame(system.name, system.path, error) from error


def _coups(
    shoes: Iterable[SessionShoe], bettor: Bettor
) -> Iterator[tuple[SessionShoe, int, Coup | RecordedCoup]]:
    for shoe in shoes:
        bettor.begin_shoe(shoe.burn_card)
        for place, coup in enumerate(shoe.coups):
            yield shoe, place, coup


def _calls(shoe: SessionShoe, place: int, bet: Bet) -> bool:
    return bet.name not in shoe.calls or bool(shoe.calls[bet.name][place])


def _settle(
    stakes: list[tuple[Bet, int]],
    coup: Coup | RecordedCoup,
    rules: RuleSet,
    balance: int,
    figures: SessionFigures,
) -> Iterator[tuple[Bet, int, int, int, int]]:
    """Each bet that can be placed, as a `Wager` in cents."""
    for bet, wanted in stakes:
        minimum, maximum = map(to_cents, rules.limits(bet))
        stake, at_limit, short = stake_within(wanted, minimum, maximum, balance)
        figures.at_limit += at_limit
        figures.short += short
        if stake:
            yield bet, wanted, balance, stake, payout(rules, bet, _pays(coup, rules, bet), stake)[0]
            balance -= stake
            figures.bets += 1
            figures.staked += stake


def _falls(coup: Coup | RecordedCoup, rules: RuleSet, bet: Bet) -> BetResult:
    return bet_result(_pays(coup, rules, bet))


def _pays(coup: Coup | RecordedCoup, rules: RuleSet, bet: Bet) -> Pays:
    if (pays := known_pays(bet, coup, rules.tableau)) is None:
        fault = say(
            "record-too-bare",
            "A coup was recorded without enough detail to settle {bet} under the {rules} rules. "
            "Use a record with the cards, another bet, or other rules.",
        )
        raise MalformedInputError(fault.fill(bet=label_of(bet), rules=known_name(rules.name)))
    return pays


def _shown(coup: Coup | RecordedCoup, rules: RuleSet) -> Coup | Result:
    if isinstance(coup, Coup):
        return coup
    return remembering(rules)(dealt_coup(coup)) if coup.player else result_of(coup)
