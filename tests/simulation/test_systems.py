from decimal import Decimal

import pytest
from support import HARBOUR

import baccarat
from baccarat import RecordedCoup, RecordedShoe, Session
from baccarat.simulation.systems import PROGRESSIONS

WINNERS = {"B": "banker", "P": "player", "T": "tie"}


def replay(results, system, **terms):
    shoe = RecordedShoe(tuple(RecordedCoup(WINNERS[letter]) for letter in results))
    (figures,) = baccarat.replay([shoe], system, session=Session(unit=1, **terms)).systems.values()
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


@pytest.mark.parametrize("kind", PROGRESSIONS)
def test_the_kernel_plays_as_the_python_class_does(kind):
    sides = {"banker": ("banker",), "oppose-2": ("", 2, True), "player-pair": ("player-pair",)}
    twins = [
        type(side, (kind,), {"__init__": lambda self, a=a: kind.__init__(self, *a)})
        for side, a in sides.items()
    ]
    session = Session(bankroll=150, unit="3.30", coups=130, minimum=2, maximum=40, goal=200)
    names = [f"{kind.name}:{side}" for side in sides]
    run = baccarat.simulate(HARBOUR, systems=[*names, *twins], session=session, sessions=35, seed=1)
    assert [run.systems[name] for name in names] == [run.systems[side] for side in sides]
    assert run.coups == 35 * 130


def test_no_system_changes_the_cost_of_a_unit_staked():
    run = baccarat.simulate(systems=[kind.name for kind in PROGRESSIONS], sessions=20_000, seed=1)
    for figures in run.systems.values():
        assert abs(figures.loss_per_unit - 0.010579) < 3.3 * figures.standard_error


def test_a_count_decides_which_coups_a_session_bets():
    count = {"bets": "d7", "count": "0,0,0,-1,-1,-1,-1,2,2,0", "trigger": 4, "seed": 1}
    run = baccarat.simulate(
        "ez", systems="flat", session=Session(bankroll=10**6), sessions=2000, **count
    )
    assert (run.coups, run.systems["flat"].coups_lasted[5]) == (2000 * 500, 500)
    assert run.systems["flat"].bets == run.bets["dragon-7"].placed
    assert run.bets["dragon-7"].share == pytest.approx(0.09, abs=0.005)
