"""What every request must pass, and the headers on every response."""

from math import ceil

from starlette.datastructures import Headers, MutableHeaders
from starlette.responses import JSONResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from baccarat.common.sentences import Sentence, say
from baccarat.views.sentences import error_json
from baccarat.web import limits
from baccarat.web.address import Address

_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; "
        "connect-src 'self'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'"
    ),
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",  # a table's address is its key
    "Cache-Control": "no-cache",
}
_TAKE_RECORDS = "/api/records/read", "/api/records/write", "/api/scorecard", "/api/coup"


def client_address(scope: Scope) -> str:
    return str(scope["client"][0]) if scope.get("client") else ""


class Guard:
    def __init__(self, app: ASGIApp, address: Address) -> None:
        self._app, self._address = app, address
        self._requests = limits.Allowances(*limits.REQUEST_RATE)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                MutableHeaders(scope=message).update(_HEADERS)
            await send(message)

        refusal = None if scope["type"] == "lifespan" else self._refusal(scope)
        if refusal is None:
            await self._app(scope, receive, send_with_headers if scope["type"] == "http" else send)
        elif scope["type"] == "websocket":
            await send({"type": "websocket.close"})
        else:
            response = JSONResponse(error_json(refusal[1]), refusal[0])
            await response(scope, receive, send_with_headers)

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
        most = limits.BODY_BYTES if scope["path"] in _TAKE_RECORDS else limits.FORM_BYTES
        if int(headers.get("content-length", 0)) > most:
            fault = say("body-too-large", "That is larger than the limit of {kib} KiB.")
            return 413, fault.fill(kib=most // 1024)
        api = scope["type"] == "http" and scope["path"].startswith("/api/")
        if api and (wait := self._requests.take(client_address(scope))):
            fault = say("too-many-requests", "Too many requests. Try again in {seconds} s.")
            return 429, fault.fill(seconds=ceil(wait))
        return None
