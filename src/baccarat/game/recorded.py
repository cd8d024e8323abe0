"""A coup that is only partly known: what somebody noted of it, right or wrong."""

from decimal import Decimal
from typing import NamedTuple

from baccarat.common.sentences import Sentence, say
from baccarat.common.words import quote
from baccarat.game.cards import Card
from baccarat.game.coup import WINNER_OF, Coup, Hand, Winner, total_of
from baccarat.game.ends import PAIRINGS, ends_of, paired
from baccarat.game.facts import Facts, possible_facts
from baccarat.game.tableau import NATURAL, Tableau


class RecordedBet(NamedTuple):
    """The score keeper's own bet, and its profit or loss if that was noted."""

    bet: str
    stake: Decimal
    net: Decimal | None = None


class RecordedCoup(NamedTuple):
    """Just what the record says. None, or no cards, is what it leaves unsaid."""

    winner: Winner | None = None
    player: tuple[Card, ...] = ()
    banker: tuple[Card, ...] = ()
    player_total: int | None = None
    banker_total: int | None = None
    player_pair: bool | None = None
    banker_pair: bool | None = None
    natural: bool | None = None
    bets: tuple[RecordedBet, ...] = ()


def record_coup(coup: Coup) -> RecordedCoup:
    return RecordedCoup(coup.winner, coup.player.cards, coup.banker.cards)


def dealt_coup(coup: RecordedCoup) -> Coup:
    """As its cards lie, whatever winner was noted."""
    player, banker = (Hand(cards, total_of(cards)) for cards in (coup.player, coup.banker))
    return Coup(player, banker, WINNER_OF[player.total][banker.total])


def totals_of(coup: RecordedCoup) -> tuple[int | None, int | None]:
    """From the cards, if there are any."""
    if coup.player:
        return total_of(coup.player), total_of(coup.banker)
    return coup.player_total, coup.banker_total


def winner_of(coup: RecordedCoup) -> Winner:
    """As recorded, right or wrong; otherwise from the cards or the totals."""
    if coup.winner:
        return coup.winner
    player, banker = totals_of(coup)
    return WINNER_OF[player or 0][banker or 0]


def flags_shown(coup: RecordedCoup) -> tuple[bool | None, bool | None, bool | None]:
    """Banker pair, Player pair and natural, as far as the first four cards show them."""
    if not coup.player:
        return None, None, None
    player, banker = (Hand(cards[:2], total_of(cards[:2])) for cards in (coup.player, coup.banker))
    return banker.pair, player.pair, player.natural or banker.natural


def flags_of(coup: RecordedCoup) -> list[bool | None]:
    """The same three as recorded, right or wrong; otherwise from the cards."""
    said = zip((coup.banker_pair, coup.player_pair, coup.natural), flags_shown(coup), strict=True)
    return [shown if flag is None else flag for flag, shown in said]


def facts_allowed(coup: RecordedCoup, tableau: Tableau) -> list[Facts]:
    """Every way that the coup may have gone. Cards, where there are any, are believed."""
    if coup.player:
        return possible_facts(dealt_coup(coup))
    noted = ("winner", "player_total", "banker_total", "natural")
    return [
        paired(end, pairing)
        for end in ends_of(tableau).facts
        if all(getattr(coup, name) in (None, getattr(end, name)) for name in noted)
        for pairing in PAIRINGS
        if coup.player_pair in (None, pairing[0] != "none")
        and coup.banker_pair in (None, pairing[1] != "none")
    ]


def impossible_total(winner: Winner, total: int | None, natural: bool) -> Sentence | None:
    """Why no coup is won with this total, if none is."""
    if total is None:
        return None
    if total not in range(0 if winner == "tie" else 1, 10):
        return say("no-such-total", "No coup is won with a total of {total}.", total=quote(total))
    if natural and total < NATURAL:
        return say("no-such-natural", "A natural is 8 or 9, not {total}.", total=total)
    return None
