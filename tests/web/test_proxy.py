"""examples/nginx.conf in a real nginx, and whose X-Forwarded-For is believed."""

import asyncio
import json
import shutil
import socket
import ssl
import subprocess
import sys
from contextlib import AsyncExitStack, suppress

import httpx
import nginx
import pytest
from live import Server, eventually
from support import ROOT
from websockets.asyncio.client import connect
from websockets.exceptions import ConnectionClosed

from baccarat.app.limits import BODY_BYTES
from baccarat.web import limits
from baccarat.web.visitors import Proxies, visitor

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="needs many loopback addresses")

NAME = "cards.example.org"
PUBLIC = "--public-url", f"https://{NAME}"
LIMITS = {"NEW_TABLE_RATE": (1e-9, 2), "ADDRESS": limits.Capacity(8, 3, 2)}
MAIN = """
daemon off; master_process off; pid nginx.pid;
events {}
http {
    client_body_temp_path temp; proxy_temp_path temp; fastcgi_temp_path temp;
    uwsgi_temp_path temp; scgi_temp_path temp;
    include site.conf;
}
"""


def post(port, source, path="/api/tables", tls=None, headers=(), **request):
    transport = httpx.HTTPTransport(local_address=source, verify=tls or False)
    with httpx.Client(transport=transport, trust_env=False, timeout=120) as client:
        return client.post(
            f"{'https' if tls else 'http'}://127.0.0.1:{port}{path}",
            headers={"Host": NAME if tls else "localhost", **dict(headers)},
            extensions={"sni_hostname": NAME},
            **(request or {"json": {}}),
        )


def three_tables(port, source, tls=None):
    """Each claims to be for another visitor. One visitor may open two."""
    claims = ({"X-Forwarded-For": f"192.0.2.{n}"} for n in range(3))
    return [post(port, source, tls=tls, headers=claim).status_code for claim in claims]


def is_listening(port):
    with suppress(OSError), socket.create_connection(("127.0.0.1", port)):
        return True


@pytest.fixture(scope="module")
def proxied(tmp_path_factory):
    if not nginx.find() or not shutil.which("openssl"):
        pytest.skip("needs openssl and nginx, which `make nginx` fetches")
    folder = tmp_path_factory.mktemp("nginx")
    certify = "openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes"
    certify += f" -subj /CN={NAME} -addext subjectAltName=DNS:{NAME}"
    certify += " -keyout privkey.pem -out fullchain.pem"
    subprocess.run(certify.split(), cwd=folder, check=True, capture_output=True)
    with Server(folder / "a.db", *PUBLIC, limits=LIMITS) as server:
        with socket.create_server(("127.0.0.1", 0)) as free:
            port = free.getsockname()[1]
        site = (ROOT / "examples" / "nginx.conf").read_text("utf-8")
        for theirs, ours in {
            "listen 443": f"listen 127.0.0.1:{port}",
            "listen [::]:443 ssl;": "",
            "127.0.0.1:8000": f"127.0.0.1:{server.port}",
            f"/etc/ssl/{NAME}": str(folder),
        }.items():
            assert theirs in site
            site = site.replace(theirs, ours)
        (folder / "site.conf").write_text(site, "utf-8")
        (folder / "nginx.conf").write_text(MAIN, "utf-8")
        command = nginx.find(), "-p", folder, "-c", "nginx.conf", "-e", "stderr"
        with subprocess.Popen(command) as process:
            try:
                eventually(lambda: process.poll() is not None or is_listening(port))
                assert process.poll() is None
                yield server, port, ssl.create_default_context(cafile=folder / "fullchain.pem")
            finally:
                process.kill()


def test_each_visitor_has_its_own_rate_and_cannot_claim_another(proxied):
    _, port, tls = proxied
    assert three_tables(port, "127.0.0.2", tls) == [201, 201, 429]
    assert three_tables(port, "127.0.0.3", tls) == [201, 201, 429]


def test_each_visitor_has_its_own_sockets(proxied):
    server, port, tls = proxied
    token = post(port, "127.0.0.4", tls=tls).json()["token"]

    async def greet(sockets, source, key):
        # The threaded client reads and writes one TLS connection at once, which OpenSSL forbids.
        url, bare = f"wss://{NAME}/api/tables/{token}/socket", server.connect(source, port)
        dialled = connect(url, sock=bare, ssl=tls, origin=PUBLIC[1], close_timeout=0.1)
        visit = await sockets.enter_async_context(dialled)
        with suppress(ConnectionClosed):  # a refusal may come first, and `recv` then tells of it
            await visit.send(json.dumps({"type": "hello", "key": key * 32}))
        assert json.loads(await visit.recv())["type"] == "table"
        return visit

    async def visits():
        async with asyncio.timeout(60), AsyncExitStack() as sockets:
            for key in "ab":
                await greet(sockets, "127.0.0.4", key)
            with pytest.raises(ConnectionClosed, match=r"1013.*your address"):
                await greet(sockets, "127.0.0.4", "c")
            other = await greet(sockets, "127.0.0.5", "d")
            await other.send(json.dumps({"id": "1", "type": "sit"}))
            heard = (json.loads(message) async for message in other)
            reply = await anext(each async for each in heard if each.get("id") == "1")
            assert reply["ok"], reply

    asyncio.run(visits())


def test_bodies_pass_up_to_the_servers_own_limit(proxied):
    _, port, tls = proxied
    record = b'{"coups": [{"winner": "tie"}]}'.ljust(BODY_BYTES)
    whole, over = (
        post(port, "127.0.0.6", "/api/scorecard", tls, content=body)
        for body in (record, record + b"\n")
    )
    assert whole.status_code == 200
    assert over.json()["sentence"]["id"] == "body-too-large"


@pytest.mark.parametrize(
    ("options", "proxy", "stranger"),
    [
        ((), None, "127.0.0.1"),
        (PUBLIC, "127.0.0.1", "127.0.0.2"),
        ((*PUBLIC, "--proxy", "127.0.0.2"), "127.0.0.2", "127.0.0.1"),
    ],
)
def test_only_a_named_proxy_is_believed(options, proxy, stranger, tmp_path, monkeypatch):
    monkeypatch.setenv("FORWARDED_ALLOW_IPS", "*")  # meant for some other program's Uvicorn
    with Server(tmp_path / "a.db", *options, limits=LIMITS) as server:
        assert three_tables(server.port, stranger) == [201, 201, 429]
        if proxy:
            assert three_tables(server.port, proxy) == [201, 201, 201]
            added_to = ({"X-Forwarded-For": f"192.0.2.{n}, 198.51.100.1"} for n in range(3))
            answers = [post(server.port, proxy, headers=each).status_code for each in added_to]
            assert answers == [201, 201, 429]


def test_an_ipv6_subscriber_is_one_visitor():
    assert visitor("2001:db8:0:1::1") == visitor("2001:db8:0:1:f::2") != visitor("2001:db8:0:2::1")
    assert visitor("::ffff:192.0.2.1") == visitor("192.0.2.1") != visitor("::ffff:192.0.2.2")
    proxies = Proxies(["10.0.0.0/24"])
    assert ("::ffff:10.0.0.9" in proxies, "::ffff:10.0.1.9" in proxies) == (True, False)


def test_a_proxy_is_an_address(cli, tmp_path):
    run = cli("serve", "--db", tmp_path / "a.db", "--proxy", "*")
    assert (run.status, "10.0.0.2" in run.err, list(tmp_path.iterdir())) == (2, True, [])
