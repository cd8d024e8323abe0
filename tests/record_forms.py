"""The same two shoes, written in the ways that people write them."""

import io
import json
import zipfile

import openpyxl

import baccarat

SHOES = [list(baccarat.new_shoe(seed=seed).coups())[:40] for seed in (7, 8)]
RESULTS = ["".join(coup.winner[0].upper() for coup in shoe) for shoe in SHOES]
COUPS = [(s, n, coup) for s, shoe in enumerate(SHOES, 1) for n, coup in enumerate(shoe, 1)]


def spelt(words, between=""):
    spelling = dict(zip("BPT", words.split(), strict=True))
    return [between.join(map(spelling.get, shoe)) for shoe in RESULTS]


def hand(cards, between=" ", show=str):
    return between.join(map(show, cards))


def three(cards, show=str, none=""):
    return ",".join([*map(show, cards), none][:3])


def rows(header, row):
    return "\n".join([header, *(row(s, n, coup) for s, n, coup in COUPS)]) + "\n"


def blocks(line, heading=""):
    return "\n".join(
        heading.format(s) + "".join(line(n, coup) + "\n" for n, coup in enumerate(shoe, 1))
        for s, shoe in enumerate(SHOES, 1)
    )


def value(card):
    return str(card.value)


def rank_number(card):
    return str("A23456789TJQK".index(card.rank) + 1)


def fields(coup):
    hands = {side: list(map(str, getattr(coup, side).cards)) for side in ("player", "banker")}
    return hands | {"winner": coup.winner}


def results(shoes):
    return [baccarat.build_roads(shoe).results for shoe in shoes]


