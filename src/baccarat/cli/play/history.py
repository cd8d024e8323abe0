"""A shoe's coups as a table, with the player's money."""

from collections import Counter
from collections.abc import Sequence
from itertools import islice, product
from typing import NamedTuple

from baccarat.app.solo import PlayedCoup, Visit
from baccarat.cli.play.money import bet_and_stake
from baccarat.cli.wording import columns, signed
from baccarat.cli.wrapping import wrap
from baccarat.common.sentences import Sentence, say, say_count
from baccarat.common.words import COMMA
from baccarat.game.cards import card_face
from baccarat.game.coup import Hand
from baccarat.game.money import ZERO
from baccarat.game.rules import RuleSet
from baccarat.game.terms import WINNERS
from baccarat.roads.layout import COLORS, INITIALS
from baccarat.roads.widths import cell_len

_INDENT = " " * 4
_TITLES = (
    "#",
    WINNERS["player"],
    WINNERS["banker"],
    # Translators: narrow columns: the winning hand, the player's bets, and what they won or lost.
    say("column-won", "Won"),
    say("column-your-bets", "Your bets"),
    say("column-net", "Net"),
    # Translators: a narrow column: all that has been won or lost up to this coup.
    say("column-so-far", "So far"),
)


class HistoryPage(NamedTuple):
    heading: list[str]
    coups: list[list[str]]
    """The rows of each, oldest first. Only a coup's first row starts at the margin."""


def history_page(visit: Visit, shoe: int, width: int, unicode: bool) -> HistoryPage:
    played = visit.history(shoe)
    if not played:
        earlier = next((n for n in range(shoe - 1, 0, -1) if visit.history(n)), None)
        empty = say("history-empty", "Shoe {shoe} has no finished coups.", shoe=shoe)
        if earlier:
            cure = say("history-earlier", "Type {command} for shoe {shoe}.", shoe=earlier)
            empty = empty.then(cure.fill(command=f"history {earlier}"))
        return HistoryPage(wrap(str(empty), width), [])
    # The fullest that fits: first the winner shrinks to a letter, then the bets go underneath.
    for bets_beside, whole_words in product((True, False), repeat=2):
        titles, coups = _table(played, visit.table.rules, width, unicode, bets_beside, whole_words)
        if cell_len(titles) <= width:
            break
    summary = [row for text in _summary(shoe, played) for row in wrap(str(text), width)]
    return HistoryPage([*summary, titles], coups)


def _summary(shoe: int, played: Sequence[PlayedCoup]) -> list[Sentence]:
    wins = Counter(each.coup.winner for each in played)
    bet_on = sum(bool(each.bets) for each in played)
    coups = say_count(
        "history-coups",
        "Shoe {shoe}: {count} coup ({tally}), {bet_on} with a bet.",
        "Shoe {shoe}: {count} coups ({tally}), {bet_on} with a bet.",
        count=len(played),
    )
    tally = say("road-tally", "Banker {banker}, Player {player}, Tie {tie}")
    tally = tally.fill(**{winner: wins[winner] for winner in COLORS})
    before = played[0].result_before
    money = say("history-money", "In this shoe: staked {staked}, net {net}.")
    if commission := sum((each.commission for each in played), ZERO):
        money = say(
            "history-money-after",
            "In this shoe: staked {staked}, net {net} after {commission} commission.",
        )
    staked = sum((bet.stake for each in played for bet in each.bets), ZERO)
    money = money.fill(staked=staked, net=signed(played[-1].result - before), commission=commission)
    earlier = say("history-before", "Your result before this shoe was {net}.", net=signed(before))
    return [
        coups.fill(shoe=shoe, tally=tally, bet_on=bet_on),
        money.then(earlier if before else None),
    ]


def _table(
    played: Sequence[PlayedCoup],
    rules: RuleSet,
    width: int,
    unicode: bool,
    bets_beside: bool,
    whole_words: bool,
) -> tuple[str, list[list[str]]]:
    bets = [[str(bet_and_stake(rules, b.bet, b.stake)) for b in each.bets] for each in played]
    cells: list[list[object]] = [[*_TITLES]]
    for each, named in zip(played, bets, strict=True):
        hands = (_hand(hand, unicode) for hand in (each.coup.player, each.coup.banker))
        winner = WINNERS[each.coup.winner] if whole_words else INITIALS[COLORS[each.coup.winner]]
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
        if rows and cell_len(longer := f"{rows[-1]}{COMMA}{bet}") <= width:
            rows[-1] = longer
        else:
            rows.append(_INDENT + bet)
    return rows
