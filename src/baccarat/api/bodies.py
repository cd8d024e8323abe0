"""Checking a request's body against its form."""

import json
from typing import TypeVar

from pydantic import BaseModel, ValidationError

from baccarat.common.errors import MalformedInputError
from baccarat.common.surrogates import HALF_A_CHARACTER, has_surrogate
from baccarat.common.validation import first_fault

_Model = TypeVar("_Model", bound=BaseModel)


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
