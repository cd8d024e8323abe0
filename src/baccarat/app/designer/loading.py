"""A rule file as a design. What the form cannot edit is carried along as a smaller rule file."""

import json
from pathlib import PurePath

import tomli_w

from baccarat.app.designer.design import (
    built_in_extended,
    extend_built_in,
    name_with_bets,
    unused_name,
)
from baccarat.app.designer.form import typed_bet
from baccarat.common.errors import MalformedInputError, located
from baccarat.common.files import decode, in_file
from baccarat.common.sentences import Sentence, known_name, say
from baccarat.common.words import series
from baccarat.game.document import (
    FORMAT,
    LONGEST_NAME,
    Document,
    catalogue_bet,
    listed,
    to_document,
)
from baccarat.game.labels import label_of
from baccarat.game.paytable import MAIN_BETS, Bet
from baccarat.game.rulefile import LARGEST_FILE, load_rules, parse_toml
from baccarat.game.rules import RuleSet
from baccarat.views.design import LoadedJson, loaded_json

MOST_VALUES, MOST_BYTES = 1900, 56 * 1024
"""In a design. With the cards seen, it must fit in one request to the server."""

_SECTIONS = {
    "shoe": say("carried-shoe", "the burn and the cut card"),
    "limits": say("carried-limits", "the limits"),
    "rounding": say("carried-rounding", "the rounding"),
    "tableau": say("carried-tableau", "the drawing rules"),
}


def load_design(data: bytes, file_name: str) -> LoadedJson:
    file_name = file_name[:200] or "House.toml"
    text = decode(data, LARGEST_FILE, file_name)
    with located(in_file(file_name)):
        document = {"name": PurePath(file_name).stem[:LONGEST_NAME]} | parse_toml(text)
        sent = json.dumps(design := _as_design(document), ensure_ascii=False, separators=(",", ":"))
        if sent.count(",") > MOST_VALUES or len(sent.encode()) > MOST_BYTES:
            raise MalformedInputError(
                say(
                    "file-too-large-to-design",
                    "This file has more lines and conditions than the page can hold. "
                    "For its odds, run baccarat odds --rules in a terminal.",
                )
            )
    return design


def describe_carried(text: str) -> Sentence:
    document = parse_toml(text)
    rules, base = extend_built_in(document), load_rules(built_in_extended(document))
    own, inherited = to_document(rules), to_document(base)
    parts = [say("carried-name", "the name {name}", name=rules.name)]
    parts += [words for key, words in _SECTIONS.items() if own[key] != inherited[key]]
    new = [bet for bet in rules.bets if bet not in base.bets]
    added = [label_of(bet) for bet in new if bet == catalogue_bet(bet.name)]
    changed = [label_of(bet) for bet in new if bet != catalogue_bet(bet.name)]
    removed = [label_of(bet) for bet in base.bets if bet.name not in own["bets"]]
    return say(
        "file-carried",
        "These rules are based on {base}. They keep these settings from the file, which cannot "
        "be edited here: {settings}.",
        base=known_name(base.name),
        settings=series(parts),
    ).then(
        say("carried-bets", "They have their own terms for {bets}.", bets=series(changed))
        if changed
        else None,
        say("carried-added", "They add {bets}.", bets=series(added)) if added else None,
        say("carried-removed", "They leave out {bets}.", bets=series(removed)) if removed else None,
    )


def _as_design(document: Document) -> LoadedJson:
    rules, extends = extend_built_in(document), built_in_extended(document)
    base = load_rules(extends)
    added = [bet.name for name in listed(document.get("add", [])) if (bet := catalogue_bet(name))]
    inherited = {bet.name for bet in base.bets} - set(document.get("remove", []))
    first = _first_editable(rules, {*inherited, *added, *MAIN_BETS})
    fixed = [bet.name for bet in rules.bets[:first]]
    sections = {name: bet for name, bet in document.get("bets", {}).items() if name in fixed}
    rest = {"format": FORMAT, "extends": extends} | document | {"bets": sections}
    # What is carried must be a rule set without the added bets: not change one, nor have no other.
    if sections.keys().isdisjoint(added) and set(fixed) - set(added):
        rest.pop("add", None)
    else:
        added = []
    bets = [typed_bet(bet, _own_name(bet, rules.bets[:n])) for n, bet in enumerate(rules.bets)]
    name = name_with_bets(base) if bets[first:] else base.name
    unchanged = to_document(base) | {"name": name, "decks": rules.decks}
    plain = to_document(extend_built_in(rest)) == unchanged
    text = None if plain else tomli_w.dumps({key: it for key, it in rest.items() if it != {}})
    return loaded_json(extends, rules, text, list(dict.fromkeys(added)), bets[first:])


def _first_editable(rules: RuleSet, fixed: set[str]) -> int:
    """The form's bets come last at the table, so only the file's last bets can be the form's."""
    return 1 + max((n for n, bet in enumerate(rules.bets) if bet.name in fixed), default=0)


def _own_name(bet: Bet, earlier: tuple[Bet, ...]) -> str | None:
    try:
        return None if unused_name(bet.label, earlier) == bet.name else bet.name
    except MalformedInputError:
        return bet.name
