"""Results as records spell them: by the user's codes first, and then by the usual words."""

import re
from collections.abc import Iterable, Iterator, Mapping
from functools import lru_cache

from baccarat.common.errors import AmbiguityError, MalformedInputError
from baccarat.common.sentences import Sentence, Series, say
from baccarat.common.words import COMMA, quote, series
from baccarat.game.coup import Winner
from baccarat.game.notation import WORDS, Notation
from baccarat.game.recorded import RecordedCoup, winner_of
from baccarat.game.terms import WINNERS
from baccarat.game.vocabulary import plain
from baccarat.records.reading.cells import is_own_result, spreadsheet_fault

Codes = str | Mapping[str, str]

_LONGEST_WORD = 30

OWN_RESULT = say(
    "own-result", "{given} is a bettor's own result, not the coup's winner: Banker, Player or Tie."
)
_COUNTED = say(
    "counted-result",
    "{given} is ambiguous: it may be a streak or a total. Write each result, as in BBB, "
    "and any total after it, as in B3.",
)
_NOT_CODED = say(
    "not-a-coded-result", "{given} is not a result. Correct it, or give its meaning with --codes."
)
_AFTER_RESULT = say(
    "after-a-result", "{given} is not a result. Write the winner alone, or with its total: B7."
)
_COLOURS = say(
    "colours-ambiguous",
    "These results look like colours, so B is ambiguous: it may be Banker, or blue for Player. "
    "If R is Banker and B is Player, add --codes R=B,B=P,G=T.",
)
_DIGITS = say(
    "digits-ambiguous",
    "The results are digits ({digits}), which are ambiguous: each source numbers them its own "
    "way. Say what they mean, as in --codes {codes}.",
)
_LETTER_AFTER = say(
    "letter-after-total",
    "In results such as {given}, the last letter is ambiguous: it may mark a pair or be another "
    "result. Write them like B8, with a pair in brackets: B8(p).",
)


def _parse_codes(codes: Codes) -> dict[str, Winner]:
    if isinstance(codes, Mapping):
        pairs = [(str(code), str(meaning)) for code, meaning in codes.items()]
    else:
        text = re.sub(" ?[=:] ?", "=", " ".join(str(codes).split()))
        pairs = [item.partition("=")[::2] for item in re.findall(r"[^ ,;]+", text)]
    meanings: dict[str, Winner] = {}
    for code, meaning in pairs:
        winner = WORDS.get(plain(meaning))
        if not plain(code) or not winner or meanings.setdefault(plain(code), winner) != winner:
            fault = say(
                "bad-code",
                "Cannot use the code {given}. Give each code one meaning, "
                "as in --codes 0=B,1=P,2=T.",
            )
            raise MalformedInputError(fault.fill(given=quote(f"{code}={meaning}")))
    return meanings


class Vocabulary(Notation):
    def __init__(self, codes: Codes = "") -> None:
        self.codes = _parse_codes(codes)
        super().__init__(self.codes)
        self.met: dict[str, Winner] = {}
        self._counted = lru_cache(4096)(self._count)

    def read(self, text: str) -> Iterator[RecordedCoup]:
        met = {}
        for word, coup in self.spelt(text):
            met[word] = winner_of(coup)
            yield coup
        self.met |= met  # only now: the T of "Total" is no code

    def count(self, text: str) -> int:
        """How many results the text begins with, up to 200 characters; 0 if any is no result."""
        return self._counted(text if len(text) < 200 else re.sub(r"\W[\w(]{0,20}$", "", text[:200]))

    def winner(self, text: str) -> Winner | None:
        return next(self.spelt(text))[1].winner if self.count(text) == 1 else None

    def codes_met(self, brief: bool) -> Sentence | None:
        """`brief` says nothing if each is only its winner's name or initial."""
        if brief and all(word in (winner, winner[0]) for word, winner in self.met.items()):
            return None
        met = sorted((word.upper() if len(word) == 1 else word, w) for word, w in self.met.items())
        meaning = say("code-meaning", "{code} = {winner}")
        codes = Series(
            tuple(meaning.fill(code=word, winner=WINNERS[winner]) for word, winner in met),
            COMMA,
            COMMA,
        )
        # Translators: The words or signs by which a file gives each result.
        return say("codes-met", "Codes: {codes}.", codes=codes) if met else None

    def _count(self, text: str) -> int:
        try:
            return sum(1 for _ in self.spelt(text))
        except MalformedInputError:
            return 0

    def not_a_result(self, typed: str, text: str, place: int) -> Sentence:
        stuck = re.search(r"\w+|\S", text[place:].lstrip(" \t,;|"))
        given = typed.strip() if len(text) < 12 or not stuck else stuck[0]
        if stuck and stuck[0].isalpha() and (slip := self._slip(text, text.index(stuck[0], place))):
            given = (typed.strip() if len(typed.strip()) == len(text) else text)[slip]
        word = re.sub(r"\W.*", "", plain(given), flags=re.DOTALL)
        fault = _NOT_CODED
        if is_own_result(word):
            fault = OWN_RESULT
        elif re.fullmatch(r"[0-9]+x?[bpt]", word):
            fault = _COUNTED
        elif place and stuck and not stuck[0].isalpha() and not self.codes:
            fault = _AFTER_RESULT  # no code could explain it
        return spreadsheet_fault(typed) or fault.fill(given=quote(given))

    def _slip(self, text: str, place: int) -> slice | None:
        """The stray letters in a run of results, or a stray word after some."""
        start, end = place, place
        while start > max(0, place - _LONGEST_WORD) and text[start - 1].isalpha():
            start -= 1
        while end < min(len(text), place + _LONGEST_WORD) and text[end].isalpha():
            end += 1
        results = [n for n in range(start, end) if text[n] in self._words]
        if len(results) >= max(3, (end - start) * 2 / 3):
            return slice(place, next((n for n in results if n > place), end))
        return slice(start, end) if start else None

    def refuse_ambiguity(self, texts: Iterable[str]) -> None:
        """Stop at digits, or at colours among which B may be blue, unless codes settle them."""
        words = [word for text in texts for word in re.findall(r"-?\w+", text[:1000])]
        totalled = [word for word in words if re.fullmatch(r"[BPTRG][0-9][a-z]{0,2}", word)]
        if 2 * len(totalled) > len(words) and (marked := [word for word in totalled if word[2:]]):
            raise AmbiguityError(_LETTER_AFTER.fill(given=quote(marked[0])))
        short = (word for word in words if len(word) < 4 or word.isalpha() or word.isdigit())
        tokens = set(re.findall(r"-?[0-9]+|[^\W\d_]+", plain(" ".join(short))))
        letters = {c for token in tokens if set(token) <= set("rbgpt") for c in token}
        if letters & set("rg") and "p" not in letters and not letters - {"t"} <= self.codes.keys():
            raise AmbiguityError(_COLOURS)
        digits = sorted(token for token in tokens if token[-1].isdigit())
        if not self.codes and len(digits) == len(tokens):
            if max(map(len, digits), default=0) > 3:  # run together
                digits = sorted(set("".join(digits)) - {"-"})
            if 0 < len(digits) <= 4:
                codes = ",".join(map("=".join, zip(digits, "BPTT", strict=False)))
                raise AmbiguityError(_DIGITS.fill(digits=series(digits), codes=codes))
