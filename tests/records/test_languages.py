"""All that the score card says of a record is translated, and the record itself never is."""

import json
import os
import pickle
import re
import subprocess
import sys

import pseudo
import pytest
from record_forms import RESULTS_ONLY, WITH_CARDS, workbook
from records.not_shoes import NOT_SHOES

from baccarat.api import cards
from baccarat.app.importing import read_cards
from baccarat.records.reading.headings import ROLES
from baccarat.records.reading.layout import SCORES
from baccarat.records.reading.role_names import role_name

OPTIONS = {"codes": "", "split": "auto", "encoding": "", "result": ""}
KEYWORDS = {"shoes", "decks", "date"}
"""Of our own formats, which a refusal may name as they must be typed."""
OURS = "baccarat record 1\nshoe\n"
ODD = [
    *("1 2 1 1 3", "R B G R", "BBP\n" * 4 + "BP\n" * 2, "x,y\nB,P\nP,P\nB,T", "B,P\nP,P\n,B"),
    *("bet,result\nOst,Ost\nOst,West\nWest,Ost", "B\tP\tB\nB\t\tB\nB\t\t\n", "B\nX", ""),
    "dealer,corner\nAl,East\nAl,West\nAl,West\nAl,East\nAl,East",
    "Friday\nHand,Winner\n1,B,x\n2,P\nHand,Winner\n# late\n1,T\n2,\nTotal,3",
    *('shoe,result\n1,B\n1,"P\n1,B\n', '{"result": "B",}', '[{"result": "B"}, {"reslt": "P"}]'),
    '{"result": "B"}\n{"result": "P"}\n{"result": \n{"result": "P"}\n',
    '{"format": "baccarat record", "version": 1, "shoes": [{"decks": -1}]}',
    *(OURS + line for line in ("dat: 1", "decks: x", "B\ncut: 1", "B; what", "B 2 / 3 4")),
    *(OURS + f"B; bet {bet}" for bet in ("banker x", "banker 1 x", "庄 1")),
    workbook([["B"], ["P"]], [["dealer", "corner"], *(["Al", side] for side in "XYYXX")]),
]
FAULTY = [
    "P 3s 2d 8c / Kh 6c; totals 4 4\nB 3s 2d / Kh 6c\nB(n) 3s 2d 8c / Kh 6c Ad",
    "P(p) Ks Qd 9c / Kh 7c\nB Ks 5d / 4h 4c; not bn",
    "decks: 1\nP 9s K / K 7\nP 9s Q / Q 7",
    "decks: 1\n" + "T 9 9 / 9 9\n" * 2 + "P 0 8 / 0 0\n" * 6,
    "B; bet banker 10 +3; bet zz 1",
    "B" * 70 + "\nshoe\n" + "BP" * 100,
    "T",
]
PROGRAM = """
import json, pickle, sys
from baccarat import BaccaratError
from baccarat.common.languages import speaking
from baccarat.common.errors import sentence_of

def answer(call, arguments, options):
    try:
        return call(*arguments, **options)
    except BaccaratError as error:
        return {"refusal": str(sentence_of(error))}

with speaking(sys.argv[1]):
    print(json.dumps([answer(*each) for each in pickle.load(sys.stdin.buffer)]))
"""


def as_bytes(content):
    return content.encode() if isinstance(content, str) else content


@pytest.fixture(scope="module")
def in_pseudo(pseudo_package):
    def run(calls):
        done = subprocess.run(
            [sys.executable, "-c", PROGRAM, pseudo.LANGUAGE],
            input=pickle.dumps(calls),
            env=os.environ | {"PYTHONPATH": str(pseudo_package)},
            capture_output=True,
        )
        assert not done.returncode, done.stderr.decode()
        return json.loads(done.stdout)

    return run


def escaped(text, content):
    """A file's own words may be quoted back. A workbook's are packed, so any quotation may be."""
    packed = content.startswith(b"PK")

    def unquoted(found):
        words = re.findall(r"[a-z]+", found[1].lower().replace(r"\t", " "))
        return "" if packed or all(w.encode() in content.lower() for w in words) else found[0]

    return pseudo.escaped(re.sub(r"(?<!\w)'([^']+)'", unquoted, text))


def test_how_a_file_was_read_or_why_it_was_refused(in_pseudo):
    sound = [*RESULTS_ONLY.values(), *WITH_CARDS.values()]
    refused = [content for contents in NOT_SHOES.values() for content in contents]
    files = list(map(as_bytes, [*sound, *refused, *ODD]))
    answers = in_pseudo([(read_cards, (file, ""), OPTIONS) for file in files])
    for file, answer in zip(files, answers, strict=True):
        for text in answer.get("reading") or [answer.get("refusal", "")]:
            own = set(re.findall(r"(\w+) = ", text))  # the file's words for the results
            assert escaped(text, file) <= own | KEYWORDS, text
            assert "--" not in text
    assert all("refusal" in answer for answer in answers[len(sound) :][: len(refused)])
    for file, answer in zip(files[: len(sound)], answers, strict=False):
        assert answer["shoes"] == read_cards(file, "", **OPTIONS)["shoes"]


def test_faults_cautions_and_totals_are_translated_but_no_record_is(in_pseudo):
    read = [read_cards((OURS + text).encode(), "", **OPTIONS)["shoes"] for text in FAULTY]
    rules = cards.add_bets(b'{"add": ["lucky-nines"]}')["rules"]
    bets = [{"bet": "lucky-nines", "stake": "1"}]
    unsettled = [{"winner": "tie"}, {"player": ["9", "K"], "banker": ["K", "7"]}]
    read.append([{"rules": rules, "coups": [coup | {"bets": bets} for coup in unsettled]}])
    read[-1].append({"decks": 99, "coups": []})
    bodies = [json.dumps({"shoes": shoes}).encode() for shoes in read]
    forms = ["txt", "csv", "json"]
    calls = [(cards.mark, (json.dumps(shoes[0]).encode(), False), {}) for shoes in read]
    calls += [(cards.total, (body, True), {}) for body in bodies]
    calls += [(cards.write, (bodies[4], form), {}) for form in forms]
    answers = in_pseudo(calls)
    marked, totals, written = answers[: len(read)], answers[len(read) : -3], answers[-3:]

    coups = [coup for card in marked for coup in card["coups"]]
    said = {
        key: [text for coup in coups for text in coup.get(key, ()) if text]
        for key in ("faults", "cautions", "missing")
    }
    said["left_out"] = [text for each in totals for text in each["left_out"]]
    said["verdict"] = [text for each in totals for text in each["luck"]["verdict"]]
    said["label"] = [share["label"] for share in totals[0]["luck"]["outcomes"]]
    for key, texts in said.items():
        assert texts, key
        assert [text for text in texts if escaped(text, b"zz")] == []
    assert [share["what"] for share in totals[0]["luck"]["outcomes"]] == ["Banker", "Player", "Tie"]
    assert written == [cards.write(bodies[4], form) for form in forms]


def test_every_role_has_a_name():
    roles = {*ROLES, *SCORES, "date", "player-drew", "banker-drew"} - {"event"}
    names = {role: str(role_name(role)) for role in roles}
    assert names["banker-3"] == "Banker's card 3"
    assert len(set(names.values())) == 1 + sum(not role.startswith("shoe-") for role in roles)
