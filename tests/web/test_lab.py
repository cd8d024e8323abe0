import asyncio
import json
import os
import signal
import tomllib
from contextlib import ExitStack
from pathlib import Path

from live import Server, compile_kernels, eventually
from support import ROOT

import baccarat
from baccarat.game.document import catalogue
from baccarat.simulation.job import make_job
from baccarat.web import workers
from baccarat.web.lab_runs import Lab

AGAINST_THREE = (ROOT / "examples" / "systems" / "against-three.toml").read_text("utf-8")
OWN = tomllib.loads(AGAINST_THREE)
SHORT = {"seed": "1", "systems": ["flat"], "sessions": 10}
LONG = {
    "seed": "1",
    "systems": ["labouchere:pp"],
    "sessions": 200,
    "coups": 10**6,
    "bankroll": "1000000000",
}


def last_line(server, route="", **body):
    return json.loads(server.http.post(f"/api/lab{route}", json=body).text.splitlines()[-1])


def begin(server, stack, **body):
    answer = stack.enter_context(server.http.stream("POST", "/api/lab", json=body))
    lines = map(json.loads, answer.iter_lines())
    return next(lines), lines


def test_ones_own_system_runs_as_in_the_library(server):
    found = last_line(server, **SHORT, own=OWN, shoes=2, goal="50")["result"]
    session = baccarat.Session(shoes=2, goal=50)
    run = baccarat.simulate(systems=[OWN, "flat"], session=session, sessions=10, seed=1)
    assert found["systems"] == run.to_dict()["systems"]
    assert list(found["systems"]) == ["Against three in a row", "flat"]


def test_a_system_is_data_and_never_a_path(server):
    for own in (str(ROOT / "examples" / "ask_road.py"), {"extends": "examples/ask_road.py"}):
        assert server.http.post("/api/lab", json=SHORT | {"own": own}).status_code in (400, 422)


def test_a_system_comes_back_as_words_and_as_a_file_that_loads_again(server):
    typed = {
        "name": "Mine/2",
        "choose": {"after": [["bbb", "p"]]},
        "stake": {"steps": "1-1.5", "win": "1"},
    }
    found = server.http.post("/api/lab/system", json={"own": typed}).json()
    assert found["description"].startswith(
        "After BBB, bet on Player. Otherwise sit out. Stake these units: 1, 1.5"
    )
    assert found["file_name"] == "mine-2.toml"
    assert server.http.post("/api/lab/system/load", content=found["file"]).json() == found
    refusal = server.http.post("/api/lab/system", json={"own": {"stop": {"ahead": "x"}}}).json()
    assert refusal["sentence"]["values"]["key"] == "stop.ahead"


def test_saved_shoes_are_replayed_and_watched(server):
    shoes = [
        {"coups": [{"winner": side} for side in sides]}
        for sides in (["banker"] * 3, [], ["player"])
    ]
    body = {"systems": ["martingale:player"], "unit": "5"}
    replayed = server.http.post("/api/lab/replay", json=body | {"shoes": shoes}).json()
    assert replayed["nets"] == {"martingale:player": ["-35.00", "5.00"]}
    watched = server.http.post("/api/lab/watch", json=body | {"shoe": shoes[0]}).json()["coups"]
    assert [coup["row"]["balance"] for coup in watched] == ["995.00", "985.00", "965.00"]
    assert [coup["marks"]["big_road"][0]["row"] for coup in watched] == [0, 1, 2]


def test_ones_own_system_may_name_the_catalogues_bets_whatever_bet_is_chosen(server):
    own = {"choose": {"after": {"B": "Dragon 7", "P": "lucky-nines"}}}
    said = server.http.post("/api/lab/system", json={"own": own}).json()["description"]
    assert said.startswith("After B, bet on Dragon 7. After P, bet on Lucky Nines.")
    (found,) = last_line(server, own=own, seed="1", sessions=5)["result"]["systems"].values()
    assert list(found["exact_edges"]) == ["dragon-7", "lucky-nines"]


def test_a_system_that_names_more_bets_than_a_table_takes_is_told_so(server):
    after = {"B" * n + "P": bet.name for n, bet in enumerate(catalogue())}
    refusal = server.http.post("/api/lab/system", json={"own": {"choose": {"after": after}}})
    assert refusal.json()["sentence"]["id"] == "no-room-for-bet"


def test_a_count_on_suits_is_refused_before_any_run(server):
    answer = server.http.post("/api/lab/count", json={"bet": "lucky-nines"})
    assert (answer.is_client_error, answer.json()["sentence"]["id"]) == (True, "count-on-suits")


def test_running_again_in_a_full_lab_takes_the_place_of_ones_own_run(own_server):
    with ExitStack() as stack:
        _, mine = begin(own_server, stack, **LONG, runner="mine")
        own_server.signal_children(signal.SIGSTOP)  # so that neither can finish meanwhile
        (my_worker,) = own_server.children
        _, theirs = begin(own_server, stack, **LONG, runner="theirs")
        own_server.signal_children(signal.SIGSTOP)
        (their_worker,) = set(own_server.children) - {my_worker}
        assert last_line(own_server, **SHORT, runner="third")["sentence"]["id"] == "lab-busy"
        assert (
            "cannot cover" in last_line(own_server, **SHORT, bankroll="1", runner="mine")["detail"]
        )
        assert len(own_server.children) == 2
        assert "result" in last_line(own_server, **SHORT, runner="mine")
        assert list(mine)[-1]["sentence"]["id"] == "lab-replaced"
        eventually(lambda: own_server.children == [their_worker])
        own_server.signal_children(signal.SIGCONT)
        assert "progress" in next(theirs)
    eventually(lambda: not own_server.children)


def test_a_request_that_was_overtaken_does_not_end_the_newer_run():
    async def lines():
        lab, job = Lab(), make_job(baccarat.load_rules(), 1, systems=["flat"], sessions=1)
        newer = lab.run(job, "mine", asked=2)
        await anext(newer)
        older = [line async for line in lab.run(job, "mine", asked=1)]
        found = [line async for line in newer]
        await workers.stop_all()
        return json.loads(older[-1])["sentence"]["id"], list(json.loads(found[-1]))

    assert asyncio.run(lines()) == ("lab-replaced", ["result"])


def test_the_time_limit_begins_once_the_kernels_are_loaded(tmp_path):
    with Server(tmp_path / "a.db", limits={"LAB_SECONDS": 0.01}) as server, ExitStack() as stack:
        _, (loaded, *_, last) = begin(server, stack, **LONG)  # loading takes far longer than that
        assert (loaded["progress"], last["sentence"]["id"]) == (0, "lab-timed-out")


def test_a_new_server_compiles_unasked_and_says_so_and_tables_go_on(tmp_path, monkeypatch):
    compile_kernels()  # first, or this process would fill the empty folder itself
    monkeypatch.setenv("NUMBA_CACHE_DIR", str(tmp_path / "empty"))
    with (
        Server(tmp_path / "a.db", limits={"COMPILE_AFTER_SECONDS": 0}) as server,
        ExitStack() as stack,
    ):
        (compiling,) = eventually(lambda: server.children)
        eventually(lambda: os.getpriority(os.PRIO_PROCESS, compiling) > os.nice(0))
        assert server.http.get("/api/lab/state").json() == {"compiling": True}
        first, _ = begin(server, stack, **SHORT)
        assert (first, bool(server.open_table())) == ({"progress": 0, "compiling": True}, True)
        assert server.stop() == 0
    assert not Path("/proc", str(compiling)).exists()
