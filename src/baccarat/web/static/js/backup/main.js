/** The Backup page: what this browser keeps, what puts it at risk, and one file for all of it. */
import { allKept, downloadBackup } from "../lib/backup.js";
import { button, byId, closeDialog, figures, h, inputById, openDialog, put } from "../lib/dom.js";
import { cents, money, sum, timeText } from "../lib/format.js";
import { forget, keep, namesKept, recall } from "../lib/kept.js";
import { LANGUAGE } from "../lib/language.js";
import { paragraph, say, sayCount } from "../lib/sentences.js";
import { firstTapOnly, ignoreSecondTaps } from "../lib/taps.js";
import { DESIGNS, worthKeeping } from "../odds/design.js";
import { visitedKind, visitedName } from "../table/tables.js";
import { changesToRestore, seatsLeftOut, shoesKeptTwice } from "./merging.js";
import { readBackup } from "./reading.js";

/** @import {Kept} from "../lib/backup.js" */
/** @import {Visited} from "../table/tables.js" */

const PROTECTED = say(
  "storage-protected",
  "This browser has agreed not to delete this data by itself. A backup is still safer.",
);
const UNPROTECTED = say(
  "storage-unprotected",
  "This browser has not agreed to keep this data, so download a backup now and then.",
);
const REFUSED = say(
  "storage-refused",
  "The browser said no. It may agree once the site is on your home screen, or bookmarked. Until then, rely on a backup.",
);
const NO_ROOM = say(
  "no-room-to-restore",
  "This browser cannot store all of that backup. Delete some old shoes or tables, or allow site data, and try again.",
);
const SEATS_LEFT_OUT = say(
  "seats-left-out",
  "The backup's seats at shared tables were not restored, because this browser has seats of its own.",
);

/** @param {Kept} kept @param {RegExp} pattern */
function valuesOf(kept, pattern) {
  return Object.keys(kept).flatMap((name) => (pattern.test(name) ? [kept[name]] : []));
}

/** @param {Kept} kept */
function tally(kept) {
  const scores = valuesOf(kept, /^training\.1\./).flatMap((cells) => Object.values(cells));
  const { open, earlier = [] } = kept[DESIGNS] ?? {};
  return {
    designs: earlier.length + (open && worthKeeping(open) ? 1 : 0),
    shoes: valuesOf(kept, /^card\.1\./).length,
    answers: sum(scores.map(([asked]) => asked)),
    tests: valuesOf(kept, /^test\.1\./).length,
    tables: valuesOf(kept, /^table\.1\.[^.]+$/).length,
  };
}

/** With any that the table page no longer lists, since they still take room. @param {Kept} kept @returns {Visited[]} */
function ownTables(kept) {
  /** @type {Visited[]} */
  const listed = kept["device-tables"] ?? [];
  const tokens = Object.keys(kept).flatMap((name) => name.match(/^table\.1\.([^.]+)$/)?.[1] ?? []);
  const others = tokens.filter((token) => !listed.some((table) => table.token === token));
  return [...listed, ...others.map((token) => ({ token, name: say("old-table", "An old table") }))];
}

function render() {
  const kept = allKept();
  const { shoes, answers, tests, designs } = tally(kept);
  const [tables, last] = [ownTables(kept), recall("now.backed-up", 0)];
  /** @type {[string, number][]} */
  const counts = [
    [say("kept-shoes", "Shoes"), shoes],
    [say("kept-answers", "Drill answers"), answers],
    [say("kept-tests", "Timed tests"), tests],
    [say("kept-tables", "Tables"), tables.length + (kept.tables?.length ?? 0)],
    [say("kept-designs", "Bet designs"), designs],
  ];
  put(byId("holdings"), figures(counts.map(([name, n]) => [name, n.toLocaleString(LANGUAGE)])));
  const when = timeText(last);
  put(
    byId("last-backup"),
    last
      ? say("last-backup", "Last backup from this browser: {when}.", { when })
      : say("never-backed-up", "You have not downloaded a backup from this browser yet."),
  );
  byId("tables-panel").hidden = !tables.length;
  put(byId("tables"), ...tables.map(tableRow));
}

/** @param {Visited} table */
function tableRow(table) {
  const balance =
    table.balance &&
    say("balance-there", "Balance {amount}", { amount: money(cents(table.balance)) });
  const about = h("small", {}, [visitedKind(table), balance].filter(Boolean).join(" · "));
  const remove = button(say("delete", "Delete"), () => offerToDelete(table));
  return h("li", {}, h("div", {}, h("bdi", {}, visitedName(table)), about), remove);
}

