"""Where the latest coup went on the roads, and why."""

from baccarat.common.sentences import Sentence, say
from baccarat.roads.layout import ROWS, Roads
from baccarat.roads.sources import mark_sources

MOVES = {
    "down": say("down", "Down"),
    "turn-right": say("turn-right", "Turn right"),
    "new-column": say("new-column", "New column"),
    "slash": say("slash", "Green slash"),
}

_WHY = {
    "down": say("why-down", "The streak goes on, so its circle goes below the last."),
    "turn-right": say(
        "why-turn-right",
        "The streak goes on, but it has run out of room below, so its circle goes to the right "
        "of the last. That is a dragon tail.",
    ),
    "new-column": say("why-new-column", "The other side won, so a new streak starts at the top."),
    "slash": say("why-slash", "A tie takes no cell. It is a green slash on the latest circle."),
}


def explain_latest(roads: Roads) -> dict[str, Sentence]:
    """By road, for those that the latest coup marked."""
    if not roads.results:
        return {}
    latest = {"bead_plate": _explain_bead(roads), "big_road": explain_circle(roads)}
    if big_road_move(roads) != "slash":  # a tie leaves the derived roads as they are
        for road, sources in mark_sources(roads).items():
            if sources and sources[-1].made_by == len(roads.big_road) - 1:
                latest[road] = sources[-1].why
    return latest


def big_road_move(roads: Roads) -> str:
    """One of MOVES, for roads of at least one coup."""
    if roads.results.endswith("T"):
        return "slash"
    *earlier, last = roads.big_road
    if not earlier or earlier[-1].color != last.color:
        return "new-column"
    return "down" if earlier[-1].column == last.column else "turn-right"


def explain_circle(roads: Roads) -> Sentence:
    move = big_road_move(roads)
    if not roads.results.strip("T"):
        return say(
            "why-opening-tie",
            "There is no circle yet, so the tie's green slash waits in the first cell.",
        )
    if move == "new-column" and len(roads.big_road) == 1:
        return say("why-first-circle", "The first streak starts at the top left.")
    return _WHY[move]


def _explain_bead(roads: Roads) -> Sentence:
    bead = roads.bead_plate[-1]
    if bead.row:
        return say("why-bead-below", "Every coup takes the next cell down, whoever won it.")
    if bead.column:
        full = say("why-bead-across", "A column is full after {rows} coups, so a new one starts.")
        return full.fill(rows=ROWS)
    return say("why-first-bead", "The first coup takes the top left cell.")
