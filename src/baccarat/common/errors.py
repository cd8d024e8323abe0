"""The errors and warnings that the package raises on purpose."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from baccarat.common.sentences import Sentence, say


class BaccaratError(Exception):
    """The base of every error that the package raises on purpose."""

    _sentence: Sentence | None = None

    def __init__(self, *args: object) -> None:
        if args and isinstance(args[0], Sentence):
            self._sentence, args = args[0], (str(args[0]), *args[1:])
        super().__init__(*args)

    @property
    def id(self) -> str:
        """Which error this is. Unlike its words, that does not change."""
        return sentence_of(self).id

    @property
    def values(self) -> dict[str, Any]:
        """What its words name, as plain data."""
        return sentence_of(self).data()


class MalformedInputError(BaccaratError, ValueError):
    """The input cannot be read: an unknown card, a stake that is no number, a broken file."""


class AmbiguityError(MalformedInputError):
    """The input can be read in several ways, and the user must say which."""


class IllegalActionError(BaccaratError):
    """The input is understood but not allowed, such as a stake above the limit."""


class NotFoundError(BaccaratError):
    """A request names a table or a shoe that is not there."""


class RulesWarning(UserWarning):
    """`rules` was left out, and the rules that dealt the cards would have paid otherwise."""


def sentence_of(error: BaccaratError) -> Sentence:
    return error._sentence or say("other", "{text}", text=str(error))


@contextmanager
def located(place: Sentence) -> Iterator[None]:
    """Have any input that cannot be read say where it was."""
    try:
        yield
    except MalformedInputError as error:
        raise MalformedInputError(sentence_of(error).at(place)) from None
