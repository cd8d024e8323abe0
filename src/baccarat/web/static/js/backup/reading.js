/** Checking a backup file, before anything is changed. Nothing here touches the page. */
import { isBackedUp, KIND, VERSION } from "../lib/backup.js";
import { say } from "../lib/sentences.js";
import { isObject, isText, listOf, objectOf } from "../lib/shapes.js";
import { areDesigns } from "../odds/design.js";

/** @import {Kept} from "../lib/backup.js" */
/** @import {Check} from "../lib/shapes.js" */

const MOST_MEGABYTES = 20;
const DEEPEST = 20;

/**
 * Enough for a page to draw. Python checks the rest, when it is given them.
 * @type {[RegExp, Check][]}
 */
const SHAPES = [
  [/^card\.1\./, (card) => isObject(card) && listOf(isObject)(card.coups)],
  [/^training\.1\./, objectOf((score) => listOf(Number.isFinite)(score) && score.length === 4)],
  [/^(test\.1\.|table\.1\.|settings$)/, isObject],
  [/^design\.1$/, areDesigns],
  [/^hashes\./, objectOf(isObject)],
  [/^(device-)?tables$/, listOf((table) => isText(table?.token) && isText(table.name))],
  [/^key$/, (key) => isText(key) && /^[\w-]{32,128}$/.test(key)],
  [/^(name|rules|drill|open-card)$/, isText],
];

const NOT_A_BACKUP = say(
  "not-a-backup",
  "That file is not a backup. To bring in a record of shoes, use Import on the score card.",
);
const UNREADABLE = say(
  "backup-unreadable",
  "That file is damaged, or is not a backup. Choose the file whose name begins with baccarat-backup, just as it was downloaded.",
);

/** @param {unknown} value @returns {boolean} */
function isTooDeep(value, depth = 0) {
  if (typeof value !== "object" || value === null) return false;
  return depth > DEEPEST || Object.values(value).some((each) => isTooDeep(each, depth + 1));
}

/** @param {ArrayBuffer} bytes */
function parse(bytes) {
  try {
    return JSON.parse(new TextDecoder("utf-8", { fatal: true }).decode(bytes));
  } catch {
    throw new Error(UNREADABLE);
  }
}

/** @param {Blob} file @returns {Promise<Kept>} */
export async function readBackup(file) {
  if (file.size > MOST_MEGABYTES * 1e6) {
    const most = MOST_MEGABYTES;
    throw new Error(
      say("backup-too-large", "That file is over {most} MB, so it is not a backup.", { most }),
    );
  }
  const backup = parse(await file.arrayBuffer());
  if (backup?.kind !== KIND) throw new Error(NOT_A_BACKUP);
  if (backup.version > VERSION) {
    throw new Error(
      say(
        "backup-too-new",
        "That backup was made by a newer version of this program. Update the program, and try again.",
      ),
    );
  }
  if (backup.version !== VERSION || !isObject(backup.kept)) throw new Error(UNREADABLE);
  const named = Object.entries(backup.kept).filter(([name]) => isBackedUp(name));
  for (const [name, value] of named) {
    if (isTooDeep(value) || SHAPES.some(([names, fits]) => names.test(name) && !fits(value))) {
      const entry = name.slice(0, 60);
      throw new Error(
        say("backup-damaged", "That backup's entry “{entry}” is damaged.", { entry }),
      );
    }
  }
  return Object.fromEntries(named);
}
