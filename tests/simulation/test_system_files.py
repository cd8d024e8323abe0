import csv
import io
from decimal import Decimal
from itertools import accumulate, product

import plain_systems
import pytest
import tomli_w
from hypothesis import assume, example, given, settings
from hypothesis import strategies as st
from support import ROOT

import baccarat
from baccarat import Session
from baccarat.game.cards import DECK
from baccarat.simulation.dealt import session_shoes
from baccarat.simulation.job import make_job
from baccarat.simulation.systems.document import from_document, to_document

AGAINST_THREE = ROOT / "examples" / "systems" / "against-three.toml"
ADD = {"extends": "ez", "add": ["lucky-nines", "player-dragon-bonus"]}
RULES = [
    baccarat.load_rules(ADD | changes)
    for changes in (
        {},
        {"limits": {"maximum": 60}, "bets": {"banker": {"minimum": 7, "commission": "5%"}}},
        # Small wins round to nothing, and large ones outgrow the kernel's 32 bits.
        {"limits": {"minimum": "0.01", "maximum": 10**8}, "rounding": {"payout_down_to": "0.25"}},
    )
]
SIDE_BETS = ["tie", "dragon-7", "player-pair", "lucky-nines", "player-dragon-bonus"]
DRAGON = [0, 0, 0, -1, -1, -1, -1, 2, 2, 0]
SESSIONS = 34  # more than are played side by side


def some_of(**keys):
    return st.fixed_dictionaries({}, optional=keys)


choices = st.sampled_from(["player", "banker"] * 3 + ["follow", "oppose", "none", *SIDE_BETS])
roads = st.fixed_dictionaries(
    {"road": st.sampled_from(plain_systems.ROADS), "color": st.sampled_from(["red", "blue"])}
)
patterns = st.dictionaries(st.text("BP", min_size=1, max_size=5), choices, min_size=1, max_size=5)
units = st.integers(1, 12) | st.sampled_from([0.5, 1.25, 2.5])
moves = st.integers(-3, 3) | st.sampled_from(["start", 1])
ends = st.sampled_from(["start", "stay", "stop", -2])
stakes = st.one_of(
    st.fixed_dictionaries(
        {"steps": st.lists(units, min_size=1, max_size=6)},
        optional={"win": moves, "loss": moves, "end": ends},
    ),
    st.fixed_dictionaries(
        {"steps": st.just([1, 2.5]), "win": moves, "loss": moves, "end": st.just("continue")}
    ),
    st.fixed_dictionaries(
        {"line": st.lists(st.integers(1, 4), min_size=1, max_size=5)},
        optional={"cancel": st.sampled_from(["win", "loss"])},
    ),
    st.fixed_dictionaries({"grind": st.integers(1, 4)}),
)
systems = st.fixed_dictionaries(
    {
        "choose": st.builds(
            dict.__or__, some_of(after=patterns, otherwise=choices), st.just({}) | roads
        ),
        "stake": stakes,
        "wait": some_of(losses=st.integers(0, 3)),
        "stop": some_of(losses=st.integers(1, 5), ahead=units, behind=units),
    }
)
terms = st.tuples(
    st.sampled_from([(0, 10), (1, 9), (2, "0.1"), (2, 30_000)]),
    st.sampled_from([4, 30, 10_000]),
    st.sampled_from([{"coups": 190}, {"shoes": 2}, {"coups": 37}]),
    some_of(goal=st.just(25), stop_loss=st.just(20)),
)


