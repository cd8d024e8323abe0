"""Starting and stopping the server."""

import asyncio
import contextlib
import gc
import logging
import os
import socket
import sys
import threading
import webbrowser
from collections.abc import Iterator, Sequence
from pathlib import Path

import uvicorn

from baccarat.app.menu import Menu
from baccarat.common.errors import MalformedInputError
from baccarat.common.files import cause_of
from baccarat.views.rules import menu_json
from baccarat.web import limits, protocols
from baccarat.web.address import Address, parse_public_url
from baccarat.web.api import create_app
from baccarat.web.connections import Connections
from baccarat.web.context import House
from baccarat.web.database import Database, usual_path
from baccarat.web.signals import on_stop
from baccarat.web.tables.pit import Pit
from baccarat.web.visitors import THIS_COMPUTER, Proxies

_SPARE_FILES = 200  # for the database, the workers' pipes and static files


def run(
    host: str,
    port: int,
    public_url: str | None,
    path: Path | None,
    rules: Sequence[str],
    open_browser: bool,
    proxies: Sequence[str] = (),
    add: Sequence[str] = (),
) -> None:
    menu, public = Menu(rules, add), public_url and parse_public_url(public_url)
    trusted = Proxies(proxies or (THIS_COMPUTER if public else ()))
    menu_json(menu.rule_sets, menu.before_adding)  # priced now, so that no table waits for it
    path, stopping = path or usual_path(), threading.Event()
    with (
        on_stop(stopping.set),
        contextlib.closing(Database(path)) as database,
        _listen(host, port) as listener,
    ):
        address = Address(host, listener.getsockname()[1], public or None)
        connections = Connections(trusted, _allow_many_connections())
        house = House(address, menu, database, Pit(database), connections)
        server = _Server(_config(house, trusted), connections, stopping)
        # A full collection stalls every table, so make it rare and spare it the modules.
        gc.freeze()
        gc.set_threshold(20_000, 10, 50)
        if stopping.is_set():
            return
        friends = address.for_friends()
        print(f"The table is at {address.local_url}/")
        print(f"Friends can reach {friends}/" if friends else "For friends, add --host 0.0.0.0.")
        print(f"Saving to {path}. Ctrl-C stops the server.", flush=True)
        if open_browser and _has_a_desktop():
            threading.Thread(target=webbrowser.open, args=[address.local_url], daemon=True).start()
        server.run([listener])


def _config(house: House, proxies: Proxies) -> uvicorn.Config:
    logging.getLogger("uvicorn.error").addFilter(protocols.is_our_fault)
    return uvicorn.Config(
        create_app(house),
        http=protocols.Http,
        ws=protocols.Socket,
        ws_max_size=limits.MESSAGE_BYTES,
        ws_per_message_deflate=False,  # it costs far more time and memory than it saves
        forwarded_allow_ips=list(map(str, proxies.networks)),
        log_level="error",  # its warnings are of strangers' bad requests, and would fill a disk
        use_colors=False,  # the command line would spell their escapes out
        access_log=False,  # paths hold table tokens
        server_header=False,
    )


class _Server(uvicorn.Server):
    """Uvicorn's own stop raises the signal again, which kills us with the database still open."""

    def __init__(
        self, config: uvicorn.Config, connections: Connections, stopping: threading.Event
    ) -> None:
        super().__init__(config)
        self._connections, self._stopping = connections, stopping

    @contextlib.contextmanager
    def capture_signals(self) -> Iterator[None]:
        yield

    async def on_tick(self, counter: int) -> bool:
        return await super().on_tick(counter) or self._stopping.is_set()

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        impatience = asyncio.create_task(self._cut_short())
        await super().shutdown(sockets)
        impatience.cancel()

    async def _cut_short(self) -> None:
        await asyncio.sleep(limits.STOP_SECONDS)
        self._connections.close_all()
        await asyncio.sleep(0.1)  # for requests to learn that nobody is left to answer
        for task in self.server_state.tasks:
            task.cancel()


def _listen(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        listener = socket.create_server(
            (host, port), family=family, backlog=limits.SERVER.sockets, dualstack_ipv6=host == "::"
        )
    except (OSError, TypeError, ValueError) as error:
        cause = _cause(error)
        raise MalformedInputError(
            f"Cannot listen on {host}, port {port}: {cause}. Try another --port or --host."
        ) from None
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)  # each client inherits it
    return listener


def _cause(error: Exception) -> str:
    """By its number where it has one, since `create_server` adds to the system's words."""
    number = getattr(error, "errno", None) or 0
    return os.strerror(number) if number > 0 and os.name == "posix" else cause_of(error)


def _allow_many_connections() -> float:
    """Returns the share of our limits that the system's limit on open files leaves room for."""
    if sys.platform == "win32":
        return 1
    import resource

    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    wanted = 2 * limits.SERVER.connections + _SPARE_FILES
    if 0 < soft < wanted:
        with contextlib.suppress(ValueError, OSError):
            raised = min(wanted, hard) if hard > 0 else wanted
            resource.setrlimit(resource.RLIMIT_NOFILE, (raised, hard))
            soft = raised
    room = max(soft - _SPARE_FILES, soft // 2) if soft > 0 else wanted
    return min(1, room / limits.SERVER.connections)


def _has_a_desktop() -> bool:
    """Without one, Python would start a text browser in this very terminal."""
    screen = any(map(os.environ.get, ("DISPLAY", "WAYLAND_DISPLAY")))
    return sys.stdout.isatty() and (screen or sys.platform in ("darwin", "win32"))
