"""What a seed gives: its shoes, and its simulated figures."""

import json
from hashlib import sha256

from released.compare import without
from released.terminal import run, run_json

import baccarat

SYSTEMS = "flat martingale paroli fibonacci dalembert labouchere 1-3-2-6 oscars-grind".split()
COUNT = "--rules ez --bet dragon-7 --count=0,0,0,-1,-1,-1,-1,2,2,0 --trigger 4"
_TERMS = "--sessions 70 --coups 150 --bankroll 400 --unit 7 --maximum 90 --stop-loss 380 --goal 150"
_RUNS = [
    "--shoes 5000",  # more than one block of shoes
    "--shoes 300 --bet player-pair --bet perfect-pair",
    "--shoes 300 --rules no-commission --decks 6 --cut-card 26 --bet banker --bet lucky-6",
    f"--shoes 300 {COUNT}",
    "--shoes 3 --rules ez --bet dragon-7 --perfect",
    f"--sessions 40 --system flat {COUNT}",
    "--sessions 40 --system martingale:player --system flat:follow-3 --system paroli:oppose-3",
    *(
        " ".join([_TERMS, *(f"--system {name}{side}" for name in SYSTEMS)])
        for side in ("", ":follow", ":oppose")
    ),
]


def collect(scratch):
    played = scratch / "played.txt"
    run("play", "--seed", 7, "--save", played, typed="watch 100\nwatch\nwatch\n" * 3)
    shoes = {
        "new_shoe(seed=7)": baccarat.new_shoe(seed=7),
        "new_shoe('ez', seed=2**256 - 1, cut=31)": baccarat.new_shoe("ez", seed=2**256 - 1, cut=31),
    }
    return {
        **{call: _text(shoe.cards) for call, shoe in shoes.items()},
        **{f"{call}.coups()": _dealt(shoe.coups()) for call, shoe in shoes.items()},
        "simulated_shoes(shoes=34, seed=7)": [  # more than are dealt side by side
            _dealt(shoe) for shoe in baccarat.simulated_shoes(shoes=34, seed=7)
        ],
        "deal --seed 7": without(run_json("deal", "--seed", 7), "explanation"),
        "play --seed 7": [
            {
                "seed": str(shoe.seed),
                "cut": shoe.cut,
                "coups": _digest([[_text(c.player), _text(c.banker)] for c in shoe.coups]),
            }
            for shoe in baccarat.read_record(played)[:3]
        ],
        **{f"simulate --seed 7 {options}": _simulated(options) for options in _RUNS},
    }


def _simulated(options):
    found = run_json("simulate", "--seed", 7, "--workers", 1, *options.split())
    for system in found["systems"].values():
        system |= {key: _digest(system[key]) for key in ("band_coups", "bands", "spread")}
    return without(found, "seconds", "verdict")


def _text(cards):
    return " ".join(map(str, cards))


def _dealt(coups):
    cards = [_text(coup.cards) for coup in coups]
    return f"{len(cards)} coups from {cards[0]}: {_digest(cards)}"


def _digest(value):
    """Stands for a long run of exact values."""
    return sha256(json.dumps(value, sort_keys=True).encode()).hexdigest()[:16]
