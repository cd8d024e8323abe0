"""Why a bet won, lost or was returned: what the coup showed, and what its pay table asks."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from baccarat.common.sentences import Sentence, Series, say
from baccarat.game.conditions import OR_ELSE, describe_condition, describe_line, tests_asked
from baccarat.game.coup import SIDES, Coup, Side
from baccarat.game.describe import describe_pays
from baccarat.game.facts import PAIR_FACTS, PAIRS, Facts, possible_facts
from baccarat.game.has import Has
from baccarat.game.has_words import describe_cards
from baccarat.game.labels import label_of
from baccarat.game.linetests import NOT_ON_A_TIE, TESTS, describe_pair, describe_test
from baccarat.game.paytable import Bet, Line, bet_result
from baccarat.game.terms import RANK_NAMES, WINNERS

_TOLD_BY_THE_RESULT = {"winner", "player_total", "banker_total", "winner_total", "loser_total"}
_NEED_THE_RESULT = {*_TOLD_BY_THE_RESULT, "margin", *NOT_ON_A_TIE}
_OWN_WORDS = {"natural", "cards", "player_cards", "banker_cards", *PAIR_FACTS}
_STATED = [name for name in TESTS if name not in (*_TOLD_BY_THE_RESULT, *_OWN_WORDS)]
"""In the words of the test itself, as any new test will be."""
_CARDS_HELD = {
    2: say("took-no-card", "{side} has two cards."),
    3: say("took-a-card", "{side} has three cards."),
}
_PAIRS_MATCH = {
    True: say("pairs-of-one-rank", "The two pairs are of one rank."),
    False: say("pairs-of-two-ranks", "The two pairs are of different ranks."),
}


def explain_bet(bet: Bet, coup: Coup) -> Sentence:
    """For a coup whose ranks and suits are all known."""
    (facts,) = possible_facts(coup)
    place = bet.line_for(facts)
    if place is None:
        wins = _joined(line for line in bet.lines if bet_result(line.pays) == "win")
        rule, tested = _wins_only(bet, wins), {n for line in wins for n in _unmet(line, facts)}
        looked = [has for line in wins for has in line.has if not has.holds(facts)]
    else:
        line = bet.lines[place]
        rule, tested = _line_met(bet, line), {name for name, _ in line.tests}
        looked = list(line.has)
    first, *others = *_shown(tested, bet, coup, facts), *_cards_shown(looked, facts), rule
    return first.then(*others)


def _line_met(bet: Bet, line: Line) -> Sentence:
    if not (line.tests or line.has):
        anything = say("line-pays", "{when}: {pays}.")
        return anything.fill(when=describe_line(line), pays=describe_pays(line.pays))
    met = {
        "win": say("pays-when", "The {bet} bet pays {pays} when {when}."),
        "push": say("pushes-when", "The {bet} bet is returned (a push) when {when}."),
        "lose": say("loses-when", "The {bet} bet loses when {when}."),
    }[bet_result(line.pays)]
    return met.fill(bet=label_of(bet), pays=describe_pays(line.pays), when=describe_condition(line))


def _wins_only(bet: Bet, wins: list[Line]) -> Sentence:
    if not wins:
        return say("bet-never-wins", "The {bet} bet never wins.", bet=label_of(bet))
    when = Series(tuple(map(describe_condition, wins)), OR_ELSE, OR_ELSE)
    only = say("wins-only-when", "The {bet} bet loses: it wins only when {when}.")
    return only.fill(bet=label_of(bet), when=when)


def _joined(lines: Iterable[Line]) -> list[Line]:
    """The same coups in fewer lines, whatever they pay: six margins become 'by 4-9'."""
    kept: list[Line] = []
    for line in lines:
        while joins := [(other, both) for other in kept if (both := _either(other, line))]:
            other, line = joins[0]
            kept.remove(other)
        kept.append(line)
    return kept


def _either(first: Line, second: Line) -> Line | None:
    """One line for the coups of two, if there is one."""
    for wide, narrow in ((first, second), (second, first)):
        asked = dict(narrow.tests)
        covers = all(name in asked and asked[name] <= values for name, values in wide.tests)
        if covers and all(_implied(has, narrow) for has in wide.has):
            return wide
    ours, theirs = dict(first.tests), dict(second.tests)
    if ours == theirs and len(first.has) == len(second.has) == 1:
        has = _either_count(*first.has, *second.has)
        return replace(first, has=(has,)) if has else None
    if ours.keys() != theirs.keys() or first.has != second.has:
        return None
    if sum(ours[name] != theirs[name] for name in ours) > 1:
        return None
    both = replace(first, tests=tuple((name, ours[name] | theirs[name]) for name in ours))
    return replace(both, tests=tuple(tests_asked(both).items()))


def _either_count(first: Has, second: Has) -> Has | None:
    """One to six aces are an ace, at least."""
    if not (first.count and second.count) or replace(first, count=second.count) != second:
        return None
    both = replace(first, count=first.count | second.count)
    return _at_least_one(both) if both.count == set(range(1, len(both.places) + 1)) else both


def _implied(has: Has, line: Line) -> bool:
    """So are two suited aces, and the ace of spades."""
    some = [_at_least_one(each) for each in line.has if 0 not in each.count]
    any_suit = (replace(each, suit=frozenset(), color=frozenset()) for each in some)
    return has in (*line.has, *some, *any_suit)


def _at_least_one(has: Has) -> Has:
    return replace(has, same=None, count=frozenset())


def _unmet(line: Line, facts: Facts) -> list[str]:
    """Who won comes first, where the line asks. With the wrong winner, nothing else matters."""
    unmet = [name for name, values in line.tests if getattr(facts, name) not in values]
    winner = [name for name, _ in line.tests if name == "winner"]
    return winner if "winner" in unmet else winner + unmet


def _shown(tested: set[str], bet: Bet, coup: Coup, facts: Facts) -> Iterator[Sentence]:
    if tested & _NEED_THE_RESULT:
        yield _result(coup)
    for name in _STATED:
        if name in tested and (value := getattr(facts, name)) is not None:
            clause = describe_test(name, frozenset([value]))
            yield say("stated", "{clause}.", clause=clause).capitalised()
    if "natural" in tested:
        yield from _naturals(coup)
    if "cards" in tested:
        yield say("cards-were-dealt", "{cards} cards were dealt.", cards=facts.cards)
    for side in SIDES:
        if f"{side}_cards" in tested:
            yield _CARDS_HELD[getattr(facts, f"{side}_cards")].fill(side=WINNERS[side])
        if tested & {f"{side}_pair", "pairs_match"}:
            yield _pair(side, bet, coup, facts)
    if "pairs_match" in tested and coup.player.pair and coup.banker.pair:
        yield _PAIRS_MATCH[facts.pairs_match]


def _cards_shown(looked: list[Has], facts: Facts) -> Iterator[Sentence]:
    suits = any(has.suit or has.color or has.same in ("suit", "color") for has in looked)
    return (describe_cards(has, facts, suits) for has in {h.where: h for h in looked}.values())


def _result(coup: Coup) -> Sentence:
    """Not the usual 'wins 3 to 1', which beside a payout would read as odds."""
    if coup.winner == "tie":
        return say("coup-tied", "It is a tie at {total}.", total=coup.player.total)
    low, high = sorted((coup.player.total, coup.banker.total))
    (loser,) = (side for side in SIDES if side != coup.winner)
    beats = say("total-beats", "{winner}'s {high} beats {loser}'s {low}.")
    return beats.fill(winner=WINNERS[coup.winner], high=high, loser=WINNERS[loser], low=low)


def _naturals(coup: Coup) -> Iterator[Sentence]:
    if not coup.natural:
        yield say("no-natural", "Neither hand is a natural.")
    for side in SIDES:
        if getattr(coup, side).natural:
            yield say("has-a-natural", "{side} has a natural.", side=WINNERS[side])


def _pair(side: Side, bet: Bet, coup: Coup, facts: Facts) -> Sentence:
    hand = getattr(coup, side)
    if hand.pair:
        held = say("first-two-pair", "{side}'s first two cards are {pair}.")
        kinds = [getattr(facts, f"{side}_pair")] if _minds_suits(bet) else PAIRS
        held = held.fill(pair=describe_pair(frozenset(kinds)))
    else:
        held = say(
            "first-two-no-pair", "{side}'s first two cards, {first} and {second}, are not a pair."
        ).fill(first=RANK_NAMES[hand.cards[0].rank], second=RANK_NAMES[hand.cards[1].rank])
    return held.fill(side=WINNERS[side])


def _minds_suits(bet: Bet) -> bool:
    """Whether one kind of pair fares otherwise than another."""
    asked = (values.intersection(PAIRS) for line in bet.lines for _, values in line.tests)
    return any(0 < len(kinds) < len(PAIRS) for kinds in asked)
