"""Checking what a client sends, and encoding what it is sent."""

from collections.abc import Mapping
from typing import Annotated, Literal

from pydantic import BaseModel, ConfigDict, Field, TypeAdapter
from pydantic_core import to_json

from baccarat.api.identity import Key
from baccarat.views.orders import BendJson, OrderJson, PingJson, PongJson, ReplyJson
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


def encode(message: Mapping[str, object]) -> str:
    return to_json(message).decode()  # several times quicker than the json module
