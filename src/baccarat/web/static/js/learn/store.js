/** The lesson's one state. A tap changes it at once, and Python's answer follows when it can. */
import { api } from "../lib/api.js";
import { onChange } from "../lib/dom.js";
import { keep, recall } from "../lib/kept.js";
import { toast } from "../lib/notices.js";
import { untilAnswered } from "../lib/retry.js";
import { reduce, startingState } from "./state.js";

/** @import {Action, State} from "./state.js" */

const KEPT = "now.lesson.1";

let state = startingState(recall(KEPT, {}));
/** @type {(state: State) => void} */
let listener = () => {};

export function current() {
  return state;
}

/** @param {typeof listener} changed */
export function subscribe(changed) {
  listener = changed;
  followState();
}

/** @param {Action} action */
export function dispatch(action) {
  state = reduce(state, action);
  followState();
}

function followState() {
  listener(state);
  remember(state.cards, state.results);
  deal(state.rules, state.cards);
  layOut(state.results);
  priceBets(state.rules);
}

const remember = onChange((/** @type {string[]} */ cards, /** @type {string} */ results) =>
  keep(KEPT, { cards, results }),
);

const deal = onChange(
  async (/** @type {State["rules"]} */ rules, /** @type {string[]} */ cards) => {
    if (!rules) return;
    const coup = await untilAnswered(
      (signal) => api("/api/coup", { body: { rules: rules.id, cards }, signal }),
      () => state.rules === rules && state.cards === cards,
    ).catch((error) => refused(error, { type: "cards-taken-back", count: 1 }));
    if (!coup) return;
    dispatch({ type: "dealt", coup });
    if (state.cards === cards) followChances(rules, cards);
  },
);

/** After the cards are shown, so that they never wait. @param {NonNullable<State["rules"]>} rules @param {string[]} cards */
async function followChances(rules, cards) {
  const found = await untilAnswered(
    (signal) => api("/api/lesson/chances", { body: { rules: rules.id, cards }, signal }),
    () => state.rules === rules && state.cards === cards,
  ).catch((error) => ({ steps: [], refused: error.message }));
  if (found) dispatch({ type: "chances", rules, chances: { cards, ...found } });
}

const priceBets = onChange(async (/** @type {State["rules"]} */ rules) => {
  for (const { name: bet } of rules?.bets.filter((each) => each.house_edge === null) ?? []) {
    const price = await untilAnswered(
      (signal) => api("/api/bet", { body: { rules: rules?.id, bet }, signal, slow: true }),
      () => state.rules === rules,
    ).catch((error) => ({ house_edge: null, win: null, reason: error.message }));
    if (price) dispatch({ type: "bet-priced", rules, bet, price });
  }
});

const layOut = onChange(async (/** @type {string} */ results) => {
  const roads = await untilAnswered(
    (signal) => api("/api/lesson/roads", { body: { results }, signal }),
    () => state.results === results,
  ).catch((error) => refused(error, { type: "results-taken-back", count: 1 }));
  if (roads) dispatch({ type: "laid-out", roads });
});

/** @param {unknown} error @param {Action} undoing */
function refused(error, undoing) {
  toast(error);
  dispatch(undoing);
}
