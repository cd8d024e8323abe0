/** What restoring a backup changes. It adds, and takes nothing away. Nothing here touches the page. */
import { same } from "../lib/same.js";
import { DESIGNS, setAside, worthKeeping } from "../odds/design.js";
import { carriesOn } from "../scoreboard/card.js";
import { withFuller } from "../train/records.js";

/** @import {Kept} from "../lib/backup.js" */
/** @typedef {{token: string, seen?: number, balance?: string | null}} Listed */

const CHOICES = ["settings", "name", "rules", "drill"];

/** @param {Kept} kept @param {RegExp} pattern */
function named(kept, pattern) {
  return Object.entries(kept).filter(([name]) => pattern.test(name));
}

/** A shoe that has gone two ways is kept both ways. @param {Kept} here @param {Kept} backup */
function* shoes(here, backup) {
  const held = named(here, /^card\.1\./);
  for (const [name, shoe] of named(backup, /^card\.1\./)) {
    const mine = here[name];
    const related = (/** @type {string} */ other) =>
      other.startsWith(name) || name.startsWith(other);
    if (held.some(([other, its]) => (related(other) ? carriesOn : same)(its, shoe))) continue;
    if (!mine || carriesOn(shoe, mine)) yield [name, shoe];
    else {
      let copy = 2;
      while (here[`${name}.${copy}`] ?? backup[`${name}.${copy}`]) copy++;
      yield [`${name}.${copy}`, shoe];
    }
  }
}

/** How many of the changes are second copies. @param {Kept} backup @param {Kept} changes */
export function shoesKeptTwice(backup, changes) {
  return named(changes, /^card\.1\./).filter(([name]) => !Object.hasOwn(backup, name)).length;
}

/** @param {Kept} here @param {Kept} backup */
function* progress(here, backup) {
  for (const [name, cells] of named(backup, /^training\.1\./))
    yield [name, withFuller(here[name] ?? {}, cells)];
}

/** The design that is open here stays open. @param {Kept} here @param {Kept} backup */
function* designs(here, backup) {
  const [mine, theirs] = [here[DESIGNS], backup[DESIGNS]];
  if (!mine || !theirs) return;
  const { open } = worthKeeping(mine.open) || !worthKeeping(theirs.open) ? mine : theirs;
  const earlier = setAside([...mine.earlier, theirs.open, ...theirs.earlier], open);
  yield [DESIGNS, { open, earlier }];
}

/** @param {Listed[]} mine @param {Listed[]} theirs */
function bothLists(mine = [], theirs = []) {
  const latestFirst = [...mine, ...theirs].sort((a, b) => (b.seen ?? 0) - (a.seen ?? 0));
  return latestFirst.filter(
    (each, n) => n === latestFirst.findIndex((t) => t.token === each.token),
  );
}

/** A table for one is never wound back. @param {Kept} here @param {Kept} backup */
function* ownTables(here, backup) {
  const dealt = (/** @type {Kept} */ kept, /** @type {string} */ name) =>
    kept[name]?.state?.coups_dealt ?? -1;
  for (const [name] of named(backup, /^table\.1\.[^.]+$/)) {
    if (dealt(backup, name) <= dealt(here, name)) continue;
    const hashes = name.replace("table.1.", "hashes.");
    yield* Object.entries(backup).filter(
      ([part]) => part === name || part === hashes || part.startsWith(`${name}.`),
    );
  }
  if (backup["device-tables"])
    yield ["device-tables", bothLists(here["device-tables"], backup["device-tables"])];
}

/** A browser has one key, and its seats on a server go with it. @param {Kept} here @param {Kept} backup */
export function seatsLeftOut(here, backup) {
  const seated = (/** @type {Kept} */ kept) =>
    kept.tables?.some((/** @type {Listed} */ table) => table.balance !== null);
  return Boolean(here.key !== backup.key && seated(here) && seated(backup));
}

/** @param {Kept} here @param {Kept} backup */
function* seats(here, backup) {
  if (!backup.key || !backup.tables?.length || seatsLeftOut(here, backup)) return;
  if (backup.tables.some((/** @type {Listed} */ table) => table.balance !== null))
    yield ["key", backup.key];
  yield ["tables", bothLists(here.tables, backup.tables)];
}

/** @param {Kept} here @param {Kept} backup @returns {Kept} The values to keep. */
export function changesToRestore(here, backup) {
  const merged = /^(card\.1\.|training\.1\.|table\.1\.|(device-)?tables$|key$)/;
  const others = Object.entries(backup).filter(
    ([name]) => CHOICES.includes(name) || !(merged.test(name) || Object.hasOwn(here, name)),
  );
  const all = [shoes, progress, designs, ownTables, seats].flatMap((kind) => [
    ...kind(here, backup),
  ]);
  return Object.fromEntries([...others, ...all].filter(([name, it]) => !same(here[name], it)));
}
