/**
 * The saved shoes, and the one that is open. Each is stored at once, in this browser, as a shoe of
 * record format 1 in JSON: so nothing is lost to a reload, a dropped connection or a restart.
 */
import { forget, keep, namesKept, randomToken, recall } from "../lib/kept.js";
import { toast } from "../lib/notices.js";
import { say } from "../lib/sentences.js";

/** @import {RecordedShoeJson as Shoe} from "#server" */

const PREFIX = "card.1.";
const MOST_COUPS = 500;

let id = recall("open-card", "");
/** @type {{undo: Shoe[], redo: Shoe[]}} */
let steps = { undo: [], redo: [] };

const changed = () => document.dispatchEvent(new Event("shoe"));

/** @returns {Shoe} */
function blankShoe() {
  return { date: new Date().toLocaleDateString("sv"), coups: [] }; // Sweden writes 2026-12-25
}

/** @returns {Shoe} */
export function shoe() {
  return recall(PREFIX + id, blankShoe());
}

export function savedShoes() {
  const ids = namesKept(PREFIX).map((name) => name.slice(PREFIX.length));
  return ids
    .sort()
    .reverse()
    .map((each) => ({ id: each, open: each === id, shoe: recall(PREFIX + each, blankShoe()) }));
}

/** Ids sort by age. */
function newId(order = 0) {
  return `${Date.now()}.${String(order).padStart(5, "0")}.${randomToken().slice(0, 6)}`;
}

export function openShoe(which = newId()) {
  id = which;
  keep("open-card", id);
  steps = { undo: [], redo: [] };
  changed();
}

/** @param {string} which @param {Shoe} content */
function store(which, content) {
  if (!keep(PREFIX + which, content))
    toast(
      say(
        "storage-full",
        "This browser cannot save any more. Export your shoes before you leave the page.",
      ),
    );
}

/** @param {Shoe[]} shoes */
export function addShoes(shoes) {
  const ids = shoes.map((_, n) => newId(n));
  for (const [n, each] of shoes.entries()) store(ids[n], each);
  openShoe(ids.at(-1));
}

/** A shoe from a table, which may be sent here more than once. @param {Shoe} sent */
export function openOrAdd(sent) {
  const same = savedShoes().find((saved) => JSON.stringify(saved.shoe) === JSON.stringify(sent));
  if (same) openShoe(same.id);
  else addShoes([sent]);
}

/** @param {string} which */
export function deleteShoe(which) {
  forget(PREFIX + which);
  if (which === id) openShoe();
}

/** @param {Partial<Shoe>} changes */
export function change(changes) {
  if ((changes.coups?.length ?? 0) > MOST_COUPS)
    return toast(
      say("card-is-full", "A card holds {most} coups. Start a new shoe.", { most: MOST_COUPS }),
    );
  steps = { undo: [...steps.undo, shoe()], redo: [] };
  store(id, { ...shoe(), ...changes });
  changed();
}

/** After a reload there is nothing to go back to, so undo takes off the last coup. @param {"undo" | "redo"} way */
export function canStep(way) {
  return steps[way].length > 0 || (way === "undo" && shoe().coups.length > 0);
}

/** @param {"undo" | "redo"} way */
export function step(way) {
  if (!canStep(way)) return;
  const now = shoe();
  store(id, steps[way].pop() ?? { ...now, coups: now.coups.slice(0, -1) });
  steps[way === "undo" ? "redo" : "undo"].push(now);
  changed();
}

addEventListener("storage", (event) => {
  if (!event.key?.endsWith(PREFIX + id)) return;
  steps = { undo: [], redo: [] }; // another tab wrote, and undoing here would erase that
  changed();
});
if (!id) openShoe();
