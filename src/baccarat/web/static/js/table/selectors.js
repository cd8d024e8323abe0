/** What follows from the state: what is on show, and what may be done. */
import { DENOMINATIONS } from "../lib/chips.js";
import { cents } from "../lib/format.js";
import { fullShoePrice, putOff } from "../lib/prices.js";
import { mySeat, myStakes, totalOf } from "./stakes.js";

/** @import {BetJson, PaidJson} from "#server" */
/** @import {Lacking, OrderName, State} from "./state.js" */

export const MAIN_BETS = ["player", "tie", "banker"];

const SIDE_BETS_IN_A_ROW = 8;
/** @type {PaidJson[]} */
const NOTHING_PAID = [];

/** Whether an order is legal, and the page has caught up. @param {State} state @param {OrderName} order */
export function mayNow(state, order) {
  return state.legal.includes(order) && state.lost === null && !state.showing && !state.ended;
}

/** The cards, roads and winnings on show. @param {State} state */
export function onShow(state) {
  const { felt, roads, paid } = state.ended ?? state;
  return { felt, roads, paid: totalOf(myStakes(state)) ? NOTHING_PAID : paid };
}

/** @param {State} state @returns {"hands" | "burn" | "cut"} */
export function scene(state) {
  if (onShow(state).felt) return "hands";
  if (state.burn?.burn_card) return "burn";
  return state.table?.phase === "cutting" && !state.showing ? "cut" : "hands";
}

/** The hand that is being squeezed, once the page has dealt that far. @param {State} state */
export function inHand(state) {
  return (!state.showing && state.table?.turn) || null;
}

/** Whether that hand is yours. @param {State} state */
export function holding(state) {
  return Boolean(state.you && inHand(state)?.seat === state.you.seat);
}

/** Once you are ready, the names of those who are not. @param {State} state */
export function awaited(state) {
  if (mainButton(state).means !== "waiting") return [];
  const seats = state.table?.seats ?? [];
  return seats.filter((seat) => !seat.ready && !seat.sitting_out).map((seat) => seat.name);
}

/** Whether there is no seat for you. @param {State} state */
export function isFull({ table, you, legal }) {
  return Boolean(table && !you && !table.paused && !legal.includes("sit"));
}

/** Whether the seats need a second row. @param {State} state */
export function crowded({ table }) {
  return (table?.seats.length ?? 0) > 7;
}

/** @param {State} state @returns {BetJson[]} */
export function sideBets({ setup }) {
  return setup?.rules.bets.filter((bet) => !MAIN_BETS.includes(bet.name)) ?? [];
}

/** @param {State} state @returns {"none" | "on-felt" | "open" | "closed"} */
export function sideBetsPlace(state) {
  const count = sideBets(state).length;
  if (!count) return "none";
  if (state.roomy && count <= SIDE_BETS_IN_A_ROW && !crowded(state)) return "on-felt";
  return state.sideBetsOpen && !state.ended && !inHand(state) ? "open" : "closed";
}

/** Five chips that suit the limits, and the one that is chosen. @param {State} state */
export function tray({ setup, chip }) {
  const bets = setup?.rules.bets ?? [];
  const smallest = Math.min(...bets.map((bet) => cents(bet.minimum)));
  const largest = Math.max(...bets.map((bet) => cents(bet.maximum)));
  const first = DENOMINATIONS.findLastIndex((each) => each <= smallest);
  const chips = DENOMINATIONS.slice(first, first + 5).filter((each) => each <= largest);
  const usual = chips.findLast((each) => each <= Math.max(smallest, 500)) ?? 0;
  return { chips, chosen: chips.includes(chip) ? chip : usual };
}

/**
 * What the large button means, and whether it can be pressed.
 * @param {State} state
 * @returns {{means: "sit" | "return" | "full" | "next-shoe" | "sit-in" | "buy-in" | "dealing" | "waiting" | "watch" | "deal" | "ready", usable: boolean}}
 */
export function mainButton(state) {
  const [seat, free] = [mySeat(state), !state.busy && state.lost === null];
  if (!seat) {
    const usable = free && state.legal.includes("sit");
    if (isFull(state)) return { means: "full", usable };
    return { means: state.kept ? "return" : "sit", usable };
  }
  if (state.ended) return { means: "next-shoe", usable: !state.busy };
  if (seat.sitting_out) return { means: "sit-in", usable: free && state.legal.includes("sit-in") };
  if (state.showing || state.table?.turn) return { means: "dealing", usable: false };
  if (state.legal.includes("buy-in")) return { means: "buy-in", usable: free };
  if (seat.ready && !state.unconfirmed) return { means: "waiting", usable: false };
  const usable = free && mayNow(state, "ready");
  if (!totalOf(myStakes(state))) return { means: "watch", usable };
  const company = state.table?.seats.some((other) => other !== seat && !other.sitting_out);
  return { means: company ? "ready" : "deal", usable };
}

/** The next price that is on show and has yet to come. @param {State} state @returns {Lacking | null} */
export function priceLacking(state) {
  const { dialog, setup, settings } = state;
  if (!setup) return null;
  const summary =
    (dialog?.name === "left" && dialog.summary) ||
    (dialog?.name === "history" && dialog.shoe.summary);
  if (dialog && summary && summary.expected_net === null && !summary.no_expected) return { dialog };
  const odds = dialog?.name === "odds" ? dialog : undefined;
  for (const bet of odds || settings.edges ? setup.rules.bets : []) {
    if (!fullShoePrice(state.prices, bet)) return { bet: bet.name };
    if (odds && putOff(odds.odds.bets[bet.name])) return { bet: bet.name, dialog: odds };
  }
  return null;
}
