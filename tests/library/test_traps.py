"""Slips that a caller can make, and what the library does about them."""

import copy
import inspect
import pickle
import typing
import warnings
from decimal import Decimal
from pathlib import Path

import numpy as np
import pytest
from support import HARBOUR, ROOT

import baccarat

DRAGON = "K 2 6 3 2"  # Banker wins with a three-card 7, which EZ pushes
PLAIN = "K 4 5 4"  # Banker wins with a natural 8
FRIDAY = ROOT / "examples" / "friday.csv"


@pytest.fixture(autouse=True)
def _an_unexpected_warning_fails():
    with warnings.catch_warnings():
        warnings.simplefilter("error", baccarat.RulesWarning)
        yield


def test_a_coup_settles_under_the_rules_that_dealt_it():
    assert baccarat.deal(DRAGON, "ez").settle("banker", 100).net == 0
    assert baccarat.deal(DRAGON, "ez").settle("dragon-7", 10).net == 400
    ez = baccarat.load_rules("ez")
    dealt = (
        baccarat.new_shoe(ez, seed=1).deal()[0],
        next(baccarat.new_shoe(ez, seed=1).coups()),
        next(baccarat.simulated_shoes(ez, shoes=1, seed=1))[0],
    )
    for coup in dealt:
        assert coup.rules == pickle.loads(pickle.dumps(coup)).rules == copy.copy(coup).rules == ez


def test_settle_warns_only_where_rules_were_left_out_and_the_money_differs():
    coup = baccarat.deal(DRAGON, "ez")
    with pytest.warns(baccarat.RulesWarning, match="EZ") as caught:
        assert baccarat.settle(coup, "banker", 100).net == 95
    assert caught[0].filename == __file__
    assert baccarat.settle(coup, "banker", 100, "standard").net == 95
    assert baccarat.settle(coup, "player", 100).net == -100
    assert baccarat.settle(baccarat.deal(DRAGON), "banker", 100).net == 95


def test_a_coups_equality_hash_and_unpacking_ignore_its_rules():
    ez, standard = baccarat.deal(DRAGON, "ez"), baccarat.deal(DRAGON)
    player, banker, winner = ez
    assert ez == standard == (player, banker, winner) == baccarat.Coup(player, banker, winner)
    assert hash(ez) == hash(standard) == hash((player, banker, winner))
    assert repr(ez) == repr(standard)
    assert list(typing.get_type_hints(baccarat.Coup)) == ["player", "banker", "winner"]
    with pytest.raises(AttributeError):
        ez.rules = None
    with pytest.raises(baccarat.MalformedInputError, match="No rule set dealt"):
        baccarat.Coup(player, banker, winner).settle("banker", 1)


def mean_result(run):
    return next(iter(run.systems.values())).mean_result


def test_replay_warns_only_where_rules_were_left_out_and_the_money_differs(rule_file):
    record = "baccarat record 1\n\nshoe 1\nrules: ez\nB Kc 6c / 2c 3c 2d\n"
    shoes = baccarat.read_record(rule_file(record, "shoe.txt"))
    with pytest.warns(baccarat.RulesWarning, match="EZ") as caught:
        assert mean_result(baccarat.replay(shoes, "flat")) == Decimal("9.50")
    assert [each.filename for each in caught] == [__file__]
    assert mean_result(baccarat.replay(shoes, "flat", shoes[0].rule_set)) == 0
    assert mean_result(baccarat.replay(shoes, "flat", "standard")) == Decimal("9.50")
    assert mean_result(baccarat.replay(shoes, "flat:player")) == -10


def test_replay_takes_lists_of_coups_and_notices_their_limits():
    assert mean_result(baccarat.replay([[baccarat.deal(PLAIN)] * 3], "flat")) == Decimal("28.50")
    shoes = [[baccarat.deal(PLAIN)], [baccarat.deal(PLAIN, {"limits": {"minimum": 25}})]]
    with pytest.warns(baccarat.RulesWarning):
        baccarat.replay(shoes, "flat", across_shoes=True)
    with pytest.warns(baccarat.RulesWarning):
        baccarat.replay([[COUP, baccarat.deal(DRAGON, "ez")]], "flat")
    baccarat.replay(shoes, "flat", session=baccarat.Session(unit=25))
    with pytest.raises(baccarat.MalformedInputError, match=r"write \[coups\]"):
        baccarat.replay(shoes[0], "flat")


