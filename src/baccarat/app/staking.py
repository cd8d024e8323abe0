"""Stakes that are asked for without a figure: the same again, double, and all."""

from decimal import Decimal

from baccarat.common.errors import IllegalActionError
from baccarat.common.sentences import Sentence, say
from baccarat.game.labels import label_of
from baccarat.game.rulefile import find_bet
from baccarat.game.rules import RuleSet
from baccarat.table.state import SeatState, Stakes, total_staked

Wanted = tuple[tuple[str, Decimal | None], ...]
"""Bets as they are asked for. A stake of None is all that may be staked."""

_NO_LAST_BET = say("nothing-to-double", "There is no bet to double yet.")
_ALL_TWICE = say(
    "all-twice", "You can stake all on only one bet. Give each of the others an amount."
)
_TOO_LITTLE_LEFT = say(
    "too-little-left",
    "You have {available} to bet, and the other bets take {others}. "
    "That leaves less than the minimum on {bet}, {minimum}.",
)
_AT_THE_MAXIMUM = say("all-capped", "You stake {maximum} on {bet}, which is its maximum.")
_LESS_MARKERS = say(
    "all-less-markers",
    "You stake {stake} on {bet}: everything but the {owed} that you owe in commission.",
)


def doubled(seat: SeatState) -> Stakes:
    if not seat.last_bets:
        raise IllegalActionError(_NO_LAST_BET)
    return tuple((name, 2 * stake) for name, stake in seat.last_bets)


def work_out(wanted: Wanted, seat: SeatState, rules: RuleSet) -> tuple[Stakes, Sentence | None]:
    """Put a figure on "all", and say why if it is not the whole balance."""
    given = tuple((name, stake) for name, stake in wanted if stake is not None)
    open_bets = [find_bet(rules, name) for name, stake in wanted if stake is None]
    if not open_bets:
        return given, None
    if len(open_bets) > 1:
        raise IllegalActionError(_ALL_TWICE)
    bet, others = open_bets[0], total_staked(given)
    (minimum, maximum), left = rules.limits(bet), seat.available - others
    if given and left < minimum:
        fault = _TOO_LITTLE_LEFT.fill(available=seat.available, others=others)
        raise IllegalActionError(fault.fill(bet=label_of(bet), minimum=minimum))
    note = None
    if left > maximum:
        note = _AT_THE_MAXIMUM.fill(maximum=maximum, bet=label_of(bet))
    elif seat.owed:
        note = _LESS_MARKERS.fill(stake=left, bet=label_of(bet), owed=seat.owed)
    most = min(left, maximum)
    return tuple((name, most if stake is None else stake) for name, stake in wanted), note
