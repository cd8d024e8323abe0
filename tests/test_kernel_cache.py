"""Whatever happens to the kernel cache, the answer is right. Bad code can crash, hence a child."""

import os
import subprocess
import sys

import pytest

PRELUDE = """
import os, pathlib, shutil
from baccarat.common.jit import kernel

cache = pathlib.Path(os.environ["NUMBA_CACHE_DIR"])

def add(x):
    return x + 7

def loads(x=1):
    '''Whether a new kernel, as in a new process, comes from the cache.'''
    added = kernel()(add)
    assert added(x) == x + 7
    return bool(added.stats.cache_hits)

def saved():
    (path,) = cache.glob("*/*")
    return path
"""


@pytest.fixture
def check(tmp_path):
    def run(script):
        (tmp_path / "tiny.py").write_text(PRELUDE + script, "utf-8")
        environment = os.environ | {"NUMBA_CACHE_DIR": str(tmp_path / "cache")}
        command = [sys.executable, tmp_path / "tiny.py"]
        done = subprocess.run(command, env=environment, capture_output=True, text=True)
        assert (done.returncode, done.stderr) == (0, "")

    return run


def test_each_signature_is_kept(check):
    check("assert [loads(1), loads(1.5), loads(1), loads(1.5)] == [False, False, True, True]")


def test_a_damaged_file_is_replaced(check):
    check("""
loads()
data = saved().read_bytes()
holes = [data[:at] + bytes(64) + data[at + 64 :] for at in range(0, len(data), len(data) // 10)]
for damaged in (b"", data[:100], data[:-1], b"garbage" * 99, *holes):
    saved().write_bytes(damaged)
    assert [loads(), loads()] == [False, True]
""")


def test_a_cache_that_cannot_be_read_or_written_is_done_without(check):
    # Files and folders in each other's places stop root too, which modes do not.
    check("""
loads()
(path := saved()).unlink()
path.mkdir()
assert [loads(), loads()] == [False, False]
shutil.rmtree(cache)
cache.touch()
assert [loads(), loads()] == [False, False]
""")


@pytest.mark.skipif(sys.platform == "win32", reason="Windows cannot limit the size of files")
def test_a_full_disk(check):
    check("""
import resource
usual = resource.getrlimit(resource.RLIMIT_FSIZE)
for room in (0, 500):
    resource.setrlimit(resource.RLIMIT_FSIZE, (room, usual[1]))
    assert [loads(), loads()] == [False, False]
resource.setrlimit(resource.RLIMIT_FSIZE, usual)
assert [loads(), loads()] == [False, True]
""")
