/** The page's one state. The address follows its form, so a reload keeps it and each tab has its own. */
import { keep, recall } from "../lib/kept.js";
import { same } from "../lib/same.js";
import { documentOf, exampleOwn, formFrom, ownOf, queryOf } from "./form.js";
import { reduce, startingState } from "./state.js";

/** @import {Action, State, Task} from "./state.js" */

const DRAFT = "now.lab-system";
const ADDRESS_PAUSE_MS = 300; // Safari allows only so many changes of address

const linked = new URLSearchParams(location.search);
export const linkedSeed = linked.get("seed");
export const linkFindsCount = linked.get("find") === "count";

const draft = recall(DRAFT, /** @type {import("./form.js").Own | null} */ (null));
let state = startingState(formFrom(linked, "", draft ?? exampleOwn()));
/** Changing somebody else's system must not write over one's own. */
const isMine = !draft || same(systemIn(state.form), systemIn(draft));
/** @type {(state: State, before: State) => void} */
let listener = () => {};
let addressTimer = 0;

/** As a link would have it. @param {import("./form.js").Own} own */
function systemIn({ fields, after }) {
  const trimmed = Object.entries(fields).map(([name, value]) => [name, value.trim()]);
  return documentOf({ fields: Object.fromEntries(trimmed), after, systems: [] });
}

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
  if (action.type === "own" || action.type === "count") leaveForBack();
  state = reduce(state, action);
  if (state === before) return;
  if (state.form !== before.form) remember(before);
  const { task } = state;
  if (task && task !== before.task && task.form === state.form) showInAddress(task);
  listener(state, before);
}

/** @param {State} before */
function remember({ form }) {
  if (isMine && !same(ownOf(form), ownOf(state.form))) keep(DRAFT, ownOf(state.form));
  if (!form.fields.rules) return; // the page has only just learnt which there are
  if (form.fields.rules !== state.form.fields.rules) keep("rules", state.form.fields.rules);
  clearTimeout(addressTimer);
  addressTimer = setTimeout(() => showInAddress(), ADDRESS_PAUSE_MS);
}

/** So that Back undoes whatever is about to replace much of the form. */
function leaveForBack() {
  if (addressTimer) showInAddress();
  history.pushState(null, "");
}

addEventListener("popstate", () => location.reload());

/** @param {Task} [task] A reload then does it again. */
function showInAddress(task) {
  clearTimeout(addressTimer);
  addressTimer = 0;
  const query = queryOf(state.form, task?.seed);
  if (task?.kind === "count") query.set("find", "count");
  history.replaceState(null, "", `?${query}`);
}
