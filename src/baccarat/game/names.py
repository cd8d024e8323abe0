"""The names that a bet answers to."""

import unicodedata
from collections.abc import Iterable

from baccarat.common.errors import MalformedInputError
from baccarat.common.languages import TRANSLATED, spoken
from baccarat.common.sentences import Sentence, say
from baccarat.common.words import did_you_mean, quote, suggestion
from baccarat.game.labels import label_of
from baccarat.game.paytable import Bet
from baccarat.game.vocabulary import meanings


def name_key(name: str) -> str:
    """What is left of a name without case, accents and punctuation: 'Dragon-7' is 'dragon7'."""
    return "".join(c for c in unicodedata.normalize("NFKD", name).casefold() if c.isalnum())


def bets_by_name(bets: tuple[Bet, ...]) -> dict[str, Bet]:
    """Bets by the key of each name, alias and label. A name beats an alias, and that a label."""
    names = _unique([(bet.name, bet) for bet in bets])
    aliases = [(alias, bet) for bet in bets for alias in bet.aliases]
    labels = {name_key(label): bet for bet in reversed(bets) for _, label in bet.labels}
    labels |= {name_key(bet.label): bet for bet in reversed(bets)}
    found = labels | _unique([pair for pair in aliases if name_key(pair[0]) not in names]) | names
    found.pop("", None)
    return found


def bet_in_players_words(bets: tuple[Bet, ...], name: str) -> Bet | None:
    """By a result's word, such as 庄 or 뱅커, or by its label in any of our languages."""
    if name.isascii():
        return None
    key, named = name_key(name), {bet.name: bet for bet in bets}
    for word, winner in meanings("results"):
        if name_key(word) == key:
            return named.get(winner)
    languages = sorted(TRANSLATED, key=lambda each: each != spoken())  # each takes time to load
    return next(
        (bet for each in languages for bet in bets if name_key(label_of(bet, each)) == key), None
    )


def typed_name(bet: Bet) -> str:
    """What to type for a bet, in the language that is being spoken."""
    label = label_of(bet)
    return bet.name if label == bet.label or label.isascii() else label


def nearest_names(name: str, bets: Iterable[Bet]) -> Sentence | None:
    """'dragon' is near every bet with that word in its name."""
    names = [bet.name for bet in bets]
    within = [each for each in names if name_key(name) in each.split("-")]
    return did_you_mean(within) if within else suggestion(name, names)


def _unique(pairs: list[tuple[str, Bet]]) -> dict[str, Bet]:
    found: dict[str, Bet] = {}
    for word, bet in pairs:
        other = found.setdefault(name_key(word), bet)
        if other is not bet:
            raise MalformedInputError(
                say(
                    "names-clash",
                    "The bets {first} and {second} both answer to {word}. Rename one.",
                ).fill(first=quote(other.name), second=quote(bet.name), word=quote(word))
            )
    return found
