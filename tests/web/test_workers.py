import asyncio
import os
import re
import signal
import subprocess
import sys
import time
from functools import partial
from pathlib import Path

import pytest

import baccarat
from baccarat.web.refusals import RefusedError
from baccarat.web.worker import framed
from baccarat.web.workers import Workers, stop_all

linux = pytest.mark.skipif(sys.platform != "linux", reason="needs /proc and RLIMIT_AS")
BACKTRACK = re.fullmatch, "(1+)+", "1" * 99 + "x"


def with_workers(work, **limits):
    async def run():
        workers = Workers(**limits)
        try:
            return await work(workers)
        finally:
            await stop_all()

    return asyncio.run(run())


def is_running(pid):
    return Path(f"/proc/{pid}").exists()


@linux
@pytest.mark.parametrize(
    ("call", "seconds", "id"),
    [
        ((os.abort,), 60, "record-crashed"),
        ((bytearray, 3 * 2**30), 60, "record-crashed"),
        (BACKTRACK, 0.2, "record-timed-out"),
    ],
)
def test_a_worker_that_fails_is_killed_and_replaced(call, seconds, id):
    async def work(workers):
        first = await workers.call(os.getpid)
        assert await workers.call(os.getpid) == first != os.getpid()
        workers.seconds = seconds
        with pytest.raises(RefusedError) as refusal:
            await workers.call(*call)
        assert (refusal.value.status, refusal.value.id, is_running(first)) == (422, id, False)
        workers.seconds = 60
        return await workers.call(os.getpid)

    assert not is_running(with_workers(work, at_once=1))


@linux
def test_one_too_many_is_refused_and_a_cancelled_call_ends_its_worker():
    async def work(workers):
        pid = await workers.call(os.getpid)
        slow = asyncio.create_task(workers.call(time.sleep, 600))
        await asyncio.sleep(0)
        with pytest.raises(RefusedError) as refusal:
            await workers.call(abs, -1)
        assert (refusal.value.status, refusal.value.id) == (429, "records-busy")
        slow.cancel()
        await asyncio.wait([slow])
        assert (is_running(pid), await workers.call(abs, -1)) == (False, 1)

    with_workers(work, at_once=1, wait=0.05)


def test_calls_wait_their_turn_and_get_their_own_answers():
    async def work(workers):
        return await asyncio.gather(*(workers.call(abs, -n) for n in range(9)))

    assert with_workers(work, wait=60) == list(range(9))


def test_an_error_comes_back_whole():
    with pytest.raises(baccarat.MalformedInputError) as caught:
        with_workers(lambda workers: workers.call(baccarat.deal, "K"))
    assert (caught.value.id, caught.value.values["count"]) == ("too-few-cards", 1)


def test_a_stalled_worker_with_no_server_ends_itself():
    command = [sys.executable, "-m", "baccarat.web.worker", "0", str(2**30)]
    run = subprocess.run(
        command, input=framed(partial(*BACKTRACK)), capture_output=True, timeout=60
    )
    assert (run.returncode, run.stdout, run.stderr) == (1, b"", b"")


@linux
def test_the_server_reads_in_a_light_worker_and_takes_it_along_when_it_stops(own_server):
    assert own_server.http.post("/api/records/read", content="BBPT").status_code == 200
    server = own_server.process.pid
    (worker,) = Path(f"/proc/{server}/task/{server}/children").read_text().split()
    assert not re.search("numpy|pydantic", Path(f"/proc/{worker}/maps").read_text())
    own_server.process.send_signal(signal.SIGINT)
    assert (own_server.process.wait(60), is_running(worker)) == (0, False)
