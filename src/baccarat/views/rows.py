"""Results as flat rows, for a DataFrame or a CSV file."""

import csv
import io
from collections.abc import Callable, Iterator
from decimal import Decimal
from typing import Any

from baccarat.game.coup import Coup
from baccarat.game.recorded import RecordedCoup, flags_of, record_coup, totals_of, winner_of
from baccarat.game.settlement import Settlement
from baccarat.odds.counting import Removal
from baccarat.odds.prices import BetOdds, Odds
from baccarat.records.model import RecordedShoe
from baccarat.records.writing import as_text
from baccarat.roads.layout import TITLES, Roads
from baccarat.simulation.results import Simulation
from baccarat.views.coups import settlement_json
from baccarat.views.odds import bet_odds_json, removal_json
from baccarat.views.roads import roads_json
from baccarat.views.simulation import simulation_json, trace_row_json

Row = dict[str, Any]

_MARK_KEYS = "column row color ties banker_pair player_pair natural total".split()
_NOT_FLAT = (
    *("interval", "by_true_count", "by_running_count", "band_coups", "bands", "spread"),
    *("intervals", "title", "description", "exact_edges"),
)
_LAST = ("worst_session", "best_session")
_BY_PART = ("results", "drawdowns", "coups_lasted", "perfect_play", "main_bet")


def coup_row(coup: Coup | RecordedCoup) -> Row:
    """None is what a record leaves unsaid."""
    noted = record_coup(coup) if isinstance(coup, Coup) else coup
    player, banker = totals_of(noted)
    banker_pair, player_pair, natural = flags_of(noted)
    return {
        "winner": winner_of(noted),
        "player_cards": " ".join(map(str, noted.player)) or None,
        "banker_cards": " ".join(map(str, noted.banker)) or None,
        "player_total": player,
        "banker_total": banker,
        "natural": natural,
        "player_pair": player_pair,
        "banker_pair": banker_pair,
    }


def settlement_row(settlement: Settlement) -> Row:
    money = {key: float(getattr(settlement, key)) for key in ("stake", "net", "commission")}
    return {**settlement_json(settlement), **money}


def shoe_rows(shoe: RecordedShoe) -> Iterator[Row]:
    """A row for each coup, with what the score keeper staked and won on it in all."""
    for number, coup in enumerate(shoe.coups, 1):
        stake, net = _sum([bet.stake for bet in coup.bets]), _sum([bet.net for bet in coup.bets])
        yield {"shoe": shoe.name, "coup": number, **coup_row(coup), "stake": stake, "net": net}


def _sum(amounts: list[Decimal | None]) -> float | None:
    return float(sum(filter(None, amounts))) if amounts and None not in amounts else None


def roads_rows(roads: Roads) -> Iterator[Row]:
    """A row for each mark of each road."""
    found: Row = {**roads_json(roads)}
    for road in TITLES:
        for mark in found[road]:
            yield {"road": road, **dict.fromkeys(_MARK_KEYS), **mark}


def odds_rows(odds: Odds) -> Iterator[Row]:
    """A row for each bet."""
    for name, bet in odds.bets.items():
        yield {"bet": name, **{k: v for k, v in bet_odds_json(bet).items() if k != "lines"}}


def pay_table_rows(bet: BetOdds) -> Iterator[Row]:
    for line in bet_odds_json(bet)["lines"]:
        yield {"bet": bet.bet, **line, "ways": int(line["ways"])}


def removal_rows(removal: Removal) -> Iterator[Row]:
    for rank, effect in removal_json(removal)["removal"].items():
        yield {"bet": removal.bet, "rank": rank, "effect": effect}


def simulation_rows(found: Simulation, money: Callable[[str], object] = float) -> Iterator[Row]:
    """A row for each system; or, with none, for each bet. Later columns are only ever added."""
    whole: Row = {**simulation_json(found)}
    shared = {key: whole[key] for key in ("decks", "shoes", "coups", "partial", "rules", "seed")}
    rows = []
    for name, figures in (whole["systems"] or whole["bets"]).items():
        flat = {
            key: value for key, value in figures.items() if key not in _NOT_FLAT + _BY_PART + _LAST
        }
        for key in _BY_PART:
            flat |= {f"{key}_{part}": value for part, value in (figures.get(key) or {}).items()}
        for each in (*figures.get("by_true_count", ()), *figures.get("by_running_count", ())):
            at = each["true_count"] if "true_count" in each else f"running_{each['running_count']}"
            flat |= {f"{key}_at_{at}": each[key] for key in ("coups", "house_edge")}
        amounts = (
            key for key, value in flat.items() if isinstance(value, str) and key != "verdict"
        )
        flat |= {key: money(flat[key]) for key in amounts}
        for share, (low, high) in figures.get("intervals", {}).items():
            flat |= {f"{share}_low": low, f"{share}_high": high}
        flat |= {key: figures[key] for key in _LAST if key in figures}
        rows.append({"system" if found.systems else "bet": name, **shared, **flat})
    blank = dict.fromkeys(key for row in rows for key in row)  # two counts reach different rows
    return (blank | row for row in rows)


def simulation_csv(found: Simulation) -> str:
    kind = "system" if found.systems else "bet"
    texts = {"rules": as_text(found.rules), "seed": as_text(found.seed)}
    rows = [row | texts | {kind: as_text(row[kind])} for row in simulation_rows(found, money=str)]
    return csv_text(rows)


def trace_csv(found: Simulation) -> str:
    """Each system's trace in turn."""
    rows = [
        {
            "system": as_text(name),
            **trace_row_json(row),
            "bet": as_text(row.bet),
            "note": as_text(row.note),
        }
        for name, system in found.systems.items()
        for row in system.trace
    ]
    return csv_text(rows)


def csv_text(rows: list[Row]) -> str:
    file = io.StringIO()
    writer = csv.DictWriter(file, list(rows[0]), lineterminator="\n")
    writer.writeheader()
    writer.writerows(rows)
    return file.getvalue()
