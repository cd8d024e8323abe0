"""Answering a request that cannot be met."""

import json
from collections.abc import Mapping

from fastapi import Request
from fastapi.exceptions import RequestValidationError
from fastapi.responses import Response
from starlette.exceptions import HTTPException

from baccarat.common.errors import BaccaratError, IllegalActionError, NotFoundError, sentence_of
from baccarat.common.sentences import Sentence, say
from baccarat.common.validation import first_fault
from baccarat.views.sentences import error_json
from baccarat.web.damage import DamageError
from baccarat.web.database import ReadError, WriteError
from baccarat.web.pages import missing_page

HANDLED = BaccaratError, RequestValidationError, HTTPException

_STATUSES: dict[type, int] = {
    WriteError: 503,
    ReadError: 503,
    DamageError: 503,
    IllegalActionError: 409,
    NotFoundError: 404,
}


class RefusedError(BaccaratError):
    """An error with an HTTP status of its own."""

    def __init__(self, status: int, fault: Sentence) -> None:
        super().__init__(fault)
        self.status = status


def refusal(fault: Sentence, status: int, headers: Mapping[str, str] | None = None) -> Response:
    """In ASCII, since it may quote text that UTF-8 cannot hold."""
    body = json.dumps(error_json(fault), separators=(",", ":"))
    return Response(body, status, headers, "application/json")


async def refuse(request: Request, error: Exception) -> Response:
    if isinstance(error, RequestValidationError):
        return refusal(first_fault(error.errors()), 422)
    if isinstance(error, HTTPException):  # no such route, or not with that method
        browsing = "text/html" in request.headers.get("accept", "")
        if error.status_code == 404 and browsing and not request.url.path.startswith("/api/"):
            return missing_page()
        fault = say("http", "{reason}", reason=error.detail, status=error.status_code)
        return refusal(fault, error.status_code, error.headers)
    assert isinstance(error, BaccaratError)
    status = error.status if isinstance(error, RefusedError) else _STATUSES.get(type(error), 422)
    return refusal(sentence_of(error), status)
