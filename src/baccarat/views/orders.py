"""What a client may send to a table, and the answers that only it gets."""

from typing import Annotated, Literal, NotRequired

from annotated_types import Interval, Len
from typing_extensions import TypedDict

from baccarat.common.sentences import Sentence
from baccarat.views.sentences import SentenceJson, sentence_json

OrderName = Literal[
    "sit", "bets", "ready", "cut", "turn", "buy-in", "sit-out", "sit-in", "leave", "new-shoe"
]

_Share = Annotated[float, Interval(ge=-3, le=3)]
_Place = Annotated[int, Interval(ge=0, le=5)]


class PingJson(TypedDict):
    type: Literal["ping"]


class PongJson(TypedDict):
    type: Literal["pong"]


class BendJson(TypedDict):
    """A holder's grip on a card, for the others to watch. It changes nothing."""

    type: Literal["bend"]
    place: _Place
    grip: tuple[_Share, _Share, _Share, _Share] | None


class _Order(TypedDict):
    id: Annotated[str, Len(1, 64)]
    """An order takes effect once for each id."""
    round: NotRequired[int | None]
    """If given, the order is refused unless the table is still at this round."""


class SitJson(_Order):
    type: Literal["sit"]
    name: NotRequired[str]


class BetsJson(_Order):
    type: Literal["bets"]
    bets: dict[str, str]


class CutJson(_Order):
    type: Literal["cut"]
    at: NotRequired[int | None]


class TurnJson(_Order):
    type: Literal["turn"]
    place: NotRequired[_Place | None]


class PlainOrderJson(_Order):
    type: Literal["ready", "buy-in", "sit-out", "sit-in", "leave", "new-shoe"]


OrderJson = SitJson | BetsJson | CutJson | TurnJson | PlainOrderJson


class ReplyJson(TypedDict):
    type: Literal["reply"]
    id: str | None
    ok: bool
    error: NotRequired[str]
    sentence: NotRequired[SentenceJson]


def reply_json(order: str | None, refusal: Sentence | None = None) -> ReplyJson:
    reply: ReplyJson = {"type": "reply", "id": order, "ok": refusal is None}
    if refusal is None:
        return reply
    return {**reply, "error": str(refusal), "sentence": sentence_json(refusal)}
