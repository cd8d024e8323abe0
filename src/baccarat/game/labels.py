"""What a bet is called, in the language that is being spoken."""

from baccarat.common.languages import spoken, translations
from baccarat.game.paytable import Bet

LABEL = "label"
"""The context, in a catalogue, of built-in bets' labels."""


def label_of(bet: Bet, language: str | None = None) -> str:
    """The rule file's own for that language; or else its `label`, translated if it is ours."""
    language = language or spoken()
    return dict(bet.labels).get(language) or translations(language).pgettext(LABEL, bet.label)
