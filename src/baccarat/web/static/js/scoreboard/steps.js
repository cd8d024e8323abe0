/** Undo and redo. A step holds only what differs, so that many can be stored. */
import { same } from "../lib/same.js";

/** @import {RecordedCoupJson as Coup, RecordedShoeJson as Shoe} from "#server" */
/**
 * What the keeper did, and to which coup.
 * @typedef {({kind: "enter" | "correct" | "remove" | "bets", at: number} | {kind: "details" | "append"}) & {dropped?: string[]}} Change
 */
/** @typedef {{change: Change, from: number, count: number, coups: Coup[], details?: Shoe}} Step */

export const MOST_STEPS = 200;

/** @param {Shoe} shoe @returns {Shoe} */
const detailsOf = (shoe) => ({ ...shoe, coups: [] });

/** @param {Shoe} now @param {Shoe} then @param {Change} change @returns {Step} */
export function stepBetween(now, then, change) {
  const shared = Math.min(now.coups.length, then.coups.length);
  let [from, end] = [0, 0];
  while (from < shared && now.coups[from] === then.coups[from]) from++;
  while (from + end < shared && now.coups.at(-1 - end) === then.coups.at(-1 - end)) end++;
  const coups = then.coups.slice(from, then.coups.length - end);
  const step = { change, from, count: now.coups.length - end - from, coups };
  return same(detailsOf(now), detailsOf(then)) ? step : { ...step, details: detailsOf(then) };
}

/** @param {Shoe} shoe @param {Step} step @returns {Shoe} */
export function takeStep(shoe, { from, count, coups, details }) {
  return { ...(details ?? shoe), coups: shoe.coups.toSpliced(from, count, ...coups) };
}
