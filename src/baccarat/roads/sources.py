"""Why each derived mark is the colour that it is."""

from dataclasses import dataclass
from itertools import accumulate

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
        before = ("just before", "two before", "three before")[back - 1]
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
                        f"A new streak began, so compare the one that ended ({streaks[pair[1]]} "
                        f"long) with the one {before} it ({streaks[pair[0]]} long). Equal is red "
                        "and unequal is blue"
                    )
                else:
                    cells = list(range(starts[streak - back], starts[streak - back + 1]))[:length]
                    why = (
                        f"The streak reached {length}. That is blue only if the streak {before} it "
                        f"was exactly {length - 1} long, and it was {streaks[streak - back]}"
                    )
                found[name].append(
                    Source(starts[streak] + length - 1, (*cells,), f"{why}. So it is {color}.")
                )
    return found
