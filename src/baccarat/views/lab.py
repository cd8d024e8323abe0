"""What the lab is told: the lines of a run, a system read back, one shoe watched, and a replay."""

from collections.abc import Sequence
from typing import Any

from typing_extensions import TypedDict

from baccarat.common.sentences import Sentence
from baccarat.roads.layout import lay_out
from baccarat.roads.results import Result
from baccarat.simulation.results import DerivedCount, Simulation, TraceRow
from baccarat.views.counts import DerivedCountJson, derived_count_json
from baccarat.views.roads import NewestMarksJson, newest_marks_json
from baccarat.views.sentences import SentenceJson, sentence_json
from baccarat.views.simulation import SimulationJson, TraceRowJson, simulation_json, trace_row_json


class LabLineJson(TypedDict, total=False):
    """Progress from 0 to 1, and at last a result, a count, or an error and its sentence."""

    progress: float
    compiling: bool
    """The kernels are being compiled. The time limit has not begun."""
    result: SimulationJson
    count: DerivedCountJson
    error: str
    sentence: SentenceJson


class LabStateJson(TypedDict):
    compiling: bool


class OwnSystemJson(TypedDict):
    description: str
    system: dict[str, Any]
    """Under its file's keys, with each bet under its own name."""
    file: str
    file_name: str


class WatchedCoupJson(TypedDict):
    row: TraceRowJson
    marks: NewestMarksJson


class WatchedJson(TypedDict):
    description: str
    coups: list[WatchedCoupJson]


class ReplayedJson(TypedDict):
    result: SimulationJson
    nets: dict[str, list[str]]
    """By system: its result in each shoe that has a coup."""
    caution: str | None


def lab_line_json(news: float | Simulation | DerivedCount | Sentence) -> LabLineJson:
    if isinstance(news, Simulation):
        return {"result": simulation_json(news)}
    if isinstance(news, DerivedCount):
        return {"count": derived_count_json(news)}
    if isinstance(news, Sentence):
        return {"error": str(news), "sentence": sentence_json(news)}
    return {"progress": news}


def compiling_json() -> LabLineJson:
    return {"progress": 0, "compiling": True}


def lab_state_json(compiling: bool) -> LabStateJson:
    return {"compiling": compiling}


def own_system_json(
    description: Sentence, system: dict[str, Any], file: str, file_name: str
) -> OwnSystemJson:
    return {"description": str(description), "system": system, "file": file, "file_name": file_name}


def watched_json(
    description: Sentence, rows: Sequence[TraceRow], results: Sequence[Result]
) -> WatchedJson:
    coups: list[WatchedCoupJson] = [
        {"row": trace_row_json(row), "marks": newest_marks_json(lay_out(results[: row.coup]), ())}
        for row in rows
    ]
    return {"description": str(description), "coups": coups}


def replayed_json(found: Simulation, caution: Sentence | None) -> ReplayedJson:
    nets = {
        name: [f"{net:.2f}" for net in system.each_session["net"]]
        for name, system in found.systems.items()
    }
    return {
        "result": simulation_json(found),
        "nets": nets,
        "caution": str(caution) if caution else None,
    }
