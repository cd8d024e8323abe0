"""Uvicorn's protocols, which know a connection from before its first byte until after its last.

Uvicorn itself has no limit for an address, and times only the wait between two requests.
"""

import asyncio
import logging

from uvicorn.protocols.http.h11_impl import H11Protocol
from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol

from baccarat.web.connections import Connection


class Http(H11Protocol):
    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        # Uvicorn hands this state to each request's scope, and to the socket after an upgrade.
        connection = Connection(transport)
        self.app_state = self.app_state | {"connection": connection}
        self.app_state["connections"].add(connection, self.client[0] if self.client else "")

    def connection_lost(self, exc: Exception | None) -> None:
        self.app_state["connections"].remove(self.app_state["connection"])
        super().connection_lost(exc)

    def send_400_response(self, msg: str) -> None:
        if self.cycle and self.cycle.more_body:  # a broken body: its request has an answer already
            self.cycle.disconnected = True
            self.transport.close()
        else:
            super().send_400_response(msg)


class Socket(WebSocketsSansIOProtocol):
    def connection_lost(self, exc: Exception | None) -> None:
        self.app_state["connections"].remove(self.app_state["connection"])
        super().connection_lost(exc)

    def shutdown(self) -> None:
        if not self.transport.is_closing():  # a second close frame would raise
            super().shutdown()


def is_our_fault(record: logging.LogRecord) -> bool:
    """Uvicorn answers a frame that is not UTF-8 rightly, but logs a traceback for it."""
    return not str(record.msg).startswith("Invalid UTF-8 sequence")
