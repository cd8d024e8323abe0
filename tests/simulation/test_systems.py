import re
from dataclasses import astuple, dataclass, replace
from decimal import Decimal
from pathlib import Path

import numpy as np
import pytest
from support import HARBOUR

import baccarat
from baccarat import RecordedCoup, RecordedShoe, Session
from baccarat.simulation.coup_by_coup import play_session
from baccarat.simulation.dealt import session_shoes, unpacked
from baccarat.simulation.job import make_job
from baccarat.simulation.pieces import do_piece
from baccarat.simulation.systems.finding import BUILT_IN

WINNERS = {"B": "banker", "P": "player", "T": "tie"}


def shoe_of(results):
    return RecordedShoe(tuple(RecordedCoup(WINNERS[letter]) for letter in results))


def replay(results, system, **terms):
    run = baccarat.replay([shoe_of(results)], system, session=Session(unit=1, **terms), trace=1)
    (figures,) = run.systems.values()
    return figures


@pytest.mark.parametrize(
    ("name", "stakes"),
    [  # Lose, lose, push, lose, then five wins, a loss and a win.
        ("flat", [1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1]),
        ("martingale", [1, 2, 4, 4, 8, 1, 1, 1, 1, 1, 2]),
        ("paroli", [1, 1, 1, 1, 1, 2, 4, 1, 2, 4, 1]),
        ("fibonacci", [1, 1, 2, 2, 3, 1, 1, 1, 1, 1, 1]),
        ("d'Alembert", [1, 2, 3, 3, 4, 3, 2, 1, 1, 1, 2]),
        ("Labouchère", [5, 6, 7, 7, 8, 8, 8, 4, 5, 5, 7]),
        ("1-3-2-6", [1, 1, 1, 1, 1, 3, 2, 6, 1, 3, 1]),
        ("1-3-2-4", [1, 1, 1, 1, 1, 3, 2, 4, 1, 3, 1]),
        ("grand-martingale", [1, 3, 7, 7, 15, 1, 1, 1, 1, 1, 3]),
        ("reverse-labouchere", [5, 5, 5, 5, 5, 7, 9, 11, 13, 15, 14]),
        ("oscars-grind", [1, 1, 1, 1, 1, 2, 1, 1, 1, 1, 1]),
    ],
)
def test_each_system_against_a_sequence_worked_out_on_paper(name, stakes):
    staked = [replay("BBTBPPPPPBP"[:n], f"{name}:player").mean_staked for n in range(1, 12)]
    assert [b - a for a, b in zip([0, *staked], staked, strict=False)] == stakes


@pytest.mark.parametrize(
    ("side", "bets", "net"), [("follow", 6, "-0.10"), ("oppose", 6, "-0.05"), ("oppose-2", 3, "0")]
)
def test_sides(side, bets, net):
    figures = replay("BBTBPBT", f"flat:{side}")
    assert (figures.bets, figures.mean_result) == (bets, Decimal(net))


def test_limits_ruin_and_leaving():
    capped = replay("B" * 9, "martingale:player", bankroll=20, maximum=5)  # 1, 2, 4, 5, 5, 3
    assert (capped.bets, capped.at_limit, capped.short, capped.ruined) == (6, 3, 1, 1)
    assert capped.drawdowns[50] == 20
    assert replay("BBBP", "flat:player", stop_loss=2).mean_result == -2
    assert replay("PPPB", "flat:player", goal=2).reached_goal == 1


@pytest.mark.parametrize("name", BUILT_IN)
def test_the_kernel_plays_as_python_does(name):
    session = Session(bankroll=150, unit="3.30", coups=130, minimum=2, maximum=40, goal=200)
    names = [f"{name}:{side}" for side in ("banker", "oppose-2", "player-pair")]
    check_against_python(HARBOUR, systems=names, session=session, sessions=35)


def check_against_python(rules, **options):
    """Every figure of every session, and the bands."""
    job = make_job(baccarat.load_rules(rules), 1, **options)
    dealt = session_shoes(job.rules, job.counts, job.terms, 1, range(job.size - 3, job.size))
    job = replace(job, keep_sessions=True)
    for system, part in zip(job.systems, do_piece(job, 0, job.size).systems, strict=True):
        for place, shoes in enumerate(dealt, job.size - 3):
            figures, bands = play_session(
                system, job.rules, job.terms, unpacked(shoes, job.rules, job.counts)
            )
            assert part.kept[0][place].item() == astuple(figures)
            assert part.balances[0][place].tolist() == bands


def test_the_kernel_past_the_steps_and_amounts_that_its_tables_hold():
    rising = {"steps": [1, 2], "win": -1, "loss": 40, "end": "continue"}
    systems = [
        {"choose": {"otherwise": "tie"}, "stake": rising, "stop": {"ahead": 10**13}},
        {"stake": {"line": [10**6] * 255}, "stop": {"behind": 10**13}},
        "oscars-grind:tie",
    ]
    for unit in (1, 100_000):
        session = Session(bankroll=10**9, unit=unit, maximum=10**6, coups=400)
        check_against_python("standard", systems=systems, session=session, sessions=3)


def test_every_built_in_system_is_listed_wherever_they_are(cli):
    package = Path(baccarat.__file__).parent
    files = (package / "simulation" / "systems" / "built_in").glob("*.toml")
    assert sorted(file.stem for file in files) == sorted(BUILT_IN)
    lab = (package / "web" / "static" / "js" / "lab" / "choices.js").read_text("utf-8")
    keys = re.findall(r'^  "?([\w-]+)"?:', lab.partition("SYSTEMS = {")[2].partition("};")[0], re.M)
    words = re.findall(r"[\w-]+", re.sub(r"-\n +", "-", cli("simulate", "--help").out))
    assert (keys, set(BUILT_IN) - set(words)) == (BUILT_IN, set())


