"""The side bets that casinos deal, as the sections of a rule file that `add` stands for."""

import tomllib
from functools import cache
from pathlib import Path
from typing import Any

from baccarat.game.paytable import MAIN_BETS

BUILT_IN = ("standard", "ez", "no-commission")

_FOLDER = Path(__file__).parent


def built_in_file(name: str) -> dict[str, Any]:
    return _read(_FOLDER / "rulesets" / f"{name}.toml")


@cache
def catalogue_sections() -> dict[str, dict[str, Any]]:
    """The built-in rule sets' side bets, and then those of `catalogue.toml`. Do not change them."""
    files = *map(built_in_file, BUILT_IN), _read(_FOLDER / "catalogue.toml")
    return {
        name: bet for file in files for name, bet in file["bets"].items() if name not in MAIN_BETS
    }


def _read(path: Path) -> dict[str, Any]:
    return tomllib.loads(path.read_text("utf-8"), parse_float=str)
