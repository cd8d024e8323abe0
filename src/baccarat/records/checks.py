"""Where a recorded coup disagrees with the rules, or with itself."""

from functools import lru_cache

from baccarat.common.sentences import Sentence, say
from baccarat.game.cards import BY_VALUE, Card
from baccarat.game.coup import SPARE_CARDS, WINNER_OF, Side, deal_coup, total_of
from baccarat.game.explain import explain_coup
from baccarat.game.recorded import RecordedCoup, flags_shown
from baccarat.game.tableau import Tableau
from baccarat.game.terms import WINNERS

Finding = tuple[str, Sentence]
"""A fault's kind, and its reason."""

_WRONG_WINNER = say(
    "wrong-winner",
    "The result is recorded as {said}, but Player has {player} and Banker has {banker}, "
    "so it should be {right}.",
)
# Each of these is by what the record says.
_WRONG_DRAW = {
    True: say("wrongly-drew", "{side} drew a third card, but should have stood."),
    False: say("wrongly-stood", "{side} did not draw, but should have."),
}
_WRONG_PAIR = {
    True: say("false-pair", "A {side} pair is recorded, but the first two cards are {cards}."),
    False: say("missed-pair", "No {side} pair is recorded, but the first two cards are {cards}."),
}
_WRONG_NATURAL = {
    # Translators: here and in missed-natural, {player} and {banker} are two cards each.
    True: say(
        "false-natural",
        "A natural is recorded, but Player began with {player} and Banker with {banker}.",
    ),
    False: say(
        "missed-natural",
        "No natural is recorded, but Player began with {player} and Banker with {banker}.",
    ),
}


def coup_faults(coup: RecordedCoup, tableau: Tableau) -> list[Finding]:
    faults = []
    winner, player, banker, said_player, said_banker = coup[:5]
    player_total, banker_total = said_player, said_banker
    if player:
        firsts = player_total, banker_total = total_of(player[:2]), total_of(banker[:2])
        player_total = total_of(player) if len(player) > 2 else player_total
        banker_total = total_of(banker) if len(banker) > 2 else banker_total
        if sizes_due(tableau, *firsts, player[-1].value) != (len(player), len(banker)):
            faults.append(_wrong_draw(player, banker, tableau))
        if said_player not in (None, player_total):
            faults.append(_wrong_total("player", player, said_player))
        if said_banker not in (None, banker_total):
            faults.append(_wrong_total("banker", banker, said_banker))
        if coup[5:8] != (None, None, None):
            faults += _wrong_flags(coup)
    if winner and player_total is not None and banker_total is not None:
        right = WINNER_OF[player_total][banker_total]
        if right != winner:
            reason = _WRONG_WINNER.fill(player=player_total, banker=banker_total)
            faults.append(("wrong-winner", reason.fill(said=WINNERS[winner], right=WINNERS[right])))
    return faults


@lru_cache(maxsize=4096)
def sizes_due(tableau: Tableau, player: int, banker: int, third: int) -> tuple[int, int]:
    """How many cards each hand should have, from two-card totals and Player's last card."""
    due = deal_coup(tuple(BY_VALUE[value] for value in (player, banker, 0, 0, third, 0)), tableau)
    return len(due.player.cards), len(due.banker.cards)


def _wrong_draw(player: tuple[Card, ...], banker: tuple[Card, ...], tableau: Tableau) -> Finding:
    due = deal_coup(
        (player[0], banker[0], player[1], banker[1], *player[2:], *SPARE_CARDS), tableau
    )
    by_player = len(due.player.cards) != len(player)
    side, hand = ("player", player) if by_player else ("banker", banker)
    reason = explain_coup(due, tableau)[0 if by_player or due.natural else 1].sentence
    return "wrong-draw", _WRONG_DRAW[len(hand) == 3].fill(side=WINNERS[side]).then(reason)


def _wrong_total(side: Side, hand: tuple[Card, ...], said: int | None) -> Finding:
    reason = say(
        "wrong-total", "{side}'s total is recorded as {said}, but {cards} comes to {total}."
    )
    values = {"said": said, "cards": _listed(hand), "total": total_of(hand)}
    return "wrong-total", reason.fill(side=WINNERS[side], **values)


def _wrong_flags(coup: RecordedCoup) -> list[Finding]:
    said, shown = (coup.banker_pair, coup.player_pair, coup.natural), flags_shown(coup)
    if said == shown:
        return []
    banker, player = _listed(coup.banker[:2]), _listed(coup.player[:2])
    checks: tuple[tuple[str, dict[bool, Sentence], dict[str, object]], ...] = (
        ("wrong-pair", _WRONG_PAIR, {"side": WINNERS["banker"], "cards": banker}),
        ("wrong-pair", _WRONG_PAIR, {"side": WINNERS["player"], "cards": player}),
        ("wrong-natural", _WRONG_NATURAL, {"player": player, "banker": banker}),
    )
    return [
        (kind, reasons[bool(flag)].fill(**values))
        for (kind, reasons, values), flag, truth in zip(checks, said, shown, strict=True)
        if None not in (flag, truth) and flag != truth
    ]


def _listed(cards: tuple[Card, ...]) -> str:
    return " ".join(map(str, cards))
