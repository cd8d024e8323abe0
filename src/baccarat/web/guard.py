"""What every request must pass, and the headers on every response."""

import asyncio
from contextlib import suppress
from math import ceil

from starlette.datastructures import Headers, MutableHeaders, QueryParams
from starlette.requests import ClientDisconnect, Request
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from baccarat.app.limits import BODY_BYTES, too_large
from baccarat.common.languages import ENGLISH, nearest_language, speaking
from baccarat.common.sentences import Sentence, say
from baccarat.common.surrogates import HALF_A_CHARACTER, spells_surrogate
from baccarat.common.validation import unknown_language
from baccarat.web import limits
from baccarat.web.address import Address
from baccarat.web.connections import Connections, connection_of
from baccarat.web.refusals import refusal
from baccarat.web.visitors import visitor

_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; "
        "connect-src 'self'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'"
    ),
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",  # a table's address is its key
    "Cache-Control": "no-cache",
}
_TAKE_LARGE_BODIES = (
    "/api/records/read",
    "/api/records/write",
    "/api/scorecard",
    "/api/scorecard/totals",
    "/api/scorecard/rules",
    "/api/bet",
    "/api/coup",
    "/api/design/load",
    "/api/lab/system/load",
    "/api/lab/watch",
    "/api/lab/replay",
)


def client_address(scope: Scope) -> str:
    return visitor(scope["client"][0] if scope.get("client") else "")


def _language_asked(scope: Scope) -> str:
    """Never by Accept-Language, which a script may send without meaning it."""
    return QueryParams(scope["query_string"]).get("lang", "")[:40] or ENGLISH


def _form_refusal(body: bytes) -> tuple[int, Sentence] | None:
    if body.count(b",") >= limits.FORM_VALUES:  # Pydantic would find the faults in every one
        fault = say("too-many-values", "That request has more than {most} values. Send fewer.")
        return 413, fault.fill(most=limits.FORM_VALUES)
    return (422, HALF_A_CHARACTER) if spells_surrogate(body) else None


class Guard:
    def __init__(self, app: ASGIApp, address: Address, connections: Connections) -> None:
        self._app, self._address, self._connections = app, address, connections
        self._requests = limits.Allowances(*limits.REQUEST_RATE)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            await self._app(scope, receive, send)
            return
        language = nearest_language(_language_asked(scope)) or ENGLISH
        # Only a server that is stopping cancels a request, and Uvicorn would log a traceback.
        with suppress(ClientDisconnect, asyncio.CancelledError), speaking(language):
            await (self._http if scope["type"] == "http" else self._socket)(scope, receive, send)

    async def _socket(self, scope: Scope, receive: Receive, send: Send) -> None:
        self._allow(scope, limits.HELLO_SECONDS + limits.REQUEST_SECONDS)  # and to be told why not
        if self._refusal(scope):
            await send({"type": "websocket.close"})
        else:
            await self._app(scope, receive, send)

    async def _http(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def answer(message: Message) -> None:
            if message["type"] == "http.response.start":
                MutableHeaders(scope=message).update(_HEADERS)
            await send(message)
            if message["type"] == "http.response.body" and not message.get("more_body"):
                self._allow(scope, limits.REQUEST_SECONDS)

        async def replay() -> Message:
            return unread.pop() if unread else await receive()

        self._allow(scope, limits.BODY_SECONDS)
        if not (refused := self._refusal(scope)):
            body = await Request(scope, receive).body()  # so that no route waits for a slow one
            if body and scope["path"] not in _TAKE_LARGE_BODIES:
                refused = _form_refusal(body)
        if refused:
            await refusal(refused[1], refused[0])(scope, receive, answer)
        else:
            may_compile = scope["path"] in ("/api/lab", "/api/lab/count")
            self._allow(scope, limits.LAB_ANSWER_SECONDS if may_compile else limits.ANSWER_SECONDS)
            unread: list[Message] = [{"type": "http.request", "body": body}]
            await self._app(scope, replay, answer)

    def _allow(self, scope: Scope, seconds: float) -> None:
        self._connections.allow(connection_of(scope), seconds, client_address(scope))

    def _refusal(self, scope: Scope) -> tuple[int, Sentence] | None:
        headers = Headers(scope=scope)
        host, origin = headers.get("host", ""), headers.get("origin")
        if not self._address.answers_to(host):
            return 400, say(
                "wrong-host",
                "This server does not answer to that name. Start it with --public-url.",
            )
        if origin is not None and not self._address.is_own_origin(origin, host):
            return 403, say("wrong-origin", "Requests from other sites are refused.")
        if "transfer-encoding" in headers:
            return 411, say("no-length", "Send a Content-Length.")
        most = BODY_BYTES if scope["path"] in _TAKE_LARGE_BODIES else limits.FORM_BYTES
        if int(headers.get("content-length", 0)) > most:
            return 413, too_large(most)
        if scope["path"].startswith("/api/") and not nearest_language(_language_asked(scope)):
            return 422, unknown_language(_language_asked(scope))
        api = scope["type"] == "http" and scope["path"].startswith("/api/")
        if api and (wait := self._requests.take(client_address(scope))):
            fault = say("too-many-requests", "Too many requests. Try again in {seconds} s.")
            return 429, fault.fill(seconds=ceil(wait))
        return None
