"""Why each derived mark is the colour that it is."""

from dataclasses import dataclass
from itertools import accumulate

from baccarat.game.words import counted
from baccarat.roads.layout import DERIVED, Roads, derived_mark, streak_lengths


@dataclass(frozen=True, slots=True)
class Source:
    """Big Road cells, by their places in the order they were marked."""

    made_by: int
    compared: tuple[int, ...]
    why: str


def mark_sources(roads: Roads) -> dict[str, list[Source]]:
    """For each derived road, a source for each of its marks."""
    streaks = streak_lengths(roads.results)
    starts = [0, *accumulate(streaks)]
    found: dict[str, list[Source]] = {name: [] for name in DERIVED}
    for back, name in enumerate(DERIVED, 1):
        for streak, final in enumerate(streaks):
            for length in range(1, final + 1):
                if not (color := derived_mark(streaks, streak, length, back)):
                    continue
                if length == 1:
                    pair = streak - 1 - back, streak - 1
                    cells = [
                        cell for each in pair for cell in range(starts[each], starts[each + 1])
                    ]
                    why = (
                        f"A new streak began. The one that ended was {streaks[pair[1]]} long, and "
                        f"the one {counted(back, 'column')} before it was {streaks[pair[0]]}"
                    )
                else:
                    cells = list(range(starts[streak - back], starts[streak - back + 1]))[:length]
                    stopped = "stopped just short" if color == "blue" else "did not stop just short"
                    why = (
                        f"The streak reached {length}. The one {counted(back, 'column')} before it "
                        f"was {streaks[streak - back]} long, so it {stopped}"
                    )
                found[name].append(
                    Source(starts[streak] + length - 1, (*cells,), f"{why}: {color}.")
                )
    return found
