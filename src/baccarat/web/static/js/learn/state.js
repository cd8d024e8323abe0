/** What the learner has dealt and marked so far, and its pure reducer. */
import { fullShoePrice } from "../lib/prices.js";

/** @import {CardChancesJson, LessonBetJson, LessonRoadsJson, PartCoupJson, TableauJson} from "#server" */
/** @import {Price} from "../lib/prices.js" */
/**
 * @typedef {object} State
 * @property {{id: string, tableau: TableauJson, bets: LessonBetJson[]} | null} rules
 * @property {string[]} cards
 * @property {PartCoupJson | null} coup The latest that was worked out. It may be a tap behind.
 * @property {boolean} over Whether these very cards are known to finish the coup.
 * @property {{cards: string[], steps: CardChancesJson[], refused?: string} | null} chances The latest, with the cards that they are for.
 * @property {Map<string, Price>} prices Of the bets on cards, as they come.
 * @property {string} results B, P or T for each coup on the roads.
 * @property {LessonRoadsJson | null} roads
 */
/**
 * @typedef {{type: "rules-chosen", rules: NonNullable<State["rules"]>}
 *   | {type: "card-added", card: string}
 *   | {type: "cards-taken-back", count: number}
 *   | {type: "dealt", coup: PartCoupJson}
 *   | {type: "chances", rules: State["rules"], chances: NonNullable<State["chances"]>}
 *   | {type: "bet-priced", rules: State["rules"], bet: string, price: Price}
 *   | {type: "result-added", result: string}
 *   | {type: "results-taken-back", count: number}
 *   | {type: "laid-out", roads: LessonRoadsJson}
 * } Action
 */

/** More than any shoe has. */
const MOST_RESULTS = 200;

/** @param {{cards?: unknown, results?: unknown}} kept @returns {State} */
export function startingState({ cards, results }) {
  return {
    rules: null,
    cards: Array.isArray(cards) ? cards : [],
    coup: null,
    over: false,
    chances: null,
    prices: new Map(),
    results: typeof results === "string" ? results : "",
    roads: null,
  };
}

/** @param {State} state @param {Action} action @returns {State} */
export function reduce(state, action) {
  switch (action.type) {
    case "rules-chosen":
      return { ...state, rules: action.rules, over: false, chances: null, prices: new Map() };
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
    case "chances":
      if (action.rules !== state.rules || action.chances.cards !== state.cards) return state;
      return { ...state, chances: action.chances };
    case "bet-priced":
      if (action.rules !== state.rules) return state;
      return { ...state, prices: new Map(state.prices).set(action.bet, action.price) };
    case "result-added":
      if (state.results.length >= MOST_RESULTS) return state;
      return { ...state, results: state.results + action.result };
    case "results-taken-back":
      return { ...state, results: state.results.slice(0, -action.count) };
    case "laid-out":
      return { ...state, roads: action.roads };
  }
}

/** Only for cards that are still on the felt, while the next answer is on its way. @param {State} state */
export function chancesOnShow({ cards, chances }) {
  const steps = chances?.steps ?? [];
  const gone = steps.findIndex(({ card }, n) => n > 0 && card !== cards[n - 1]);
  return {
    steps: gone < 0 ? steps : steps.slice(0, gone),
    refused: chances?.cards === cards ? chances.refused : undefined,
  };
}

/** Nothing until every price has come. @param {LessonBetJson[]} bets @param {State["prices"]} prices */
export function cheapestBet(bets, prices) {
  if (!bets.every((bet) => fullShoePrice(prices, bet))) return null;
  const edges = bets.map((bet) => fullShoePrice(prices, bet)?.house_edge ?? Infinity);
  const least = Math.min(...edges);
  if (least === Infinity) return null;
  return { label: bets[edges.indexOf(least)].label, ofAll: !edges.includes(Infinity) };
}
