"""Checking a request's cards and acting on them. A large body takes seconds, so workers do it."""

import json
from typing import Annotated, Any, TypeVar

from pydantic import BaseModel, Field, ValidationError

from baccarat.app import scorecard
from baccarat.app.coups import deal_part
from baccarat.app.menu import Menu
from baccarat.common.errors import MalformedInputError
from baccarat.common.surrogates import HALF_A_CHARACTER, has_surrogate, without_surrogates
from baccarat.common.validation import first_fault
from baccarat.records.document import ShoeDocument
from baccarat.views.coups import PartCoupJson
from baccarat.views.scorecard import MarkedCardJson

_Model = TypeVar("_Model", bound=BaseModel)


class Shoes(BaseModel):
    shoes: Annotated[list[ShoeDocument], Field(min_length=1)]


class SomeCards(BaseModel):
    cards: Annotated[list[Annotated[str, Field(max_length=4)]], Field(max_length=60)]
    rules: str = Field("standard", description="An id from /api/rules, or a rule set as JSON.")


def takes(model: type) -> dict[str, Any]:
    """Declares a body that FastAPI is to leave unread."""
    schema = {"$ref": f"#/components/schemas/{model.__name__}"}
    return {"requestBody": {"required": True, "content": {"application/json": {"schema": schema}}}}


def mark(body: bytes) -> MarkedCardJson:
    # Its rules are JSON within JSON, and may spell a surrogate of their own.
    return without_surrogates(scorecard.mark_card, checked(ShoeDocument, body).recorded())


def write(body: bytes, form: str) -> str:
    shoes = (shoe.recorded() for shoe in checked(Shoes, body).shoes)
    return without_surrogates(scorecard.write_cards, shoes, form)


def deal(body: bytes, menu: Menu) -> PartCoupJson:
    asked = checked(SomeCards, body)
    return deal_part(menu, asked.rules, asked.cards)


def checked(model: type[_Model], body: bytes) -> _Model:
    """With the refusals that FastAPI gives on the other routes."""
    try:
        if not has_surrogate(data := json.loads(body)):
            return model.model_validate(data, from_attributes=True)
    except ValidationError as error:
        raise MalformedInputError(first_fault(error.errors(include_url=False))) from None
    except (ValueError, RecursionError) as error:
        place = [error.pos] if isinstance(error, json.JSONDecodeError) else []
        fault = {"type": "json_invalid", "loc": place, "msg": "JSON decode error", "input": ""}
        raise MalformedInputError(first_fault([fault])) from None
    raise MalformedInputError(HALF_A_CHARACTER)
