"""`baccarat count`: derive a card count for a bet, and say what it is worth."""

from collections.abc import Iterator
from textwrap import fill
from typing import TYPE_CHECKING

import click

from baccarat.cli.options import (
    EachOptionOnce,
    add_option,
    cut_card_option,
    decks_option,
    json_option,
    rules_option,
    scheduler_option,
    whole_number,
    workers_option,
)
from baccarat.cli.output import print_json, progress, warn_of_compiling
from baccarat.cli.wording import columns, percent
from baccarat.common.words import counted
from baccarat.game.cards import RANKS
from baccarat.game.rulefile import load_rules
from baccarat.game.rules import with_shoe
from baccarat.simulation.counting.question import USUAL_RISK, USUAL_SEED, make_question

if TYPE_CHECKING:
    from baccarat.simulation.results import DerivedCount

_STEPS = 1000  # of the progress bar


class _Count(EachOptionOnce):
    last_wins = ()


@click.command(cls=_Count)
@rules_option
@add_option
@decks_option
@cut_card_option
@click.option("--bet", required=True, metavar="NAME", help="The bet to count.")
@click.option("--level", type=whole_number, metavar="N", help="The largest tag. 2 by default.")
@click.option("--tags", metavar="TAGS", help="Score these tags, in place of finding some.")
@click.option(
    "--risk", default=USUAL_RISK, metavar="SHARE", help="The risk of ruin, for the bankroll."
)
@click.option(
    "--shoes", type=whole_number, metavar="N", help="To score it on. 60,000, or 20,000 for ranks."
)
@click.option(
    "--seed", type=whole_number, default=str(USUAL_SEED), metavar="N", help="Which shoes those are."
)
@workers_option
@scheduler_option
@json_option
def count(
    rules: str,
    add: tuple[str, ...],
    decks: int | None,
    cut_card: int | None,
    bet: str,
    level: int | None,
    tags: str | None,
    risk: str,
    shoes: int | None,
    seed: int,
    workers: int | None,
    scheduler: str | None,
    as_json: bool,
) -> None:
    """Find a card count for a bet, and what it is worth.

    It is scored on the exact edge of every coup, not on the cards that fell. Its tags and trigger
    go straight into `baccarat simulate`.

    \b
    Examples:
      baccarat count --rules ez --bet dragon-7
      baccarat count --add eights-and-nines --bet eights-and-nines --level 3
    """
    rule_set = with_shoe(load_rules(rules, add=add), decks, cut_card)
    question = make_question(
        rule_set, bet, level=level, tags=tags, risk=risk, shoes=shoes, seed=seed
    )
    warn_of_compiling()
    with progress("Pricing every coup", _STEPS) as advance:
        from baccarat.simulation.counting.deriving import derive  # which loads Numba

        found = derive(question, workers, scheduler, lambda share: advance(round(share * _STEPS)))
    if as_json:
        print_json(found.to_dict())
    else:
        print(*_lines(found), sep="\n")


def _lines(found: "DerivedCount") -> Iterator[str]:
    shoe = f"{counted(found.decks, 'deck')}, {counted(found.cut_card, 'card')} behind the cut card"
    yield fill(found.verdict, 79)
    yield ""
    ranks = [*RANKS[:9], "10-K"] if len(found.tags) < len(RANKS) else RANKS
    yield from columns(
        [["Card", *ranks], ["Tag", *(f"{tag:+}" if tag else "0" for tag in found.tags)]]
    )
    yield ""
    yield from columns(list(_figures(found)))
    yield ""
    yield "By true count, rounded down. The last three columns are from there up."
    yield from columns(_table(found))
    yield ""
    yield fill(
        f"{found.rules} rules, {shoe}. Scored on {counted(found.shoes, 'shoe')}, with seed "
        f"{found.seed}. Each +- is a standard error, and an edge below zero favours the bettor.",
        79,
    )
    yield f"For simulate: --count={','.join(map(str, found.tags))} --trigger {found.trigger}"


def _figures(found: "DerivedCount") -> Iterator[list[str]]:
    yield ["Bet at a true count of", f"{found.trigger:+} or more"]
    yield ["Coups bet", _share(found.share)]
    if found.house_edge is not None:
        yield ["House edge on those", _edge(found.house_edge, found.house_edge_error)]
    yield ["Units won in 100 coups dealt", _units(found.units_per_100, found.standard_error)]
    yield ["Standard deviation of 100 coups", f"{found.standard_deviation:,.2f}"]
    yield ["Desirability index", f"{found.desirability:.2f}"]
    yield ["Share of perfect play", percent(found.efficiency, 0)]
    if found.countable and found.bankroll:
        yield [
            f"Bankroll for a {100 * found.risk:g}% risk of ruin",
            counted(found.bankroll, "unit"),
        ]


def _table(found: "DerivedCount") -> list[list[str]]:
    rows = [
        [
            f"{row.true_count:+}" + f" to {row.up_to:+}" * (row.up_to > row.true_count),
            _share(row.share),
            _edge(row.house_edge, row.standard_error),
            _share(row.total_share),
            percent(row.total_house_edge, 2),
            _units(row.total_units_per_100, row.total_error),
        ]
        for row in found.by_true_count
    ]
    rows[-1][0] = f"{found.by_true_count[-1].true_count:+} or more"
    rows[0][0] = f"{found.by_true_count[0].up_to:+} or less"
    as_trigger = "This and up", "Edge if so", "Units in 100"
    return [["Count", "Coups", "House edge", *as_trigger], *rows]


def _share(share: float) -> str:
    return "<0.01%" if 0 < share < 0.00005 else percent(share, 2)


def _edge(edge: float, error: float | None) -> str:
    return percent(edge, 2) + (f" +-{100 * error:.2f}" if error else "")


def _units(units: float, error: float | None) -> str:
    return f"{units:+,.4f}" + (f" +-{error:.4f}" if error else "")
