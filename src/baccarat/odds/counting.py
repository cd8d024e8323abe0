"""Count tags, and how well they fit a bet's effects of removal."""

import re
from collections.abc import Iterable, Mapping, Sequence, Set
from dataclasses import dataclass
from fractions import Fraction
from statistics import correlation

from baccarat.common.errors import MalformedInputError
from baccarat.common.exports import AsRows
from baccarat.common.sentences import say
from baccarat.common.words import quote
from baccarat.game.cards import ANY_TEN, RANKS, Card
from baccarat.game.vocabulary import plain

Tags = str | Iterable[float | Fraction]

LARGEST_TAG = 1_000_000
_TAG = re.compile(r"[-+]?(?:[0-9]{1,20}(?:\.[0-9]{0,20})?|\.[0-9]{1,20})(?:e-?[0-9]{1,2})?")


def parse_tags(tags: Tags) -> tuple[Fraction, ...]:
    """A tag for each rank, from ten numbers (ace to ten) or thirteen (ace to king)."""
    if isinstance(tags, str):
        words = re.findall(r"[^\s,;、()\[\]]+", plain(tags))
    elif isinstance(tags, Mapping | Set):
        raise MalformedInputError(
            say("tags-unordered", "Give the tags as a list, in order from the ace.")
        )
    elif isinstance(tags, Iterable):
        words = [str(float(tag) if isinstance(tag, Fraction) else tag) for tag in tags]
    else:
        words = [str(tags)]
    for word in words:
        if not _TAG.fullmatch(word) or abs(Fraction(word)) > LARGEST_TAG:
            raise MalformedInputError(
                say(
                    "bad-tag",
                    "The tag {given} is not a number from -{most} to {most}.",
                    given=quote(word),
                    most=LARGEST_TAG,
                )
            )
    if len(words) not in (10, len(RANKS)):
        raise MalformedInputError(
            say(
                "tag-count",
                "A count has 10 tags (ace to ten) or 13 (ace to king), not {tags}. Write them "
                "like 0,0,0,-1,-1,-1,-1,2,2,0.",
                tags=len(words),
            )
        )
    return tuple(map(Fraction, words + words[-1:] * (len(RANKS) - len(words))))


def faces_differ(tags: Sequence[Fraction]) -> bool:
    """Whether these thirteen tags tell tens, jacks, queens and kings apart."""
    return len(set(tags[RANKS.index("T") :])) > 1


@dataclass(frozen=True, slots=True)
class Removal(AsRows):
    """What taking one card from the shoe does to a bet."""

    bet: str
    effects: Mapping[str, Fraction]
    """The change in the bettor's expectation, for each rank that is left.

    If tens and faces were seen without their ranks, those left are together under "0".
    """
    copies: Mapping[str, int]
    """How many cards of each rank are left."""

    def effect_of(self, rank: str) -> Fraction | None:
        return self.effects.get(rank, None if Card(rank).value else self.effects.get(ANY_TEN))

    def correlation(self, tags: Tags) -> float | None:
        """From -1 to 1, over the cards left. None if the tags, or the effects, are all equal."""
        parsed = parse_tags(tags)
        by_rank = dict(zip(RANKS, parsed, strict=True))
        if ANY_TEN in self.copies:
            if faces_differ(parsed):
                raise MalformedInputError(
                    say(
                        "tags-need-ranks",
                        "These tags tell tens and faces apart, "
                        "so give each one's rank rather than 0.",
                    )
                )
            by_rank[ANY_TEN] = by_rank["T"]
        cards = [rank for rank, count in self.copies.items() for _ in range(count)]
        x, y = [by_rank[rank] for rank in cards], [self.effects[rank] for rank in cards]
        if len(set(x)) == 1 or len(set(y)) == 1:
            return None
        return correlation(list(map(float, x)), list(map(float, y)))
