"""The players' commands in other languages. Widths are checked with Rich, not our own measure."""
# ruff: noqa: RUF001 - full-width characters are the subject

import io
import json
import os
import re
import subprocess
import sys
from gettext import NullTranslations
from xml.etree import ElementTree

import pytest
from pseudo import escaped, widen
from rich.cells import cell_len
from rich.text import Text

import baccarat
from baccarat.cli.typed import read_bets
from baccarat.cli.wrapping import wrap
from baccarat.game.document import catalogue

COUP = "3s Kh 2d 6c 8c 9d"
SHOE = "b(bn9) p(p7) t(bp6) t b b p(n8) b p p b t p b"
PLAYED = (
    "|all|help|b 10 t 5 dragon-7 1|double|all|history|history 9|history x|watch 40|watch 0|"
    "watch 3|roads|pays|odds|odds b|rules|balance|new|new shoe|history|history 1|turn|buy 5|"
    "b|10|b 0|zz|b all|b all|b all|b all|buy"
)
SQUEEZED = "turn|p 10 b 10|help||odds|b 5||turn|||"
COMMANDS = {
    "deal": (f"deal {COUP} --bet b=10 --bet t=1", ""),
    "rules": ("rules no-commission --decks 6 --decks 8", ""),
    "board": (f"roads {SHOE}", ""),
    "record": ("roads - --split lines", "BBP|" + "BP" * 40),
    "play": ("play --rules ez --seed 7 --save shoe.txt", PLAYED),
    "squeeze": ("play --table big --seed 7", SQUEEZED),
    "mixed": ("train --seed 1 --test", "help|progress|zz|" + "1|" * 20),
    "coup": ("train --seed 1 --drill coup --test", "1|" * 9 + "progress"),
    "audition": ("train --seed 1 --drill audition --test", "1|0|" * 60),
    "progress": ("train --seed 1", "progress"),
}
FAULTS = (
    "deal --bet b|deal --zz|deal --seed x|deal --seed|play --table x|play 1|play --balance x|"
    "roads|roads zz.csv|roads B --shoe 2|rules ez --rules ez|train --drill zz"
).split("|")
TYPED_IN_ENGLISH = set(
    "help quit watch roads pays odds rules history double all new shoe buy turn progress balance "
    "baccarat deal play table big mini seed decks drill txt csv zz ez SHA "
    "draws totals payouts markers coup audition mixed".split()
)
RUN_ALL = """
import io, json, sys
from baccarat.cli import main
shown = {}
for name, (command, typed) in json.load(sys.stdin).items():
    command += " --progress progress.json" * command.startswith("train")
    first, *rest = command.split()
    sys.argv[1:] = first, "--lang", "ja", *rest
    sys.stdin = io.TextIOWrapper(io.BytesIO(typed.replace("|", "\\n").encode()))
    sys.stdout = sys.stderr = io.StringIO()
    try:
        main()
    except SystemExit as stop:
        shown[name] = stop.code, sys.stdout.getvalue()
json.dump(shown, sys.__stdout__)
"""
GLOSSARY = {
    "banker-initial": "庄",
    "player-initial": "闲",
    "tie-initial": "和",
    "banker": "庄",
    "player": "闲",
    "Banker": "庄",
    "Dragon 7": "龙7",
    "Player Pair": "플레이어 페어",
    "Tie on 7": "和7",
    "draws": "牌要补",
    "stands": "牌不补",
}

posix = pytest.mark.skipif(sys.platform == "win32", reason="needs a pty")


def environment(package, **more):
    kept = {k: v for k, v in os.environ.items() if not k.startswith(("LC_", "LANG"))}
    size = {"COLUMNS": "80", "LINES": "24", "TERM": "xterm"}
    return kept | size | {"PYTHONPATH": str(package), "PYTHONIOENCODING": "utf-8"} | more


def not_translated(text):
    bets = [*catalogue(), *baccarat.load_rules().bets]
    bets += [bet for name in ("ez", "no-commission") for bet in baccarat.load_rules(name).bets]
    names = "|".join(sorted({n for b in bets for n in (b.name, *b.aliases)}, key=len, reverse=True))
    return escaped(re.sub(rf"(?a)\b({names})\b", " ", text)) - TYPED_IN_ENGLISH


@pytest.fixture(scope="module")
def shown(pseudo_package, tmp_path_factory):
    """Each command's status and output in the pseudo-language, and the folder where it ran."""
    folder = tmp_path_factory.mktemp("pseudo")
    run = subprocess.run(
        [sys.executable, "-c", RUN_ALL],
        input=json.dumps(COMMANDS | {fault: (fault, "") for fault in FAULTS}).encode(),
        stdout=subprocess.PIPE,
        env=environment(pseudo_package),
        cwd=folder,
        check=True,
    )
    return json.loads(run.stdout) | {"folder": folder}


@pytest.fixture
def glossary(monkeypatch):
    """A few real words, whatever the catalogues hold."""

    class Words(NullTranslations):
        def pgettext(self, id, english):
            return GLOSSARY.get(english if id == "name" else id, english)

    def translations(language):
        return Words() if language == "zh-Hans" else NullTranslations()

    monkeypatch.setattr("baccarat.common.sentences.translations", translations)


