"""Why each derived mark is the colour that it is."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import accumulate

from baccarat.common.sentences import Sentence, say
from baccarat.roads.layout import DERIVED, Roads, derived_mark, streak_lengths

_BEGAN = say(
    "streak-began",
    "A new streak began. Compare the streak that just ended ({ended} long) with the one {before} "
    "it ({earlier} long). The mark is red if they are equally long, and blue if not.",
)
_GREW = say(
    "streak-grew",
    "The streak is now {length} long. The mark is blue only if the streak {before} it is exactly "
    "{shorter} long. That streak is {earlier} long.",
)
_BEFORE = {
    # Translators: these three are {before} in streak-began and streak-grew. They count streaks.
    1: say("one-before", "just before"),
    2: say("two-before", "two streaks before"),
    3: say("three-before", "three streaks before"),
}
_SO = {"red": say("so-red", "So it is red."), "blue": say("so-blue", "So it is blue.")}


@dataclass(frozen=True, slots=True)
class Source:
    """Big Road cells, by their places in the order they were marked."""

    made_by: int
    compared: tuple[int, ...]
    why: Sentence


def mark_sources(roads: Roads) -> dict[str, list[Source]]:
    """For each derived road, a source for each of its marks."""
    streaks = streak_lengths(roads.results)
    return {name: list(_sources(streaks, back)) for back, name in enumerate(DERIVED, 1)}


def _sources(streaks: list[int], back: int) -> Iterator[Source]:
    starts = [0, *accumulate(streaks)]

    def cells(streak: int) -> tuple[int, ...]:
        return tuple(range(starts[streak], starts[streak + 1]))

    for streak, final in enumerate(streaks):
        for length in range(1, final + 1):
            if not (color := derived_mark(streaks, streak, length, back)):
                continue
            if length == 1:
                earlier = streak - 1 - back
                compared = cells(earlier) + cells(streak - 1)
                why = _BEGAN.fill(ended=streaks[streak - 1])
            else:
                earlier = streak - back
                compared = cells(earlier)[:length]
                why = _GREW.fill(length=length, shorter=length - 1)
            why = why.fill(before=_BEFORE[back], earlier=streaks[earlier]).then(_SO[color])
            yield Source(starts[streak] + length - 1, compared, why)
