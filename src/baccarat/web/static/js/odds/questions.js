/**
 * What the page needs to ask Python, for what is chosen now. An answer is found only by its whole
 * question, so no figure can be shown for anything else.
 */
import { FROM_FILE } from "./design.js";

/** @import {BetOddsJson, CatalogueJson, CheckedJson, FormJson, MenuJson, ShoeOddsJson, TypedBetInput as TypedBet} from "#server" */
/** @import {Route} from "../lib/api.js" */
/** @import {State} from "./state.js" */

/** @typedef {{route: Route, body?: object, key: string, slow: boolean}} Question */
/** @typedef {{text: string, status: number, fitting?: number}} Refused */
/**
 * Empty while it is on its way.
 * @template T
 * @typedef {{answer?: T, refused?: Refused}} Reply
 */
/** @typedef {{seen: string[], coup: string[]}} Cards */

/** @type {Cards} */
export const FULL_SHOE = { seen: [], coup: [] };

/** @param {Route} route @param {object} [body] @returns {Question} */
function question(route, body, slow = false) {
  return { route, body, key: JSON.stringify([route, body]), slow };
}

const MENU = question("/api/rules");
const FORM = question("/api/design/form");
const CATALOGUE = question("/api/catalogue");

/** @param {State} state @param {Question} asked @returns {Reply<any>} */
function replyTo(state, asked) {
  return state.replies[asked.key] ?? {};
}

/** @param {State} state @returns {MenuJson["rule_sets"]} */
export function offered(state) {
  return replyTo(state, MENU).answer?.rule_sets ?? [];
}

/** @param {State} state @returns {FormJson | undefined} */
export function formOf(state) {
  return replyTo(state, FORM).answer;
}

/** @param {State} state @returns {CatalogueJson["bets"]} */
export function catalogueOf(state) {
  return replyTo(state, CATALOGUE).answer?.bets ?? [];
}

/** @param {State} state */
export function decksOf(state) {
  return state.design.decks ?? offered(state).find(({ id }) => id === state.design.rules)?.decks;
}

/** The rule sets in the table's columns, the chosen one first. @param {State} state */
export function columnsOf(state) {
  const { rules } = state.design;
  const others = state.shoe.compare ? choicesOf(state) : [];
  return [rules, ...others.filter((id) => id !== rules)];
}

/** The menu's rule sets, and a loaded file's. @param {State} state */
export function choicesOf(state) {
  return [...offered(state).map(({ id }) => id), ...(state.design.file ? [FROM_FILE] : [])];
}

/** @param {State} state @param {string} rules */
function table(state, rules = state.design.rules) {
  const base = rules === FROM_FILE ? { rule_file: state.design.file?.text } : { rules };
  return { ...base, decks: decksOf(state) };
}

/** @param {Cards} cards */
function asText({ seen, coup }) {
  return { seen: seen.join(" "), coup: coup.join(" ") };
}

/** @param {State} state @param {Cards} cards @param {string} rules */
function aboutShoe(state, cards, rules) {
  const add = rules === state.design.rules ? state.design.add : [];
  return question("/api/design/shoe", { ...table(state, rules), add, ...asText(cards) });
}

/** One that looks at cards. @param {State} state @param {Cards} cards @param {string} rules @param {string} bet */
function aboutNamedBet(state, cards, rules, bet) {
  const add = rules === state.design.rules ? state.design.add.filter((each) => each === bet) : [];
  return question("/api/bet", { ...table(state, rules), add, ...asText(cards), bet }, true);
}

/** Its name is left out, since that changes no figure. @param {State} state @param {Cards} cards @param {TypedBet} typed */
function aboutTypedBet(state, cards, { lines, carried }, slow = false) {
  const bet = { label: "", lines, carried };
  return question("/api/bet", { ...table(state), ...asText(cards), bet }, slow);
}

/** @param {State} state */
export function typedDesign(state) {
  const { add, bets } = state.design;
  return { ...table(state), add, bets };
}

/** @param {State} state */
function aboutDesign(state) {
  return question("/api/design/check", typedDesign(state));
}

/** @param {State} state @param {Cards} cards @returns {Reply<ShoeOddsJson>} */
export function shoeOdds(state, cards = state.shoe, rules = state.design.rules) {
  return replyTo(state, aboutShoe(state, cards, rules));
}

/** @param {State} state @param {Cards} cards @param {string} rules @param {string} bet @returns {Reply<BetOddsJson>} */
export function namedBetOdds(state, cards, rules, bet) {
  return replyTo(state, aboutNamedBet(state, cards, rules, bet));
}

/** @param {State} state @param {Cards} cards @param {TypedBet} bet @returns {Reply<BetOddsJson>} */
export function typedBetOdds(state, cards, bet) {
  return replyTo(state, aboutTypedBet(state, cards, bet));
}

/** @param {State} state @returns {Reply<CheckedJson>} */
export function designCheck(state) {
  return replyTo(state, aboutDesign(state));
}

/** The most pressing first. @param {State} state */
export function questions(state) {
  if (!offered(state).length) return [MENU];
  const [own, ...others] = columnsOf(state);
  const named = (/** @type {Cards} */ cards, /** @type {string} */ rules) =>
    (shoeOdds(state, cards, rules).answer?.bets ?? [])
      .filter(({ odds }) => !odds)
      .map(({ name }) => aboutNamedBet(state, cards, rules, name));
  const typed = (/** @type {Cards} */ cards) =>
    (designCheck(state).answer?.bets ?? []).flatMap(({ valid, slow }, n) =>
      valid ? [aboutTypedBet(state, cards, state.design.bets[n], slow)] : [],
    );
  return [
    MENU,
    aboutShoe(state, state.shoe, own),
    aboutShoe(state, FULL_SHOE, own),
    ...others.map((rules) => aboutShoe(state, state.shoe, rules)),
    FORM,
    CATALOGUE,
    aboutDesign(state),
    ...typed(FULL_SHOE),
    ...(shoeOdds(state).answer ? typed(state.shoe) : []),
    ...[own, ...others].flatMap((rules) => named(state.shoe, rules)),
    ...named(FULL_SHOE, own),
  ];
}

/** A slow one waits until every quick one is answered. @param {State} state @param {boolean} slow */
export function nextQuestion(state, slow) {
  const lacking = questions(state).filter(({ key }) => !state.replies[key]);
  const quick = lacking.find((each) => !each.slow);
  return slow ? (quick ? undefined : lacking[0]) : quick;
}
