"""What the fuzzer feeds. Any bytes must give an answer or one of our own errors."""

import io
import tempfile
from contextlib import suppress
from itertools import islice
from pathlib import Path
from unittest.mock import patch

from record_forms import RESULTS_ONLY, WITH_CARDS, sheet_of
from support import ROOT

import baccarat
from baccarat.game.cards import parse_cards
from baccarat.records.audit import audit_parts
from baccarat.records.model import Unreadable
from baccarat.records.reading import decode
from baccarat.records.reading.reading import Reading
from baccarat.records.reading.record import read_entries
from baccarat.records.reading.sources import delimited
from baccarat.records.writing import WRITERS

_TABLEAU = baccarat.load_rules().tableau
_OPTIONS = [
    *[{}] * 9,
    {"codes": "0=B,1=P,2=T"},
    {"columns": {"result": "2"}},
    {"columns": {"player": "1", "banker": "2"}},
    *({"split": split} for split in ("none", "lines", "blanks", "bead-plate")),
]


@patch.object(delimited, "_LONG", 6)  # so that a short input reaches the arrays too
@patch.object(decode, "_CHUNK", 3)
def records(data):
    """The first byte chooses the options. What is read must survive being written."""
    options = _OPTIONS[sum(data[:1]) % len(_OPTIONS)]
    reading = Reading(_TABLEAU, unpacked_bytes=2**23, **options)
    entries = list(islice(read_entries(io.BytesIO(data[1:]), reading), 10_000))
    assert isinstance(entries[0], baccarat.RecordedShoe)
    reading.account()
    if len(data) % 5 == 0:  # an audit is too slow to do every time
        audit_parts(entries, None, None, reading)
    entries = [entry for entry in entries if not isinstance(entry, Unreadable)]
    write = [*WRITERS.values()][len(data) % len(WRITERS)]
    written = io.BytesIO("".join(write(entries)).encode())
    try:
        assert list(read_entries(written, Reading(_TABLEAU))) == entries
    except baccarat.BaccaratError as error:
        raise AssertionError("what we wrote is refused") from error


def sheets(data):
    rows, _, strings = _text(data).partition("|")
    records(b"\0" + sheet_of(rows, strings))


def results(data):
    baccarat.roads_text(baccarat.build_roads(_text(data)))


def cards(data):
    parse_cards(_text(data))
    baccarat.deal(_text(data))


def rules(data):
    with tempfile.TemporaryDirectory() as folder:
        (path := Path(folder, "house.toml")).write_bytes(data)
        if b"/" not in data:  # so that `extends` names nothing outside the folder
            baccarat.load_rules(path)


def _text(data):
    return data.decode("utf-8", "replace")


_OURS = "baccarat record 1\nshoe 1\nrules: ez\nB(p) 3s 3d / Kh 7c; totals 6 7; bet tie 1 -1\n"
_BETS = (
    "Date,Bet,Stake,Result,Net\n2026-03-09 20:01,B,10,P,-10\n2026-03-09 20:00,P,5,P,5\nTotal,,15"
)
_FORMS = [*RESULTS_ONLY.values(), *WITH_CARDS.values(), _OURS, _BETS]
SEEDS = {
    records: [b"\0" + form.encode()[: 4000 if form[0] in "[{" else 400] for form in _FORMS],
    sheets: [
        b'<row r="2"><c r="B2" t="s"><v>0</v></c><c t="e"><v>#N/A</v></c></row>|<si><t>B</t></si>'
    ],
    results: ["b p(b) t(bp) B8 庄对 Banker wins".encode()],
    cards: ["3s 10♥ 2d6c, K".encode()],
    rules: [path.read_bytes().replace(b"/", b"") for path in sorted(ROOT.glob("examples/*.toml"))],
}
TARGETS = {target.__name__: target for target in SEEDS}


def feed(target, data):
    with suppress(baccarat.BaccaratError):
        target(data)
