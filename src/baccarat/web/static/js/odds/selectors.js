/** What follows from the state, for drawing. Nothing here touches the page. */
import { say } from "../lib/sentences.js";
import { FROM_FILE, labelOf } from "./design.js";
import {
  catalogueOf,
  columnsOf,
  designCheck,
  FULL_SHOE,
  namedBetOdds,
  offered,
  shoeOdds,
  typedBetOdds,
} from "./questions.js";

/** @import {BetOddsJson, TypedBetInput as TypedBet} from "#server" */
/** @import {Cards, Refused} from "./questions.js" */
/** @import {State} from "./state.js" */

/** @typedef {{odds?: BetOddsJson, why?: string, waiting?: true}} Price Empty where there is none to have. */
/** @typedef {{label: string, prices: Price[], full: Price}} Row With a price in each column. */

/** @param {Refused} refused */
export function reasonFor({ text, status }) {
  const tooLarge = 413;
  if (status !== tooLarge) return text;
  return say(
    "design-too-large",
    "This design is too large for the page. Use fewer bets, lines or conditions.",
  );
}

/** @param {import("./questions.js").Reply<BetOddsJson>} reply @returns {Price} */
function priceIn({ answer, refused }) {
  if (refused) return { why: reasonFor(refused) };
  if (!answer) return { waiting: true };
  return answer.reason ? { why: answer.reason } : { odds: answer };
}

/** @param {State} state @param {string} id */
export function rulesName(state, id) {
  if (id !== FROM_FILE) return offered(state).find((each) => each.id === id)?.name ?? "";
  return say("rules-from-file", "{name} (file)", { name: state.design.file?.name ?? "" });
}

/** @param {State} state @param {string} name */
export function catalogueLabel(state, name) {
  const bets = catalogueOf(state);
  return bets.find((bet) => bet.name === name)?.label ?? (bets.length ? name : "…");
}

/** @param {number} place In the design. */
export function betNumber(place) {
  // Translators: the first, second… bet in a design. It is not an amount.
  return say("bet-number", "Bet {number}", { number: place + 1 });
}

/** A new bet has no name yet. @param {TypedBet} bet @param {number} place In the design. */
export function designedLabel(bet, place) {
  return labelOf(bet).trim() || betNumber(place);
}

/** Known before their odds are, so that the table keeps its rows. @param {State} state @param {string} rules */
function betsOf(state, rules) {
  const { answer } = shoeOdds(state, state.shoe, rules);
  const priced = answer ?? shoeOdds(state, FULL_SHOE, rules).answer;
  if (priced) return priced.bets;
  const added = rules === state.design.rules ? state.design.add : [];
  return [
    ...(offered(state).find(({ id }) => id === rules)?.bets ?? []),
    ...added.map((name) => ({ name, label: catalogueLabel(state, name) })),
  ];
}

/** @param {State} state @param {Cards} cards @param {string} rules @param {string} name @returns {Price} */
function namedPrice(state, cards, rules, name) {
  const { answer, refused } = shoeOdds(state, cards, rules);
  if (refused) return {};
  if (!answer) return betsOf(state, rules).some((b) => b.name === name) ? { waiting: true } : {};
  const bet = answer.bets.find((each) => each.name === name);
  if (!bet || answer.used < cards.coup.length) return {}; // other drawing rules end it sooner
  return priceIn(bet.odds ? { answer: bet.odds } : namedBetOdds(state, cards, rules, name));
}

/** @param {State} state @param {Cards} cards @param {number} place In the design. @returns {Price} */
export function designedPrice(state, cards, place) {
  const { answer, refused } = designCheck(state);
  if (shoeOdds(state, cards).refused || answer?.bets[place].valid === false) return {};
  const reply = typedBetOdds(state, cards, state.design.bets[place]);
  return priceIn(reply.answer || !refused ? reply : { refused });
}

/** @param {State} state @returns {Row[]} */
export function edgeRows(state) {
  const [columns, { shoe, design }] = [columnsOf(state), state];
  const labels = new Map();
  for (const { name, label } of columns.flatMap((rules) => betsOf(state, rules)))
    labels.set(name, labels.get(name) ?? label);
  const named = [...labels].map(([name, label]) => ({
    label,
    prices: columns.map((rules) => namedPrice(state, shoe, rules, name)),
    full: namedPrice(state, FULL_SHOE, design.rules, name),
  }));
  const designed = design.bets.map((bet, place) => ({
    label: say("designed-bet", "{bet} (your design)", { bet: designedLabel(bet, place) }),
    prices: columns.map((_, n) => (n ? {} : designedPrice(state, shoe, place))),
    full: designedPrice(state, FULL_SHOE, place),
  }));
  return [...named, ...designed];
}

/** Of those that have a price; and none until all have come. @param {Row[]} rows @param {number} column */
export function cheapest(rows, column) {
  if (rows.some(({ prices }) => prices[column].waiting)) return undefined;
  const edge = (/** @type {Row} */ row) => row.prices[column].odds?.house_edge ?? Number.NaN;
  return rows.filter((row) => row.prices[column].odds).sort((a, b) => edge(a) - edge(b))[0];
}

/** The answer for as many of the coup's first cards as Python has answered for. @param {State} state */
export function coupSoFar(state) {
  const { seen, coup } = state.shoe;
  for (let count = coup.length; count >= 0; count--) {
    const { answer } = shoeOdds(state, { seen, coup: coup.slice(0, count) });
    if (answer) return answer;
  }
  return undefined;
}
