"""Plain text: runs of results, or a coup's cards on each line."""

import re
from collections.abc import Iterable, Iterator, Sequence
from difflib import get_close_matches
from itertools import chain, groupby, pairwise

from baccarat.common.errors import AmbiguityError, MalformedInputError
from baccarat.common.words import quote
from baccarat.game.notation import WORDS, plain
from baccarat.game.recorded import RecordedCoup
from baccarat.records.model import Entry, RecordedShoe
from baccarat.records.native import checked, read_coups
from baccarat.records.reading.cells import HeldCards, deal_out, read_cards
from baccarat.records.reading.reading import Reading
from baccarat.records.reading.table import WHOLE_SHOE, is_empty, start_shoe
from baccarat.records.reading.words import shoe_heading

Line = tuple[int, str]

_WHEN = (
    r"(?:[0-9]{1,4}[-/.][0-9]{1,2}[-/.][0-9]{2,4}t?|[0-9]{1,2}:[0-9]{2}(?::[0-9]{2})?z?)[\s,;:|]*"
)
_LABEL = re.compile(rf"(?:{_WHEN})*(?:(?:hand|coup|round|game) ?#?[0-9]+\W*|#?[0-9]+[.):]\s*)?")
_NUMBER = re.compile(r"[0-9]+[\s,;|]+")
_HAND = r"(?:\s*(?:hand|cards)?\s*[:=]\s*|\s+)(.+?)(?:\s*(?:\(|=\s*)([0-9])\)?)?[\s,;|]*"
_LABELLED = re.compile(
    rf"(player|banker|p|b){_HAND}(?:vs\.? )?\b(player|banker|p|b){_HAND}"
    r"(?:[-=]*[>→:-]?\s*(?:(?:winner|result)\W+)?\b((?:player|banker|tie|p|b)\b.*))?"
)
_TWO_TOTALS = re.compile(
    r"([bp庄莊闲閒])[0-9]\W*(?!\1)[bp庄莊闲閒][0-9](?:\W*(?:[bpt]|t[0-9]))?\W*"
)
_LONGEST_COUP = 200
_MOST_TITLES = 6


def is_title(text: str, reading: Reading) -> bool:
    """Words of another kind, rather than results with a slip in them."""
    words = re.findall(r"[^\W\d_]+", plain(text[:400]))
    foreign = [
        word
        for word in words
        if not reading.words.count(word)
        and sum(reading.words.count(letter) for letter in word) <= len(word) / 2
        and not get_close_matches(word, WORDS, 1, 0.75)
        and (len(word) > 2 or word > "\u3000")
        and not re.fullmatch(r"[atjqkcdhs]+|wins?|won|natural", word)
    ]
    run = any(re.fullmatch("[bpt]{3,}", word) for word in words)
    return bool(foreign) and not run and 2 * len(foreign) >= len(words) - 1


def read_text(
    sample: Sequence[Line], rest: Iterable[Line], reading: Reading, tabular: bool
) -> Iterator[Entry]:
    """`tabular` text, such as a one-column CSV, has rows that mean nothing when empty."""
    body = [
        text
        for _, text in sample
        if not (_heading(text) or _aside(text) or is_title(text, reading))
    ]
    for end in (-1, 0):  # where the other results are, a lone T is a tie and not a ten
        sides = sum(plain(text).split()[end] in ("b", "p") for text in body if plain(text))
        reading.result_at = end if 2 * sides > len(body) else reading.result_at
    labels = [int(n[0]) for text in body if (n := re.match(r"[0-9]{1,9}(?=[.):]\s)", text))]
    if len(labels) > 2 and all(a - b == 1 for a, b in pairwise(labels)):
        reading.note("The coups are numbered downwards, so the last line is read first.")
        sample, rest = [*sample, *rest][::-1], ()
    if not any(line_sizes(body, reading, cards_only=True)):
        reading.words.refuse_ambiguity(_LABEL.sub("", plain(text), 1) for text in body)
    split = reading.split
    if split == "auto" and any(_heading(text) for _, text in sample):
        split = "headings"
    sizes = line_sizes(body, reading)
    blocks = [sum(group) for filled, group in groupby(sizes, bool) if filled]
    double_spaced = len(blocks) > 3 and max(blocks) == 1
    blanks = split == "blanks" or (split == "auto" and not tabular and not double_spaced)
    if split == "bead-plate" or (split == "auto" and _like_a_bead_plate(sizes, tabular)):
        yield from _bead_plate([text for text in body if not is_empty([text])], reading)
        return
    titles, due = _MOST_TITLES, ""
    for number, text in chain(sample, rest):
        if is_empty([text]):
            due = due or ("each blank line" if blanks and not titles else "")
            continue
        if (heading := _heading(text)) is not None:
            if split in ("auto", "headings"):
                yield from start_shoe(reading, "each heading", heading[0])
            due, (remark, _, text) = "", heading[1].rpartition(":")
            text = text if reading.words.count(text) else heading[1]
            aside = is_title(text, reading) or re.fullmatch(rf"\W*(?:{_WHEN})+\W*", text)
            if aside or (remark and text != heading[1]):
                reading.pass_over(number, "a remark on a shoe")
            if aside or not text:
                continue
        if _aside(text):
            reading.pass_over(number, "a comment")
            continue
        try:
            coups = _read_line(text, reading)
        except MalformedInputError as error:
            if titles and is_title(text, reading):
                titles -= 1
                reading.pass_over(number, "a title")
                continue
            coups, fault = (), reading.unreadable(number, error)
        whole = split == "lines" or (
            split == "auto" and max(len(coups), _runs(text, coups)) >= WHOLE_SHOE
        )
        if whole or due:
            yield from start_shoe(reading, "each line that is a whole shoe" if whole else due)
        titles, due = 0, "each line that is a whole shoe" if whole else ""
        yield from coups or (fault,)


