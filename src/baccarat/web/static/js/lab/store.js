/** The page's one state. The address follows its form, so a reload keeps it and each tab has its own. */
import { keep, recall } from "../lib/kept.js";
import { same } from "../lib/same.js";
import { exampleOwn, formFrom, ownOf, queryOf } from "./form.js";
import { reduce, startingState } from "./state.js";

/** @import {Action, State} from "./state.js" */

const DRAFT = "now.lab-system";
const ADDRESS_PAUSE_MS = 300; // Safari allows only so many changes of address

const linked = new URLSearchParams(location.search);
export const linkedSeed = linked.get("seed");

let state = startingState(formFrom(linked, "", recall(DRAFT, exampleOwn())));
/** @type {(state: State, before: State) => void} */
let listener = () => {};
let addressTimer = 0;

export function current() {
  return state;
}

/** @param {typeof listener} changed */
export function subscribe(changed) {
  listener = changed;
  listener(state, state);
}

/** @param {Action} action */
export function dispatch(action) {
  const before = state;
  state = reduce(state, action);
  if (state === before) return;
  if (state.form !== before.form) remember(before);
  const { task } = state;
  if (task?.seed && task !== before.task && task.form === state.form) showInAddress(task.seed);
  listener(state, before);
}

/** @param {State} before */
function remember({ form }) {
  if (!same(ownOf(form), ownOf(state.form))) keep(DRAFT, ownOf(state.form));
  if (!form.fields.rules) return; // the page has only just learnt which there are
  if (form.fields.rules !== state.form.fields.rules) keep("rules", state.form.fields.rules);
  clearTimeout(addressTimer);
  addressTimer = setTimeout(() => showInAddress(), ADDRESS_PAUSE_MS);
}

/** @param {string} [seed] */
function showInAddress(seed) {
  clearTimeout(addressTimer);
  history.replaceState(null, "", `?${queryOf(state.form, seed)}`);
}
