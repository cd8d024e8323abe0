"""The words and letters that people write for a result."""

import re
from collections.abc import Iterable, Mapping
from functools import lru_cache

from baccarat.common.errors import AmbiguityError, MalformedInputError
from baccarat.common.sentences import Sentence, say
from baccarat.common.words import quote, series
from baccarat.game.coup import Winner
from baccarat.game.notation import WORDS, Notation, plain
from baccarat.game.recorded import RecordedCoup, winner_of

Codes = str | Mapping[str, str]

_SHOE = re.compile(
    r"[\W_]*(?:new |start of |end of |第)?(?:(?:shoe|boot|靴|슈|シュー)(?![a-z])[\s_-]*"
    r"(?:number|num|no\.?|id|start|号|號)?[\s#:_-]*(?P<name>[\w-]*[0-9][\w-]*|[a-z](?=\W*$))?"
    r"|(?P<ordinal>[0-9一二三四五六七八九十]+) ?靴)(?P<rest>.*)"
)


def shoe_heading(text: str) -> tuple[str, str] | None:
    """The name in a line such as "Shoe number 2", and what follows it."""
    match = _SHOE.fullmatch(plain(text))
    return match and (match["name"] or match["ordinal"] or "", match["rest"].strip(" :=*#-,;\t"))


def parse_codes(codes: Codes) -> dict[str, Winner]:
    if isinstance(codes, str):
        items = re.findall(r"[^\s,;]+", re.sub(r"\s*[=:]\s*", "=", codes))
        pairs = [item.partition("=")[::2] for item in items]
    elif not isinstance(codes, Mapping):
        pairs = [(str(codes), "")]
    else:
        pairs = [(str(code), str(meaning)) for code, meaning in codes.items()]
    meanings: dict[str, Winner] = {}
    for code, meaning in pairs:
        winner = WORDS.get(plain(meaning))
        if not plain(code) or not winner or meanings.setdefault(plain(code), winner) != winner:
            raise MalformedInputError(
                f"Cannot use the code {quote(f'{code}={meaning}')}. "
                "Give each code one meaning, as in --codes 0=B,1=P,2=T."
            )
    return meanings


class Vocabulary(Notation):
    """Reads results, by the user's codes first and then by the usual words."""

    def __init__(self, codes: Codes = "") -> None:
        self.codes = parse_codes(codes)
        self.met: dict[str, Winner] = {}
        super().__init__(self.codes)
        self._remembered = lru_cache(4096)(self._read)

    def read(self, text: str) -> tuple[RecordedCoup, ...]:
        return self._remembered(text) if len(text) < 40 else self._read(text)

    def count(self, text: str) -> int:
        """How many results the text is, or 0 if it is anything else. It leaves no trace."""
        met = dict(self.met)
        try:
            return len(self._read(text))
        except MalformedInputError:
            return 0
        finally:
            self.met = met

    def _read(self, typed: str) -> tuple[RecordedCoup, ...]:
        coups = []
        for word, coup in self.spelt(typed):
            self.met[word] = winner_of(coup)
            coups.append(coup)
        return tuple(coups)

    def not_a_result(self, typed: str, text: str, place: int) -> Sentence:
        stuck = re.search(r"\w+|\S", text[place:].lstrip(" \t,;|"))
        return say(
            "not-a-coded-result",
            "{given} is not a result. Correct it, or give its meaning with --codes.",
            given=quote(typed.strip() if len(text) < 12 else stuck[0] if stuck else text),
        )

    def refuse_ambiguity(self, texts: Iterable[str]) -> None:
        """Stop at digits, or at colours among which B may be blue, unless codes settle them."""
        tokens = {
            token for text in texts for token in re.findall(r"-?[0-9]+|[^\W\d_]+", plain(text))
        }
        letters = {c for token in tokens if set(token) <= set("rbgpt") for c in token}
        if letters & set("rg") and "p" not in letters and not letters - {"t"} <= self.codes.keys():
            raise AmbiguityError(
                "These results look like colours, so B is ambiguous: it may be Banker, or blue for "
                "Player. If R is Banker and B is Player, add --codes R=B,B=P,G=T."
            )
        digits = {token for token in tokens if token.lstrip("-").isdigit()}
        if max(map(len, digits), default=0) > 3:  # run together
            digits = set("".join(digits)) - {"-"}
        if 0 < len(digits) <= 4 and not self.codes and not any(t[-1].isalpha() for t in tokens):
            example = ",".join(map("=".join, zip(sorted(digits), "BPT", strict=False)))
            raise AmbiguityError(
                f"The results are digits ({series(sorted(digits))}), which are ambiguous: each "
                f"source numbers them its own way. Say what they mean, as in --codes {example}."
            )
