"""The drills, and which question comes next."""

from random import Random

from baccarat.common.errors import MalformedInputError
from baccarat.common.sentences import known_name, say
from baccarat.common.words import quote, series
from baccarat.game.cards import DECK
from baccarat.game.coup import SIDES
from baccarat.game.rulefile import find_bet
from baccarat.game.rules import RuleSet
from baccarat.roads.layout import DERIVED
from baccarat.training import cards, money, roads
from baccarat.training.audition import audition_questions
from baccarat.training.progress import CellScore, Progress
from baccarat.training.questions import Question

DRILLS = {
    "draws": say("drill-draws", "Who draws"),
    "totals": say("drill-totals", "Totals"),
    "payouts": say("drill-payouts", "Payouts"),
    "markers": say("drill-markers", "Markers"),
    "roads": say("drill-roads", "Roads"),
    "coup": say("drill-coup", "A whole coup"),
    "audition": say("drill-audition", "Dealer's audition"),
    "mixed": say("drill-mixed", "All mixed"),
}
TEST_QUESTIONS = 20

_COUPS_IN_A_TEST = {"coup": 2, "audition": 3}
_SHARES = {"draws": 5, "totals": 1, "payouts": 3, "markers": 1, "roads": 1}


def rounds_in_a_test(drill: str) -> int:
    """A round is a question, or all the steps of a coup."""
    return _COUPS_IN_A_TEST.get(drill, TEST_QUESTIONS)


def cells_of(drill: str, rules: RuleSet) -> dict[str, float]:
    """What a drill can ask, each with its weight. Empty if these rules leave it nothing."""
    if drill == "mixed":
        parts = ((cells_of(name, rules), share) for name, share in _SHARES.items())
        return {
            cell: share * w / sum(cells.values())
            for cells, share in parts
            for cell, w in cells.items()
        }
    tables: dict[str, dict[str, float]] = {
        "draws": cards.draw_cells(rules.tableau),
        "totals": {"total:2": 1, "total:3": 1},
        "payouts": {
            f"pay:{b.name}": 8 if b.commission else min(len(b.lines), 3) for b in rules.bets
        },
        "markers": {"markers": 1} if any(bet.commission for bet in rules.bets) else {},
        "roads": {f"road:{name}": 1 for name in ("big_road", *DERIVED)},
        "coup": {"coup": 1},
        "audition": {"audition": 1},
    }
    if drill not in tables:
        raise MalformedInputError(
            say("no-such-drill", "There is no drill {given}. Choose {drills}.").fill(
                given=quote(drill), drills=series(DRILLS, "or")
            )
        )
    return tables[drill]


def choose_cell(drill: str, rules: RuleSet, progress: Progress, rng: Random) -> str:
    """Recent mistakes take up to two questions in five, and old ones count for a little."""
    if not (cells := cells_of(drill, rules)):
        raise MalformedInputError(
            say(
                "no-markers",
                "The {rules} rules take no commission, so there are no markers.",
                rules=known_name(rules.name),
            )
        )
    past = [progress.get(cell, CellScore()) for cell in cells]
    if rng.random() < min(0.07 * sum(score.owed for score in past), 0.4):
        return rng.choices(list(cells), [score.owed for score in past])[0]
    weights = [
        w * (1 + r.wrong / max(r.asked, 1)) for w, r in zip(cells.values(), past, strict=True)
    ]
    return rng.choices(list(cells), weights)[0]


def pose(cell: str, rules: RuleSet, seed: int) -> list[Question]:
    """A cell and a seed fix the questions, so nothing is kept between asking and marking."""
    if cell not in ("coup", "audition") and cell not in cells_of("mixed", rules):
        raise MalformedInputError(
            say(
                "no-such-question",
                "There is no question {given} under these rules.",
                given=quote(cell),
            )
        )
    rng, (kind, _, detail) = Random(seed), cell.partition(":")
    if kind == "total":
        return [cards.total_question(tuple(rng.sample(DECK, int(detail))), rng.choice(SIDES))]
    if kind == "pay":
        bet = find_bet(rules, detail)
        return list(money.bet_questions(rules, bet, money.winning_coup(rules, bet, rng), rng))[-1:]
    if kind == "markers":
        return [money.markers_question(rules, rng)]
    if kind == "road":
        return [roads.road_question(detail, rng)]
    if kind == "coup":
        return _whole_coup(rules, rng)
    if kind == "audition":
        return list(audition_questions(rules, rng))
    asked = cards.draw_questions(cards.coup_for(cell, rules.tableau, rng), rules.tableau)
    return [question for question in asked if question.cell == cell]


def _whole_coup(rules: RuleSet, rng: Random) -> list[Question]:
    coup, out = money.random_coup(rules, rng), rng.randrange(4)
    questions = [cards.order_question(coup, out)]
    questions += [
        cards.total_question(getattr(coup, side).cards[:2], side, cards.cards_alone(coup, 4))
        for side in SIDES
    ]
    questions += [
        *cards.draw_questions(coup, rules.tableau),
        cards.winner_question(coup, rules.tableau),
    ]
    for bet in dict.fromkeys([*rules.bets[:2], rng.choice(rules.bets)]):
        questions += money.bet_questions(rules, bet, coup, rng)
    return questions
