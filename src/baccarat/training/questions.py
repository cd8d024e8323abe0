"""A question, and marking an answer to it."""

from dataclasses import dataclass
from decimal import Decimal

from baccarat.common.errors import MalformedInputError
from baccarat.common.sentences import Sentence, say
from baccarat.common.words import quote, series
from baccarat.game.money import AMOUNT, ZERO, parse_money
from baccarat.table.felt import Felt

Answer = Sentence | Decimal
"""One of a question's choices, or an amount."""

_NO_ANSWER = say("not-an-answer", "Answer {choices}, not {given}.")


@dataclass(frozen=True, slots=True)
class Question:
    cell: str
    """The skill that it tests, under which progress is kept."""
    prompt: Sentence
    answer: Answer
    explanation: Sentence
    choices: tuple[Sentence, ...] = ()
    """Empty where the answer is an amount."""
    felt: Felt | None = None
    results: str = ""
    """A shoe so far, for a question about the roads."""

    def is_right(self, given: Answer) -> bool:
        if isinstance(given, Sentence) and isinstance(self.answer, Sentence):
            return given.id == self.answer.id
        return given == self.answer

    def chosen(self, id: str) -> Answer:
        """The choice with this id."""
        ids = {choice.id: choice for choice in self.choices}
        if id not in ids:
            choices = series(ids, "or") if ids else say("an-amount", "with an amount")
            raise MalformedInputError(_NO_ANSWER.fill(choices=choices, given=quote(id)))
        return ids[id]

    def typed(self, text: str) -> Answer:
        """An amount, or the choice that is shown beginning with these letters."""
        bare = text.strip().lower()
        if not self.choices:
            return ZERO if bare and not bare.strip("0.") else parse_money(bare, AMOUNT)
        meant = [choice for choice in self.choices if bare and str(choice).lower().startswith(bare)]
        if len(meant) != 1:
            choices = series(self.choices, "or")
            raise MalformedInputError(_NO_ANSWER.fill(choices=choices, given=quote(text)))
        return meant[0]
