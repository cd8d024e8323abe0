"""A question, and marking an answer to it."""

import re
from dataclasses import dataclass
from decimal import Decimal
from zlib import crc32

from baccarat.common.errors import MalformedInputError
from baccarat.common.languages import ENGLISH, spoken
from baccarat.common.sentences import Sentence, say
from baccarat.common.typed import half_width
from baccarat.common.words import quote, series
from baccarat.game.money import AMOUNT, ZERO, parse_money
from baccarat.table.felt import Felt
from baccarat.training.layout import (
    Collected,
    LaidBet,
    Layout,
    explain_mistakes,
    mistaken_bets,
    read_collected,
)

Answer = Sentence | Decimal | Collected
"""One of a question's choices, an amount, or the bets taken off a layout."""

_NO_ANSWER = say("not-an-answer", "Answer {choices}, not {given}.")
_WITH_LETTERS = say("with-letters", "with the letters of the losing bets")
_DECIMAL_COMMA = re.compile(r",(?=[0-9]{1,2}$)")  # many phones' keypads have no point


@dataclass(frozen=True, slots=True)
class Question:
    cell: str
    """The skill that it tests, under which progress is kept."""
    prompt: Sentence
    answer: Answer
    explanation: Sentence
    choices: tuple[Sentence, ...] = ()
    """Empty where the answer is an amount, or bets to collect."""
    felt: Felt | None = None
    results: str = ""
    """A shoe so far, for a question about the roads."""
    layout: Layout = ()
    """The bets on the table, in an audition."""

    @property
    def collects(self) -> bool:
        return isinstance(self.answer, Collected)

    @property
    def checksum(self) -> int:
        """Of what is shown. A seed gives another question once its rules or this code change."""
        hands = (self.felt.player, self.felt.banker) if self.felt else ()
        cards = [str(card) for hand in hands for _, card in hand.cards]
        bets = [(laid.bet.name, str(laid.stake)) for laid in self.layout]
        # The same in any language. A bet's label is already translated, but the cell names it.
        prompt = self.prompt.fill(bet=self.cell).text(ENGLISH)
        return crc32(repr((prompt, cards, self.results, bets)).encode())

    def mistaken(self, given: Answer) -> list[LaidBet]:
        return mistaken_bets(self.layout, given) if isinstance(given, Collected) else []

    def explain(self, given: Answer) -> list[Sentence]:
        """In paragraphs. On a layout, only the bets that the trainee got wrong are gone through."""
        return explain_mistakes(self.mistaken(given)) or [self.explanation]

    def is_right(self, given: Answer) -> bool:
        if isinstance(given, Sentence) and isinstance(self.answer, Sentence):
            return given.id == self.answer.id
        return given == self.answer

    def chosen(self, id: str) -> Answer:
        """The choice with this id."""
        ids = {choice.id: choice for choice in self.choices}
        if id not in ids:
            typed = _WITH_LETTERS if self.collects else say("an-amount", "with an amount")
            choices = series(ids, "or") if ids else typed
            raise MalformedInputError(_NO_ANSWER.fill(choices=choices, given=quote(id)))
        return ids[id]

    def typed(self, text: str) -> Answer:
        """An amount, bets to collect, or how a choice begins, as it is shown or in English."""
        if self.collects:
            return read_collected(text, self.layout)
        bare = half_width(text).strip().lower()
        if not self.choices:
            zero = re.fullmatch(r"0+[.,]?0*|[.,]0+", bare)
            return ZERO if zero else parse_money(_DECIMAL_COMMA.sub(".", bare), AMOUNT)
        for language in (spoken(), ENGLISH):
            shown = {half_width(each.text(language)).lower(): each.id for each in self.choices}
            meant = [bare] if bare in shown else [word for word in shown if word.startswith(bare)]
            if bare and len(meant) == 1:
                return self.chosen(shown[meant[0]])
        choices = series(self.choices, "or")
        raise MalformedInputError(_NO_ANSWER.fill(choices=choices, given=quote(text)))