def _runs(text: str, coups: Sequence[RecordedCoup]) -> int:
    """About how many results an unreadable line holds, so that it still counts as its shoe."""
    return 0 if coups else len(re.findall("[bpt]", text.lower()))


def _heading(text: str) -> tuple[str, str] | None:
    heading = shoe_heading(text)
    return heading if heading and (heading[0] or not heading[1] or ":" in text) else None


def _aside(text: str) -> bool:
    return bool(re.match(r"\s*(?:#(?![0-9])|//|```)", text))


def line_sizes(texts: Iterable[str], reading: Reading, cards_only: bool = False) -> list[int]:
    """How many coups each line holds."""
    sizes = []
    for text in texts:
        try:
            coups = () if is_empty([text]) else _read_line(text, reading)
            telling = not cards_only or any(coup.player for coup in coups)
            sizes.append(
                len(coups) * (telling and not (cards_only and set(text) <= set("0123, \n")))
            )
        except MalformedInputError:
            sizes.append(0)
    return sizes


def _read_line(line: str, reading: Reading) -> Sequence[RecordedCoup]:
    text = re.sub(r"\s#\s.*", "", _LABEL.sub("", plain(line), 1))
    if not reading.words.codes and _TWO_TOTALS.fullmatch(text):
        raise AmbiguityError(
            f"{quote(line.strip())} is ambiguous: it may be results, totals or a tally. "
            "For totals, use the headings player_total,banker_total."
        )
    try:
        if coups := reading.words.read(text):
            return coups
        raise MalformedInputError("There is no result here.")
    except MalformedInputError:
        unnumbered = _NUMBER.sub("", text, 1) if _NUMBER.match(text) else ""
        if reading.words.count(unnumbered):
            return reading.words.read(unnumbered)
        if (
            len(text) > _LONGEST_COUP
            or len(re.findall(r"[0-9atjqk][cdhs♣♦♥♠]|[0-9ajqk]\b", text)) < 3
        ):
            raise
    return [checked(_with_cards(text, reading))]


def _with_cards(text: str, reading: Reading) -> RecordedCoup:
    if labelled := _LABELLED.fullmatch(text):
        hands = {labelled[n][0]: (read_cards(labelled[n + 1]), labelled[n + 2]) for n in (1, 4)}
        if len(hands) == 2:
            totals = [int(total) if total else None for _, total in (hands["p"], hands["b"])]
            coup = _one_result(labelled[7] or "", reading)
            return coup._replace(
                player=hands["p"][0],
                banker=hands["b"][0],
                player_total=totals[0],
                banker_total=totals[1],
            )
    if re.fullmatch(r"[bp?](?:\(\w*\))? [^/]*/.*|t(?:\(\w*\))? \S+ \S+(?: \S+)? /.*;.*", text):
        return read_coups(text)[0]  # a line of our own format
    words = re.findall(r"[^\s,;:=>→]+", re.sub(r"\s+wins?\b", "", text))
    result = ""
    for end in (-1, 0):
        # A lone T is a tie beside suited cards, and a ten beside unsuited ones.
        suited = re.search(r"[0-9atjqk][cdhs♣♦♥♠]", text)
        ten = words[end] == "t" and not suited and reading.result_at != end
        if (
            not result
            and not ten
            and not words[end].isdigit()
            and reading.words.count(words[end]) == 1
        ):
            result = words.pop(end)
    parts = [part for part in re.split(r"/|\||\bvs?\b\.?", " ".join(words)) if part.strip()]
    pair: Sequence[HeldCards] = list(map(read_cards, parts))
    if len(pair) != 2:
        pair = deal_out(sum(pair, ()), reading.tableau)
    reading.note("Player's cards come first." if len(parts) == 2 else "Cards are in dealing order.")
    return _one_result(result, reading)._replace(player=pair[0], banker=pair[1])


def _one_result(text: str, reading: Reading) -> RecordedCoup:
    first, *others = reading.words.read(text) or [RecordedCoup()]
    if others:
        raise MalformedInputError("A line with cards has one result.")
    return first


def _like_a_bead_plate(sizes: list[int], tabular: bool) -> bool:
    """Text that is merely wrapped has at most one short row."""
    rows = list(filter(None, sizes))
    shaped = len(rows) == 6 and 1 < rows[-1] <= rows[0] < WHOLE_SHOE and rows[0] - rows[-1] <= 1
    return shaped and (tabular or rows[-2] < rows[0])


def _bead_plate(rows: list[str], reading: Reading) -> Iterator[Entry]:
    if reading.split != "bead-plate":
        raise AmbiguityError(
            "Six rows of results are ambiguous. Add --split bead-plate to read them down each "
            "column, --split none to read them across, or --split lines for six shoes."
        )
    grid = list(map(reading.words.read, rows))
    if len(grid) > 6 or sorted(map(len, grid), reverse=True) != list(map(len, grid)):
        raise MalformedInputError(
            "A Bead Plate has up to six rows, none longer than the one above."
        )
    reading.note("A Bead Plate, read down each column.")
    yield RecordedShoe()
    yield from (row[n] for n in range(len(grid[0]) if grid else 0) for row in grid if n < len(row))
