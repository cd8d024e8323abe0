"""What the fuzzer has found stays mended, and its seeds still reach the readers."""

from pathlib import Path

import pytest
from fuzz.targets import SEEDS, TARGETS, feed

FOUND = sorted(Path(__file__).parent.glob("found/*"))


@pytest.mark.parametrize("path", FOUND, ids=lambda path: path.name[:30])
def test_an_input_that_once_crashed_gives_an_answer_or_our_own_error(path):
    assert feed(TARGETS[path.name.partition("-")[0]], path.read_bytes()) is None


@pytest.mark.parametrize("name", TARGETS)
def test_a_seed_is_read_without_error(name):
    assert TARGETS[name](SEEDS[TARGETS[name]][0]) is None