def test_systems_that_share_a_name_or_cannot_be_compared_are_all_played():
    @dataclass
    class Weighted(baccarat.System):
        weights: np.ndarray

        def bet(self, view):
            return None

    named = [{"name": name, "stake": {"steps": [n]}} for n, name in enumerate(["A", "A 3", "A"], 1)]
    run = baccarat.simulate(
        systems=[*named, Weighted(np.ones(2)), Weighted(np.ones(2))], sessions=1
    )
    assert list(run.systems) == ["A", "A 3", "A 4", "Weighted", "Weighted 5"]


def test_the_worked_example_of_a_stop():
    system = {
        "choose": {"otherwise": "player"},
        "stake": {"steps": [1, 2, 4], "loss": 1, "end": "stop"},
    }
    rows = replay("BPBTBBP", system).trace
    assert [(row.stake, row.net) for row in rows] == [
        (1, -1), (2, 2), (1, -1), (2, 0), (2, -2), (4, -4), (0, 0),
    ]  # fmt: skip
    assert (rows[-1].balance, rows[-1].bet, rows[-1].note) == (994, None, "Stopped for this shoe")


def test_a_session_of_shoes_plays_each_to_its_end():
    run = baccarat.simulate(
        systems="flat", session=Session(shoes=3, bankroll=10**5), sessions=2000, seed=1, trace=1999,
        keep_sessions=True,
    )  # fmt: skip
    flat = run.systems["flat"]
    assert (run.shoes, flat.bets) == (6000, run.coups)
    assert run.coups / run.shoes == pytest.approx(81.28, abs=0.1)
    assert [row.shoe for row in flat.trace if row.coup == 1] == [1, 2, 3]
    assert len(flat.trace) == flat.each_session["coups"][1998]
    assert flat.bands[50][-1] == 10**5 + Decimal(str(sorted(flat.each_session["net"])[999]))


def test_the_worst_session_is_traced_to_its_ruin():
    run = baccarat.simulate(
        systems="martingale", sessions=300, seed=2, trace="worst", keep_sessions=True
    )
    system = run.systems["martingale"]
    nets, last = system.each_session["net"], system.trace[-1]
    assert (last.session, last.balance) == (nets.argmin() + 1, 1000 + Decimal(str(nets.min())))
    assert (last.note.endswith("Ruined"), system.best_session) == (True, nets.argmax() + 1)
    assert (system.each_session["ending"] == "ruined").mean() == system.ruined


def test_shares_have_the_intervals_that_scipy_gives():
    from scipy.stats import binomtest

    session = Session(goal=200, stop_loss=600)
    system = baccarat.simulate(systems="martingale", session=session, sessions=900, seed=1).systems[
        "martingale"
    ]
    for share in ("ruined", "stopped", "reached_goal", "ahead"):
        expected = binomtest(round(900 * getattr(system, share)), 900).proportion_ci()
        assert system.intervals[share] == pytest.approx(tuple(expected), abs=1e-9)


def test_a_replayed_session_runs_on_across_shoes_or_takes_several():
    shoes = [shoe_of(results) for results in ("PPP", "", "BBBB", "P")]
    for session, across, places in (
        (Session(coups=5), True, [(1, 1, 3), (1, 3, 2), (2, 3, 4), (2, 4, 1)]),
        (Session(shoes=2), False, [(1, 1, 3), (1, 3, 4), (2, 4, 1)]),
    ):
        run = baccarat.replay(shoes, "flat", session=session, across_shoes=across, trace="all")
        lasts = {(row.session, row.shoe): row.coup for row in run.systems["flat"].trace}
        assert [(*key, coup) for key, coup in lasts.items()] == places


class Counter(baccarat.System):
    def __init__(self, rank, least=0):
        self.rank, self.least, self.coups = rank, least, 0

    def bet(self, view):
        self.coups += 1
        assert self.coups <= 200, "each session has a copy of its own"
        assert view.seen[1:] == tuple(card for coup in view.coups for card in coup.cards)
        assert view.left[self.rank] == 32 - sum(card.rank == self.rank for card in view.seen)
        assert sum(view.left.values()) == 416 - len(view.seen)
        return {"tie": 1} if view.left[self.rank] >= self.least else None


def test_a_system_in_python_takes_parameters_and_sees_the_cards():
    systems = [Counter("7"), Counter("7", least=33)]
    run = baccarat.simulate(systems=systems, sessions=3, session=Session(coups=200), seed=1)
    assert [each.bets for each in run.systems.values()] == [600, 0]


def test_no_system_changes_the_cost_of_a_unit_staked():
    run = baccarat.simulate(systems=BUILT_IN, sessions=20_000, seed=1)
    for figures in run.systems.values():
        assert abs(figures.loss_per_unit - 0.010579) < 3.3 * figures.standard_error


def test_a_count_decides_which_coups_a_session_bets():
    count = {"bets": "d7", "count": "0,0,0,-1,-1,-1,-1,2,2,0", "trigger": 4, "seed": 1}
    run = baccarat.simulate(
        "ez", systems="flat", session=Session(bankroll=10**6), sessions=2000, **count
    )
    assert (run.coups, run.systems["flat"].coups_lasted[5]) == (2000 * 500, 500)
    assert run.systems["flat"].bets == run.bets["dragon-7"].placed
    assert run.systems["flat"].description.startswith("While the count is at its trigger")
    assert run.bets["dragon-7"].share == pytest.approx(0.09, abs=0.005)