@pytest.fixture
def terminal(monkeypatch, capsys):
    """Standard output passes for a terminal, in a locale of the test's choosing."""

    def set_up(**variables):
        for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"):
            monkeypatch.setenv(name, variables.get(name, ""))
        monkeypatch.setattr(sys.stdout, "isatty", lambda: True)

    return set_up


@pytest.mark.parametrize("name", [*COMMANDS, *FAULTS])
def test_nothing_escapes_translation(shown, name):
    status, text = shown[name]
    assert status == (2 if name in FAULTS else 0), text
    assert not text.isascii()
    assert not_translated(text) == set()


def test_what_is_saved_stays_english(shown):
    for name in ("shoe.txt", "progress.json"):
        text = (shown["folder"] / name).read_text("utf-8")
        assert text.isascii()
        assert "\\uff" not in text


def test_columns_line_up(shown):
    def ends(name, pattern):
        rows = [row for row in shown[name][1].splitlines() if re.search(pattern, row)]
        assert len(rows) > 2
        return set(map(cell_len, rows))

    assert len(ends("play", r"% +\d\.\d{4}$")) == 2  # the odds of every bet, and of one
    assert len(ends("squeeze", r"^  \S.* [-+\d,.]+$")) == 1  # the summary
    assert len(ends("progress", rf"^{widen('Banker')} \d")) == 2  # the two grids
    for name in ("rules", "board"):
        assert max(map(cell_len, shown[name][1].splitlines())) < 80


def test_wide_beads_keep_to_their_grid(cli, glossary):
    rows = cli("roads", SHOE, "--lang", "zh-CN").out.splitlines()[8:14]
    beads = [[(cell_len(r[: m.start()]), m[0]) for m in re.finditer("[庄闲和]", r)] for r in rows]
    expected = "庄闲和和庄庄闲庄闲闲庄和闲庄"
    assert beads == [[(5 * n, b) for n, b in enumerate(expected[row::6])] for row in range(6)]
    assert len(set(map(cell_len, rows))) == 1


@pytest.mark.parametrize(
    ("language", "beads"),
    [("zh-Hans", "庄闲和"), ("zh-TW", "莊閒和"), ("ko", "BPT"), ("ja", "BPT")],
)
def test_the_bead_plate_is_as_a_casinos(cli, language, beads):
    rows = cli("roads", "BPT", "--lang", language).out.splitlines()[8:11]
    picture = ElementTree.fromstring(cli("roads", "BPT", "--lang", language, "--svg", "-").out)
    assert "".join(row[0] for row in rows) == beads
    assert "".join(each.text for each in picture.iterfind(".//{*}text[@fill='#fff']")) == beads


def test_the_svg_makes_room_for_wide_labels(cli, glossary, monkeypatch):
    monkeypatch.setitem(GLOSSARY, "if-next", "{side}" + "赢" * 29)
    picture = ElementTree.fromstring(cli("roads", "B", "--lang", "zh-Hans", "--svg", "-").out)
    labels = [each for each in picture.iterfind(".//{*}text") if "赢" in each.text]
    first, second = (float(label.get("x")) for label in labels)
    room = 30 * float(picture.get("font-size")) + 3 * 18  # a wide character is an em; three marks
    assert first + room < second < float(picture.get("width")) - room


@posix
def test_a_terminal_follows_the_locale_and_every_screen_fits(pseudo_package):
    screen, terminal = os.openpty()
    command = [sys.executable, "-m", "baccarat", "play", "--seed", "7", "--table", "big"]
    env = environment(pseudo_package, LANG="ja_JP.UTF-8")
    lines = "help|q|p 1 b 1 t 1||turn|zz|watch 9|roads||history|q|odds|q|quit".split("|")
    with subprocess.Popen(command, stdin=terminal, stdout=terminal, env=env) as game:
        os.close(terminal)  # so that a crash ends the reading
        try:
            for line in lines:
                drawn = b""
                while not drawn.endswith(b"> "):
                    drawn += os.read(screen, 65536)
                rows = Text.from_ansi(
                    drawn.decode().rpartition("\x1b[H")[2].replace("\r", "")
                ).plain
                assert not_translated(rows) == set()
                assert len(rows.splitlines()) <= 24
                assert max(map(cell_len, rows.splitlines())) < 80
                os.write(screen, f"{line}\n".encode())
        finally:
            game.kill()
    os.close(screen)


@pytest.mark.parametrize(
    ("variables", "first_word"),
    [
        ({"LANG": "zh_CN.UTF-8"}, "闲"),
        ({"LANGUAGE": "de:zh_SG:en", "LC_ALL": "en_GB.UTF-8"}, "闲"),
        ({"LANGUAGE": "en:zh_CN", "LANG": "zh_CN.UTF-8"}, "Player"),
        ({"LC_MESSAGES": "zh_CN@stroke", "LANG": "en_US"}, "闲"),
        ({"LC_ALL": "C.UTF-8", "LANG": "zh_CN.UTF-8"}, "Player"),
        ({"LANG": "fr_FR.UTF-8"}, "Player"),
    ],
)
def test_the_locale_is_read_as_gettext_reads_it(cli, glossary, terminal, variables, first_word):
    terminal(**variables)
    assert cli("deal", COUP).out.split()[0] == first_word


