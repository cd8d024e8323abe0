"""A shoe's coups as a table, with the player's money."""

from collections import Counter
from collections.abc import Sequence
from itertools import islice, product
from textwrap import wrap
from typing import NamedTuple

from baccarat.app.solo import PlayedCoup, Visit
from baccarat.cli.play.money import bet_and_stake
from baccarat.cli.wording import columns, signed
from baccarat.common.words import counted
from baccarat.game.cards import card_face
from baccarat.game.coup import Hand
from baccarat.game.money import ZERO
from baccarat.game.rules import RuleSet
from baccarat.game.terms import WINNERS

_INDENT = " " * 4


class HistoryPage(NamedTuple):
    heading: list[str]
    coups: list[list[str]]
    """The rows of each, oldest first. Only a coup's first row starts at the margin."""


def history_page(visit: Visit, shoe: int, width: int, unicode: bool) -> HistoryPage:
    played = visit.history(shoe)
    if not played:
        earlier = next((n for n in range(shoe - 1, 0, -1) if visit.history(n)), None)
        cure = f" Type history {earlier} for shoe {earlier}." if earlier else ""
        return HistoryPage(wrap(f"Shoe {shoe} has no finished coups.{cure}", width), [])
    # The fullest that fits: first the winner shrinks to a letter, then the bets go underneath.
    for bets_beside, whole_words in product((True, False), repeat=2):
        titles, coups = _table(played, visit.table.rules, width, unicode, bets_beside, whole_words)
        if len(titles) <= width:
            break
    summary = [row for text in _summary(shoe, played) for row in wrap(text, width)]
    return HistoryPage([*summary, titles], coups)


def _summary(shoe: int, played: Sequence[PlayedCoup]) -> list[str]:
    wins = Counter(each.coup.winner for each in played)
    tally = ", ".join(f"{WINNERS[side]} {wins[side]}" for side in ("banker", "player", "tie"))
    coups = f"Shoe {shoe}: {counted(len(played), 'coup')} ({tally})"
    if not (bet_on := sum(bool(each.bets) for each in played)):
        return [f"{coups}, none with a bet.", "Result is for the whole visit."]
    staked = sum((bet.stake for each in played for bet in each.bets), ZERO)
    commission = sum((each.commission for each in played), ZERO)
    after = f" after {commission:,} commission" if commission else ""
    before = played[0].result_before
    net = played[-1].result - before
    runs = f" Result runs on from {signed(before)} before this shoe." if before else ""
    return [
        f"{coups}, {bet_on} with a bet.",
        f"In this shoe: staked {staked:,}, net {signed(net)}{after}.{runs}",
    ]


def _table(
    played: Sequence[PlayedCoup],
    rules: RuleSet,
    width: int,
    unicode: bool,
    bets_beside: bool,
    whole_words: bool,
) -> tuple[str, list[list[str]]]:
    bets = [[bet_and_stake(rules, bet.bet, bet.stake) for bet in each.bets] for each in played]
    cells = [["#", "Player", "Banker", "Won", "Your bets", "Net", "Result"]]
    for each, named in zip(played, bets, strict=True):
        hands = (_hand(hand, unicode) for hand in (each.coup.player, each.coup.banker))
        winner = str(WINNERS[each.coup.winner])[: None if whole_words else 1]
        first, net = (named[0], signed(each.net)) if named else ("", "")
        cells.append([str(each.number), *hands, winner, first, net, signed(each.result)])
        cells += [["", "", "", "", bet] for bet in named[1:] if bets_beside]
    if bets_beside:
        titles, *rows = columns(cells, left=5)
        following = iter(rows)
        return titles, [list(islice(following, len(named) or 1)) for named in bets]
    titles, *rows = columns([row[:4] + row[5:] for row in cells], left=4)
    return titles, [[row, *_beneath(named, width)] for row, named in zip(rows, bets, strict=True)]


def _hand(hand: Hand, unicode: bool) -> str:
    return f"{hand.total}: {' '.join(card_face(card, unicode) for card in hand.cards)}"


def _beneath(bets: list[str], width: int) -> list[str]:
    rows: list[str] = []
    for bet in bets:
        if rows and len(rows[-1]) + 2 + len(bet) <= width:
            rows[-1] += f", {bet}"
        else:
            rows.append(_INDENT + bet)
    return rows
