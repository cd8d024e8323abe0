"""The records, rule files and progress that a release wrote open whole."""

import shutil

import pytest
from released import files
from released.compare import lost
from released.folders import read_json

import baccarat


@pytest.fixture
def shown(release):
    return read_json(release / "files.json")


@pytest.mark.parametrize("form", ["txt", "csv", "json"])
def test_a_record(release, shown, form):
    path = release / "records" / f"record.{form}"
    assert files.shoes_in(path) == shown["record"]
    assert baccarat.verify_shoe(baccarat.read_record(path)[-1], shown["record"][-1]["hash"])


def test_rule_files(release, shown):
    now = {path.name: files.rules_in(path) for path in release.glob("rules/*.toml")}
    assert lost(shown["rules"], now) == []


def test_training_progress_is_read_and_outlives_the_next_save(release, shown, cli, tmp_path):
    path = tmp_path / "training.json"
    shutil.copy(release / "training.json", path)
    assert files.progress_in(path) == shown["training"]
    cli("train", "--rules", "no-commission", "--drill", "totals", "--progress", path, typed="7\n")
    assert path.read_bytes() != (release / "training.json").read_bytes()
    assert files.progress_in(path) == shown["training"]
