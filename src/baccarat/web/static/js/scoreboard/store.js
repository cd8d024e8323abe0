/** The page's one state, kept in step with what is stored, which other tabs also write. */
import { same } from "../lib/same.js";
import { load, markOpen, openId, save } from "./shelf.js";
import { reduce, startingState } from "./state.js";

/** @import {Action, State} from "./state.js" */

let state = startingState(load(openId()), Boolean(history.state?.display));
/** @type {(state: State) => void} */
let listener = () => {};

export function current() {
  return state;
}

/** @param {typeof listener} changed */
export function subscribe(changed) {
  listener = changed;
  listener(state);
}

/** A Display follows the keeper to another shoe. Any other tab stays on its own. */
function catchUp() {
  const stored = load(state.display ? openId() : state.id);
  const { id, shoe, work, pad } = state;
  if (!same(stored, { id, shoe, work, pad }))
    state = reduce(state, { type: "changed-elsewhere", stored });
}

/** It acts on what is stored now, so that no tab writes over another's coups. @param {Action} [action] */
export function dispatch(action) {
  const shown = state;
  catchUp();
  const before = state;
  if (action) state = reduce(state, action);
  save(before, state);
  if (state !== shown) listener(state);
}

/** @param {string} id */
export function openShoe(id) {
  markOpen(id);
  dispatch({ type: "open", stored: load(id) });
}

// A page that was asleep, or that the Back button restored, has missed what was written meanwhile.
for (const event of ["storage", "pageshow", "visibilitychange"])
  addEventListener(event, () => dispatch());
