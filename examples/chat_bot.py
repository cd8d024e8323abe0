"""A chat table. Try it: echo "ana: bet banker 10" | python examples/chat_bot.py table.json"""

import json
import os
import sys
from pathlib import Path

import baccarat


def answer(table: baccarat.Table, line: str) -> tuple[str, baccarat.Table]:
    name, _, message = (part.strip() for part in line.partition(":"))
    match message.lower().split():
        case ["bet", *bet, stake] if bet:
            table = table if name in table.seats else table.sit(name)
            return f"{name}: Your bet is down.", table.bet(name, " ".join(bet), stake)
        case ["deal"]:
            dealt, table = table.deal()
            return "\n".join([str(dealt.coup), *dealt.announcements]), table
        case ["balance"]:
            return f"{name} has {table.seat(name).balance:,}.", table
        case ["leave"]:
            seat, table = table.leave(name)
            return f"{name} leaves with {seat.balance:,} ({seat.net:+,}).", table
    return "Say NAME: and then bet banker 10, deal, balance or leave.", table


os.umask(0o077)  # the file holds the shoe's seed, so it is for its owner alone
file = Path(sys.argv[1] if sys.argv[1:] else "table.json")
table = baccarat.new_table()
if file.exists():
    table = baccarat.restore_table(json.loads(file.read_bytes()))
for line in sys.stdin.buffer:
    try:
        reply, table = answer(table, line.decode(errors="replace"))
    except baccarat.BaccaratError as error:  # the table is as it was
        reply = str(error)
    (draft := Path(f"{file}.new")).write_text(json.dumps(table.to_dict()))
    draft.replace(file)  # in one step, so that a crash cannot leave half a table
    print(reply, flush=True)
