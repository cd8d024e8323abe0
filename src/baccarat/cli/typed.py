"""Bets as people type them: "b 10", "banker 10 tie 5", "10 on player", "b all", "庄100 和5"."""

import re
from collections.abc import Iterable, Sequence
from decimal import Decimal
from difflib import get_close_matches

from baccarat.app.staking import Wanted
from baccarat.common.errors import MalformedInputError
from baccarat.common.languages import TRANSLATED, spoken
from baccarat.common.sentences import say
from baccarat.common.typed import half_width
from baccarat.common.words import quote, suggestion
from baccarat.game.document import catalogue
from baccarat.game.labels import label_of
from baccarat.game.money import AFTER_FIGURES, parse_money
from baccarat.game.names import bets_by_name, name_key, typed_name
from baccarat.game.paytable import Bet
from baccarat.game.rulefile import BUILT_IN, find_bet, load_rules
from baccarat.game.rules import RuleSet
from baccarat.game.vocabulary import meanings

_SEPARATOR = re.compile(r"[\s=:;&]+|(?<![0-9]),|,(?![0-9])")
_FILLERS = {"bet", "on", "and", "the", "+"}
_STAKE_START = re.compile(r"[-+\u2212]?[$€£¥₩]?\.?[0-9]")
_MONEY_ONLY = re.compile(r"[-+\u2212$€£¥₩.][0-9]|[0-9]+[.,][0-9]")  # "dragon $7" is not "dragon-7"
_JOINED = re.compile(r"([^\W\d]+)([0-9][0-9.,]*)")
_ALL_IN_OTHER_SCRIPTS = "全押", "全下", "全部", "올인", "オールイン"
_STAKES = re.compile(
    rf"([-+\u2212]?[$€£¥₩]?\.?[0-9][0-9.,]*{AFTER_FIGURES}|{'|'.join(_ALL_IN_OTHER_SCRIPTS)})"
)
_PARTICLES = re.compile(r"^[押下买買]|[에に]$")  # "bet" before a name, and "on" after it
_LONGEST_NAME = 8  # words
_ALL_WORDS = {"all", "allin", "max", *_ALL_IN_OTHER_SCRIPTS}


class _All(str):
    """A word that stands for a stake of all, and so is no part of a bet's name."""


def example_name(rules: RuleSet) -> str:
    return typed_name(_example(rules))


def example_bet(rules: RuleSet, bet: Bet | None = None) -> str:
    """A line that this table would accept."""
    bet = bet or _example(rules)
    minimum, maximum = rules.limits(bet)
    return f"{typed_name(bet)} {min(max(minimum, Decimal(10)), maximum)}".removesuffix(".00")


def _example(rules: RuleSet) -> Bet:
    return next((bet for bet in rules.bets if bet.name == "banker"), rules.bets[0])


def read_bets(line: str, rules: RuleSet, commands: Sequence[str] = ()) -> Wanted:
    """Read a line of bets. `commands` are the prompt's other words, to suggest for a slip."""
    line = half_width(line)
    if line.isascii():
        return _read(line, rules, commands, ())
    try:  # first in one language, since each takes time to load
        return _read(line, rules, commands, [spoken()])
    except MalformedInputError:
        return _read(line, rules, commands, TRANSLATED)


def _keys(bets: Sequence[Bet], languages: Sequence[str]) -> set[str]:
    labels = {name_key(label_of(bet, language)) for language in languages for bet in bets}
    return {*bets_by_name(tuple(bets)), *filter(None, labels)}


def _read(line: str, rules: RuleSet, commands: Sequence[str], languages: Sequence[str]) -> Wanted:
    offered = _keys(rules.bets, languages)
    if languages:
        offered |= {name_key(word) for word, _ in meanings("results") if not word.isascii()}
    # Other rule sets' names are read too, so that they can be refused by name.
    names = offered.union(*(_keys(load_rules(name).bets, languages) for name in BUILT_IN))
    # So are the catalogue's, but "tie on 7" stays a stake of 7 where there is no such bet.
    listed = _keys([bet for bet in catalogue() if bet.name.split("-")[0] not in names], languages)
    names |= {key for key in listed if key.rstrip("0123456789") not in offered}
    words = _words(line, names)
    words, with_all = (_without_fillers(each, names) for each in (words, _with_all(words, names)))
    unknown = words and not _is_stake(with_all[0]) and not _name_length(words, names)
    bets = [bet.name for bet in rules.bets]
    if unknown and (not words[1:] or _nearer(words[0], commands, bets)):
        nearest = suggestion(words[0], [*commands, *bets])
        fault = say("unknown-word", "Unknown bet or command {given}.", given=quote(words[0]))
        cure = say("type-help", "Type {help} for the list.", help="help") if commands else None
        raise MalformedInputError(fault.then(nearest, cure))
    try:  # first as figures alone, for a rule file may call a bet anything
        return _bets(words, rules, names, offered)
    except MalformedInputError:
        if not any(isinstance(word, _All) for word in with_all):
            raise
    return _bets(with_all, rules, names, offered)


def _bets(words: list[str], rules: RuleSet, names: set[str], offered: set[str]) -> Wanted:
    # Figures keep to one order, which catches slips. "All" reads either way: "p 10, all on tie".
    either_order = any(isinstance(word, _All) for word in words)
    stakes: Wanted = ()
    while words:
        if either_order or not stakes:
            stake_first = _is_stake(words[0]) and not _name_length(words, offered)
        stake = words.pop(0) if stake_first else None
        if not words:
            fault = say("stake-without-bet", "Say which bet {given} is for, as in: {example}.")
            raise MalformedInputError(fault.fill(given=quote(stake), example=example_bet(rules)))
        length = _name_length(words, names) or _unknown_length(words)
        bet = find_bet(rules, " ".join(words[:length]))
        words = words[length:]
        if stake is None:
            if not words or (_name_length(words, offered) and not _is_stake(words[0])):
                fault = say("bet-needs-stake", "{bet} needs a stake, as in: {example}.")
                example = example_bet(rules, bet)
                raise MalformedInputError(fault.fill(bet=label_of(bet), example=example))
            stake = words.pop(0)
        stakes += ((bet.name, None if isinstance(stake, _All) else parse_money(stake)),)
    if not stakes:
        fault = say("no-bet-typed", "Type a bet and its stake, as in: {example}.")
        raise MalformedInputError(fault.fill(example=example_bet(rules)))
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
        if word.isalnum() and name_key(word) in names:  # "dragon7"
            words.append(word)
        elif not name_key(word).isascii():  # "庄100和5", since Chinese and Japanese have no spaces
            parts = _STAKES.split(word)
            bare = (each if name_key(each) in names else _PARTICLES.sub("", each) for each in parts)
            words += filter(None, bare)
        else:
            joined = _JOINED.fullmatch(word)  # "b10"
            words += joined.groups() if joined else [word]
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
        initials = length > 1 and re.fullmatch("[A-Za-z]", name[0])  # "b p" is not "bp"
        money = any(isinstance(word, _All) or _MONEY_ONLY.match(word) for word in name)
        if not initials and not money and name_key("".join(name)) in names:
            return length
    return 0


def _unknown_length(words: list[str]) -> int:
    """An unknown name is taken to run up to the next stake."""
    return next((n for n in range(1, len(words)) if _is_stake(words[n])), len(words))
