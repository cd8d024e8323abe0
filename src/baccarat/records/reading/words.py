"""The words and letters that people write for a result."""

import re
import unicodedata
from collections.abc import Iterable, Mapping
from functools import lru_cache

from baccarat.game.coup import Winner
from baccarat.game.errors import MalformedInputError
from baccarat.game.words import quote, series
from baccarat.records.model import RecordedCoup
from baccarat.records.native import from_result
from baccarat.roads.results import parse_results

Codes = str | Mapping[str, str]

_SPELLINGS: dict[Winner, str] = {
    "banker": "b banker bank banco banca banque red 庄 莊 庄家 莊家 뱅커 뱅 バンカー 红 紅",
    "player": "p player punto jugador joueur blue "
    "闲 閒 閑 闲家 閒家 閑家 플레이어 플 プレイヤー プレーヤー 蓝 藍",
    "tie": "t tie draw standoff égalité egalite empate green 和 和局 平 平局 "
    "타이 타 무 무승부 タイ 引き分け 引分 绿 綠",
}
WORDS = {word: winner for winner, words in _SPELLINGS.items() for word in words.split()}

_GAP = r"""[\s,;|/\\"'、。·•>→\[\]_.-]*"""
_AFTER = r"(?:[ _-]?(?:wins?|won|赢|贏|胜|勝ち?|승리?|(?P<natural>natural)|(?P<named>{})))*"
_NAMED_HANDS = "(?:super|lucky|tiger|dragon|panda)[ _-]?[678]"
_PAIR = re.compile(r"([庄莊闲閒閑])[对對]" + _GAP)
_SHOE = re.compile(
    r"[\W_]*(?:new |start of |end of |第)?(?:(?:shoe|boot|靴|슈|シュー)(?![a-z])[\s_-]*"
    r"(?:number|num|no\.?|id|start|号|號)?[\s#:_-]*(?P<name>[\w-]*[0-9][\w-]*|[a-z](?=\W*$))?"
    r"|(?P<ordinal>[0-9一二三四五六七八九十]+) ?靴)(?P<rest>.*)"
)


def plain(text: str) -> str:
    """Without case, full-width forms and invisible marks."""
    if text.isascii():
        return text.lower().strip()
    normal = unicodedata.normalize("NFKC", text).casefold()
    return re.sub("[\u200b-\u200f\ufeff]", "", re.sub("[\u2010-\u2015\u2212]", "-", normal)).strip()


def shoe_heading(text: str) -> tuple[str, str] | None:
    """The name in a line such as "Shoe number 2", and what follows it."""
    match = _SHOE.fullmatch(plain(text))
    return match and (match["name"] or match["ordinal"] or "", match["rest"].strip(" :=*#-,;\t"))


def parse_codes(codes: Codes) -> dict[str, Winner]:
    if isinstance(codes, str):
        items = re.findall(r"[^\s,;]+", re.sub(r"\s*[=:]\s*", "=", codes))
        pairs = [item.partition("=")[::2] for item in items]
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


class Vocabulary:
    """Reads results, by the user's codes first and then by the usual words."""

    def __init__(self, codes: Codes = "") -> None:
        self.codes = parse_codes(codes)
        self.met: dict[str, Winner] = {}
        self._words = WORDS | self.codes
        spellings = "|".join(map(re.escape, sorted(self._words, key=len, reverse=True)))
        numbered = any(code[-1].isdigit() for code in self.codes)
        total = r"(?P<total>(?!))?" if numbered else r"(?P<total>[0-9](?![0-9]))?"
        self._token = re.compile(
            rf"{_GAP}?(?P<word>{spellings}){_AFTER.format(_NAMED_HANDS)}{total}"
            r"(?P<notes> ?\([^()]*\)|\[[bpn0-9]+\])?"
        )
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
        text, place, coups = plain(typed), 0, list[RecordedCoup]()
        end = len(text.rstrip(" \t,;|/\\\"'、。.]-"))
        while place < end:
            if coups and (pair := _PAIR.match(text, place + (text[place] in " ,+"))):
                flags = {f"{WORDS[pair[1]]}_pair": True}
                coups[-1], place = coups[-1]._replace(**flags), pair.end()  # type: ignore[arg-type]
                continue
            if not (match := self._token.match(text, place)):
                stuck = re.search(r"\w+|\S", text[place:].lstrip(" \t,;|"))
                what = typed.strip() if len(text) < 12 else stuck[0] if stuck else text
                raise MalformedInputError(
                    f"{quote(what)} is not a result. Correct it, or give its meaning with --codes."
                )
            winner = self.met[match["word"]] = self._words[match["word"]]
            total = match["total"] or (match["named"] or "")[-1:]
            notes = (match["notes"] or "").strip(" ()[]") + total + "n" * bool(match["natural"])
            coups.append(_coup(winner, notes))
            place = match.end()
        return tuple(coups)

    def refuse_ambiguity(self, texts: Iterable[str]) -> None:
        """Stop at digits, or at colours among which B may be blue, unless codes settle them."""
        tokens = {
            token for text in texts for token in re.findall(r"-?[0-9]+|[^\W\d_]+", plain(text))
        }
        letters = {c for token in tokens if set(token) <= set("rbgpt") for c in token}
        if letters & set("rg") and "p" not in letters and not letters - {"t"} <= self.codes.keys():
            raise MalformedInputError(
                "These results look like colours, so B is ambiguous: it may be Banker, or blue for "
                "Player. If R is Banker and B is Player, add --codes R=B,B=P,G=T."
            )
        digits = {token for token in tokens if token.lstrip("-").isdigit()}
        if max(map(len, digits), default=0) > 3:  # run together
            digits = set("".join(digits)) - {"-"}
        if 0 < len(digits) <= 4 and not self.codes and not any(t[-1].isalpha() for t in tokens):
            example = ",".join(map("=".join, zip(sorted(digits), "BPT", strict=False)))
            raise MalformedInputError(
                f"The results are digits ({series(sorted(digits))}), which are ambiguous: each "
                f"source numbers them its own way. Say what they mean, as in --codes {example}."
            )


@lru_cache(maxsize=1024)
def _coup(winner: Winner, notes: str) -> RecordedCoup:
    return from_result(*parse_results(f"{winner}({notes})"))
