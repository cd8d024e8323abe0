/** The small changes of state that the reducer's parts are built from. */
import { same } from "../lib/same.js";
import { MOST_COUPS } from "./card.js";
import { NEWS } from "./news.js";
import { MOST_STEPS, stepBetween } from "./steps.js";

/** @import {RecordedCoupJson as Coup, RecordedShoeJson as Shoe} from "#server" */
/** @import {Draft, State, Work} from "./state.js" */
/** @import {Change} from "./steps.js" */

/** @param {State} state @param {number} at @param {Coup} coup @param {"correct" | "bets"} kind */
export function replaceCoup(state, at, coup, kind) {
  return change(state, { ...state.shoe, coups: state.shoe.coups.with(at, coup) }, { kind, at });
}

/** The one way in which a card changes, other than by undo and redo. @param {State} state @param {Shoe} shoe @param {Change} what @returns {State} */
export function change(state, shoe, what) {
  if (shoe.coups.length > Math.max(MOST_COUPS, state.shoe.coups.length))
    return { ...state, news: NEWS.full() };
  if (same(shoe, state.shoe)) return state;
  const steps = [...state.work.undo, stepBetween(shoe, state.shoe, what)].slice(-MOST_STEPS);
  return { ...withWork(state, { undo: steps, redo: [] }), shoe };
}

/** @param {State} state @param {Partial<Work>} changes @returns {State} */
export function withWork(state, changes) {
  return { ...state, work: { ...state.work, ...changes } };
}

/** @param {State} state @param {Partial<Draft>} changes */
export function withDraft(state, changes) {
  const { correction, next } = state.work;
  return withWork(
    state,
    correction ? { correction: { ...correction, ...changes } } : { next: { ...next, ...changes } },
  );
}