@settings(max_examples=60)
@given(systems, terms, st.sampled_from([None, None, (DRAGON, 1)]), st.integers(0, 99))
@example(
    {"choose": {"otherwise": "tie"}, "stake": {"line": [1]}},
    ((0, 10), 10**7, {"shoes": 7}, {}),
    None,
    1,
)
def test_a_random_file_plays_as_a_plain_reading_of_it_does(system, terms, count, seed):
    (table, unit), bankroll, length, leaving = terms
    rules, unit = RULES[table], Decimal(unit)
    leaving = {name: amount * unit for name, amount in leaving.items()}
    session = Session(bankroll=bankroll * unit, unit=unit, **length, **leaving)
    options = {"systems": [system], "session": session, "sessions": SESSIONS}
    options |= {"count": count[0], "trigger": count[1]} if count else {}
    try:
        job = make_job(rules, seed, **options)
    except baccarat.MalformedInputError as error:
        assume(error.id != "never-bets")
        raise
    run = baccarat.simulate(rules, seed=seed, keep_sessions=True, trace=SESSIONS, **options)
    (found,) = run.systems.values()
    for number in (0, 13, 31, SESSIONS - 1):
        (packed,) = session_shoes(rules, job.counts, job.terms, seed, range(number, number + 1))
        shoes = [(DECK[shoe.burn_card], shoe.coups(rules)) for shoe in packed]
        rows = plain_systems.play(system, rules, session, shoes, count)
        bets, staked, nets = zip(*rows, strict=True)
        balances = [0, *accumulate(nets)]
        falls = [peak - now for peak, now in zip(accumulate(balances, max), balances, strict=True)]
        money = map(float, (sum(nets), sum(staked), max(falls)))
        expected = (*money, len(rows), sum(map(bool, bets)))
        assert found.each_session[number].item()[:5] == expected
    assert [(row.bet, row.stake, row.net) for row in found.trace] == rows


@given(systems)
def test_a_system_is_the_same_when_written_and_read_again(system):
    assume(system["choose"].get("otherwise", "none") != "none")
    read = from_document(system)
    assert from_document(to_document(read)) == read


def test_a_trace_of_a_record_can_be_checked_against_the_card(cli, rule_file):
    record = rule_file("B B B B T B P B B B P\n", "card.txt")
    printed = cli("simulate", "--system", AGAINST_THREE, "--record", record, "--trace", "-").out
    rows = list(csv.DictReader(io.StringIO(printed)))
    # Three Bankers call for Player, which loses on paper, pushes, loses, and then wins.
    assert [(row["coup"], row["bet"], row["net"], row["note"]) for row in rows[3:7]] == [
        ("4", "", "0.00", "Waiting: Player would have lost"),
        ("5", "player", "0.00", ""),
        ("6", "player", "-10.00", ""),
        ("7", "player", "10.00", ""),
    ]
    assert (rows[-1]["note"], rows[-1]["balance"]) == ("Waiting: Player would have won", "1000.00")


def test_a_file_as_people_type_it_is_the_clean_one(cli, rule_file):
    typed = """
    [choose]
    after = { "b b b" = "Player", P-P-P = " B " }
    [stake]
    steps = "1-3-2-4"
    win = "+1"
    loss = "Start"
    [wait]
    losses = 1.0
    [stop]
    losses = 3
    ahead = "10"
    behind = 10.0
    """
    path = rule_file(typed.replace("\n", "\r\n").encode("utf-8-sig"), "Mine.TOML")
    run = cli("simulate", "--system", path, "--system", AGAINST_THREE, "--sessions", 50, "--json")
    mine, clean = (each | {"title": ""} for each in run.json["systems"].values())
    assert mine == clean
    assert clean["description"].startswith("After BBB, bet on Player. After PPP, bet on Banker.")


