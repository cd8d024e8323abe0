"""What a trainee types in answer to a question, and the hint that says how."""

from contextlib import suppress

from baccarat.common.errors import MalformedInputError
from baccarat.common.languages import ENGLISH, speaking, spoken
from baccarat.common.sentences import say
from baccarat.common.typed import half_width
from baccarat.common.words import quote, series
from baccarat.game.vocabulary import meanings, plain
from baccarat.training.layout import Collected
from baccarat.training.questions import Answer, Question

_NO_BETS = Collected(frozenset())


def answer_hint(question: Question) -> str:
    if question.collects:
        return str(say("hint-collect", "Their letters, or 0 for none"))
    if not question.choices:
        return str(say("hint-amount", "Amount"))
    if _asks_for_a_digit(question):
        return "0-9"
    return " / ".join(_numbered(question)) if _is_numbered() else "/".join(_words(question))


def read_answer(question: Question, typed: str) -> Answer:
    word = plain(typed := half_width(typed))
    if question.collects and word == "0":
        return _NO_BETS
    if not (question.choices and _is_numbered()) or _asks_for_a_digit(question):
        return question.typed(typed)
    winner = None if word.isascii() else dict(meanings("results")).get(word)
    for number, choice in enumerate(question.choices, 1):
        if word in (str(number), plain(half_width(str(choice)))) or choice.id == winner:
            return choice
    with speaking(ENGLISH), suppress(MalformedInputError):
        return question.typed(typed)
    fault = say("not-a-numbered-choice", "Type a number or its word, not {given}: {choices}.")
    choices = series(_numbered(question), "or")
    raise MalformedInputError(fault.fill(choices=choices, given=quote(typed)))


def how_to_answer() -> str:
    if _is_numbered():
        return str(say("answer-by-number", "Answer a choice with its number or its word."))
    return "Answer a choice with its first letter."  # which only English can promise


def _is_numbered() -> bool:
    """A number needs no input method, and two translated words may begin alike."""
    return spoken() != ENGLISH


def _asks_for_a_digit(question: Question) -> bool:
    return all(choice.id.isdecimal() for choice in question.choices)


def _words(question: Question) -> list[str]:
    return list(map(str, question.choices))


def _numbered(question: Question) -> list[str]:
    return [f"{number} {word}" for number, word in enumerate(_words(question), 1)]
