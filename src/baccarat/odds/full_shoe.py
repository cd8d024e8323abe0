"""The odds of a full shoe, in plain Python so that a table or a score card needs no NumPy.

A full shoe holds every rank and suit alike, which makes this short. `ways.py` counts any shoe.
A bet that looks at cards is passed on to `exact.py`: that is slower, and may raise `UnpricedError`.
"""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from decimal import Decimal
from fractions import Fraction
from functools import lru_cache
from itertools import combinations_with_replacement, product
from math import perm
from operator import attrgetter

from baccarat.common.languages import spoken
from baccarat.common.sentences import say
from baccarat.game.cards import DECK, RANKS, SUITS, Card
from baccarat.game.coup import MOST_CARDS, Winner
from baccarat.game.ends import Pairing, ends_of, paired
from baccarat.game.facts import Facts, PairKind, pair_kind
from baccarat.game.labels import label_of
from baccarat.game.paytable import Bet, Line, looks_at_cards, unit_net
from baccarat.game.rules import RuleSet, check_decks
from baccarat.game.settlement import net_of
from baccarat.game.tableau import Tableau
from baccarat.odds.composition import what_is_left
from baccarat.odds.prices import BetOdds, Odds
from baccarat.odds.pricing import line_pays, price_lines
from baccarat.odds.unpriced import UnpricedError

_VALUE_OF = {rank: Card(rank).value for rank in RANKS}
_NO_AVERAGE = say(
    "no-average", "There is no expected result, because {bet} is too complex to price exactly."
)


def house_edge(rules: RuleSet, bet: Bet) -> Fraction:
    return -mean_net(rules, bet, [unit_net(bet, pays) for pays in line_pays(bet)])


def quick_edge(rules: RuleSet, bet: Bet) -> float | None:
    """None for a bet that looks at cards, which nothing should wait for."""
    return None if looks_at_cards(bet) else float(house_edge(rules, bet))


def expected_cost(rules: RuleSet, bet: Bet, stake: Decimal) -> Fraction:
    """What this very stake loses on average, rounding included."""
    return -mean_net(rules, bet, line_nets(rules, bet, stake))


def line_nets(rules: RuleSet, bet: Bet, stake: Decimal) -> tuple[Decimal, ...]:
    """What this stake makes on each line of the pay table, and last on none."""
    return tuple(net_of(rules, bet, pays, stake) for pays in line_pays(bet))


def mean_net(rules: RuleSet, bet: Bet, nets: Sequence[Decimal | Fraction]) -> Fraction:
    """The average of results that are in the order of `line_nets`."""
    try:
        ways = _line_ways(bet, rules.tableau, rules.decks)
    except UnpricedError:
        raise UnpricedError(_NO_AVERAGE.fill(bet=label_of(bet))) from None
    total = sum((Fraction(net) * count for net, count in zip(nets, ways, strict=True)), Fraction())
    return total / sum(ways)


def winning_chances(rules: RuleSet) -> dict[Winner, Fraction]:
    ways = _winning_ways(rules.tableau, rules.decks)
    return {winner: Fraction(count, sum(ways.values())) for winner, count in ways.items()}


def price_full_shoe(rules: RuleSet, decks: int) -> Odds:
    """All of a rule set's bets, just as `exact.price_bets` gives them."""
    return _price_full_shoe(rules, decks, spoken())


@lru_cache(maxsize=32)
def _price_full_shoe(rules: RuleSet, decks: int, _language: str) -> Odds:
    check_decks(decks)
    tableau = rules.tableau

    def can_match(line: Line) -> bool:
        return any(line.matches(facts) for facts, ways in _deals(tableau, decks).items() if ways)

    def price(bet: Bet) -> BetOdds:
        if looks_at_cards(bet):
            from baccarat.odds.exact import price_bet  # which loads NumPy

            return price_bet(bet, tableau, what_is_left(decks))
        return price_lines(bet, _line_ways(bet, tableau, decks), can_match)

    bets = {bet.name: price(bet) for bet in rules.bets}
    return Odds(decks * len(DECK), _winning_ways(tableau, decks), bets, rules.name, decks)


def _winning_ways(tableau: Tableau, decks: int) -> dict[Winner, int]:
    ways: dict[Winner, int] = {"banker": 0, "player": 0, "tie": 0}
    for facts, count in _deals(tableau, decks).items():
        ways[facts.winner] += count
    return ways


