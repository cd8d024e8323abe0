"""Questions about the next mark on a road."""

from random import Random

from baccarat.common.sentences import say
from baccarat.game.coup import SIDES
from baccarat.game.terms import WINNERS
from baccarat.roads.layout import DERIVED, TITLES, lay_out
from baccarat.roads.sources import mark_sources
from baccarat.training.marks import MOVES, big_road_move, explain_circle
from baccarat.training.questions import Question

_COLORS = {"red": say("red", "Red"), "blue": say("blue", "Blue")}
_STREAKS = (1, 1, 1, 1, 2, 2, 2, 3, 3, 4, 5, 7)
_LONG_STREAKS = (5, 6, 6, 7)
_TIE_SHARE = 0.08


def road_question(road: str, rng: Random) -> Question:
    # The Big Road is hardest at the foot of a column, which a shoe seldom reaches.
    results = _shoe_so_far(rng, ends_long=road == "big_road" and rng.random() < 0.4)
    winner = rng.choice(SIDES if road in DERIVED else (*SIDES, *SIDES, "tie"))
    after, cell = lay_out([results, winner]), f"road:{road}"
    if road in DERIVED:
        prompt = say(
            "ask-color", "If {side} wins the next coup, what colour is added to the {road}?"
        )
        prompt = prompt.fill(side=WINNERS[winner], road=TITLES[road])
        answer, why = _COLORS[getattr(after, road)[-1].color], mark_sources(after)[road][-1].why
        return Question(cell, prompt, answer, why, (*_COLORS.values(),), None, results)
    prompt = say("ask-big-road", "The next coup is {winner}. How is the Big Road marked?")
    prompt, answer = prompt.fill(winner=WINNERS[winner]), MOVES[big_road_move(after)]
    return Question(cell, prompt, answer, explain_circle(after), (*MOVES.values(),), None, results)


def _shoe_so_far(rng: Random, ends_long: bool) -> str:
    """Enough streaks for every derived road. Either side may begin it, and either may end it."""
    lengths = rng.choices(_STREAKS, k=rng.randint(5, 10))
    if ends_long:
        lengths[-1] = rng.choice(_LONG_STREAKS)
    sides = rng.choice(("BP", "PB"))
    wins = "".join(sides[place % 2] * length for place, length in enumerate(lengths))
    return "".join(win + "T" * (rng.random() < _TIE_SHARE) for win in wins)
