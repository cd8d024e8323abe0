/** The price of a bet on cards. It is slow to work out, so it is asked for apart, and comes later. */
import { cents, percent, signed } from "./format.js";
import { say } from "./sentences.js";

/** @typedef {Pick<import("#server").BetOddsJson, "house_edge" | "win" | "reason">} Price */

const TO_COME = say("price-to-come", "Calculating…");
// Translators: in place of a house edge that is too complex to work out.
const NOT_PRICED = say("not-priced", "Not calculated");

/**
 * A bet's edge as it came with its rules, or else as it came later. Undefined until then.
 * @param {Map<string, Price>} later @param {{name: string, house_edge: number | null}} bet
 * @returns {Price | undefined}
 */
export function fullShoePrice(later, { name, house_edge }) {
  return house_edge === null ? later.get(name) : { house_edge, win: null, reason: null };
}

/** Whether an answer has put this bet off. @param {Price} price */
export function putOff({ house_edge, reason }) {
  return house_edge === null && reason === null;
}

/** @param {Price | undefined} price @param {(edge: number) => string} shown */
export function edgeText(price, shown = percent) {
  if (!price || putOff(price)) return TO_COME;
  return price.house_edge === null ? NOT_PRICED : shown(price.house_edge);
}

/** @param {string | null} amount @param {string} [reason] Why there can be none. */
export function expectedText(amount, reason) {
  if (amount !== null) return signed(cents(amount));
  return reason ? NOT_PRICED : TO_COME;
}

/** A refusal that asking again would not cure is the reason why there is no price. @param {Error & {status?: number}} error */
export function reasonFrom(error) {
  if (![404, 413, 422].includes(error.status ?? 0)) throw error;
  return error.message;
}

/** @param {Error} error @returns {Price} */
export function noPrice(error) {
  return { house_edge: null, win: null, reason: reasonFrom(error) };
}
