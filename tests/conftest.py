import io
import json
import signal
import sys
from dataclasses import dataclass
from pathlib import Path

import pseudo
import pytest
from hypothesis import settings
from live import Server
from support import HARBOUR

import baccarat
from baccarat.cli import main

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")

# Under nohup or `&`, the programs that tests start would inherit deafness to the signals sent them.
for number in (signal.SIGINT, getattr(signal, "SIGHUP", signal.SIGINT)):
    if signal.getsignal(number) is signal.SIG_IGN:
        signal.signal(number, lambda *_: None)


@dataclass
class Run:
    status: int
    out: str
    err: str

    @property
    def json(self):
        assert self.status == 0, self.err
        return json.loads(self.out)


@pytest.fixture
def cli(monkeypatch, capsys):
    """Run the command in this process."""

    def run(*arguments, typed=""):
        data = typed.encode() if isinstance(typed, str) else typed
        monkeypatch.setattr(sys, "argv", ["baccarat", *map(str, arguments)])
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(data), encoding="utf-8"))
        with pytest.raises(SystemExit) as stop:
            main()
        return Run(stop.value.code, *capsys.readouterr())

    return run


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("server") / "shared.db", "--rules", HARBOUR) as running:
        yield running


@pytest.fixture
def own_server(tmp_path):
    """For a test that stops it."""
    with Server(tmp_path / "own.db") as running:
        yield running


@pytest.fixture
def rule_file(tmp_path):
    def write(text, name="house.toml"):
        path = tmp_path / name
        path.write_bytes(text.encode() if isinstance(text, str) else text)
        return path

    return write


@pytest.fixture
def read(rule_file):
    def read(content, name="record.txt", **options):
        return baccarat.read_record(rule_file(content, name), **options)

    return read


@pytest.fixture
def shared_data():
    """Other people's data, which lies beside the project and is not part of it."""

    def find(name):
        path = Path(__file__).parents[2] / "shared" / "data" / name
        if not path.exists():
            pytest.skip(f"{name} is outside data, and is not beside this checkout")
        return path

    return find


@pytest.fixture(scope="session")
def pseudo_package(tmp_path_factory):
    return pseudo.install(tmp_path_factory.mktemp("package"))
