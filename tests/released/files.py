"""Records, rule files and training progress: writing them, and what reading them shows."""

import itertools
import re
import shutil
from unittest.mock import patch

from released.terminal import run, run_json
from support import HARBOUR

import baccarat

_NOTED = """baccarat record 1
shoe =Friday, "late" 庄
date: 2026-12-25
place: The kitchen; by the window
notes: Two lines,
notes: and a # in one.
rules: ez
decks: 6
B 3s 2d 8c / Kh 6c; bet banker 10 +10.00; bet tie 2.50 -2.50
P 9 0 / K 7; totals 9 7; has n; not bp; bet panda-8 1
? Ah Ad 5c / 4s 3s
T; totals 6 ?
P(b)
B(pn9)
shoe Empty
place: Nowhere
shoe
BBPT
"""

_EVERY_KEY = """format = 1
name = "Every Key"
extends = "harbour.toml"
decks = 4
remove = ["player-dragon-bonus", "banker-dragon-bonus", "perfect-pair", "either-pair"]
shoe = { burn = false, cut_card = 20, ending = "one-more" }
limits = { minimum = 2.5, maximum = 5000 }
rounding = { commission_up_to = 0.05, payout_down_to = 0.5 }

[tableau]
player_draws_on = [0, 1, 2, 3, 4]
banker_draws_on = [0, 1, 2, 3, 4, 5, 6]
banker_draws_against = { 6 = [6, 7, 8] }

[bets.medley]
label = "Medley"
aliases = ["med"]
commission = "2.5%"
minimum = 5
maximum = 50
lines = [
  { pairs_match = true, pays = "100:1" },
  { player_pair = ["suited", "colored"], banker_pair = "none", pays = "3:2" },
  { winner = "tie", natural = true, pays = "push" },
  { player_total = 0, banker_total = [1, 2], pays = "lose" },
  { player_cards = 3, banker_cards = 2, cards = 5, margin = [1, 2], pays = "0.5:1" },
]
"""

_DETAILS = "name date place notes rules decks seed cut hash".split()
_NOTES = "winner player_total banker_total player_pair banker_pair natural".split()


def write(folder):
    rules, records = folder / "rules", folder / "records"
    rules.mkdir()
    shutil.copy(HARBOUR, rules)
    (rules / "every-key.toml").write_text(_EVERY_KEY, "utf-8")

    records.mkdir()
    record = records / "record.txt"
    run("play", "--seed", 2**200 + 1, "--save", record, typed="b 10 tie 1\np 2.50\nwatch\nquit\n")
    played = baccarat.read_record(record)
    record.write_text(_NOTED, "utf-8")
    shoes = baccarat.read_record(record) + played
    for form in ("txt", "csv", "json"):
        baccarat.write_record(shoes, record.with_suffix(f".{form}"))
        assert baccarat.read_record(record.with_suffix(f".{form}")) == shoes

    with patch("time.monotonic", itertools.count(step=1.3).__next__):  # time to think
        for name, drill, answer in (("standard", "draws", "d"), ("ez", "totals", "7")):
            options = "--rules", name, "--drill", drill, "--seed", 1
            run("train", *options, "--progress", folder / "training.json", typed=f"{answer}\n" * 20)


def shown(folder, scratch):
    return {
        "record": shoes_in(folder / "records" / "record.txt"),
        "rules": {path.name: rules_in(path) for path in sorted(folder.glob("rules/*.toml"))},
        "training": progress_in(shutil.copy(folder / "training.json", scratch)),
    }


def shoes_in(path):
    def noted(coup):
        return {name: getattr(coup, name) for name in _NOTES} | {
            "cards": [" ".join(map(str, hand)) for hand in (coup.player, coup.banker)],
            "bets": [f"{bet.bet} {bet.stake} {bet.net}" for bet in coup.bets],
        }

    return [
        {name: getattr(shoe, name) for name in _DETAILS} | {"coups": list(map(noted, shoe.coups))}
        for shoe in baccarat.read_record(path)
    ]


def rules_in(path):
    edges = {name: str(bet.house_edge) for name, bet in baccarat.price(path).bets.items()}
    return {"rules": run_json("rules", path), "edges": edges}


def progress_in(path):
    """The figures on each line that typing `progress` adds, without the words."""

    def figures(rules):
        command = "train", "--rules", rules, "--drill", "totals", "--seed", 1, "--progress", path
        usual = run(*command, typed="quit\n").splitlines()
        lines = [
            line for line in run(*command, typed="progress\n").splitlines() if line not in usual
        ]
        found = (re.findall(r"\d[\d.]*|(?<= )\.", line.rpartition(">")[2]) for line in lines)
        return [" ".join(each) for each in found if each]

    return {rules: figures(rules) for rules in ("standard", "ez")}
