"""From the count of deals that reach each line of a pay table, to the bet's odds."""

from collections.abc import Callable, Sequence
from fractions import Fraction
from math import sqrt

from baccarat.common.sentences import say
from baccarat.game.conditions import ANYTHING_ELSE, describe_line
from baccarat.game.labels import label_of
from baccarat.game.paytable import Bet, BetResult, Line, Pays, bet_result, format_pays, unit_net
from baccarat.odds.prices import BetOdds, LineOdds

_SHADOWED = say(
    "line-shadowed",
    "Line {line} can never pay ({when}): earlier lines always match first.",
)
_UNREACHED = say(
    "line-unreached", "Line {line} can never pay ({when}): no coup from this shoe matches it."
)


def line_pays(bet: Bet) -> list[Pays]:
    """What each line pays, and last what happens when none matches."""
    return [*(line.pays for line in bet.lines), "lose"]


def price_lines(bet: Bet, ways: Sequence[int], can_match: Callable[[Line], bool] | None) -> BetOdds:
    """`ways` is in the order of `line_pays`. `can_match` tells why a line has none."""
    whens = [*map(describe_line, bet.lines), ANYTHING_ELSE]
    lines, square = [], Fraction()
    chances: dict[BetResult, Fraction] = dict.fromkeys(("win", "push", "lose"), Fraction())
    for place, (when, pays, count) in enumerate(zip(whens, line_pays(bet), ways, strict=True)):
        chance, net, warning = Fraction(count, sum(ways)), unit_net(bet, pays), None
        if can_match and not count and place < len(bet.lines):
            why = _SHADOWED if can_match(bet.lines[place]) else _UNREACHED
            warning = str(why.fill(line=place + 1, when=when))
        result = bet_result(pays)
        lines.append(
            LineOdds(str(when), format_pays(pays), result, count, chance, chance * net, warning)
        )
        chances[result] += chance
        square += chance * net * net
    mean = sum((line.returns for line in lines), Fraction())
    return BetOdds(
        bet.name,
        -mean,
        sqrt(square - mean**2),
        chances["win"],
        chances["push"],
        chances["lose"],
        tuple(lines),
        label=label_of(bet),
    )
