"""Choosing a language, and what is said in it. The words are those that players' guides use."""

import json
import subprocess
import sys

import pytest

import baccarat
from baccarat.app.designer.values import read_pays
from baccarat.cli.typed import read_bets
from baccarat.common.errors import sentence_of
from baccarat.common.languages import nearest_language, speaking
from baccarat.common.sentences import known_name
from baccarat.game.labels import label_of
from baccarat.game.rulefile import find_bet
from baccarat.game.ruletext import rules_from_text, rules_text
from baccarat.game.terms import WINNERS
from baccarat.roads.layout import TITLES
from baccarat.training.drills import pose

WORDS = {
    "zh-Hans": "庄,闲,和,珠盘路,大路,大眼仔,小路,曱甴路",
    "zh-Hant": "莊,閒,和,珠盤路,大路,大眼仔,小路,曱甴路",
    "ko": "뱅커,플레이어,타이,육매,본매,중국점 1군,중국점 2군,중국점 3군",
    "ja": "バンカー,プレイヤー,タイ,珠盤路,大路,大眼仔,小路,甲由路",
}
LUCKY = {
    "label": "Harbour Six",
    "labels": {"zh-Hans": "海港六", "ja": "ハーバー 6"},
    "lines": [{"winner": "banker", "banker_total": 6, "pays": "12:1"}],
}


@pytest.mark.parametrize(
    ("locale", "language"),
    [
        *[(each, "zh-Hans") for each in ("zh", "zh_CN.UTF-8", "zh-SG", "ZH-hans", "zh-Hans-HK")],
        *[(each, "zh-Hant") for each in ("zh-TW", "zh_HK.UTF-8", "zh-MO", "zh-Hant-CN")],
        ("ko_KR.eucKR", "ko"),
        ("ja-JP", "ja"),
        ("en_GB", "en"),
        *[(each, None) for each in ("de-DE", "", "jp", "../ja", "%", "zh-Latn-x-y-z")],
    ],
)
def test_the_nearest_language(locale, language):
    assert nearest_language(locale) == language


@pytest.mark.parametrize("language", WORDS)
def test_the_game_has_the_players_words(language):
    terms = *(WINNERS[each] for each in ("banker", "player", "tie")), *TITLES.values()
    assert ",".join(term.text(language) for term in terms) == WORDS[language]


@pytest.mark.parametrize("language", WORDS)
def test_bets_answer_to_the_players_words_and_to_their_translated_labels(language):
    rules = baccarat.load_rules("ez", add=["super-6", "ox-6"])
    found = [find_bet(rules, word).name for word in WORDS[language].split(",")[:3]]
    assert found == ["banker", "player", "tie"]
    assert [find_bet(rules, label_of(bet, language)) for bet in rules.bets] == list(rules.bets)


def test_the_library_speaks_english_whatever_the_locale(monkeypatch):
    monkeypatch.setenv("LANGUAGE", "ja_JP")
    monkeypatch.setenv("LANG", "ja_JP.UTF-8")
    program = "import baccarat; print(baccarat.explain(baccarat.deal('K 4 5 4'))[-1])"
    said = subprocess.check_output([sys.executable, "-c", program], text=True)
    assert said == "Banker wins 8 to 5.\n"


def test_only_a_bet_is_taken_for_a_built_in_bet():
    with speaking("zh-Hans"):
        assert (label_of(find_bet(baccarat.load_rules(), "big")), known_name("Big")) == (
            "大",
            "Big",
        )


def test_an_error_keeps_its_id_and_values_in_any_language():
    with speaking("ko"), pytest.raises(baccarat.MalformedInputError) as caught:
        baccarat.deal("K")
    assert (caught.value.id, caught.value.values["count"]) == ("too-few-cards", 1)
    assert "플레이어" in str(caught.value)
    assert sentence_of(caught.value).text("en").startswith("A coup needs at least 4 cards")


def test_full_width_amounts_and_cards_are_read():
    typed = "".join(chr(ord(each) + 0xFEE0) for each in "1,000.50")
    coup = baccarat.deal("\uff2b\u3000\uff14、\uff15\uff0c\uff14\uff48")
    assert str(coup.settle("閒", typed).net) == "-1000.50"


