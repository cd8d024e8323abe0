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
    bare = replace(sentence, places=()) if sentence.places else sentence
    return {"id": sentence.id, "values": sentence.data(), "text": str(bare)}


def error_json(fault: Sentence) -> ErrorJson:
    return {"detail": str(fault), "sentence": sentence_json(fault)}
