"""Starting and stopping the server."""

import contextlib
import gc
import os
import socket
import sys
import threading
import webbrowser
from collections.abc import Sequence
from pathlib import Path

import uvicorn
from platformdirs import user_data_path

from baccarat.app.menu import Menu
from baccarat.common.errors import MalformedInputError
from baccarat.common.files import cause_of
from baccarat.views.rules import menu_json
from baccarat.web import limits
from baccarat.web.address import Address, parse_public_url
from baccarat.web.api import create_app
from baccarat.web.context import House
from baccarat.web.database import Database
from baccarat.web.tables.pit import Pit


def run(
    host: str,
    port: int,
    public_url: str | None,
    path: Path | None,
    rules: Sequence[str],
    open_browser: bool,
) -> None:
    menu, public = Menu(rules), public_url and parse_public_url(public_url)
    path = path or user_data_path("baccarat") / "baccarat.db"
    with contextlib.closing(Database(path)) as database, _listen(host, port) as listener:
        address = Address(host, listener.getsockname()[1], public or None)
        config = uvicorn.Config(
            create_app(House(address, menu, database, Pit(database))),
            ws="websockets-sansio",
            ws_max_size=limits.MESSAGE_BYTES,
            ws_per_message_deflate=False,  # it costs far more time and memory than it saves
            log_level="warning",
            use_colors=False,  # the command line would spell their escapes out
            access_log=False,  # paths hold table tokens
            server_header=False,
            timeout_graceful_shutdown=2,
        )
        menu_json(menu.rule_sets)  # priced now, so that no table waits for it
        _allow_many_connections()
        # A full collection stalls every table, so make it rare and spare it the modules.
        gc.freeze()
        gc.set_threshold(20_000, 10, 50)
        friends = address.for_friends()
        print(f"The table is at {address.local_url}/")
        print(f"Friends can reach {friends}/" if friends else "For friends, add --host 0.0.0.0.")
        print(f"Saving to {path}. Ctrl-C stops the server.", flush=True)
        if open_browser and _has_a_desktop():
            threading.Thread(target=webbrowser.open, args=[address.local_url], daemon=True).start()
        with contextlib.suppress(KeyboardInterrupt):
            uvicorn.Server(config).run([listener])


def _listen(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        listener = socket.create_server(
            (host, port), family=family, backlog=limits.CONNECTIONS, dualstack_ipv6=host == "::"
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


def _allow_many_connections() -> None:
    with contextlib.suppress(ImportError, ValueError, OSError):
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = 2 * limits.CONNECTIONS
        if 0 < soft < wanted:
            resource.setrlimit(
                resource.RLIMIT_NOFILE, (min(wanted, hard) if hard > 0 else wanted, hard)
            )


def _has_a_desktop() -> bool:
    """Without one, Python would start a text browser in this very terminal."""
    screen = any(map(os.environ.get, ("DISPLAY", "WAYLAND_DISPLAY")))
    return sys.stdout.isatty() and (screen or sys.platform in ("darwin", "win32"))
