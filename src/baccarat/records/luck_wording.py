"""What the tests of a record's luck found, in words."""

from collections.abc import Iterable, Sequence

from baccarat.common.sentences import Sentence, say, say_count
from baccarat.common.words import series
from baccarat.game.terms import WINNERS


def of_outcomes(unusual: Sequence[str]) -> Sentence:
    """`unusual` has the winners whose share is."""
    if not unusual:
        return say(
            "shares-usual", "The shares of Banker, Player and Tie are within what luck explains."
        )
    return say(
        "shares-unusual",
        "Unusual: the share of {winners} is further from the odds than luck explains.",
        winners=series(WINNERS[winner] for winner in unusual),
    )


def of_lopsided_shoe(shoe: int, banker: int, player: int, shoes: int) -> Sentence:
    return say(
        "shoe-lopsided",
        "Unusual: in shoe {shoe} the wins were Banker {banker}, Player {player}. "
        "That is too one-sided to expect, even in one shoe out of {shoes}.",
    ).fill(shoe=shoe, banker=banker, player=player, shoes=shoes)


def of_streaks(unusual: Iterable[int], longest: int) -> Sentence:
    """`unusual` has the lengths after which they were. `longest` stands for any longer too."""
    # Translators: The length of a streak, in a list such as "2, 3 and 5 or more".
    or_more = say("streak-or-more", "{length} or more", length=longest)
    if not (lengths := [or_more if length == longest else length for length in unusual]):
        return say(
            "streaks-usual",
            "Streaks predicted nothing here: they continued about as often as the odds expect.",
        )
    return say(
        "streaks-unusual",
        "Unusual: streaks of length {lengths} continued more often, or less often, than luck "
        "explains.",
        lengths=series(lengths),
    )


def of_small_sample(coups: int, low: float, high: float) -> Sentence:
    return say_count(
        "sample-too-small",
        "A sample of {count} coup is too small to show anything but a very large bias: "
        "Banker's true chance could be anywhere from {low}% to {high}%.",
        "A sample of {count} coups is too small to show anything but a very large bias: "
        "Banker's true chance could be anywhere from {low}% to {high}%.",
        count=coups,
    ).fill(low=round(100 * low), high=round(100 * high))


def of_false_alarms(tests: int, chance: float) -> Sentence:
    return say(
        "false-alarms",
        "With all {tests} tests together, fair shoes are called unusual at most 1 time in {times}. "
        "Mistakes in recording them can also make them look unusual.",
    ).fill(tests=tests, times=round(1 / chance))