@pytest.mark.parametrize(
    ("typed", "stakes"),
    [
        ("押庄1万", {"banker": 10_000}),
        ("庄1.5萬和5百元", {"banker": 15_000, "tie": 500}),
        ("뱅커에 5천원", {"banker": 5000}),
        ("バンカーに100円、プレイヤーペア 5", {"banker": 100, "player-pair": 5}),
        ("闲对5 庄全押", {"player-pair": 5, "banker": None}),
        ("올인 타이", {"tie": None}),
    ],
)
def test_bets_are_read_as_players_say_them(typed, stakes):
    assert dict(read_bets(typed, baccarat.load_rules())) == stakes


@pytest.mark.parametrize("typed", ["庄1万5", "庄1万5千", "庄万", "押100"])
def test_an_amount_that_is_only_partly_understood_stakes_nothing(typed):
    with pytest.raises(baccarat.MalformedInputError):
        read_bets(typed, baccarat.load_rules())


@pytest.mark.parametrize("typed", ["1赔8", "1 賠 8", "8対1", "8대1"])
def test_a_payout_is_read_as_players_say_it(typed):
    assert read_pays(typed) == "8:1"


@pytest.mark.parametrize("typed", ["1赔1.500", "1赔8-10", "8倍"])
def test_a_payout_that_can_be_read_two_ways_is_refused(typed):
    with pytest.raises(baccarat.MalformedInputError):
        read_pays(typed)


def test_a_bets_labels_go_by_language_and_are_kept_with_its_rules():
    rules = rules_from_text(rules_text(baccarat.load_rules({"bets": {"six": LUCKY}})))
    bet = find_bet(rules, "ハーバー6")
    shown = [label_of(bet, each) for each in ("en", "zh-Hans", "zh-Hant", "ja")]
    assert shown == ["Harbour Six", "海港六", "Harbour Six", "ハーバー 6"]
    assert bet.label == "Harbour Six"
    assert "labels" not in json.loads(rules_text(rules))["bets"]["banker"]


def test_labels_are_inherited_unless_the_bet_is_renamed(rule_file):
    rule_file('[bets.tie]\nlabel = "Draw"\nlabels = { ko = "무승부", ja = "引分" }', "base.toml")

    def labels(change):
        text = f'extends = "base.toml"\n[bets.tie]\n{change}'
        return dict(find_bet(baccarat.load_rules(rule_file(text)), "tie").labels)

    assert labels('labels.ja = "同点"') == {"ko": "무승부", "ja": "同点"}
    assert labels('label = "Level"') == {}


@pytest.mark.parametrize(
    ("labels", "fault"),
    [
        ({"zh-TW": "六"}, "Did you mean 'zh-Hant'?"),
        ({"de": "Sechs"}, "'ko' or 'ja'"),
        ({"ja": ""}, "bets.six.labels.ja"),
        ({"ja": "a\x1bb"}, "plain text"),
        ("六", "table of keys"),
    ],
)
def test_bad_labels_are_refused(labels, fault):
    with pytest.raises(baccarat.MalformedInputError) as caught:
        baccarat.load_rules({"bets": {"six": LUCKY | {"labels": labels}}})
    assert fault in str(caught.value)


@pytest.mark.parametrize("cell", ["pay:banker", "markers", "coup", "audition", "road:small_road"])
def test_a_question_is_the_same_one_in_any_language(cell):
    def checksums(language):
        with speaking(language):
            return [each.checksum for each in pose(cell, baccarat.load_rules(), 5)]

    assert checksums("zh-Hant") == checksums("en")


def test_a_choice_is_typed_as_it_is_shown_or_in_english():
    with speaking("ko"):
        question = next(q for q in pose("coup", baccarat.load_rules(), 5) if q.cell == "winner")
        assert [question.typed(each).id for each in ("뱅", "플레이어", "t")] == [
            "banker",
            "player",
            "tie",
        ]
