"""The lesson's examples, worked out for the rule set chosen."""

from decimal import Decimal

from baccarat.game.cards import parse_cards
from baccarat.game.document import from_document
from baccarat.game.rulefile import BUILT_IN, load_rules
from baccarat.game.rules import RuleSet
from baccarat.library.playing import deal
from baccarat.roads.layout import lay_out
from baccarat.training.marks import explain_latest
from baccarat.views.lesson import (
    LessonJson,
    LessonRoadsJson,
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


def _banker_wins(rules: RuleSet) -> dict[str, Decimal]:
    return {
        how: deal(cards, rules).settle("banker", _STAKE).net for how, cards in _BANKER_WINS.items()
    }
