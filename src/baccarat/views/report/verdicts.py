"""What the simulation says of an exact edge, in words."""

from math import erfc, sqrt

from baccarat.game.paytable import format_pays
from baccarat.library.reporting import Chapter
from baccarat.odds.analysis import TopAward
from baccarat.simulation.confirming import ENOUGH, Verdict
from baccarat.views.report.figures import number

VERDICTS: dict[Verdict, str] = {
    "agrees": "Agrees",
    "within-chance": "Within chance",
    "cut-card": "Cut-card effect",
    "disagrees": "Disagrees",
    "too-short": "Run too short",
    "unpriced": "Estimate only",
}
_WHY: dict[Verdict, str] = {
    "agrees": "The two are {gap} standard errors apart.",
    "within-chance": "The two are {gap} standard errors apart, as luck puts them about once in "
    "{runs:,.0f} runs. That is no fault by itself; if it recurs with other seeds, look into it.",
    "cut-card": "The two are {gap} standard errors apart. A run this long can see the effect of "
    "the cut card, and the gap is small enough to be that.",
    "disagrees": "The two are {gap} standard errors apart, which is more than luck and the cut "
    "card explain. Rely on neither figure until the cause is found.",
    "too-short": "It has too few shoes or too few wins to confirm anything. Deal more shoes.",
    "unpriced": "There is no exact figure to check. An award that the run seldom or never met is "
    "not reliably in this estimate, nor in its standard error.",
}


def barely_met(chapter: Chapter, coups: int) -> TopAward | None:
    """The top award, if the run is too short to say much of it."""
    top = chapter.analysis.top_award if chapter.analysis else None
    return top if top and top.chance * coups < ENOUGH else None


def reasons(chapter: Chapter, coups: int) -> str:
    gap, verdict = abs(chapter.simulated.gap or 0), chapter.simulated.verdict
    runs = 1 / erfc(gap / sqrt(2)) if verdict == "within-chance" else None
    said = _WHY[verdict].format(gap=number(gap, 2), runs=runs)
    if top := barely_met(chapter, coups):
        said += (
            f" A run of this length meets the top award of {format_pays(top.pays)} only "
            f"{float(top.chance * coups):.2g} times on average, so it says little of that award."
        )
    return said
