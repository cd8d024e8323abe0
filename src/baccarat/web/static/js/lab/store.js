/**
 * The page's one state. The address follows its form, so a reload keeps it and each tab has its own.
 * What no link should carry is kept with the address, in the tab's history.
 */
import { keep, recall } from "../lib/kept.js";
import { ENGLISH, LANGUAGE } from "../lib/language.js";
import { same } from "../lib/same.js";
import { documentOf, exampleOwn, formFrom, ownOf, queryOf } from "./form.js";
import { reduce, startingState } from "./state.js";

/** @import {Own} from "./form.js" */
/** @import {Action, State} from "./state.js" */
/** @typedef {{isMine?: boolean, derived?: State["derived"], language?: string}} Visit */

const DRAFT = "now.lab-system";
const ADDRESS_PAUSE_MS = 300; // Safari allows only so many changes of address

const linked = new URLSearchParams(location.search);

const draft = savedDraft();
let state = startingState(formFrom(linked, "", draft ?? exampleOwn()));
/** Changing somebody else's system must not write over one's own. */
const isMine = thisVisit().isMine || !draft || same(systemIn(state.form), systemIn(draft));
noteVisit({ isMine });
/** Until it is changed here, so that an idle tab has no stale one to save. */
let followsDraft = !linked.get("own");
/** @type {(state: State, before: State) => void} */
let listener = () => {};
let addressTimer = 0;

function savedDraft() {
  return recall(DRAFT, /** @type {Own | null} */ (null));
}

/** @returns {Visit} */
function thisVisit() {
  return history.state ?? {};
}

/** @param {Visit} change */
function noteVisit(change) {
  history.replaceState({ ...thisVisit(), ...change }, "");
}

/** As a link would have it. @param {Own} own */
function systemIn(own) {
  return documentOf({ ...own, systems: [] });
}

/** Of the run that the address asks for. */
export function seedInAddress() {
  return new URLSearchParams(location.search).get("seed");
}

/**
 * Show the count that was found before a reload, unless its verdict is in another language.
 * @returns The form for which it must then be found again.
 */
export function restoreCount() {
  const { derived = null, language = ENGLISH } = thisVisit();
  if (language !== LANGUAGE) {
    noteVisit({ derived: null });
    return derived?.form;
  }
  dispatch({ type: "found", derived });
  return undefined;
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
  if (state.form !== before.form) {
    if (action.type !== "draft") saveDraft(before);
    remember(before);
  }
  if (state.derived !== before.derived) noteVisit({ derived: state.derived, language: LANGUAGE });
  const { task, outcome } = state;
  if (task?.seed && task !== before.task && task.form === state.form) showInAddress(task.seed);
  // Or a reload would start the run again.
  if (action.type === "cancelled")
    showInAddress(outcome?.form === state.form ? outcome.seed : undefined);
  listener(state, before);
}

/** @param {State} before */
function saveDraft({ form }) {
  if (same(ownOf(form), ownOf(state.form))) return;
  followsDraft = false;
  if (isMine) keep(DRAFT, ownOf(state.form));
}

addEventListener("storage", () => {
  const own = savedDraft();
  if (followsDraft && own && !same(own, ownOf(state.form))) dispatch({ type: "draft", own });
});

/** @param {State} before */
function remember({ form }) {
  if (!form.fields.rules) return; // the page has only just learnt which there are
  if (form.fields.rules !== state.form.fields.rules) keep("rules", state.form.fields.rules);
  clearTimeout(addressTimer);
  addressTimer = setTimeout(() => showInAddress(), ADDRESS_PAUSE_MS);
}

/** So that Back undoes whatever is about to replace much of the form. */
function leaveForBack() {
  if (addressTimer) showInAddress();
  history.pushState(thisVisit(), "");
}

addEventListener("popstate", () => {
  clearTimeout(addressTimer);
  const then = ownOf(formFrom(new URLSearchParams(location.search), "", ownOf(state.form)));
  if (thisVisit().isMine && !same(systemIn(then), systemIn(state.form))) keep(DRAFT, then);
  location.reload();
});

/** @param {string} [seed] */
function showInAddress(seed) {
  clearTimeout(addressTimer);
  addressTimer = 0;
  history.replaceState(thisVisit(), "", `?${queryOf(state.form, seed)}`);
}
