"""What a recorded coup amounts to, and where it disagrees with the rules or with itself."""

from baccarat.game.cards import Card
from baccarat.game.coup import WINNER_OF, Hand, Winner, deal_coup, total_of
from baccarat.game.explain import explain_coup
from baccarat.game.tableau import NATURAL, Tableau
from baccarat.records.model import RecordedCoup
from baccarat.roads.results import Result

_SPARE = (Card("K"),) * 2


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


def result_of(coup: RecordedCoup) -> Result:
    """What the roads show of it."""
    winner, (player_total, banker_total) = winner_of(coup), totals_of(coup)
    flags = coup.banker_pair, coup.player_pair, coup.natural
    if coup.player:
        pairs = zip(flags, _flags_from_cards(coup), strict=True)
        flags = tuple(shown if said is None else said for said, shown in pairs)  # type: ignore[assignment]
    total = player_total if winner == "player" else banker_total
    banker_pair, player_pair, natural = map(bool, flags)
    possible = (
        total is not None and (total > 0 or winner == "tie") and (total >= NATURAL or not natural)
    )
    return Result(winner, banker_pair, player_pair, natural, total if possible else None)


def coup_faults(coup: RecordedCoup, tableau: Tableau) -> list[tuple[str, str]]:
    """Each fault's kind, and its reason."""
    faults = []
    winner, player, banker, said_player, said_banker = coup[:5]
    player_total, banker_total = totals_of(coup)
    if player:
        order = (player[0], banker[0], player[1], banker[1], *player[2:], *banker[2:], *_SPARE)
        due = deal_coup(order, tableau)
        wrong = len(due.player.cards) != len(player), len(due.banker.cards) != len(banker)
        if wrong[0] or wrong[1]:
            side, hand = ("Player", player) if wrong[0] else ("Banker", banker)
            reason = explain_coup(due, tableau)[not (wrong[0] or due.natural)].text
            did = "drew a third card" if len(hand) == 3 else "did not draw"
            faults.append(("wrong-draw", f"{side} {did}. {reason}"))
        if said_player not in (None, player_total):
            faults.append(_wrong_total("Player", player, said_player))
        if said_banker not in (None, banker_total):
            faults.append(_wrong_total("Banker", banker, said_banker))
        if coup[5:8] != (None, None, None):
            faults += _wrong_flags(coup)
    if winner and player_total is not None and banker_total is not None:
        right = WINNER_OF[player_total][banker_total]
        if right != winner:
            totals = f"Player has {player_total} and Banker {banker_total}"
            reason = f"Recorded as {winner.title()}, but {totals}: it is {right.title()}."
            faults.append(("wrong-winner", reason))
    return faults


def _flags_from_cards(coup: RecordedCoup) -> tuple[bool | None, bool | None, bool]:
    player, banker = (Hand(cards[:2], total_of(cards[:2])) for cards in (coup.player, coup.banker))
    return banker.pair, player.pair, player.natural or banker.natural


def _wrong_total(side: str, hand: tuple[Card, ...], said: int | None) -> tuple[str, str]:
    cards = " ".join(map(str, hand))
    return "wrong-total", f"{side}'s total is recorded as {said}, but {cards} is {total_of(hand)}."


def _wrong_flags(coup: RecordedCoup) -> list[tuple[str, str]]:
    said = coup.banker_pair, coup.player_pair, coup.natural
    shown = _flags_from_cards(coup)
    if said == shown:
        return []
    banker, player = (" ".join(map(str, hand[:2])) for hand in (coup.banker, coup.player))
    kinds = (
        ("wrong-pair", "Banker pair", banker),
        ("wrong-pair", "Player pair", player),
        ("wrong-natural", "natural", f"{player} and {banker}"),
    )
    return [
        (kind, f"{'A' if flag else 'No'} {name} is recorded, but the first cards are {cards}.")
        for (kind, name, cards), flag, truth in zip(kinds, said, shown, strict=True)
        if None not in (flag, truth) and flag != truth
    ]
