"""Our own record format: plain text, a coup to a line. docs/records.md defines it."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import replace
from decimal import Decimal
from itertools import chain, islice
from typing import Any

from baccarat.common.errors import MalformedInputError, sentence_of
from baccarat.common.sentences import say
from baccarat.common.words import quote, suggestion
from baccarat.game.cards import parse_cards
from baccarat.game.coup import LETTERS
from baccarat.game.money import ZERO, parse_money
from baccarat.game.notation import read_results
from baccarat.game.recorded import RecordedBet, RecordedCoup
from baccarat.records.batch import LONGER_THAN_ANY_SHOE
from baccarat.records.model import (
    DETAILS,
    NUMBER_DETAILS,
    Entry,
    RecordedShoe,
    Unreadable,
    detail_text,
)

FORMAT = 1
SIGNATURE = re.compile(r"\s*baccarat record (\S+)\s*", re.IGNORECASE)

# Translators: A place in a file. It may begin a sentence, or stand within one.
LINE = say("in-line", "line {number}")
NO_RESULT = say("no-result", "There is no result here, and no cards or totals to give one.")

# Translators: What a bet won or lost, as in "The result 'x' is not a number."
_NET = say("result", "result")
_FLAGS = {"b": "banker_pair", "p": "player_pair", "n": "natural"}
_SHOE = re.compile(r"shoe(?:\s++(.*))?", re.IGNORECASE)
_DETAIL = re.compile(r"([A-Za-z]+)\s*:\s?(.*)")
_WITH_CARDS = re.compile(r"([^\s(]++(?: ?\([^()]*+\))?)\s++([^/]*+)/([^/]*+)")
_NOTE = re.compile(r"totals ([0-9?]) ([0-9?])|has ([bpn]+)|not ([bpn]+)|bet (\S+) (\S+)(?: (\S+))?")


def write_native(entries: Iterable[RecordedShoe | RecordedCoup]) -> Iterator[str]:
    yield f"baccarat record {FORMAT}\n"
    for entry in entries:
        if isinstance(entry, RecordedCoup):
            yield coup_line(entry) + "\n"
            continue
        yield f"\nshoe {entry.name}".rstrip() + "\n"
        for key in DETAILS[1:]:
            if text := detail_text(entry, key):
                yield from (f"{key}: {row}\n" for row in text.split("\n"))


def coup_line(coup: RecordedCoup) -> str:
    has = "".join(letter for letter, flag in _FLAGS.items() if getattr(coup, flag))
    has_not = "".join(letter for letter, flag in _FLAGS.items() if getattr(coup, flag) is False)
    line = LETTERS[coup.winner] + (f"({has})" if has else "") if coup.winner else "?"
    if coup.player:
        line += f" {' '.join(map(str, coup.player))} / {' '.join(map(str, coup.banker))}"
    totals = ["?" if t is None else str(t) for t in (coup.player_total, coup.banker_total)]
    notes = [f"totals {' '.join(totals)}"] if totals != ["?", "?"] else []
    notes += [f"has {has}"] if has and not coup.winner else []
    notes += [f"not {has_not}"] if has_not else []
    return "; ".join([line, *notes, *(f"bet {bet_text(bet)}" for bet in coup.bets)])


def bet_text(bet: RecordedBet) -> str:
    return f"{bet.bet} {bet.stake}" + ("" if bet.net is None else f" {bet.net:+}")


def read_native(lines: Iterable[tuple[int, str]]) -> Iterator[Entry]:
    """Read numbered lines."""
    heading: RecordedShoe | None = None  # a shoe whose details are still being read
    notes: list[str] = []

    def finished() -> list[RecordedShoe]:
        done = [replace(heading, notes="\n".join(notes))] if heading else []
        notes.clear()
        return done

    for number, whole in lines:
        line = whole.strip()
        if signature := SIGNATURE.fullmatch(line):
            if signature[1] != str(FORMAT):
                raise MalformedInputError(
                    say(
                        "record-format",
                        "This record is in format {given}, but this version reads format {known}.",
                    ).fill(given=quote(signature[1]), known=FORMAT)
                )
        elif line and not line.startswith("#"):
            try:
                if shoe := _SHOE.fullmatch(line):
                    yield from finished()
                    heading = RecordedShoe(name=shoe[1] or "")
                elif detail := _DETAIL.fullmatch(line):
                    if heading and detail[1].lower() == "notes":
                        notes += [detail[2]] if notes or detail[2] else []
                    else:
                        heading = with_detail(heading, detail[1].lower(), detail[2])
                else:
                    yield from finished()
                    heading = None
                    yield from read_coups(line)
            except MalformedInputError as error:
                yield Unreadable(sentence_of(error).at(LINE.fill(number=number).capitalised()))
    yield from finished()


def with_detail(shoe: RecordedShoe | None, key: str, text: str) -> RecordedShoe:
    if key not in DETAILS:
        raise MalformedInputError(
            say("unknown-detail", "A shoe has no detail called {given}.", given=quote(key)).then(
                suggestion(key, DETAILS)
            )
        )
    if shoe is None:
        raise MalformedInputError(
            # Translators: Leave 'shoe' in English, as it is typed in a file.
            say(
                "detail-misplaced",
                "Put the line '{key}:' after a line that says 'shoe', and before its coups.",
                key=key,
            )
        )
    old, value = getattr(shoe, key), dict[str, Any]({key: text})
    if key == "marked":
        if text.strip().lower() not in ("yes", "no"):
            # Translators: The quoted words are typed in a file, so leave them in English.
            fault = say("detail-not-a-flag", "Write '{key}: yes' or '{key}: no', not {given}.")
            raise MalformedInputError(fault.fill(key=key, given=quote(text)))
        value[key] = text.strip().lower() == "yes"
    elif old not in (None, ""):
        raise MalformedInputError(
            say("detail-twice", "This shoe's '{key}' is given twice.", key=key)
        )
    elif key in NUMBER_DETAILS:
        if not re.fullmatch(r"[0-9]{1,80}", text.strip()):
            raise MalformedInputError(
                say(
                    "detail-not-whole", "A shoe's '{key}' should be a whole number, not {given}."
                ).fill(key=key, given=quote(text))
            )
        value[key] = int(text)
    return replace(shoe, **value)


def read_coups(line: str) -> Iterable[RecordedCoup]:
    """One coup with its cards and notes, or a run of bare results."""
    main, *notes = (part.strip() for part in line.split(";"))
    cards = _WITH_CARDS.fullmatch(main) if "/" in main else None
    result = cards[1] if cards else main
    if not (cards or any(notes)) and result != "?":
        return read_run(read_results(result))
    coups = [RecordedCoup()] if result == "?" else list(islice(read_results(result), 2))
    if len(coups) != 1:
        raise MalformedInputError(
            say("coup-needs-a-line", "A coup with cards or notes needs a line of its own.")
        )
    coup = coups[0]
    if cards:
        coup = coup._replace(player=parse_cards(cards[2]), banker=parse_cards(cards[3]))
    bets: list[RecordedBet] = []
    for note in filter(None, notes):
        coup = _with_note(coup, " ".join(note.lower().split()), bets)
    return [checked(coup._replace(bets=tuple(bets)))]


def read_run(coups: Iterable[RecordedCoup]) -> Iterator[RecordedCoup]:
    """A line gives all its coups or none, unless it is so long that it must be read as it goes."""
    rest = iter(coups)
    return chain(list(islice(rest, LONGER_THAN_ANY_SHOE)), rest)


def checked(coup: RecordedCoup) -> RecordedCoup:
    if 2 <= len(coup.player) <= 3 and 2 <= len(coup.banker) <= 3:
        return coup
    if coup.player or coup.banker:
        raise MalformedInputError(
            say(
                "hand-size",
                "A hand has 2 or 3 cards, but Player has {player} and Banker has {banker}.",
            ).fill(player=len(coup.player), banker=len(coup.banker))
        )
    if coup.winner is None and None in (coup.player_total, coup.banker_total):
        raise MalformedInputError(NO_RESULT)
    return coup


def read_bet(name: str, stake: str, net: str | None = None) -> RecordedBet:
    if not re.fullmatch(r"[a-z][a-z0-9_-]{0,39}", name):
        raise MalformedInputError(
            say(
                "not-a-bet-name",
                "{given} is not the name of a bet, such as banker.",
                given=quote(name),
            )
        )
    amount: Decimal | None = None
    if net is not None:
        size = net[1:] if net.startswith(("+", "-")) else net
        amount = ZERO if re.fullmatch(r"0+\.?0*", size) else parse_money(size, _NET)
        amount = amount.copy_negate() if amount and net.startswith("-") else amount
    return RecordedBet(name, parse_money(stake), amount)


def _with_note(coup: RecordedCoup, note: str, bets: list[RecordedBet]) -> RecordedCoup:
    match = _NOTE.fullmatch(note)
    if not match:
        raise MalformedInputError(
            # Translators: The quoted words are typed in a file, so leave them in English.
            say(
                "bad-note",
                "Cannot read the note {given}. "
                "Write notes like 'totals 3 6', 'not bp' or 'bet banker 10 +9.50'.",
                given=quote(note),
            )
        )
    if match[1]:
        player, banker = (None if total == "?" else int(total) for total in match.group(1, 2))
        return coup._replace(player_total=player, banker_total=banker)
    if match[5]:
        bets.append(read_bet(match[5], match[6], match[7]))
        return coup
    flags: dict[str, Any] = {_FLAGS[letter]: bool(match[3]) for letter in match[3] or match[4]}
    return coup._replace(**flags)