def test_a_record_with_rules_of_its_own_naming_is_still_replayed():
    shoe = baccarat.RecordedShoe((baccarat.RecordedCoup("player"),), rules="Macau")
    assert mean_result(baccarat.replay([shoe], "flat")) == -10


def test_a_written_record_names_the_rules_that_dealt_it(tmp_path):
    baccarat.write_record([[baccarat.deal(DRAGON, "ez")], [COUP]], path := tmp_path / "shoes.txt")
    assert [shoe.rules for shoe in baccarat.read_record(path)] == ["ez", ""]


def test_a_system_can_settle_the_coups_that_it_sees_in_a_replay():
    nets = []

    class Watcher(baccarat.System):
        def bet(self, view):
            nets.extend(coup.settle("banker", 100).net for coup in view.coups)

    baccarat.replay([[baccarat.deal(DRAGON), COUP]], Watcher, "ez")
    assert nets == [0]


def test_rules_may_be_a_mapping():
    bets = {"tie": {"lines": [{"winner": "tie", "pays": "9:1"}]}}
    rules = baccarat.load_rules({"extends": "ez", "decks": np.int64(6), "bets": bets})
    assert (rules.decks, baccarat.deal("4 4 4 4", rules).settle("tie", 10).net) == (6, 90)
    for source in ("ez", HARBOUR):
        rules = baccarat.load_rules(source)
        assert baccarat.load_rules(rules.to_dict()) == rules
    with pytest.raises(baccarat.MalformedInputError, match="decks"):
        baccarat.load_rules({"deks": 6})


def test_simulate_takes_the_commands_decks_and_cut_card(cli):
    run = baccarat.simulate(decks=1, cut_card=30, shoes=50, seed=3)
    printed = cli("simulate", *"--decks 1 --cut-card 30 --shoes 50 --seed 3 --json".split()).json
    assert run.to_dict() | {"seconds": 0} == printed | {"seconds": 0}
    assert run.coups <= 50 * 7  # 22 cards before the cut card, at 4 or more a coup


def test_audit_takes_the_options_for_reading(rule_file):
    path = rule_file("备注,Who\n庄,1\n庄,0\n庄,1\n".encode("gbk"), "shoe.csv")
    options = {"encoding": "gbk", "codes": "1=P,0=T", "columns": {"result": "Who"}}
    found = baccarat.audit(path, split="none", **options)
    assert (found.shoes, found.player, found.tie, found.banker) == (1, 2, 1, 0)


def test_numpy_integers_are_numbers():
    n = np.int64
    assert baccarat.deal(PLAIN).settle("banker", n(100)).net == 95
    assert baccarat.load_rules().with_decks(n(6)).decks == 6
    assert baccarat.Result("banker", total=n(7)) == baccarat.Result("banker", total=7)
    assert baccarat.new_shoe(seed=n(7), cut=n(50)) == baccarat.new_shoe(seed=7, cut=50)
    assert len(list(baccarat.simulated_shoes(shoes=n(2), seed=n(1)))) == 2
    session = baccarat.Session(bankroll=n(100), unit=n(5), coups=n(9), goal=n(500))
    run = baccarat.simulate(systems="flat", session=session, sessions=n(3), seed=n(1), decks=n(6))
    assert (run.to_dict()["seed"], run.systems["flat"].band_coups[-1]) == ("1", 9)


@pytest.mark.parametrize("ending", ["txt", "csv", "json"])
def test_a_shoe_built_from_a_data_frames_cells_is_written(ending, tmp_path):
    noted = baccarat.RecordedCoup("banker", player_total=np.int64(3), natural=np.False_)
    shoe = baccarat.RecordedShoe((noted, COUP), decks=np.int64(6))
    baccarat.write_record(shoe, path := tmp_path / f"shoe.{ending}")
    (read,) = baccarat.read_record(path)
    assert (read.decks, read.coups[0], len(read.coups[1].player)) == (6, noted, 2)
    with pytest.raises(baccarat.MalformedInputError, match="not 'B'"):
        baccarat.write_record([[baccarat.RecordedCoup("B")]], path)


