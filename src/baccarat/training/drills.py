"""The drills, and which question comes next."""

from collections.abc import Mapping
from random import Random
from typing import NamedTuple

from baccarat.game.cards import DECK
from baccarat.game.errors import MalformedInputError
from baccarat.game.rulefile import find_bet
from baccarat.game.rules import RuleSet
from baccarat.game.words import quote, series
from baccarat.roads.layout import DERIVED, TITLES, lay_out
from baccarat.roads.results import parse_results
from baccarat.roads.sources import mark_sources
from baccarat.table.felt import SIDES
from baccarat.training import cards, money
from baccarat.training.questions import Question

DRILLS = {
    "draws": "Who draws",
    "totals": "Totals",
    "payouts": "Payouts",
    "markers": "Markers",
    "roads": "Roads",
    "coup": "A whole coup",
    "mixed": "All mixed",
}
TEST_QUESTIONS = 20

_SHARES = {"draws": 5, "totals": 1, "payouts": 3, "markers": 1, "roads": 1}


class Record(NamedTuple):
    """A trainee's past at one cell."""

    asked: int = 0
    wrong: int = 0
    seconds: float = 0
    owed: int = 0
    """Right answers still needed to put the last mistake behind them."""

    def after(self, right: bool, seconds: float) -> "Record":
        taken = round(self.seconds + min(seconds, 60), 2)  # a longer wait is a tea break
        return Record(
            self.asked + 1, self.wrong + (not right), taken, max(self.owed - 1, 0) if right else 3
        )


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
    }
    if drill not in tables:
        raise MalformedInputError(
            f"There is no drill {quote(drill)}. Choose {series(DRILLS, 'or')}."
        )
    return tables[drill]


def choose_cell(drill: str, rules: RuleSet, progress: Mapping[str, Record], rng: Random) -> str:
    """Recent mistakes take up to two questions in five, and old ones count for a little."""
    if not (cells := cells_of(drill, rules)):
        raise MalformedInputError(
            f"The {rules.name} rules take no commission, so there are no markers."
        )
    past = [progress.get(cell, Record()) for cell in cells]
    if rng.random() < min(0.07 * sum(record.owed for record in past), 0.4):
        return rng.choices(list(cells), [record.owed for record in past])[0]
    weights = [
        w * (1 + r.wrong / max(r.asked, 1)) for w, r in zip(cells.values(), past, strict=True)
    ]
    return rng.choices(list(cells), weights)[0]


def pose(cell: str, rules: RuleSet, seed: int) -> list[Question]:
    """A cell and a seed fix the questions, so nothing is kept between asking and marking."""
    if cell != "coup" and cell not in cells_of("mixed", rules):
        raise MalformedInputError(f"There is no question {quote(cell)} under these rules.")
    rng, (kind, _, detail) = Random(seed), cell.partition(":")
    if kind == "total":
        return [cards.total_question(tuple(rng.sample(DECK, int(detail))), rng.choice(SIDES))]
    if kind == "pay":
        bet = find_bet(rules, detail)
        return list(money.bet_questions(rules, bet, money.winning_coup(rules, bet, rng), rng))[-1:]
    if kind == "markers":
        return [money.markers_question(rules, rng)]
    if kind == "road":
        return [_road_question(detail, rng)]
    if kind == "coup":
        return _whole_coup(rules, rng)
    asked = cards.draw_questions(cards.coup_for(cell, rules.tableau, rng), rules.tableau)
    return [question for question in asked if question.cell == cell]


def _whole_coup(rules: RuleSet, rng: Random) -> list[Question]:
    coup, out = money.random_coup(rules, rng), rng.randrange(4)
    order = "The first four cards go Player, Banker, Player, Banker."
    sides = ("Player", "Banker")
    questions = [
        Question(
            "order", "Who gets the next card?", sides[out % 2], order, sides, cards.bare(coup, out)
        )
    ]
    questions += [
        cards.total_question(getattr(coup, side).cards[:2], side, cards.bare(coup, 4))
        for side in SIDES
    ]
    questions += [
        *cards.draw_questions(coup, rules.tableau),
        cards.winner_question(coup, rules.tableau),
    ]
    for bet in dict.fromkeys([*rules.bets[:2], rng.choice(rules.bets)]):
        questions += money.bet_questions(rules, bet, coup, rng)
    return questions


def _road_question(road: str, rng: Random) -> Question:
    results = "".join(side * rng.choice((1, 1, 2, 2, 3, 4)) for side in "BP" * rng.randint(3, 5))
    winner = rng.choice(("Banker", "Player", "Tie") if road == "big_road" else ("Banker", "Player"))
    after, cell = lay_out(parse_results(results + winner[0])), f"road:{road}"
    if road in DERIVED:
        prompt = f"{winner} wins next. What colour goes on the {TITLES[road]}?"
        why = mark_sources(after)[road][-1].why
        return Question(
            cell,
            prompt,
            getattr(after, road)[-1].color.title(),
            why,
            ("Red", "Blue"),
            None,
            results,
        )
    ways = {
        "Down": "The streak goes on, so its circle goes below the last.",
        "New column": "The other side won, so a new streak starts at the top.",
        "Slash": "A tie takes no cell. It is a green slash on the latest circle.",
    }
    mark = after.big_road[-1]
    answer = "Slash" if mark.ties else "Down" if mark.row else "New column"
    return Question(
        cell,
        f"The next coup is {winner}. How is the Big Road marked?",
        answer,
        ways[answer],
        (*ways,),
        None,
        results,
    )
