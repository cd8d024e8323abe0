/** The page's one state, kept in step with what is stored, which other tabs also write. */
import { keep, recall } from "../lib/kept.js";
import { followInAddress } from "../lib/rulesets.js";
import { same } from "../lib/same.js";
import { areDesigns, DESIGNS, exampleDesign, FROM_FILE, isTypedBet } from "./design.js";
import { reduce, startingState } from "./state.js";

/** @import {Designs} from "./design.js" */
/** @import {Action, Kept, Shoe, State} from "./state.js" */

const SHOE = "now.odds.2";

/** As the first release kept them. It is read until these have been stored. */
function firstFormat() {
  /** @type {{rules?: string, decks?: string, seen?: string[], compare?: boolean}} */
  const { rules = "", decks, seen = [], compare = false } = recall("now.odds.1", {});
  const [open, bet] = [exampleDesign(rules), recall("now.design.1", /** @type {any} */ (null))];
  if (isTypedBet(bet)) open.bets = [bet];
  if (rules === recall("rules", rules)) open.decks = Number(decks) || null;
  /** @type {Shoe} */
  const shoe = { seen, coup: [], into: "seen", compare };
  return { shoe, designs: { open, earlier: [] } };
}

/** @returns {Kept} */
function load() {
  const [first, stored] = [firstFormat(), recall(DESIGNS, /** @type {Designs | null} */ (null))];
  const { open, earlier } = stored && areDesigns(stored) ? stored : first.designs;
  return { shoe: recall(SHOE, first.shoe), design: open, earlier };
}

/** @param {Kept} before @param {Kept} after */
function save(before, { shoe, design, earlier }) {
  if (shoe !== before.shoe) keep(SHOE, shoe);
  if (design !== before.design || earlier !== before.earlier)
    keep(DESIGNS, { open: design, earlier });
}

/** The pages share their choice of rules, but for a loaded file's. */
function start() {
  const kept = load();
  const own = kept.design.rules;
  const shared = own === FROM_FILE ? own : recall("rules", own);
  const rules = new URLSearchParams(location.search).get("rules") ?? shared;
  const opening = { ...kept, design: { ...kept.design, rules } };
  save(kept, opening);
  shareRules(rules);
  return startingState(opening);
}

/** @param {string} rules */
function shareRules(rules) {
  if (rules && rules !== FROM_FILE) keep("rules", rules);
  followInAddress(rules);
}

let state = start();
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

/** It acts on what is stored now, so that no tab writes over another's work. @param {Action} [action] */
export function dispatch(action) {
  const shown = state;
  const { shoe, design, earlier } = state;
  const kept = load();
  const before = same(kept, { shoe, design, earlier }) ? state : kept;
  if (before === kept) state = reduce(state, { type: "changed-elsewhere", kept });
  if (action) state = reduce(state, action);
  save(before, state);
  if (state.design.rules !== design.rules) shareRules(state.design.rules);
  if (state !== shown) listener(state);
}

// A page that was asleep, or that the Back button restored, has missed what was written meanwhile.
for (const event of ["storage", "pageshow", "visibilitychange"])
  addEventListener(event, () => dispatch());
