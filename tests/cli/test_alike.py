"""The terminal, the server and the library give one answer."""

import os
import subprocess
import sys

import pytest
from live import Server

import baccarat


def test_a_high_minimum_raises_the_buy_in_at_the_terminal_as_in_the_browser(
    cli, rule_file, tmp_path
):
    rules = rule_file("[limits]\nminimum = 2000\nmaximum = 50000")
    assert "You buy in for 40,000.00." in cli("play", "--rules", rules, typed="b 2000\n").out
    with Server(tmp_path / "high.db", "--rules", rules) as server:
        assert server.sit(server.open_table(rules="house")).seat["balance"] == "40000.00"


@pytest.mark.parametrize(
    ("typed", "letters"),
    [
        ("B8", "B"),
        ("B[b] P[]", "BP"),
        ("庄闲和", "BPT"),
        ("banker, Player", "BP"),
        ("b(bn9) P7 t", "BPT"),
    ],
)
def test_the_command_and_the_library_read_one_notation(cli, typed, letters):
    roads = baccarat.build_roads(typed)
    assert roads.results == letters
    assert cli("roads", typed, "--json").json == {"shoes": [roads.to_dict()]}


@pytest.mark.parametrize("console", ["ascii", "cp1252", "gbk"])
def test_a_record_on_standard_output_is_utf_8(console, rule_file):
    record = "baccarat record 1\n\nshoe 1\nplace: 澳门 café\nB\n"
    command = [sys.executable, "-m", "baccarat", "convert", rule_file(record, "shoe.txt"), "-"]
    run = subprocess.run(
        command, capture_output=True, env=os.environ | {"PYTHONIOENCODING": console}
    )
    assert "\nplace: 澳门 café\n".encode() in run.stdout
