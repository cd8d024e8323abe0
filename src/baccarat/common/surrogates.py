"""JSON can spell half of a character, a lone surrogate, which nothing can store or send on."""

import json
from collections.abc import Callable
from contextlib import suppress
from typing import ParamSpec, TypeVar

from baccarat.common.errors import MalformedInputError
from baccarat.common.sentences import say

_P = ParamSpec("_P")
_T = TypeVar("_T")

HALF_A_CHARACTER = say(
    "lone-surrogate",
    "That text has half of a character in it (a lone surrogate). Remove it, and try again.",
)


def spells_surrogate(document: str | bytes) -> bool:
    """False for what is not JSON at all, which has a refusal of its own."""
    with suppress(ValueError, RecursionError):
        return has_surrogate(json.loads(document))
    return False


def has_surrogate(data: object) -> bool:
    try:
        json.dumps(data, ensure_ascii=False).encode()
    except UnicodeEncodeError:
        return True
    return False


def without_surrogates(function: Callable[_P, _T], *args: _P.args, **kwargs: _P.kwargs) -> _T:
    """For a function that decodes a file itself, and returns JSON."""
    if has_surrogate(answer := function(*args, **kwargs)):
        raise MalformedInputError(HALF_A_CHARACTER)
    return answer
