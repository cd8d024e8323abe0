"""Which view each result's `to_dict`, `to_row`, `to_rows` and notebook drawing come from."""

from collections.abc import Callable
from typing import Any

from baccarat.game.coup import Coup
from baccarat.game.document import to_document
from baccarat.game.rules import RuleSet
from baccarat.game.settlement import Settlement
from baccarat.library.reporting import Report
from baccarat.odds.counting import Removal
from baccarat.odds.prices import BetOdds, Odds
from baccarat.odds.target import Target
from baccarat.records.audit import Audit
from baccarat.records.model import RecordedShoe
from baccarat.records.shapes import recorded_shoe_json
from baccarat.roads.layout import Roads
from baccarat.roads.svg import roads_svg
from baccarat.simulation.results import DerivedCount, Simulation
from baccarat.views import notebook, rows
from baccarat.views.counts import derived_count_json
from baccarat.views.coups import coup_json, settlement_json
from baccarat.views.odds import bet_odds_json, odds_json, removal_json, target_json
from baccarat.views.records import audit_json, fault_json
from baccarat.views.report.page import report_html
from baccarat.views.report.rows import report_csv, report_rows
from baccarat.views.roads import roads_json
from baccarat.views.simulation import simulation_json

_VIEWS: dict[str, dict[type, Callable[[Any], Any]]] = {
    "dict": {
        Audit: audit_json,
        BetOdds: bet_odds_json,
        Coup: coup_json,
        DerivedCount: derived_count_json,
        Odds: odds_json,
        RecordedShoe: recorded_shoe_json,
        Removal: removal_json,
        Roads: roads_json,
        RuleSet: to_document,
        Settlement: settlement_json,
        Simulation: simulation_json,
        Target: target_json,
    },
    "row": {Coup: rows.coup_row, Settlement: rows.settlement_row},
    "rows": {
        Audit: lambda audit: map(fault_json, audit.faults),
        BetOdds: rows.pay_table_rows,
        DerivedCount: lambda count: derived_count_json(count)["by_true_count"],
        Odds: rows.odds_rows,
        RecordedShoe: rows.shoe_rows,
        Removal: rows.removal_rows,
        Report: report_rows,
        Roads: rows.roads_rows,
        Simulation: rows.simulation_rows,
    },
    "html": {
        BetOdds: notebook.pay_table_html,
        Coup: notebook.coup_html,
        Odds: notebook.odds_html,
        Roads: roads_svg,
    },
    "page": {Report: report_html},
    "csv": {Report: report_csv},
}


def export(result: object, form: str) -> Any:
    return next(view for kind, view in _VIEWS[form].items() if isinstance(result, kind))(result)
