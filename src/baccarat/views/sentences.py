"""Sentences and errors: words for people, with an id and values for programs."""

from dataclasses import replace
from typing import Any

from typing_extensions import TypedDict

from baccarat.common.sentences import Sentence


class SentenceJson(TypedDict):
    id: str
    values: dict[str, Any]
    text: str
    """Without any file, line or key that it concerns. Those are among the values."""


class ErrorJson(TypedDict):
    detail: str
    sentence: SentenceJson


def sentence_json(sentence: Sentence) -> SentenceJson:
    return {"id": sentence.id, "values": sentence.data(), "text": str(replace(sentence, places=()))}


def error_json(fault: Sentence) -> ErrorJson:
    return {"detail": str(fault), "sentence": sentence_json(fault)}
