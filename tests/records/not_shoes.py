"""Files that are not records of shoes, by the id of their refusal."""

import gzip
import json

from record_forms import RESULTS, sheet_of

SHOE = RESULTS[0]
WINDOWS = [(SHOE[n : n + 4], SHOE[n + 4]) for n in range(0, 36, 3)]

BACKUP = {"kind": "baccarat backup", "kept": {"card.1.a": {"coups": [{"winner": "banker"}] * 3}}}


def table(headings, rows):
    return "\n".join([headings, *(",".join(map(str, row)) for row in rows)])


NOT_SHOES = {
    "table-of-patterns": [
        table("seen,then", WINDOWS),
        table("history,result", WINDOWS),
        table("prev1,prev2,next", (run[:3] for run, _ in WINDOWS)),
        table("run,count,share", ((run, 40 + n, 0.4) for n, (run, _) in enumerate(WINDOWS))),
        "\n".join(f"{run} -> {then}" for run, then in WINDOWS),
        table("r1,r2,r3,r4,next", ((*run, then) for run, then in WINDOWS)),
        json.dumps(dict(WINDOWS)),
        json.dumps({run: {"B": 3, "P": len(set(run)), "T": 1} for run, _ in WINDOWS}),
        json.dumps([{"pattern": run, "next": then} for run, then in WINDOWS]),
    ],
    "table-of-counts": [
        "outcome,share\nBanker,45.9%\nPlayer,44.6%\nTie,9.5%",
        "winner,length,times\nB,1,90\nB,2,45\nB,3,20\nP,1,88\nP,2,41",
        "shoe,banker,player,tie\n1,5,3,2\n2,4,6,0",
        "shoe,Banker wins,Player wins\n1,38,35\n2,30,41",
        "shoe,Banker,Player,winner\n1,38,35,B\n2,30,41,P\n3,31,33,P\n4,40,29,B\n5,36,35,B",
        "side,streak,frequency\nBanker,1,90\nBanker,2,45",
        table(
            "player_total,banker_total,winner,share",
            ((p, b, "TPB"[(p > b) - (p < b)], 0.01) for p in range(10) for b in range(10)),
        ),
        "Banker: 38\nPlayer: 35\nTie: 7",
        '{"banker": 38, "player": 35, "tie": 7}',
        '{"results": [{"winner": "B", "count": 38}, {"winner": "P", "count": 35}]}',
    ],
    "bettors-log": [
        "bet,stake,result\nB,10,W\nP,10,L\nB,20,W",
        "side,won\nBanker,1\nPlayer,0\nBanker,1",
        "wager,outcome\n10,-10\n20,+19\n10,-10",
        "bet,result\nPlayer,Gewonnen\nBanker,Verloren\nBanker,Verloren\nPlayer,Gewonnen",
        "bet,result\nP,✗\nB,✓\nB,✓",
        "side,right\nP,1\nB,0\nB,0\nP,1",
        "side,amount,profit\nP,10,-10\nB,10,9.5",
        "hand,backed,outcome\n1,B,loss\n2,B,win\n3,P,win",
        "Position,Stake,Payout\nBanker,5,0\nPlayer,10,20",
        "下注,结果\n庄,赢\n闲,输",
        '[{"pick": "B", "status": "LOST"}, {"pick": "P", "status": "WON"}]',
    ],
    "own-result": ["W L L W", "win\nlose\nwin\nwin"],
    "unknown-numbers": [
        table("p1,p2,b1,b2", ((n, 52 - n, n + 9, 3) for n in range(14, 20))),
        '[{"raw": [15, 5, 30, 44, 0]}, {"raw": [1, 49, 42, 43, 30]}]',
    ],
    "counted-result": ["3B 2P T", "B 3P 2B T 4B", "3B,2P,T", "4P\t2B\tT\n2B\t5P\tB"],
    "after-a-result": ["hand,result\n1,Banker 0-9", "Player 9\nBanker 7\nPlayer wins\n" * 9],
    "two-totals": ["Player: 9 Banker: 7\nPlayer: 3 Banker: 5"],
    "coups-repeated": [
        table("round,seat,winner", ((n, seat, SHOE[n]) for n in range(9) for seat in "xyz"))
    ],
    "snapshots": [
        "\n".join(f"[20:{n:02}] {SHOE[:n]}" for n in range(1, 12)),
        json.dumps([{"history": list(SHOE[:n][::-1])} for n in range(1, 12)]),
    ],
    "card-left-out": ["p1,p2,p3,b1,b2,b3\n4,,5,8,K,\n9,K,,2,3,"],
    "json-key-twice": ['{"shoe": ["B", "P"], "shoe": ["P", "T"]}'],
    "letter-after-total": ["R8n\nB7r\nG6b", "P8\nB7\nP9b\nT3"],
    "markup": ['<?xml version="1.0"?>\n<shoe><coup>B</coup></shoe>', "<table><tr><td>B</td></tr>"],
    "a-backup": [json.dumps(BACKUP), json.dumps(BACKUP, indent=2)],
    "parquet": [b"PAR1\x15\x04\x15 B P T PAR1"],
    "packed": [gzip.compress(b"BBP", mtime=0)],
    "old-excel": [b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1" + bytes(500)],
    "not-text": [bytes(range(256)) * 4 + b"\0"],
    "sheet-damaged": [sheet_of("<row>")],
}