def test_a_file_that_chooses_nothing_takes_a_side(rule_file):
    path = rule_file("[stake]\nsteps = [1, 3, 2, 6]\nwin = 1\n", "mine.toml")
    names = [f"{path}:oppose-2", "1-3-2-6:oppose-2", path, "1-3-2-6:banker"]
    run = baccarat.simulate(systems=names, bets="player", sessions=50, seed=1)
    sided, sided_twin, plain, plain_twin = run.systems.values()
    assert (sided, plain) == (sided_twin, plain_twin)
    with pytest.raises(baccarat.MalformedInputError, match="takes no side"):
        baccarat.simulate(systems=f"{AGAINST_THREE}:player")


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("format = 2", "format '2'"),
        ("steps = [1]", "Unknown key 'steps'. It belongs in [stake]"),
        ("losses = 1", "It belongs in [wait] to wait for losses, or else in [stop]"),
        ("[stakes]", "Did you mean 'stake'"),
        ("stake = 5", "stake: This should be a table"),
        ("[stop]\nname = 'x'", "stop: Unknown key 'name'. It belongs at the top"),
        ("[choose]\ncolour = 'red'", "Did you mean 'color'"),
        ("[choose]\nroad = 'small-road'", "choose.road: This needs choose.color"),
        ("[choose]\nroad = 'big-road'\ncolor = 'red'", "choose.road: This should be 'big-eye-boy'"),
        ("[choose]\nafter = { BTB = 'player' }", "choose.after: A pattern is"),
        ("[choose]\nafter = { BB = 'player', bb = 'tie' }", "'BB' is given twice"),
        ("[choose]\nafter = { BB = 'playr' }", "choose.after.BB: Unknown bet 'playr'"),
        ("[choose]\notherwise = 'dragon-7'", "choose.otherwise: The Standard rules do not offer"),
        ("[choose]\notherwise = 'none'", "choose.otherwise: This system never bets"),
        ("[stake]\nsteps = []", "stake.steps: This takes 1 to 1,000"),
        ("[stake]\nsteps = [1, 0]", "stake.steps: This should be a number of units above 0"),
        ("[stake]\nsteps = [1, -2]", "not '-2'"),
        ("[stake]\nsteps = [true]", "stake.steps: This should be a number"),
        ("[stake]\nsteps = '1,000'", "stake.steps: This should be a number"),
        ("[stake]\nwin = 'double'", 'stake.win: This should be "start"'),
        ("[stake]\nend = 'continue'", "stake.end: To keep raising"),
        ("[stake]\nline = [1]\nsteps = [1]", "stake.line: This cannot be given with stake.steps"),
        ("[stake]\ncancel = 'win'", "stake.cancel: This needs stake.line"),
        ("[stake]\nline = [1.5]", "stake.line: This should be a whole number"),
        ("[wait]\nlosses = -1", "wait.losses: This should be a whole number from 0"),
        ("[stop]\nbehind = -10", "stop.behind: This should be a number of units above 0"),
        ("[stake]\nloss = start", 'as in loss = "start"'),
        ("[choose]\nafter = {\nBB = 'p'\n}", "[choose.after]"),
        ("", "empty"),
    ],
)
def test_a_bad_file_names_its_key(cli, rule_file, text, message):
    run = cli("simulate", "--system", rule_file(text, "mine.toml"))
    assert (run.status, "mine.toml" in run.err, message in run.err) == (2, True, True), run.err


def test_a_system_too_large_for_the_tables_is_told_the_limit(cli, rule_file):
    after = {"".join(letters): "player" for letters in product("BP", repeat=9)}
    path = rule_file(tomli_w.dumps({"choose": {"after": after}, "wait": {"losses": 30}}), "a.toml")
    assert "it can be in 31,713 positions, and the limit is 20,000" in (
        cli("simulate", "--system", path).err
    )
    lines = [{"has": {"in": "all", "rank": rank}, "pays": "1:1"} for rank in "A23456789TJQK"]
    rules = {"bets": {f"bet-{n}": {"lines": lines} for n in range(5)}}
    after = {"B" * (n + 1): f"bet-{n}" for n in range(5)}
    with pytest.raises(baccarat.MalformedInputError, match=r"limit .* is 65,536"):
        baccarat.simulate(rules, systems={"choose": {"after": after}})


def test_a_file_of_python_takes_parameters(cli, rule_file):
    path = rule_file(
        "import baccarat\nclass Mine(baccarat.System):\n"
        " def __init__(self, side, stakes=(1,), rank: str = ''):\n"
        "  self.stakes = {side + rank[:0]: sum(stakes)}\n"
        " def bet(self, view): return self.stakes\n",
        "mine.py",
    )
    short = "simulate", "--sessions", 1, "--coups", 4, "--system"
    (system,) = (
        cli(*short, f"{path}:side=tie,stakes=[2,3],rank=7", "--json").json["systems"].values()
    )
    assert system["mean_staked"] == "20.00"
    assert "It takes side, stakes and rank" in cli(*short, f"{path}:sid=tie").err
    assert "each parameter once" in cli(*short, f"{path}:tie").err


def test_a_trace_does_not_replace_the_system_that_it_reads(cli, rule_file):
    path = rule_file("[stake]\nsteps = [2]\n", "mine.toml")
    assert cli("simulate", "--system", f"{path}:player", "--trace", path).status == 2
    twice = "--trace", path.with_name("a.csv"), "--csv", f"{path.parent}/./a.csv"
    assert "two outputs" in cli("simulate", "--system", path, *twice).err
    assert "ends in .toml" in cli("simulate", "--system", rule_file("[stake]", "a.tml")).err
    assert path.read_text() == "[stake]\nsteps = [2]\n"
