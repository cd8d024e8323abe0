/** The backup file: all that this browser keeps, but for its working state. A stored format. */
import { download } from "./download.js";
import { today } from "./format.js";
import { keep, namesKept, recall } from "./kept.js";

/** @typedef {Record<string, any>} Kept Values by their names, as kept.js has them. */

export const [KIND, VERSION] = ["baccarat backup", 1];

/** A half-entered coup, say, belongs to this device alone. @param {string} name */
export function isBackedUp(name) {
  return !name.startsWith("now.");
}

/** @returns {Kept} */
export function allKept() {
  const named = namesKept("")
    .filter(isBackedUp)
    .sort()
    .map((name) => [name, recall(name, null)]);
  return Object.fromEntries(named.filter(([, value]) => value !== null));
}

export function downloadBackup() {
  const now = new Date();
  const backup = { kind: KIND, version: VERSION, made: now.toISOString(), kept: allKept() };
  const content = new Blob([JSON.stringify(backup)], { type: "application/json" });
  download(content, `baccarat-backup-${today()}.json`);
  keep("now.backed-up", now.getTime());
}
