"""Bets as people type them: "b 10", "banker 10 tie 5", "dragon 7 5", "10 on player", "b all"."""

import re
from collections.abc import Iterable
from difflib import get_close_matches

from baccarat.app.staking import Wanted
from baccarat.common.errors import MalformedInputError
from baccarat.common.sentences import say
from baccarat.common.words import quote, suggestion
from baccarat.game.document import catalogue
from baccarat.game.money import parse_money
from baccarat.game.names import bets_by_name, name_key
from baccarat.game.rulefile import BUILT_IN, find_bet, load_rules
from baccarat.game.rules import RuleSet

_SEPARATOR = re.compile(r"[\s=:;&]+|(?<![0-9]),|,(?![0-9])")
_FILLERS = {"bet", "on", "and", "the", "+"}
_STAKE_START = re.compile(r"[-+\u2212]?[$€£¥]?\.?[0-9]")
_MONEY_ONLY = re.compile(r"[-+\u2212$€£¥.][0-9]|[0-9]+[.,][0-9]")  # "dragon $7" is not "dragon-7"
_JOINED = re.compile(r"([^\W\d]+)([0-9][0-9.,]*)")
_LONGEST_NAME = 8  # words
_ALL_WORDS = {"all", "allin", "max"}


class _All(str):
    """A word that stands for a stake of all, and so is no part of a bet's name."""


def read_bets(line: str, rules: RuleSet, commands: Iterable[str] = ()) -> Wanted:
    """Read a line of bets. `commands` are the prompt's other words, to suggest for a slip."""
    # Other rule sets' names are read too, so that they can be refused by name.
    known = {key for name in BUILT_IN for key in bets_by_name(load_rules(name).bets)}
    names = known | set(bets_by_name(rules.bets))
    # So are the catalogue's, but "tie on 7" stays a stake of 7 where there is no such bet.
    names |= set(bets_by_name(tuple(b for b in catalogue() if b.name.split("-")[0] not in names)))
    words = _words(line, names)
    words, with_all = (_without_fillers(each, names) for each in (words, _with_all(words, names)))
    unknown = words and not _is_stake(with_all[0]) and not _name_length(words, names)
    bets = [bet.name for bet in rules.bets]
    if unknown and (not words[1:] or _nearer(words[0], commands, bets)):
        nearest = suggestion(words[0], [*commands, *bets])
        fault = say("unknown-word", "Unknown bet or command {given}.", given=quote(words[0]))
        raise MalformedInputError(fault.then(nearest, say("type-help", "Type help for the list.")))
    try:  # first as figures alone, for a rule file may call a bet anything
        return _bets(words, rules, names)
    except MalformedInputError:
        if not any(isinstance(word, _All) for word in with_all):
            raise
    return _bets(with_all, rules, names)


def _bets(words: list[str], rules: RuleSet, names: set[str]) -> Wanted:
    offered = set(bets_by_name(rules.bets))
    # Figures keep to one order, which catches slips. "All" reads either way: "p 10, all on tie".
    either_order = any(isinstance(word, _All) for word in words)
    stakes: Wanted = ()
    while words:
        if either_order or not stakes:
            stake_first = _is_stake(words[0]) and not _name_length(words, offered)
        stake = words.pop(0) if stake_first else None
        if not words:
            raise MalformedInputError(f"Say what {quote(stake)} is on, as in: banker 10.")
        length = _name_length(words, names) or _unknown_length(words)
        bet = find_bet(rules, " ".join(words[:length]))
        words = words[length:]
        if stake is None:
            if not words or (_name_length(words, offered) and not _is_stake(words[0])):
                raise MalformedInputError(f"{bet.label} needs a stake, as in: {bet.name} 10.")
            stake = words.pop(0)
        stakes += ((bet.name, None if isinstance(stake, _All) else parse_money(stake)),)
    if not stakes:
        raise MalformedInputError("Type a bet and its stake, as in: banker 10.")
    return stakes


def _nearer(word: str, commands: Iterable[str], bets: list[str]) -> bool:
    """Whether a slip looks more like a command than a bet."""
    nearest = get_close_matches(word.lower(), [*commands, *bets], n=1)
    return bool(nearest) and nearest[0] not in bets


def _is_stake(word: str) -> bool:
    return isinstance(word, _All) or bool(_STAKE_START.match(word))


def _words(line: str, names: set[str]) -> list[str]:
    words: list[str] = []
    for word in filter(None, _SEPARATOR.split(line)):
        joined = _JOINED.fullmatch(word)  # "b10", but not "dragon7"
        whole_name = word.isalnum() and name_key(word) in names
        words += joined.groups() if joined and not whole_name else [word]
    return words


def _in_names(words: list[str], names: set[str]) -> set[int]:
    """The places of the words that are part of a bet's name."""
    found: set[int] = set()
    for place in range(len(words)):
        found.update(
            range(place, place + _name_length(words[place : place + _LONGEST_NAME], names))
        )
    return found


def _with_all(words: list[str], names: set[str]) -> list[str]:
    named = _in_names(words, names)
    marked: list[str] = []
    for place, word in enumerate(words):
        if place not in named and word.lower().replace("-", "") in _ALL_WORDS:
            marked.append(_All(word))
        elif (
            place in named or word.lower() != "in" or not marked or not isinstance(marked[-1], _All)
        ):
            marked.append(word)
    return marked


def _without_fillers(words: list[str], names: set[str]) -> list[str]:
    """A filler stays where it is part of a name, as in a bet labelled "Six on Six"."""
    keep = _in_names(words, names)
    return [w for place, w in enumerate(words) if place in keep or w.lower() not in _FILLERS]


def _name_length(words: list[str], names: set[str]) -> int:
    """How many of the first words spell a bet's name. The longest reading wins."""
    for length in range(min(len(words), _LONGEST_NAME), 0, -1):
        name = words[:length]
        initials = length > 1 and len(name[0]) == 1 and name[0].isalpha()  # "b p" is not "bp"
        money = any(isinstance(word, _All) or _MONEY_ONLY.match(word) for word in name)
        if not initials and not money and name_key("".join(name)) in names:
            return length
    return 0


def _unknown_length(words: list[str]) -> int:
    """An unknown name is taken to run up to the next stake."""
    return next((n for n in range(1, len(words)) if _is_stake(words[n])), len(words))