/** @param {Visited} table */
function offerToDelete(table) {
  const [token, name] = [table.token, visitedName(table)];
  const confirmed = () => {
    const others = recall("device-tables", /** @type {Visited[]} */ ([]));
    keep(
      "device-tables",
      others.filter((each) => each.token !== token),
    );
    for (const part of [`hashes.${token}`, ...namesKept(`table.1.${token}`)]) forget(part);
    closeDialog();
    render();
  };
  openDialog(
    say("delete-table-question", "Delete {name}?", { name }),
    h(
      "p",
      {},
      say(
        "deleting-table",
        "Its balance, its shoe and its history will be deleted. This cannot be undone.",
      ),
    ),
    button(say("delete-table", "Delete the table"), confirmed, { class: "danger" }),
  );
}

/** All of it, or none. @param {Kept} here @param {Kept} changes */
function keepAll(here, changes) {
  if (Object.entries(changes).every(([name, value]) => keep(name, value))) return;
  const [old, added] = [true, false].map((known) =>
    Object.keys(changes).filter((name) => Object.hasOwn(here, name) === known),
  );
  for (const name of added) forget(name);
  for (const name of old) keep(name, here[name]);
  throw new Error(NO_ROOM);
}

/** @param {Kept} here @param {Kept} backup @param {Kept} changes */
function describe(here, backup, changes) {
  const leftOut = seatsLeftOut(here, backup) && SEATS_LEFT_OUT;
  if (!Object.keys(changes).length)
    return leftOut || say("nothing-to-restore", "Everything in that backup is here already.");
  const twice = shoesKeptTwice(backup, changes);
  const { shoes, tests, tables } = tally(changes);
  const answers = tally({ ...here, ...changes }).answers - tally(here).answers;
  const designs = tally({ ...here, ...changes }).designs - tally(here).designs;
  return paragraph(
    // Translators: a list of what was restored follows, as in "2 shoes. 1 table."
    say("restored", "Restored."),
    shoes > 0 && sayCount("restored-shoes", "{count} shoe.", "{count} shoes.", { count: shoes }),
    answers > 0 &&
      sayCount("restored-answers", "{count} drill answer.", "{count} drill answers.", {
        count: answers,
      }),
    tests > 0 &&
      sayCount("restored-tests", "{count} timed test.", "{count} timed tests.", { count: tests }),
    tables > 0 &&
      sayCount("restored-tables", "{count} table.", "{count} tables.", { count: tables }),
    designs > 0 &&
      sayCount("restored-designs", "{count} bet design.", "{count} bet designs.", {
        count: designs,
      }),
    twice > 0 &&
      sayCount(
        "restored-twice",
        "{count} shoe differs from the one here, so both are kept. Delete the one that you do not want, or its bets count twice.",
        "{count} shoes differ from those here, so both versions of each are kept. Delete those that you do not want, or their bets count twice.",
        { count: twice },
      ),
    leftOut,
  );
}

/** @param {File} file */
async function restore(file) {
  try {
    const backup = await readBackup(file);
    const here = allKept();
    const changes = changesToRestore(here, backup);
    keepAll(here, changes);
    report(describe(here, backup, changes));
  } catch (error) {
    const unchanged = say("nothing-changed", "Nothing was changed.");
    report(paragraph(/** @type {Error} */ (error).message, unchanged), true);
  }
  render();
}

/** @param {string} text */
function report(text, failed = false) {
  put(byId("restored"), text).classList.toggle("error", failed);
}

/** @param {Promise<boolean> | undefined} answer There is none over plain HTTP. @param {string} otherwise */
async function showProtection(answer, otherwise) {
  const granted = await answer?.catch(() => false);
  put(byId("protection"), granted ? PROTECTED : otherwise);
  byId("protect").hidden = !answer || Boolean(granted);
}

const chooser = inputById("file");
chooser.addEventListener("change", async () => {
  if (chooser.files?.[0]) await restore(chooser.files[0]);
  chooser.value = ""; // so that the same file can be chosen again
});
byId("restore").addEventListener("click", () => chooser.click());
byId("save").addEventListener("click", firstTapOnly(downloadBackup));
byId("save").addEventListener("click", render);
byId("protect").addEventListener("click", () =>
  showProtection(navigator.storage.persist(), REFUSED),
);
addEventListener("storage", render);
ignoreSecondTaps();
showProtection(navigator.storage?.persisted?.(), UNPROTECTED);
render();
