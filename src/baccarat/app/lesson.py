"""The lesson's examples, worked out for the rule set chosen."""

from decimal import Decimal
from fractions import Fraction
from functools import lru_cache

from baccarat.game.cards import Card, Cards, parse_cards
from baccarat.game.coup import SIDES, Side, Winner
from baccarat.game.document import from_document
from baccarat.game.rulefile import BUILT_IN, load_rules
from baccarat.game.rules import RuleSet
from baccarat.game.tableau import Tableau
from baccarat.library.playing import deal
from baccarat.odds.composition import what_is_left
from baccarat.odds.full_shoe import winning_chances
from baccarat.roads.layout import lay_out
from baccarat.table.felt import deal_so_far, places_of
from baccarat.training.marks import explain_latest
from baccarat.views.lesson import (
    CoupChancesJson,
    LessonJson,
    LessonRoadsJson,
    card_chances_json,
    lesson_json,
    lesson_roads_json,
    printed_tableau_json,
    variant_json,
)

MISPRINT = {
    "name": "Misprint",
    "tableau": {
        "player_draws_on": [0, 1, 2, 3, 4],
        "banker_draws_on": [0, 1, 2, 3, 4],
        "banker_draws_against": {"4": [0, 1, 8, 9]},
    },
}

_STAKE = Decimal("100.00")
_BANKER_WINS = {"with 8": "K 4 5 4", "with 6": "3 K 2 6 8", "with a three-card 7": "K 2 6 3 2"}


def give_lesson(rules: RuleSet) -> LessonJson:
    standard, example = load_rules(), parse_cards("3s Kh 2d 6c 4c 5d")
    misprint = from_document(MISPRINT, standard, trusted=True)
    variants = (variant_json(each, _banker_wins(each)) for each in map(load_rules, BUILT_IN))
    printed = (
        printed_tableau_json(standard, misprint, example),
        printed_tableau_json(misprint, standard, example),
    )
    return lesson_json(rules, _STAKE, variants, printed)


def teach_roads(results: str) -> LessonRoadsJson:
    roads = lay_out(results)
    return lesson_roads_json(roads, explain_latest(roads))


def follow_chances(rules: RuleSet, cards: Cards) -> CoupChancesJson:
    """Of the first coup from a full shoe: before any card, and after each that it takes."""
    part = deal_so_far(parse_cards(cards), rules.tableau)
    steps = [card_chances_json(None, None, winning_chances(rules))]
    hands: dict[Side, tuple[Card, ...]] = dict.fromkeys(SIDES, ())
    for place, card in enumerate(part.coup.cards[: part.used]):
        side = next(side for side in SIDES if place in places_of(part.coup, side))
        hands[side] += (Card(card.rank),)  # the lesson's suits are random, and may repeat
        steps.append(
            card_chances_json(card, side, _chances(rules.tableau, rules.decks, *hands.values()))
        )
    return {"steps": steps}


@lru_cache(maxsize=64)  # each card's request has the earlier ones' again
def _chances(
    tableau: Tableau, decks: int, player: tuple[Card, ...], banker: tuple[Card, ...]
) -> dict[Winner, Fraction]:
    from baccarat.odds.exact import winning_ways  # which loads NumPy

    ways = winning_ways(tableau, what_is_left(decks, (), player, banker))
    return {winner: Fraction(count, sum(ways.values())) for winner, count in ways.items()}


def _banker_wins(rules: RuleSet) -> dict[str, Decimal]:
    return {
        how: deal(cards, rules).settle("banker", _STAKE).net for how, cards in _BANKER_WINS.items()
    }
