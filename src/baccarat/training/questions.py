"""A question, and marking an answer to it."""

from dataclasses import dataclass
from decimal import Decimal

from baccarat.game.errors import MalformedInputError
from baccarat.game.money import parse_money
from baccarat.game.words import quote, series
from baccarat.table.felt import Felt


@dataclass(frozen=True, slots=True)
class Question:
    cell: str
    """The skill that it tests, under which progress is kept."""
    prompt: str
    answer: str
    explanation: str
    choices: tuple[str, ...] = ()
    """Empty where the answer is an amount."""
    felt: Felt | None = None
    results: str = ""
    """A shoe so far, for a question about the roads."""

    def is_right(self, given: str) -> bool:
        """A choice may be given by its first letters. What is no answer at all raises."""
        text = given.strip().lower()
        if not self.choices:
            nothing = text and not text.strip("0.")
            return (0 if nothing else parse_money(text, "amount")) == Decimal(self.answer)
        meant = [choice for choice in self.choices if text and choice.lower().startswith(text)]
        if len(meant) != 1:
            raise MalformedInputError(f"Answer {series(self.choices, 'or')}, not {quote(given)}.")
        return meant[0] == self.answer
