/** The page's one state. */
import { keptSettings } from "../lib/settings.js";
import { reduce, startingState } from "./state.js";

/** @import {Action, Choices, State} from "./state.js" */

let state = startingState(keptSettings());
/** @type {(state: State) => void} */
let listener = () => {};

export function current() {
  return state;
}

/** @param {typeof listener} changed */
export function subscribe(changed) {
  listener = changed;
}

/** @param {Action} action */
export function dispatch(action) {
  const before = state;
  state = reduce(state, action);
  if (state !== before) listener(state);
}

/** @param {Partial<Choices>} choices */
export function choose(choices) {
  dispatch({ type: "choose", choices });
}