PLAIN_TABLE = rows("shoe,result", lambda s, n, c: f"{s},{c.winner}")
RESULTS_ONLY = {
    "a shoe on each line": "\n".join(RESULTS),
    "words": "\n".join(spelt("Banker Player Tie", ", ")),
    "a title": "My trip to the coast\n\n" + "\n".join(RESULTS),
    "wrapped": "\n\n".join("\n".join(r[n : n + 10] for n in range(0, 40, 10)) for r in RESULTS),
    "one a line": blocks(lambda n, c: c.winner),
    "numbered": blocks(lambda n, c: f"{n}. {c.winner.title()} wins"),
    "headings": blocks(lambda n, c: c.winner[0], "=== Shoe #{} ===\n"),
    "headings in line": "\n".join(f"Shoe {n}: {r}" for n, r in enumerate(RESULTS, 1)),
    "table": PLAIN_TABLE,
    "title and empty rows": "Results\n\n" + PLAIN_TABLE.replace("\n", "\n,\n"),
    "tabs": PLAIN_TABLE.replace(",", "\t").upper(),
    "spaces": PLAIN_TABLE.replace(",", "   "),
    "markdown": rows("| Shoe | Winner |\n|---|---|", lambda s, n, c: f"| {s} | {c.winner} |"),
    "own bets": rows("Hand;Bet;Winner;Result", lambda s, n, c: f"{n};B;{c.winner};lose"),
    "merged cells": rows("Shoe,Who", lambda s, n, c: f"{s if n == 1 else ''},{c.winner}"),
    "no headings": rows("", lambda s, n, c: f"2026-01-0{s},{n},{c.winner[0]}"),
    "marks": rows(
        "shoe,player,banker,tie",
        lambda s, n, c: ",".join(
            [str(s), *(str(int(c.winner == w)) for w in ("player", "banker", "tie"))]
        ),
    ),
    "totals": rows("shoe,player,banker", lambda s, n, c: f"{s},{c.player.total},{c.banker.total}"),
    "mixed tables": "table,result\n"
    + "".join(f"a,{a}\nb,{b}\n" for a, b in zip(*RESULTS, strict=True)),
    "newest first": "shoe,round,result\n"
    + "".join(f"{s},{n},{c.winner}\n" for s, n, c in COUPS[::-1]),
    "a shoe in each column": "Shoe 1,Shoe 2\n"
    + "".join(f"{a},{b}\n" for a, b in zip(*RESULTS, strict=True)),
    "a shoe in each cell": "id,results\n" + "".join(f"{n},{r}\n" for n, r in enumerate(RESULTS)),
    "numbered with zeros": rows("hand,result", lambda s, n, c: f"{n:04},{c.winner}"),
    "with each shoe's length": "shoe,hands,sequence\n1,40,{}\n2,40,{}".format(*RESULTS),
    "JSON objects": json.dumps([{"dealer": "Al", "results": r} for r in RESULTS]),
    "numbered with a hash": blocks(lambda n, c: f"#{n} {c.winner}"),
    "remarks": "\n".join(f"Shoe {n} (by the door): {r}" for n, r in enumerate(RESULTS, 1)),
    "reused numbers": rows("Shoe,#,Result", lambda s, n, c: f"1,{n},{c.winner}"),
    "JSON columns": json.dumps({"shoe": [s for s, *_ in COUPS], "result": list("".join(RESULTS))}),
    "JSON runs": json.dumps(RESULTS),
    "JSON lists": json.dumps(list(map(list, RESULTS)), indent=1),
    "JSON by name": json.dumps({"first": RESULTS[0], "second": RESULTS[1]}),
    "JSON wrapped": json.dumps(
        {"data": {"shoes": [{"id": r[:5], "results": list(r)} for r in RESULTS]}}
    ),
}
WITH_CARDS = {
    "hands": rows(
        "Shoe,Player Hand,Banker Hand,Outcome,Dealer",
        lambda s, n, c: (
            f'{s},"{hand(c.player.cards, ",")}",{hand(c.banker.cards, "-")},{c.winner},Al'
        ),
    ),
    "columns": rows(
        "shoe_no,P1,P2,P3,B1,B2,B3",
        lambda s, n, c: f"{s},{three(c.player.cards)},{three(c.banker.cards)}",
    ),
    "numbers with 0 for none": rows(
        "shoe,p1,p2,p3,b1,b2,b3,winner",
        lambda s, n, c: (
            f"{s},{three(c.player.cards, rank_number, '0')},"
            f"{three(c.banker.cards, rank_number, '0')},{c.winner}"
        ),
    ),
    "Banker first, no headings": blocks(
        lambda n, c: (
            f"{three(c.banker.cards, value, '-')},{three(c.player.cards, value, '-')},{c.winner}"
        ),
        "Shoe {}\n",
    ),
    "dealing order": rows("shoe,cards", lambda s, n, c: f"{s},{hand(c.cards)}"),
    "dealing order in text": blocks(lambda n, c: f"{hand(c.cards)} {c.winner}"),
    "dealing order alone": blocks(lambda n, c: hand(c.cards)),
    "labelled lists": blocks(
        lambda n, c: (
            f"P={hand(c.player.cards, ',')} B={hand(c.banker.cards, ',')} result={c.winner}"
        )
    ),
    "no suits": blocks(lambda n, c: f"{hand(c.cards, show=lambda k: k.rank)} {c.winner[0]}"),
    "slashes": blocks(lambda n, c: f"{hand(c.player.cards)} / {hand(c.banker.cards)}"),
    "labelled": blocks(
        lambda n, c: (
            f"Hand {n}: Player: {hand(c.player.cards)} ({c.player.total}) "
            f"Banker: {hand(c.banker.cards)} ({c.banker.total}) -> {c.winner.title()} wins"
        )
    ),
    "JSON": json.dumps({"shoes": [{"hands": list(map(fields, shoe))} for shoe in SHOES]}),
    "JSON Lines": "".join(json.dumps({"shoeId": s, **fields(c)}) + "\n" for s, n, c in COUPS),
    "nested JSON": json.dumps(
        [
            {"shoe": s, "result": c.winner}
            | {
                side: {
                    "cards": [{"rank": k.rank, "suit": k.suit} for k in h.cards],
                    "score": h.total,
                }
                for side, h in (("player", c.player), ("banker", c.banker))
            }
            for s, n, c in COUPS
        ]
    ),
}


def workbook(*sheets):
    book, data = openpyxl.Workbook(), io.BytesIO()
    book.active["A1"] = "Notes to myself"
    for lines in sheets:
        sheet = book.create_sheet()
        for line in lines:
            sheet.append(line)
    book.save(data)
    return data.getvalue()


def sheet_of(rows_xml, strings=""):
    """A workbook with this XML as it stands, which no spreadsheet program need have written."""
    parts = {
        "xl/workbook.xml": '<workbook xmlns:r="r"><sheets><sheet name="A" sheetId="1" r:id="a"/>'
        "</sheets></workbook>",
        "xl/_rels/workbook.xml.rels": '<Relationships><Relationship Id="a" Type="x/worksheet" '
        'Target="worksheets/a.xml"/></Relationships>',
        "_rels/.rels": '<Relationships><Relationship Id="a" Type="x/relationships/officeDocument" '
        'Target="xl/workbook.xml"/></Relationships>',
        "xl/worksheets/a.xml": f"<worksheet><sheetData>{rows_xml}</sheetData></worksheet>",
        "xl/sharedStrings.xml": f"<sst>{strings}</sst>",
    }
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, text in parts.items():
            archive.writestr(name, text)
    return data.getvalue()
