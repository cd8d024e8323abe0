"""Bets as people type them: "b 10", "banker 10 tie 5", "dragon 7 5", "10 on player"."""

import re
from collections.abc import Iterable

from baccarat.common.errors import MalformedInputError
from baccarat.common.sentences import say
from baccarat.common.words import quote, suggestion
from baccarat.game.money import parse_money
from baccarat.game.names import bets_by_name, name_key
from baccarat.game.rulefile import BUILT_IN, find_bet, load_rules
from baccarat.game.rules import RuleSet
from baccarat.table.state import Stakes

_SEPARATOR = re.compile(r"[\s=:;&]+|(?<![0-9]),|,(?![0-9])")
_FILLERS = {"bet", "on", "and", "the", "+"}
_STAKE_START = re.compile(r"[-+\u2212]?[$€£¥]?\.?[0-9]")
_MONEY_ONLY = re.compile(r"[-+\u2212$€£¥.][0-9]|[0-9]+[.,][0-9]")  # "dragon $7" is not "dragon-7"
_JOINED = re.compile(r"([^\W\d]+)([0-9][0-9.,]*)")
_LONGEST_NAME = 8  # words


def read_bets(line: str, rules: RuleSet, commands: Iterable[str] = ()) -> Stakes:
    """Read a line of bets. `commands` are the prompt's other words, to suggest for a slip."""
    # Other rule sets' names are read too, so that they can be refused by name.
    known = {key for name in BUILT_IN for key in bets_by_name(load_rules(name).bets)}
    offered = set(bets_by_name(rules.bets))
    words = _words(line, known | offered)
    stake_first = bool(words and _STAKE_START.match(words[0])) and not _name_length(words, offered)
    if len(words) == 1 and not stake_first and name_key(words[0]) not in known | offered:
        nearest = suggestion(words[0], [*commands, *(bet.name for bet in rules.bets)])
        fault = say("unknown-word", "Unknown bet or command {given}.", given=quote(words[0]))
        raise MalformedInputError(fault.then(nearest, say("type-help", "Type help for the list.")))
    stakes = []
    while words:
        stake = words.pop(0) if stake_first else None
        if not words:
            raise MalformedInputError(f"Say what {quote(stake)} is on, as in: banker 10.")
        length = _name_length(words, known | offered) or _unknown_length(words)
        bet = find_bet(rules, " ".join(words[:length]))
        words = words[length:]
        if stake is None:
            if not words or (_name_length(words, offered) and not _STAKE_START.match(words[0])):
                raise MalformedInputError(f"{bet.label} needs a stake, as in: {bet.name} 10.")
            stake = words.pop(0)
        stakes.append((bet.name, parse_money(stake)))
    if not stakes:
        raise MalformedInputError("Type a bet and its stake, as in: banker 10.")
    return tuple(stakes)


def _words(line: str, names: set[str]) -> list[str]:
    words: list[str] = []
    for word in filter(None, _SEPARATOR.split(line)):
        joined = _JOINED.fullmatch(word)  # "b10", but not "dragon7"
        whole_name = word.isalnum() and name_key(word) in names
        words += joined.groups() if joined and not whole_name else [word]
    # A filler stays where it is part of a name, as in a bet labelled "Six on Six".
    keep: set[int] = set()
    for place in range(len(words)):
        keep.update(range(place, place + _name_length(words[place : place + _LONGEST_NAME], names)))
    return [w for place, w in enumerate(words) if place in keep or w.lower() not in _FILLERS]


def _name_length(words: list[str], names: set[str]) -> int:
    """How many of the first words spell a bet's name. The longest reading wins."""
    for length in range(min(len(words), _LONGEST_NAME), 0, -1):
        name = words[:length]
        initials = length > 1 and len(name[0]) == 1 and name[0].isalpha()  # "b p" is not "bp"
        money = any(_MONEY_ONLY.match(word) for word in name)
        if not initials and not money and name_key("".join(name)) in names:
            return length
    return 0


def _unknown_length(words: list[str]) -> int:
    """An unknown name is taken to run up to the next stake."""
    return next((n for n in range(1, len(words)) if _STAKE_START.match(words[n])), len(words))