def test_a_system_may_be_one_path():
    path = ROOT / "examples" / "ask_road.py"
    run = baccarat.simulate(systems=path, sessions=1, session=baccarat.Session(coups=5))
    assert list(run.systems) == [str(path)]


@pytest.mark.parametrize("name", ["flat", "Martingale", "oscar"])
def test_a_built_in_name_never_runs_a_local_file(name, cli, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path(name).write_text("raise SystemExit('The file ran.')")
    assert name in cli("simulate", "--system", name, "--sessions", 2, "--json").json["systems"]
    assert "The file ran" in cli("simulate", "--system", f"./{name}").err


COUP = baccarat.deal(PLAIN)
JUNK = [None, -1, 1.5, "zz", "a\0", b"zz", [None], [[1]], {1: 2}, object(), COUP, [COUP], print]
SOUND_CALLS = {
    "new_table": {},
    "restore_table": {"saved": baccarat.new_table().to_dict()},
    "deal": {"cards": PLAIN},
    "new_shoe": {},
    "explain": {"coup": COUP},
    "settle": {"coup": COUP, "bet": "banker", "stake": 1},
    "load_rules": {},
    "parse_cards": {"cards": "K"},
    "build_roads": {"results": "B"},
    "roads_svg": {"roads": baccarat.build_roads("B")},
    "roads_text": {"roads": baccarat.build_roads("B")},
    "price": {"bets": "tie"},
    "price_catalogue": {"bets": "ox-6"},
    "payout_for_edge": {"bet": "tie", "edge": "5%"},
    "report": {"bets": "tie", "shoes": 1},
    "effects_of_removal": {"bet": "tie"},
    "batch_edges": {"compositions": [[4] * 10]},
    "read_record": {"path": FRIDAY},
    "write_record": {"shoes": [[COUP]], "path": "shoe.txt"},
    "audit": {"record": FRIDAY},
    "verify_shoe": {
        "shoe": baccarat.RecordedShoe(rules="ez", decks=8, seed=1, cut=99),
        "hash": "0" * 64,
    },
    "simulate": {"shoes": 1},
    "replay": {"shoes": [[COUP]], "systems": "flat"},
    "derive_count": {"bet": "tie", "shoes": 1, "decks": 1, "cut_card": 38, "tags": [1] + [0] * 9},
    "simulated_shoes": {"shoes": 1, "seed": 1},
}


@pytest.mark.parametrize(
    "name", [name for name in baccarat.__all__ if inspect.isfunction(getattr(baccarat, name))]
)
def test_a_bad_argument_raises_only_our_errors(name, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    function, refusals = getattr(baccarat, name), []
    function(**SOUND_CALLS[name])
    for parameter in inspect.signature(function).parameters:
        for junk in JUNK:
            if parameter == "scheduler" and isinstance(junk, str):
                continue  # it would be looked for on the network
            try:
                function(**SOUND_CALLS[name] | {parameter: junk})
            except baccarat.BaccaratError as error:
                refusals.append(error)
    assert refusals


def test_an_error_has_an_id_and_values_that_survive_pickling():
    with pytest.raises(baccarat.IllegalActionError) as caught:
        baccarat.deal(PLAIN, {"limits": {"minimum": 25}}).settle("banker", 5)
    for error in (caught.value, pickle.loads(pickle.dumps(caught.value))):
        assert error.id == "below-minimum"
        assert (error.values["stake"], error.values["minimum"]) == ("5.00", "25.00")
        assert error.args == (str(error),)


def test_a_shoe_in_place_of_its_coups_is_told_what_to_write():
    shoe = baccarat.new_shoe(seed=1)
    for call, given, cure in (
        (baccarat.audit, shoe, r"Write \[shoe\.coups\(\)\]"),
        (baccarat.audit, [shoe], r"Write \[shoe\.coups\(\)\]"),
        (baccarat.build_roads, shoe, r"Write shoe\.coups\(\)"),
        (baccarat.build_roads, baccarat.read_record(FRIDAY), r"shoes\[0\]"),
    ):
        with pytest.raises(baccarat.MalformedInputError, match=cure):
            call(given)
