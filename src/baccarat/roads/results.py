"""What the roads show of a coup, however much is known of it."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cache
from itertools import islice

from baccarat.common.errors import MalformedInputError
from baccarat.common.integers import plain_int
from baccarat.common.sentences import say
from baccarat.common.words import quote
from baccarat.game.coup import Coup, Winner
from baccarat.game.notation import read_results
from baccarat.game.recorded import RecordedCoup, flags_of, impossible_total, totals_of, winner_of

MOST_RESULTS = 10_000
NOT_A_WINNER = say("not-a-winner", 'The winner is "banker", "player" or "tie", not {given}.')


@dataclass(frozen=True, slots=True)
class Result:
    """What the roads show of one coup. The total is the winning one, where it is known."""

    winner: Winner
    banker_pair: bool = False
    player_pair: bool = False
    natural: bool = False
    total: int | None = None

    def __post_init__(self) -> None:
        if self.winner not in ("banker", "player", "tie"):
            raise MalformedInputError(NOT_A_WINNER.fill(given=quote(self.winner)))
        if self.total is not None and type(self.total) is not int:
            object.__setattr__(self, "total", plain_int(self.total))
        if impossible := impossible_total(self.winner, self.total, self.natural):
            raise MalformedInputError(impossible)


_shared_result = cache(Result)  # only a few hundred are possible

Results = str | Iterable[Result | Coup | RecordedCoup | str]


def result_of(coup: Coup | RecordedCoup) -> Result:
    """What a record says stands, right or wrong, and its cards fill in the rest."""
    if isinstance(coup, Coup):
        total: int | None = max(coup.player.total, coup.banker.total)
        pairs = bool(coup.banker.pair), bool(coup.player.pair)
        return Result(coup.winner, *pairs, coup.natural, total)
    banker_pair, player_pair, natural = map(bool, flags_of(coup))
    winner = winner_of(coup)
    total = totals_of(coup)[winner != "player"]
    if impossible_total(winner, total, natural):
        total = None
    return _shared_result(winner, banker_pair, player_pair, natural, total)


def parse_results(results: Results) -> tuple[Result, ...]:
    """From coups of any kind, or text such as "BBPT" and "b p(b) t(bp)"."""
    found = tuple(islice(_each_result(results), MOST_RESULTS + 1))
    if len(found) > MOST_RESULTS:
        fault = say("too-many-results", "One set of roads holds at most {most} results.")
        raise MalformedInputError(fault.fill(most=MOST_RESULTS))
    return found


def _each_result(results: Results) -> Iterator[Result]:
    many = isinstance(results, Iterable) and not isinstance(results, str | Coup | RecordedCoup)
    for item in results if many else [results]:
        if isinstance(item, str):
            yield from map(result_of, read_results(item))
        elif isinstance(item, Coup | RecordedCoup):
            yield result_of(item)
        elif isinstance(item, Result):
            yield item
        else:
            fault = say("not-results", 'Give coups, or text such as "BBPT", not {given}.')
            raise MalformedInputError(fault.fill(given=quote(item)))
