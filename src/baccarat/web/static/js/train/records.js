/** A trainee's past, as the browser keeps it. It is read at every use, since tabs share it. */
import { forget, keep, namesKept, recall } from "../lib/kept.js";

/** @import {OfferedRulesJson} from "#server" */
/** @import {Tally} from "../lib/quiz/state.js" */
/** @import {Progress, Records} from "../lib/quiz/store.js" */
/** @typedef {Tally & {rules: string, drill: string, when: number}} KeptTest `rules` is a progress key. */

const [PROGRESS, TESTS] = ["training.1.", "test.1."];

const isCount = (/** @type {unknown} */ value) =>
  Number.isInteger(value) && Number(value) >= 0 && Number(value) <= 1e9;
const isTime = (/** @type {unknown} */ value) =>
  typeof value === "number" && value >= 0 && value <= 1e11;

/** A damaged cell is passed over, or no question could be posed. @param {string} key @returns {Progress} */
export function progressOf(key) {
  const sound = Object.entries(recall(PROGRESS + key, {})).filter(([, record]) => {
    const [asked, wrong, seconds, owed, ...more] = Array.isArray(record) ? record : [];
    return [asked, wrong, owed].every(isCount) && isTime(seconds) && asked > 0 && !more.length;
  });
  return Object.fromEntries(sound);
}

/** Oldest first. @param {string} key @param {string} [drill] */
export function testsOf(key, drill) {
  return namesKept(TESTS)
    .map((name) => ({ .../** @type {KeptTest} */ (recall(name, {})), name }))
    .filter((test) => test.rules === key && (!drill || test.drill === drill))
    .filter(({ asked, right, seconds }) => asked > 0 && isCount(right) && isTime(seconds))
    .sort((one, other) => one.when - other.when);
}

/** @param {string} key @param {string} drill @param {number} testsKept @returns {Records} */
export function recordsOf(key, drill, testsKept) {
  return {
    progress: () => progressOf(key),
    keepScore(cell, record) {
      keep(PROGRESS + key, { ...progressOf(key), [cell]: record });
    },
    keepTest({ id, when, asked, right, seconds }) {
      const test = { rules: key, drill, when, asked, right, seconds: Number(seconds.toFixed(2)) };
      keep(`${TESTS}${when}.${id}`, test);
      for (const { name } of testsOf(key, drill).slice(0, -testsKept)) forget(name);
    },
  };
}

/** @param {string} key */
export function clearRecords(key) {
  forget(PROGRESS + key);
  for (const { name } of testsOf(key)) forget(name);
}

/**
 * Two records of one cell may share answers, so the fuller is taken, and they are never added.
 * @param {Progress} mine @param {Progress} other @returns {Progress}
 */
export function withFuller(mine, other) {
  const fuller = Object.entries(other).filter(([cell, [asked]]) => !(mine[cell]?.[0] >= asked));
  return { ...mine, ...Object.fromEntries(fuller) };
}

/**
 * Progress was once kept under a rule set's id, and a backup may bring it back there.
 * @param {Pick<OfferedRulesJson, "id" | "progress_key">} rules
 */
export function carryOver({ id, progress_key: key }) {
  const old = id === key ? {} : progressOf(id);
  if (!Object.keys(old).length) return;
  if (keep(PROGRESS + key, withFuller(progressOf(key), old))) forget(PROGRESS + id);
}
