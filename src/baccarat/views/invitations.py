"""A new table, and the link to it. These two names are released in the OpenAPI document."""

from typing_extensions import TypedDict

from baccarat.common.sentences import Sentence


class Opened(TypedDict):
    token: str


class Invitation(TypedDict):
    """`url` is null if no other device can reach this server."""

    url: str | None
    advice: str
    local: bool
    """Whether the table's own address works in another browser on the same computer."""


def invitation_json(url: str | None, advice: Sentence, local: bool = True) -> Invitation:
    return {"url": url, "advice": str(advice), "local": local}
