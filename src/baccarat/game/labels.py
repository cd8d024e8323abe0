"""What a bet is called, in the language that is being spoken."""

from baccarat.common.languages import spoken
from baccarat.common.sentences import known_name
from baccarat.game.paytable import Bet


def label_of(bet: Bet, language: str | None = None) -> str:
    """The rule file's own for that language; or else its `label`, translated if it is ours."""
    language = language or spoken()
    return dict(bet.labels).get(language) or known_name(bet.label, language)
