"""Nobody can hold the server's connections, by taking many or by being slow."""

import re
import sys
from contextlib import suppress

import pytest
from live import Server, eventually
from websockets.exceptions import ConnectionClosed

from baccarat.web import limits
from baccarat.web.limits import Capacity

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="needs many loopback addresses")

GET = b"GET /api/drills HTTP/1.1\r\nHost: localhost\r\n\r\n"
POST = b"POST /api/scorecard HTTP/1.1\r\nHost: localhost\r\nContent-Length: 99999\r\n\r\n{"
HOG, OTHER_HOG, FRIEND = "127.0.0.2", "127.0.0.3", "127.0.0.4"


@pytest.fixture
def small(tmp_path):
    small = {"SERVER": Capacity(16, 8, 7), "ADDRESS": Capacity(10, 5, 4)}
    patient = {"REQUEST_SECONDS": 600, "HELLO_SECONDS": 600}
    with Server(tmp_path / "a.db", limits=small | patient) as server:
        yield server


@pytest.fixture(scope="module")
def hasty(tmp_path_factory):
    seconds = dict.fromkeys(["REQUEST_SECONDS", "BODY_SECONDS", "HELLO_SECONDS"], 1)
    with Server(tmp_path_factory.mktemp("hasty") / "a.db", limits=seconds) as server:
        yield server


def is_closed(bare):
    bare.setblocking(False)
    try:
        while bare.recv(65536):
            pass
    except BlockingIOError:
        return False
    except ConnectionError:
        pass
    return True


def fill(server, token, source, sit=False):
    """Visitors from there until one is refused, and the reason."""
    visitors = []
    for _ in range(20):
        try:
            visitors.append(server.visit(token, source=source))
        except ConnectionClosed as closed:
            return visitors, (closed.rcvd.code, re.search("address|server", closed.rcvd.reason)[0])
        if sit:
            visitors[-1].do("sit")
    raise AssertionError("nobody was refused")


def still_there(visitors):
    there = []
    for visitor in visitors:
        with suppress(ConnectionClosed):
            there.append(visitor.catch_up())
    return there


def absent_players(server, count):
    token = server.open_table(style="big")
    keys = []
    for _ in range(count):
        keys.append((player := server.sit(token)).key)
        player.socket.close()
    return token, keys


def test_the_figures_leave_room_for_a_thousand_and_for_others():
    assert 1000 <= limits.ADDRESS.newcomers < limits.ADDRESS.sockets < limits.ADDRESS.connections
    assert limits.ADDRESS.connections == 1200 < limits.SERVER.newcomers < limits.SERVER.sockets


def test_the_seated_get_back_in_past_spectators_at_their_own_address(small):
    token, keys = absent_players(small, 3)
    crowd, refusal = fill(small, small.open_table(), HOG)
    assert (len(crowd), refusal) == (4, (1013, "address"))
    for _ in range(20):
        small.connect(HOG)
    players = [small.visit(token, key, source=HOG) for key in keys]
    assert (len(still_there(players)), len(still_there(crowd))) == (3, 2)
    small.visit(token, source=FRIEND).do("sit")


def test_the_seated_get_back_into_a_server_that_is_full_of_seated_hogs(small):
    token, keys = absent_players(small, 2)
    first, _ = fill(small, small.open_table(), HOG, sit=True)
    second, refusal = fill(small, small.open_table(), OTHER_HOG, sit=True)
    assert (len(first), len(second), refusal) == (4, 3, (1013, "server"))
    players = small.visit(token, keys[0], source=HOG), small.visit(token, keys[1], source=FRIEND)
    players[1].do("bets", bets={"banker": "10"})
    assert (len(still_there([*first, players[0]])), len(still_there(second))) == (4, 3)


def test_silent_connections_count_and_the_stalest_make_way(small):
    player = small.visit(small.open_table(), source=HOG)
    friend = small.connect(FRIEND)
    silent = [small.connect(HOG) for _ in range(30)]
    eventually(lambda: is_closed(silent[20]))
    assert list(map(is_closed, silent)) == [True] * 21 + [False] * 9
    silent += [small.connect(OTHER_HOG) for _ in range(30)]
    eventually(lambda: sum(not is_closed(bare) for bare in silent) <= 14)
    assert (is_closed(friend), still_there([player])) == (False, [player])


def test_a_request_that_never_finishes_is_closed(hasty):
    headers = b"GET / HTTP/1.1\r\nX: "
    too_large = POST.replace(b"99999", b"9999999")
    silent, dripping = hasty.connect(), []
    for beginning in (headers, GET + headers, POST, too_large):
        dripping.append(hasty.connect())
        dripping[-1].sendall(beginning)

    def all_closed():
        for bare in dripping:
            with suppress(ConnectionError):
                bare.send(b"x")
        return all(map(is_closed, [silent, *dripping]))

    eventually(all_closed)
    assert hasty.log == ""


def test_a_socket_is_closed_without_a_hello_and_kept_with_one(hasty):
    player = hasty.sit(token := hasty.open_table())
    with pytest.raises(ConnectionClosed, match="4400"):
        hasty.socket(token).recv(30)
    assert hasty.connect().recv(1) == b""  # that outlasts any deadline that the player had
    player.do("ready")


def test_a_broken_request_or_frame_leaves_nothing_in_the_log(hasty):
    chunked = b"POST /api/odds HTTP/1.1\r\nHost: localhost\r\nTransfer-Encoding: chunked\r\n\r\n"
    (at_once := hasty.connect()).sendall(chunked + b"no chunk\r\n")
    (later := hasty.connect()).sendall(chunked)
    assert b"411" in later.recv(99)
    later.sendall(b"no chunk\r\n")
    (nonsense := hasty.connect()).sendall(b"nonsense\r\n\r\n")
    assert b"400" in nonsense.recv(99)
    with hasty.connect() as hung_up:
        hung_up.sendall(POST)
    socket = hasty.visit(hasty.open_table()).socket
    socket.send("\ud800".encode(errors="surrogatepass"), text=True)
    with pytest.raises(ConnectionClosed, match="1007"):
        socket.recv(30)
    eventually(lambda: is_closed(at_once) and is_closed(later))
    assert hasty.log == ""
