"""Questions about the next mark on a road."""

from random import Random

from baccarat.common.sentences import say
from baccarat.game.terms import WINNERS
from baccarat.roads.layout import DERIVED, TITLES, lay_out
from baccarat.roads.sources import mark_sources
from baccarat.training.questions import Question

_COLORS = {"red": say("red", "Red"), "blue": say("blue", "Blue")}
_DOWN, _ACROSS, _SLASH = say("down", "Down"), say("new-column", "New column"), say("slash", "Slash")
_WHY_DOWN = say("why-down", "The streak goes on, so its circle goes below the last.")
_WHY_ACROSS = say("why-new-column", "The other side won, so a new streak starts at the top.")
_WHY_SLASH = say("why-slash", "A tie takes no cell. It is a green slash on the latest circle.")


def road_question(road: str, rng: Random) -> Question:
    results = "".join(side * rng.choice((1, 1, 2, 2, 3, 4)) for side in "BP" * rng.randint(3, 5))
    winner = rng.choice(("banker", "player") if road in DERIVED else ("banker", "player", "tie"))
    after, cell = lay_out([results, winner]), f"road:{road}"
    mark = getattr(after, road)[-1]
    if road in DERIVED:
        prompt = say("ask-color", "{side} wins next. What colour goes on the {road}?")
        prompt = prompt.fill(side=WINNERS[winner], road=TITLES[road])
        why, choices = mark_sources(after)[road][-1].why, (*_COLORS.values(),)
        return Question(cell, prompt, _COLORS[mark.color], why, choices, None, results)
    prompt = say("ask-big-road", "The next coup is {winner}. How is the Big Road marked?")
    prompt = prompt.fill(winner=WINNERS[winner])
    if mark.ties:
        answer, why = _SLASH, _WHY_SLASH
    else:
        answer, why = (_DOWN, _WHY_DOWN) if mark.row else (_ACROSS, _WHY_ACROSS)
    return Question(cell, prompt, answer, why, (_DOWN, _ACROSS, _SLASH), None, results)
