"""The columns of a table without headings: the one layout under which its coups make sense."""

from collections.abc import Sequence
from itertools import pairwise

from baccarat.common.errors import AmbiguityError, MalformedInputError
from baccarat.game.recorded import RecordedCoup
from baccarat.records.checks import coup_faults
from baccarat.records.reading.cells import read_cards
from baccarat.records.reading.columns import Plan, column, mostly, result_columns
from baccarat.records.reading.reading import Reading
from baccarat.records.reading.row_reader import RowReader

_HANDS = (
    "cards",
    "player banker",
    "player-1 player-2 player-3 banker-1 banker-2 banker-3",
    "player-1 banker-1 player-2 banker-2 player-3 banker-3",
    "player-1 player-2 banker-1 banker-2 player-3 banker-3",
    "card-1 card-2 card-3 card-4 card-5 card-6",
)
_TOTALS = "player-total banker-total"
_PLAYER_FIRST = (
    *_HANDS,
    _TOTALS,
    *(f"{hands} {_TOTALS}" for hands in _HANDS),
    "player player-total banker banker-total",
    "player-1 player-2 player-3 player-total banker-1 banker-2 banker-3 banker-total",
)
_LAYOUTS = [
    *(layout.split() for layout in _PLAYER_FIRST),
    *(
        layout.replace("player", "*").replace("banker", "player").replace("*", "banker").split()
        for layout in _PLAYER_FIRST
    ),
]
_SOUND = 0.7


def infer_plan(sample: Sequence[list[str]], reading: Reading) -> Plan | None:
    """None if the rows are not a table of coups."""
    places = range(max(map(len, sample)))
    counters = [n for n in places if _counts_up(column(sample, n)) and len(sample) > 2]
    plan = {"coup": counters[-1]} if counters else {}
    others = [n for n in places if n not in counters]
    results = result_columns(sample, others, reading)
    if len(results) > 1 and reading.words.codes:  # numbered codes look like cards, but come last
        results = results[-1:] if mostly(read_cards, column(sample, results[0])) else results
    if len(results) > 1:
        return None
    plan |= {"result": results[0]} if results else {}
    cells = {n: column(sample, n) for n in others if n not in results}
    cards = [n for n in cells if mostly(read_cards, cells[n])]
    run = [
        n
        for n in cells
        if cards and cards[0] <= n <= cards[-1] + 2 and (n in cards or not cells[n])
    ]
    fits: dict[tuple[RecordedCoup, ...], tuple[float, Plan]] = {}
    for layout in _LAYOUTS:
        for first in range(min(len(run) - len(layout) + 1, 3)):
            trial = plan | dict(zip(layout, run[first:], strict=False))
            coups, share = _try(trial, sample, reading)
            if share >= _SOUND and (
                len(layout) > 2 or "-total" not in layout[0] or len(sample) > 5
            ):
                fits.setdefault(coups, (len(layout) + share, trial))
    if fits:
        (score, best), *rest = sorted(fits.values(), key=lambda fit: -fit[0])
        if not rest or score - rest[0][0] > 0.05:
            return best
    if len(cards) >= 6 or fits:
        raise AmbiguityError(
            "The rows hold cards, but their order is ambiguous without headings. Add a line such "
            "as p1,p2,p3,b1,b2,b3,result, or name the columns as in --column player-1=1."
        )
    if not results and len(cells) == 1:
        reading.words.refuse_ambiguity(*cells.values())
    return (
        plan
        if results and not any(mostly(lambda c: read_cards(c)[1:], cells[n]) for n in cards)
        else None
    )


def _counts_up(cells: list[str]) -> bool:
    if len(cells) < 2 or not all(cell.strip().isdecimal() and len(cell) < 20 for cell in cells):
        return False
    steps = [int(b) - int(a) for a, b in pairwise(cells)]
    return max(steps.count(1), steps.count(-1)) >= 0.8 * len(steps)


def _try(
    plan: Plan, sample: Sequence[list[str]], reading: Reading
) -> tuple[tuple[RecordedCoup, ...], float]:
    """The coups under this plan, and the share of the rows that it makes faultless."""
    rows, coups = sample[:100], list[RecordedCoup]()
    reader, width = RowReader(plan, rows, reading), max(plan.values()) + 1
    for row in rows:
        try:
            coups += reader.read(row + [""] * (width - len(row)))
        except MalformedInputError:
            continue
    sound = sum(not coup_faults(coup, reading.tableau) for coup in coups)
    return tuple(coups), sound / len(rows)
