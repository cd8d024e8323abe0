"""Checking what a client sends, and encoding what it is sent."""

import contextlib
import json
from collections.abc import Mapping
from typing import Annotated, Literal

from pydantic import BaseModel, ConfigDict, Field, TypeAdapter, ValidationError
from pydantic_core import to_json

from baccarat.api.identity import Key
from baccarat.common.surrogates import HALF_A_CHARACTER, spells_surrogate
from baccarat.common.validation import first_fault
from baccarat.views.orders import BendJson, OrderJson, PingJson, PongJson, ReplyJson, reply_json
from baccarat.views.table import TableJson, UpdateJson

_EXACTLY = ConfigDict(strict=True, extra="forbid", allow_inf_nan=False)


class Hello(BaseModel):
    model_config = _EXACTLY

    type: Literal["hello"]
    key: Key


ClientMessage = PingJson | BendJson | OrderJson
ServerMessage = TableJson | UpdateJson | ReplyJson | BendJson | PongJson

MESSAGE: TypeAdapter[ClientMessage] = TypeAdapter(
    Annotated[ClientMessage, Field(discriminator="type")], config=_EXACTLY
)


def unreadable(text: str | bytes, error: ValidationError) -> ReplyJson:
    fault = HALF_A_CHARACTER if spells_surrogate(text) else first_fault(error.errors())
    return reply_json(_id_in(text), fault)


def _id_in(text: str | bytes) -> str | None:
    with contextlib.suppress(ValueError, RecursionError, TypeError, KeyError):
        return str(json.loads(text)["id"])
    return None


def encode(message: Mapping[str, object]) -> str:
    return to_json(message).decode()  # several times quicker than the json module
