"""What each system chooses, as the kernel's tables. `kernels/choices.py` says how they are read."""

from collections.abc import Mapping, Sequence
from math import prod
from typing import NamedTuple, get_args

import numpy as np

from baccarat.common.errors import MalformedInputError
from baccarat.common.sentences import say
from baccarat.game.coup import LETTERS
from baccarat.game.paytable import Bet, BetResult, bet_result
from baccarat.odds.pricing import line_pays
from baccarat.simulation.counts import Counts
from baccarat.simulation.kernels.arrays import Array, Record
from baccarat.simulation.kernels.choices import CHOOSER, Choosers
from baccarat.simulation.kernels.roads import BANKER, NEITHER, PLAYER
from baccarat.simulation.preparing.codes import WINNERS
from baccarat.simulation.preparing.rounds import RoundTables
from baccarat.simulation.systems.choosing import Chooser, Position
from baccarat.simulation.systems.finding import DefinedSystem, shown_name

MOST_SYMBOLS = 2**16
MOST_CELLS = 4_000_000

_RESULTS: tuple[BetResult, ...] = get_args(BetResult)
_LETTERS = [LETTERS[winner] if winner else "" for winner in WINNERS]
_RED_SIDES = {NEITHER: "", PLAYER: "P", BANKER: "B"}


class _Symbols(NamedTuple):
    digits: dict[int, Array]
    """By plane."""
    winners: Array
    red: Array
    outcomes: dict[str | None, Array]
    """These three are by symbol. A bet's outcome is 0 where its count does not call for it."""


def choosers_of(
    systems: Mapping[DefinedSystem, Sequence[Bet]],
    outcomes: Array,
    counts: Counts,
    tables: RoundTables,
) -> Choosers:
    """`outcomes` has what stands for each: by system, and through its bets' lines from 1."""
    each, digits = np.zeros(len(systems), CHOOSER), list[tuple[int, Array]]()
    cells = [np.zeros(0, np.int64)]
    for (system, bets), names, record in zip(systems.items(), outcomes, each, strict=True):
        symbols, chooser = _symbols(system, bets, counts, tables), Chooser(system.definition)
        record["start"], record["stopped"] = sum(map(len, cells)), -1
        record["first_digit"], record["last_digit"] = len(digits), len(digits) + len(symbols.digits)
        record["fixed"] = chooser.remembers_nothing and len(symbols.digits) == 1
        if record["fixed"]:
            digits.append((0, names[symbols.outcomes[bets[0].name][symbols.digits[0]]]))
            continue
        made, after = _cells(chooser, symbols, bets, record)
        digits += symbols.digits.items()
        cells.append(after << 32 | names[made])
    padded = np.zeros((len(digits), max((len(adds) for _, adds in digits), default=0)), np.uint16)
    for row, (_, adds) in zip(padded, digits, strict=True):
        row[: len(adds)] = adds
    return Choosers(
        each=each,
        planes=np.array([plane for plane, _ in digits], np.int64),
        digits=padded,
        cells=np.concatenate(cells).astype(np.uint64),
    )


def _symbols(
    system: DefinedSystem, bets: Sequence[Bet], counts: Counts, tables: RoundTables
) -> _Symbols:
    """A symbol has a digit for each plane that the system looks at."""
    codes, road = tables.codes, system.definition.choose.road
    shared = [codes.winners, *(codes.bets[bet].lines for bet in bets if not codes.bets[bet].plane)]
    _, examples, kinds = np.unique(shared, axis=1, return_index=True, return_inverse=True)
    by_plane = {0: kinds}
    by_plane |= {
        codes.bets[bet].plane: codes.bets[bet].lines for bet in bets if codes.bets[bet].plane
    }
    calls = {
        bet: int(tables.counts[count]["calls"]) for bet in bets if (count := counts.of(bet.name))
    }
    by_plane |= dict.fromkeys(calls.values(), np.arange(2))
    by_plane |= {tables.roads[road]: np.arange(len(_RED_SIDES))} if road else {}
    bases = [int(each.max()) + 1 for each in by_plane.values()]
    _check_size(system, prod(bases))
    digit = dict(zip(by_plane, np.indices(bases).reshape(len(bases), -1), strict=True))
    code, first = examples[digit[0]], 1
    outcomes: dict[str | None, Array] = {None: np.zeros_like(code)}
    for bet in bets:
        plane, lines = codes.bets[bet]
        reached = first + (digit[plane] if plane else lines[code].astype(np.int64))
        reached *= codes.winners[code] > 0  # or the shoe is over
        outcomes[bet.name] = reached * digit[calls[bet]] if bet in calls else reached
        first += len(bet.lines) + 1
    digits = {
        plane: adds * prod(bases[n + 1 :]) for n, (plane, adds) in enumerate(by_plane.items())
    }
    red = digit[tables.roads[road]] if road else np.full_like(code, NEITHER)
    return _Symbols(digits, codes.winners[code], red, outcomes)


def _check_size(system: DefinedSystem, symbols: int) -> None:
    most = min(MOST_SYMBOLS, MOST_CELLS // Chooser(system.definition).positions)
    if symbols > most:
        fault = say(
            "system-tells-too-much",
            "The system {system} is too complex: its bets have {ways} combinations of results, and "
            "the limit for a system with its patterns is {most}. Use fewer side bets or patterns.",
        )
        raise MalformedInputError(fault.fill(system=shown_name(system), ways=symbols, most=most))


def _cells(
    chooser: Chooser, symbols: _Symbols, bets: Sequence[Bet], record: Record
) -> tuple[Array, Array]:
    """The outcome and the next position, for every position that it can reach and every symbol."""
    falls = ["push", *(bet_result(pays) for bet in bets for pays in line_pays(bet))]
    results = np.array(list(map(_RESULTS.index, falls)))
    start, width, positions = int(record["start"]), len(symbols.winners), [Position()]
    cells = {Position(): start}

    def cell_of(position: Position) -> int:
        if position not in cells:
            cells[position] = start + len(positions) * width
            positions.append(position)
        return cells[position]

    made, following = [], []
    for position in positions:  # which grows as it is read
        chosen = [symbols.outcomes[chooser.bet(position, red)] for red in _RED_SIDES.values()]
        outcomes = np.choose(symbols.red, chosen)
        made.append(outcomes * (not chooser.waiting(position)))  # no money is on a paper bet
        after = [
            [cell_of(chooser.after(position, side, end)) for end in _RESULTS] for side in _LETTERS
        ]
        following.append(np.array(after)[symbols.winners, results[outcomes]])
    record["stopped"] = cells.get(chooser.stopped, -1)
    return np.concatenate(made), np.concatenate(following)
