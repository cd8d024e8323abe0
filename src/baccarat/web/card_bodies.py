"""Checking a request's shoes and acting on them. A large body takes seconds, so workers do it."""

import json
from typing import Annotated, TypeVar

from pydantic import BaseModel, Field, ValidationError

from baccarat.app import scorecard
from baccarat.common.errors import MalformedInputError
from baccarat.common.validation import first_fault
from baccarat.records.document import ShoeDocument
from baccarat.views.scorecard import MarkedCardJson

_Model = TypeVar("_Model", bound=BaseModel)


class Shoes(BaseModel):
    shoes: Annotated[list[ShoeDocument], Field(min_length=1)]


def mark(body: bytes) -> MarkedCardJson:
    return scorecard.mark_card(_checked(ShoeDocument, body).recorded())


def write(body: bytes, form: str) -> str:
    return scorecard.write_cards((shoe.recorded() for shoe in _checked(Shoes, body).shoes), form)


def _checked(model: type[_Model], body: bytes) -> _Model:
    """With the refusals that FastAPI gives on the other routes."""
    try:
        return model.model_validate(json.loads(body), from_attributes=True)
    except ValidationError as error:
        raise MalformedInputError(first_fault(error.errors(include_url=False))) from None
    except (ValueError, RecursionError) as error:
        place = [error.pos] if isinstance(error, json.JSONDecodeError) else []
        fault = {"type": "json_invalid", "loc": place, "msg": "JSON decode error", "input": ""}
        raise MalformedInputError(first_fault([fault])) from None