@lru_cache(maxsize=256)
def _line_ways(bet: Bet, tableau: Tableau, decks: int) -> list[int]:
    if looks_at_cards(bet):
        from baccarat.odds.exact import line_ways  # which loads NumPy

        return line_ways(bet, tableau, what_is_left(decks))
    # Coups that agree in all that the bet tests meet the same line, so one is tried for the lot.
    tested = attrgetter("winner", *{name for line in bet.lines for name, _ in line.tests})
    met: dict[object, int] = {}
    ways = [0] * (len(bet.lines) + 1)
    for facts, count in _deals(tableau, decks).items():
        if (key := tested(facts)) not in met:
            place = bet.line_for(facts)
            met[key] = len(bet.lines) if place is None else place
        ways[met[key]] += count
    return ways


@lru_cache(maxsize=16)
def _deals(tableau: Tableau, decks: int) -> dict[Facts, int]:
    """How many ordered six-card deals give each set of facts."""
    ends, copies = ends_of(tableau), Counter(card.value for card in DECK * decks)
    spare = [perm(decks * len(DECK) - 4 - drawn, MOST_CARDS - 4 - drawn) for drawn in range(3)]
    draws = [list(_draws(tableau, totals)) for totals in range(100)]
    ways = defaultdict[Pairing, Counter[int]](Counter)
    for (totals, values, pairing), openings in _openings(decks).items():
        left, by_end = [copies[value] - values.count(value) for value in range(10)], ways[pairing]
        for drawn, end in draws[totals]:
            count = openings * spare[len(drawn)]
            if drawn:
                count *= left[drawn[0]]
            if drawn[1:]:
                count *= left[drawn[1]] - (drawn[0] == drawn[1])
            by_end[end] += count
    return {
        paired(ends.facts[end], pairing): count
        for pairing, by_end in ways.items()
        for end, count in by_end.items()
    }


def _draws(tableau: Tableau, totals: int) -> Iterator[tuple[tuple[int, ...], int]]:
    """The values that may be drawn after these two-card totals, each with the end it reaches."""
    ends = ends_of(tableau)
    reached = zip(
        product(range(10), repeat=2), ends.reached[100 * totals : 100 * (totals + 1)], strict=True
    )
    yield from {values[: ends.facts[end].cards - 4]: end for values, end in reached}.items()


@lru_cache(maxsize=12)
def _openings(decks: int) -> Counter[tuple[int, tuple[int, ...], Pairing]]:
    """The ways to deal four cards, by both totals as two digits, the values and the pairing."""
    found = Counter[tuple[int, tuple[int, ...], Pairing]]()
    hands = list(combinations_with_replacement(RANKS, 2))
    for player, banker in product(hands, repeat=2):
        ranks, pairs = player + banker, (player[0] == player[1], banker[0] == banker[1])
        values = [_VALUE_OF[rank] for rank in ranks]
        totals = sum(values[:2]) % 10 * 10 + sum(values[2:]) % 10
        ways = 2 ** pairs.count(False) * _ways_to_draw(ranks, decks * len(SUITS))
        shares = _pairings(*pairs, len(set(ranks)) == 1, decks)
        for pairing, share in shares.items():
            found[totals, tuple(sorted(values)), pairing] += ways * share // shares.total()
    return found


@lru_cache(maxsize=64)
def _pairings(player: bool, banker: bool, one_rank: bool, decks: int) -> Counter[Pairing]:
    """How the suits divide two hands among the kinds of pair, given which of them are pairs."""

    def kind(is_pair: bool, suits: tuple[str, ...]) -> PairKind:
        return pair_kind(*suits) if is_pair else "none"

    found = Counter[Pairing]()
    for suits in product(SUITS, repeat=4):
        of_a_rank = [suits] if one_rank else [suits[:2] * player, suits[2:] * banker]
        ways = _ways_to_draw(of_a_rank[0], decks) * _ways_to_draw(sum(of_a_rank[1:], ()), decks)
        found[kind(player, suits[:2]), kind(banker, suits[2:]), one_rank] += ways
    return found


def _ways_to_draw(kinds: tuple[str, ...], copies: int) -> int:
    """In this order, from so many copies of each kind."""
    ways = 1
    for place, kind in enumerate(kinds):
        ways *= copies - kinds[:place].count(kind)
    return ways
