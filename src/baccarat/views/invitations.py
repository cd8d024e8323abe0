"""A new table, and the link to it. These two names are released in the OpenAPI document."""

from typing_extensions import TypedDict

from baccarat.common.sentences import Sentence


class Opened(TypedDict):
    token: str


class Invitation(TypedDict):
    """`url` is null if no other device can reach this server."""

    url: str | None
    advice: str


def invitation_json(url: str | None, advice: Sentence) -> Invitation:
    return {"url": url, "advice": str(advice)}
