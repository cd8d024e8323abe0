"""The catalogues are in step with the English, and the check that says so can fail."""

import ast
import re
from collections import defaultdict
from decimal import Decimal
from string import Formatter

import pytest
from babel.messages import Catalog
from babel.numbers import format_decimal
from languages.catalogues import faults, load, updated
from languages.extracting import BY_THEIR_ENGLISH, SOURCE, English, all_english, forms_of
from languages.passages import passages

from baccarat.common.languages import LANGUAGES, TRANSLATED
from baccarat.common.sentences import say
from baccarat.game.labels import LABEL
from baccarat.web.page_messages import PASSAGE

WON = English("won", ("{side} wins {high} to {low}.",), "game.py")
CARDS = English("cards", ("{count} card", "{count} cards"), "page.js")
COUP = English(PASSAGE, ("One round is a <em>coup</em>.",), "learn.html")
JAPANESE = {
    WON: "{high}対{low}で{side}の勝ち。",
    CARDS: ("{count}枚",),
    COUP: "1回の勝負を<em>クー</em>と呼びます。",
}


@pytest.fixture(scope="module")
def english():
    return all_english()


@pytest.fixture(scope="module")
def sentences(english):
    found = defaultdict(set)
    for each in english:
        if each.context not in BY_THEIR_ENGLISH:
            found[each.context].add(each.forms)
    return found


@pytest.mark.parametrize("language", TRANSLATED)
def test_no_message_is_missing_stale_or_mismatched(language, english):
    assert list(faults(load(language), english)) == [], "Run: make languages"


def catalogue_of(translations):
    catalogue = updated(Catalog("ja"), translations)
    for (context, forms, *_), text in translations.items():
        catalogue.get(forms[0], context).string = text
    return catalogue


@pytest.mark.parametrize(
    ("change", "fault"),
    [
        ({WON: ""}, "is missing"),
        ({WON: "{side}の勝ち。"}, "should have ['{high}', '{low}', '{side}'], not ['{side}']"),
        ({WON: "{high}対{low}で{winner}の勝ち。"}, "should have"),
        ({WON: "{high}対{low}で{side.id}の勝ち。"}, "should have"),
        ({WON: "{high}対{low}で{side}の勝ち}"}, "stray brace"),
        ({CARDS: ("枚",)}, "should have ['{count}']"),
        ({COUP: "1回の勝負を<em>クーと呼びます。"}, "should have ['</em>', '<em>']"),
        ({English("gone", ("Gone",), "game.py"): "消えた"}, "is stale: nothing says it"),
    ],
)
def test_each_kind_of_fault_is_found(change, fault):
    assert list(faults(catalogue_of(JAPANESE), JAPANESE)) == []
    (found,) = faults(catalogue_of(JAPANESE | change), JAPANESE)
    assert fault in found


def test_a_reworded_sentence_keeps_its_translation_but_fails_until_that_is_checked():
    reworded = [WON._replace(forms=("{side} loses {high} to {low}.",)), CARDS, COUP]
    assert list(faults(catalogue_of(JAPANESE), reworded))
    catalogue = updated(catalogue_of(JAPANESE), reworded)
    assert catalogue.get(reworded[0].forms[0], "won").string == JAPANESE[WON]
    (found,) = faults(catalogue, reworded)
    assert "its English has changed" in found


def test_a_sentence_that_a_page_begins_to_say_must_be_sent_to_pages():
    (found,) = faults(catalogue_of(JAPANESE), [*JAPANESE, WON._replace(path="page.js")])
    assert "has moved" in found


def test_a_passage_is_a_run_of_text_with_its_emphasis():
    html = """<p>One  <em>coup</em>,
        whole.</p><label>Rules<select aria-label="Which"></select></label><b>12</b>
        <select translate="no"><option>English</option></select>"""
    assert list(passages(html)) == ["One <em>coup</em>, whole.", "Rules", "Which"]


def test_babel_finds_every_sentence(sentences):
    calls = [
        node
        for path in SOURCE.rglob("*.py")
        for node in ast.walk(ast.parse(path.read_bytes()))
        if isinstance(node, ast.Call) and getattr(node.func, "id", "") in ("say", "say_count")
    ]
    assert len(calls) > 300
    for call in calls:
        id, first = (ast.literal_eval(argument) for argument in call.args[:2])
        assert first in [forms[0] for forms in sentences[id]]


def test_babel_finds_every_sentence_of_the_pages(english):
    found = {(each.path, each.context) for each in english}
    said = {
        (path.relative_to(SOURCE).as_posix(), id)
        for path in SOURCE.rglob("*.js")
        for id in re.findall(r'\bsay(?:Count)?\(\s*"([^"]+)"', path.read_text("utf-8"))
    }
    assert len(said) > 300
    assert said - found == set()


def test_an_id_has_one_wording_with_named_placeholders(sentences):
    assert {id: forms for id, forms in sentences.items() if len(forms) > 1} == {}
    for id, (forms,) in sentences.items():
        for form in forms:
            fields = [part for part in Formatter().parse(form) if part[1] is not None]
            assert all(name.isidentifier() and not spec for _, name, spec, _ in fields), id


@pytest.mark.parametrize("language", LANGUAGES)
def test_python_writes_numbers_as_each_locale_does(language):
    amount, locale = Decimal("1234567.25"), language.replace("-", "_")
    written = say("test", "{amount}", amount=amount).text(language)
    assert written == format_decimal(amount, locale=locale)


@pytest.mark.parametrize("language", TRANSLATED)
def test_the_pages_plural_rule_fits(language):
    """They take the first form for 1, and the second, if there is one, for all else."""
    assert load(language).plural_expr in ("0", "(n != 1)")


@pytest.mark.parametrize("language", TRANSLATED)
def test_no_two_bets_share_a_translated_label(language):
    names = [forms_of(each.string) for each in load(language) if each.context == LABEL]
    assert len(set(names)) == len(names) > 45