def test_pipes_json_and_files_stay_english(cli, glossary, terminal, monkeypatch, tmp_path):
    monkeypatch.setenv("LANGUAGE", "zh_CN")
    assert "庄" not in cli("deal", COUP).out
    terminal(LANG="zh_CN.UTF-8")
    assert "庄" not in str(cli("deal", COUP, "--json").json)
    assert "庄" in str(cli("deal", COUP, "--json", "--lang", "zh-Hans").json)
    assert "庄" in cli("roads", "B", "--svg", tmp_path / "a.svg").out
    assert "庄" not in (tmp_path / "a.svg").read_text("utf-8")
    assert "庄" not in cli("odds", "--bet", "banker").out + cli("deal", COUP, "--lang", "en").out


def test_a_stream_that_cannot_show_the_language_gets_english(cli, glossary, monkeypatch):
    monkeypatch.setattr(sys, "stdout", stream := io.TextIOWrapper(io.BytesIO(), "cp1252"))
    run = cli("deal", COUP, "--lang", "zh-Hans")
    stream.seek(0)
    assert (run.status, stream.read().split()[0]) == (0, "Player")
    assert "cannot show zh-Hans" in run.err


@pytest.mark.parametrize(
    ("options", "cause"), [("--lang xx", "no language 'xx'"), ("--lang en --lang ko", "2 times")]
)
def test_a_bad_language_exits_with_2(cli, options, cause):
    run = cli("rules", *options.split())
    assert (run.status, run.out, cause in run.err) == (2, "", True)


@pytest.mark.parametrize(
    ("line", "bets"),
    [
        ("庄 100", {"banker": 100}),
        ("庄100闲50", {"banker": 100, "player": 50}),
        ("閒 50 和 5", {"player": 50, "tie": 5}),
        ("100 뱅커", {"banker": 100}),
        ("バンカー　１００", {"banker": 100}),
        ("ﾊﾞﾝｶｰ１、０００、タイ２。５", {"banker": 1000, "tie": 2.5}),
        ("庄１，０００，和＝５", {"banker": 1000, "tie": 5}),
        ("ｂ　１０", {"banker": 10}),
        ("플레이어 페어 5 플레이어 10", {"player-pair": 5, "player": 10}),
        ("龙7 5 和7", {"dragon-7": 5, "tie": 7}),
        ("庄 all", {"banker": None}),
    ],
)
def test_bets_in_players_words(glossary, line, bets):
    assert dict(read_bets(line, baccarat.load_rules("ez"))) == bets


@pytest.mark.parametrize("line", ["庄", "庄-5", "庄 1万5", "龙7", "庄100、50"])
def test_a_slip_in_players_words_stakes_nothing(glossary, line):
    with pytest.raises(baccarat.MalformedInputError):
        read_bets(line, baccarat.load_rules("ez"))


def test_deal_takes_players_words_and_a_rule_files_labels(cli, rule_file):
    rules = rule_file(
        'extends = "standard"\n[bets.mine]\nlabels = { ko = "나의 베팅 2" }\n'
        'lines = [{ winner = "tie", pays = "2:1" }]\n'
    )
    bets = "--bet", "庄＝１０", "--bet", "闲5", "--bet", "나의 베팅 2 3"
    settled = cli("deal", COUP, "--rules", rules, *bets, "--json").json["bets"]
    assert [f"{each['bet']} {each['stake']}" for each in settled] == [
        "banker 10.00",
        "player 5.00",
        "mine 3.00",
    ]


def test_the_hint_shows_a_bet_in_the_language(cli, glossary):
    assert "such as 庄 10." in cli("play", "--lang", "zh-Hans").out


def test_a_choice_is_answered_by_word_number_or_english_letter(cli, glossary, tmp_path):
    def marks(answer, language="zh-Hans"):
        options = "--drill", "draws", "--test", "--seed", 1, "--progress", tmp_path / "p.json"
        out = cli("train", *options, "--lang", language, typed=f"{answer}\n" * 4).out
        return re.findall(r"Right\.|Wrong\.", out)

    assert len(stands := marks("s", "en")) == 4
    assert [marks(answer) for answer in ("牌不补", "２", "s")] == [stands] * 3
    assert marks("牌") == []


@pytest.mark.parametrize(
    ("text", "rows"),
    [
        ("路单只记录过去，不能预测。", ["路单只记录过", "去，不能预测。"]),
        ("뱅커가 세 번째 카드를", ["뱅커가 세 번째", "카드를"]),
        ("庄赢净得1,000.00元", ["庄赢净得", "1,000.00元"]),
        ("x" * 20, ["x" * 14, "x" * 6]),
    ],
)
def test_wrapping_keeps_words_figures_and_punctuation_whole(text, rows):
    assert wrap(text, 14) == rows
