import json
import os
import sys
import unicodedata

import pytest

import baccarat

ESCAPES = "\x1b]0;title\x07\x9b2J\x08\x7f"
SPELT = r"\x1b]0;title\x07\x9b2J\x08\x7f"
DETAILS = "".join(f"{key}: {ESCAPES}\n" for key in ("date", "place", "notes", "hash"))
SHOE = f"baccarat record 1\n\nshoe {ESCAPES}\n{DETAILS}decks: 8\nseed: 7\ncut: 208\n"
RULES = json.dumps(baccarat.load_rules().to_dict() | {"name": ESCAPES, ESCAPES: 1})
COMMANDS = ["convert {} -", "verify {}", "verify {} --json", "roads {}", "roads {} --svg -"]
COMMANDS += ["audit {}", "simulate --system flat --record {}", "audit x {}"]

posix = pytest.mark.skipif(sys.platform == "win32", reason="needs any file name, and a pty")


def controls(text):
    return {c for c in text if unicodedata.category(c) == "Cc"} - {"\n", "\t"}


@posix
@pytest.mark.parametrize("command", COMMANDS)
@pytest.mark.parametrize(
    "record",
    [
        f"{SHOE}rules: standard\nB\n",
        f"{SHOE}rules: {RULES}\nB\n",
        f"{SHOE}B {ESCAPES}\n",
        f"winner,{ESCAPES}\nB,1\nP,2\n",
        None,
    ],
    ids=["details", "rules", "coup", "heading", "missing"],
)
def test_no_command_prints_a_control(cli, tmp_path, command, record):
    path = tmp_path / f"{ESCAPES}\r.txt"
    if record:
        path.write_text(record, "utf-8")
    run = cli(*(word.format(path) for word in command.split()))
    assert run.out + run.err
    assert controls(run.out + run.err) == set()


def test_convert_says_when_it_spelt_one_out_and_a_file_keeps_it(cli, tmp_path):
    run = cli("convert", "-", "-", typed=f"{SHOE}B\n")
    assert (f"notes: {SPELT}\n" in run.out, "Control characters" in run.err) == (True, True)
    assert "Control" not in cli("convert", "-", "-", typed="BBP\n").err
    cli("convert", "-", tmp_path / "kept.txt", typed=f"{SHOE}B\n")
    assert f"notes: {ESCAPES}\n" in (tmp_path / "kept.txt").read_text("utf-8")


@posix
def test_a_terminal_named_as_a_file_gets_none_but_the_line_ends_of_csv(cli, tmp_path):
    import tty

    screen, terminal = os.openpty()
    tty.setraw(terminal)
    (out := tmp_path / "out.csv").symlink_to(os.ttyname(terminal))
    assert cli("convert", "-", out, typed=f"{SHOE}B\n").status == 0
    shown = b""
    while shown.count(b"\n") < 2:
        shown += os.read(screen, 4096)
    os.close(screen)
    os.close(terminal)
    assert (shown.count(b"\r\n"), controls(shown.decode().replace("\r\n", ""))) == (2, set())


def test_the_roads_keep_their_own_colours(cli, monkeypatch):
    piped = cli("roads", "BP").out
    monkeypatch.delenv("NO_COLOR", raising=False)
    monkeypatch.setenv("FORCE_COLOR", "1")
    monkeypatch.setenv("TERM", "xterm")
    coloured = cli("roads", "BP").out
    assert ("\x1b[1;91mB\x1b[0m" in coloured, "\x1b[1;94mP\x1b[0m" in coloured) == (True, True)
    assert controls(piped) == set()
