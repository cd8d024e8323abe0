/** What the learner has dealt and marked so far, and its pure reducer. */

/** @import {LessonRoadsJson, PartCoupJson, TableauJson} from "#server" */
/**
 * @typedef {object} State
 * @property {{id: string, tableau: TableauJson} | null} rules
 * @property {string[]} cards
 * @property {PartCoupJson | null} coup The latest that was worked out. It may be a tap behind.
 * @property {boolean} over Whether these very cards are known to finish the coup.
 * @property {string} results B, P or T for each coup on the roads.
 * @property {LessonRoadsJson | null} roads
 */
/**
 * @typedef {{type: "rules-chosen", rules: NonNullable<State["rules"]>}
 *   | {type: "card-added", card: string}
 *   | {type: "cards-taken-back", count: number}
 *   | {type: "dealt", coup: PartCoupJson}
 *   | {type: "result-added", result: string}
 *   | {type: "results-taken-back", count: number}
 *   | {type: "laid-out", roads: LessonRoadsJson}
 * } Action
 */

/** More than any shoe has. */
export const MOST_RESULTS = 200;

/** @param {{cards?: unknown, results?: unknown}} kept @returns {State} */
export function startingState({ cards, results }) {
  return {
    rules: null,
    cards: Array.isArray(cards) ? cards : [],
    coup: null,
    over: false,
    results: typeof results === "string" ? results : "",
    roads: null,
  };
}

/** @param {State} state @param {Action} action @returns {State} */
export function reduce(state, action) {
  switch (action.type) {
    case "rules-chosen":
      return { ...state, rules: action.rules, over: false };
    case "card-added": // one tap too many must not sweep a finished coup away
      return state.over ? state : { ...state, cards: [...state.cards, action.card] };
    case "cards-taken-back":
      if (!state.cards.length) return state;
      return { ...state, cards: state.cards.slice(0, -action.count), over: false };
    case "dealt": {
      const { coup } = action;
      const cards = coup.used < state.cards.length ? state.cards.slice(0, coup.used) : state.cards;
      return { ...state, coup, cards, over: !coup.next };
    }
    case "result-added":
      if (state.results.length >= MOST_RESULTS) return state;
      return { ...state, results: state.results + action.result };
    case "results-taken-back":
      return { ...state, results: state.results.slice(0, -action.count) };
    case "laid-out":
      return { ...state, roads: action.roads };
  }
}
