import assert from "node:assert/strict";
import { test } from "node:test";
import { changesToRestore, seatsLeftOut } from "../../src/baccarat/web/static/js/backup/merging.js";
import { readBackup } from "../../src/baccarat/web/static/js/backup/reading.js";

const WINNERS = { B: "banker", P: "player", T: "tie" };
const shoe = (results, more) => ({
  ...more,
  coups: [...results].map((each) => ({ winner: WINNERS[each] })),
});
const table = (dealt) => ({ state: { coups_dealt: dealt } });
const listed = (token, seen, balance = "10.00") => ({ token, name: token, seen, balance });
const [MY_KEY, THEIR_KEY] = ["a".repeat(32), "b".repeat(32)];

const HERE = {
  "card.1.behind": shoe("BB", { name: "Mine" }),
  "card.1.ahead": shoe("PPP"),
  "card.1.forked": shoe("BT"),
  "card.1.imported": shoe("TTT"),
  "training.1.ez": { a: [9, 1, 5, 0], b: [1, 1, 2, 1] },
  "test.1.1": { right: 1 },
  "table.1.old": table(3),
  "table.1.new": table(9),
  "device-tables": [listed("new", 5), listed("old", 1)],
  settings: { fast: false },
  key: MY_KEY,
};
const BACKUP = {
  "card.1.behind": shoe("BBP", { name: "Mine" }),
  "card.1.ahead": shoe("PP"),
  "card.1.forked": shoe("BP"),
  "card.1.same-import": shoe("TTT"),
  "card.1.absent": shoe("T"),
  "training.1.ez": { a: [4, 0, 3, 0], b: [6, 2, 9, 0], c: [1, 0, 1, 0] },
  "test.1.2": { right: 2 },
  "table.1.old": table(80),
  "table.1.old.1": { record: "old" },
  "table.1.new": table(8),
  "table.1.new.1": { record: "new" },
  "device-tables": [listed("old", 7), listed("new", 2)],
  settings: { fast: true },
  key: THEIR_KEY,
  tables: [listed("shared", 1)],
  "from-a-later-version": [1],
};

test("restoring adds, and winds nothing back", () => {
  assert.deepEqual(changesToRestore(HERE, BACKUP), {
    "card.1.behind": shoe("BBP", { name: "Mine" }),
    "card.1.forked.2": shoe("BP"),
    "card.1.absent": shoe("T"),
    "training.1.ez": { a: [9, 1, 5, 0], b: [6, 2, 9, 0], c: [1, 0, 1, 0] },
    "test.1.2": { right: 2 },
    "table.1.old": table(80),
    "table.1.old.1": { record: "old" },
    "device-tables": [listed("old", 7), listed("new", 5)],
    settings: { fast: true },
    key: THEIR_KEY,
    tables: [listed("shared", 1)],
    "from-a-later-version": [1],
  });
});

test("a second restore changes nothing", () => {
  assert.deepEqual(changesToRestore({ ...HERE, ...changesToRestore(HERE, BACKUP) }, BACKUP), {});
});

test("a shoe whose rules or notes have gone two ways is kept both ways, once", () => {
  const [mine, theirs] = [shoe("B", { rules: "ez" }), shoe("BP", { rules: "standard" })];
  const restore = (here) => changesToRestore(here, { "card.1.a": theirs });
  assert.deepEqual(restore({ "card.1.a": mine }), { "card.1.a.2": theirs });
  assert.deepEqual(restore({ "card.1.a": shoe("BP") }), { "card.1.a": theirs });
  const carriedOn = shoe("BPT", { rules: "standard" });
  assert.deepEqual(restore({ "card.1.a": mine, "card.1.a.2": carriedOn }), {});
});

test("an empty browser gets all of it", () => {
  assert.deepEqual(changesToRestore({}, BACKUP), BACKUP);
});

test("a browser with seats of its own keeps its key", () => {
  const here = { key: MY_KEY, tables: [listed("mine", 1)] };
  const { key, tables } = changesToRestore(here, BACKUP);
  assert.deepEqual([key, tables, seatsLeftOut(here, BACKUP)], [undefined, undefined, true]);
});

const file = (kept, more) =>
  JSON.stringify({ kind: "baccarat backup", version: 1, kept, ...more }, null, 1);

test("a byte order mark and Windows line ends do no harm, and working state is left", async () => {
  const text = `\ufeff${file({ ...BACKUP, "now.page": "x" }).replaceAll("\n", "\r\n")}`;
  assert.deepEqual(await readBackup(new Blob([text])), BACKUP);
});

for (const [content, fault] of [
  ["", /just as it was downloaded/],
  [file(BACKUP).slice(0, -9), /just as it was downloaded/],
  [Buffer.from(file({ name: "José" }), "latin1"), /just as it was downloaded/],
  ['{"version": 1, "shoes": []}', /use Import/],
  ["null", /not a backup/],
  [file({}, { version: 2 }), /newer version/],
  [file({ "card.1.x": { coups: [null] } }), /“card.1.x” is damaged/],
  [file({ "training.1.x": { a: [1, "2", 3, 4] } }), /“training.1.x” is damaged/],
  [file({ tables: [null] }), /“tables” is damaged/],
  [file({ deep: "X" }).replace('"X"', "[".repeat(99) + "]".repeat(99)), /“deep” is damaged/],
  [" ".repeat(20_000_001), /over 20 MB/],
]) {
  test(`refused: ${fault} (${content.length})`, () =>
    assert.rejects(readBackup(new Blob([content])), fault));
}
