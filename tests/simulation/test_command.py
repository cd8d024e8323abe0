import asyncio
import csv
import gc
import json
import os
import signal
import subprocess
import sys
from dataclasses import replace

import pytest
from support import ROOT

import baccarat
from baccarat.simulation.job import make_job
from baccarat.simulation.running import run

TAGS = "0,0,0,-1,-1,-1,-1,2,2,0"


def test_outputs(cli, tmp_path):
    saved, sheet, page = (tmp_path / name for name in ("a.txt", "a.csv", "a.html"))
    found = cli(
        *"simulate --shoes 20 --seed 1 --decks 6 --json --save".split(), saved, "--csv", sheet
    ).json
    audit = baccarat.audit(saved)
    assert (audit.faults, audit.coups) == ((), found["coups"])
    assert found["bets"]["player"]["net_units"] == audit.player - audit.banker
    assert [row["bet"] for row in csv.DictReader(sheet.read_text("utf-8").splitlines())] == [
        "banker",
        "player",
        "tie",
    ]
    replayed = cli(
        "simulate", "--record", saved, "--system", "flat:player", "--json", "--html", page
    ).json
    assert (
        float(replayed["systems"]["flat:player"]["mean_result"])
        == (audit.player - audit.banker) / 2
    )
    assert "data:image/svg+xml" in page.read_text("utf-8")
    own = cli("simulate", "--system", ROOT / "examples" / "ask_road.py", "--shoes", 10)
    assert "Loss per unit staked" in own.out


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("", "how many shoes"),
        ("--shoes 0", "from 1 to"),
        ("--shoes 1 --count=1,2 --trigger 1", "10 tags"),
        ("--shoes 1 --trigger 1", "needs a trigger"),
        ("--shoes 1 --cut-card 3", "could run out"),
        ("--shoes 1 --add lucky-nines --bet lucky-nines --perfect", "depends on suits"),
        (f"--shoes 1 --bet tie --count={TAGS} --count={TAGS} --trigger 1", "and --bet 1"),
        (f"--shoes 1 --bet t --bet tie --count={TAGS} --trigger 1 --trigger 2", "given twice"),
        ("--shoes 1 --running", "needs tags"),
        ("--shoes 1 --main-units 2", "which main bet"),
        ("--system flat --main-bet banker", "not for systems"),
        ("--system flat --coups 500 --session-shoes 2", "not both"),
        ("--system flat --session-shoes 1 --session-shoes 2", "Give it once"),
        ("--shoes 1 --trace -", "needs a system"),
        ("--system flat --trace-session 2", "--trace FILE"),
        ("--system flat --sessions 5 --trace - --trace-session 6", "from 1 to 5"),
        ("--system flat --trace - --trace-session all", "limited to 1,000,000"),
        ("--system flat --trace - --json", "either JSON or CSV"),
        ("--system nowhere.toml", "Cannot read nowhere.toml"),
        ("--system martingal", "Did you mean 'martingale'"),
        ("--system flat:up", "side is"),
        ("--system flat --minimum 50 --maximum 5", "above its maximum"),
        ("--system flat --unit 5 --minimum 10", "below the minimum"),
        ("--system flat --bankroll 5", "cannot cover"),
    ],
)
def test_bad_input(cli, line, cause):
    result = cli("simulate", *line.split())
    assert (result.status, cause in result.err) == (2, True)


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        ("1 / 0", "line 3: ZeroDivisionError"),
        ("(", "line 3: SyntaxError"),
        ("5", "should return"),
        ("{'x': 1}", "Unknown bet"),
    ],
)
def test_an_error_in_a_users_system(cli, rule_file, body, cause):
    path = rule_file(
        f"import baccarat\nclass Mine(baccarat.System):\n def bet(self, view): return {body}\n",
        "mine.py",
    )
    result = cli("simulate", "--system", path)
    assert (result.status, cause in result.err) == (2, True)


def test_ctrl_c_prints_the_result_so_far():
    script = (
        "import signal, sys, baccarat.cli, baccarat.simulation.parts as p; add = p.Part.add\n"
        "p.Part.add = lambda *parts: (add(*parts), signal.raise_signal(signal.SIGINT))\n"
        "sys.argv[1:] = 'simulate --shoes 999999999999 --json'.split(); baccarat.cli.main()"
    )
    found = json.loads(
        subprocess.run([sys.executable, "-c", script], capture_output=True, check=True).stdout
    )
    assert (found["partial"], found["bets"]["tie"]["placed"]) == (True, found["coups"])


SESSIONS = {
    "systems": [ROOT / "examples" / "systems" / "against-three.toml", "reverse-labouchere"],
    "session": baccarat.Session(shoes=1),
    "sessions": 40_000,
    "seed": 1,
}
COUNT = {"bet": "d7", "rules": "ez", "shoes": 5000, "tags": TAGS}


@pytest.mark.filterwarnings("ignore")
def test_a_cluster_that_loses_a_worker_gives_the_same_answer():
    from distributed import LocalCluster

    job, killed = make_job(baccarat.load_rules(), 9, shoes=3_000_000), []
    settings = {"n_workers": 2, "threads_per_worker": 1, "host": "127.0.0.1", "silence_logs": 50}
    with LocalCluster(dashboard_address=None, **settings) as cluster:

        def kill_one(done):
            if done > 200_000 and not killed:
                killed.append(cluster.workers[0].pid)
                os.kill(killed[0], getattr(signal, "SIGKILL", signal.SIGTERM))  # Windows has none

        address = cluster.scheduler_address
        far = run(job, scheduler=address, progress=kill_one)
        sessions = baccarat.simulate(**SESSIONS, scheduler=address)
        count = baccarat.derive_count(**COUNT, scheduler=address)
    asyncio.set_event_loop(None)  # Dask leaves one open, which would be blamed on a later test
    gc.collect()
    assert killed
    assert replace(far, seconds=0) == replace(run(job), seconds=0)
    assert replace(sessions, seconds=0) == replace(baccarat.simulate(**SESSIONS), seconds=0)
    assert count == baccarat.derive_count(**COUNT)


def test_a_blank_trigger_is_zero(cli):
    count = "simulate", "--shoes", 2, "--seed", 1, "--count=0,0,0,-1,-1,-1,-1,2,2,0", "--json"
    assert cli(*count, "--trigger", "").json["bets"] == cli(*count, "--trigger", 0).json["bets"]
