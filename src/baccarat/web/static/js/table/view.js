/** The table as this page knows it. docs/api.md describes the messages that fill it. */
import { noRoads } from "../lib/board.js";

/** @typedef {Record<string, string>} Stakes */
/** @typedef {{name: string, label: string, pays: string, lines: {pays: string, when: string}[], minimum: string, maximum: string, house_edge: number}} Bet */
/** @typedef {{name: string, decks: number, minimum: string, maximum: string, commission: boolean, house: string[], tableau: string[], bets: Bet[]}} Rules */
/** @typedef {{rules: Rules, style: string, seats: number, markers: boolean, clock: number, buy_in: string}} Setup */
/** @typedef {{number: number, name: string, balance: string, owed: string, bets: Stakes, ready: boolean, away: boolean}} Seat */
/** @typedef {{coups_bet: number, bought_in: string, staked: string, commission: string, net: string, expected_net: string}} Summary */
/** @typedef {{seat: number, held: Record<number, string>, last_bets: Stakes, broke: boolean, summary: Summary}} You */
/** @typedef {{number: number, winner: string} & Record<"player" | "banker", {cards: string[], total: number}>} Coup */
/** @typedef {{seat: number, bet: string, result: string, stake: string, net: string, marked: string, text: string}} Settled */
/**
 * @typedef {object} State
 * @property {"cutting" | "betting" | "squeezing"} phase
 * @property {number} round
 * @property {{side: string, seat: number, places: number[]} | null} turn
 * @property {{number: number, hash: string, cut: number | null, coups: number, cards_left: number, last_coup: boolean}} shoe
 * @property {Seat[]} seats
 * @property {{seconds: number} | null} clock
 * @property {string | null} paused
 * @property {number} spectators
 */

export const view = {
  token: "",
  online: false,
  /** True while the page is still showing what has happened, and so is behind the server. */
  showing: false,
  /** True from the first card of a coup until it is marked on the roads. */
  dealing: false,
  setup: /** @type {Setup | null} */ (null),
  state: /** @type {State | null} */ (null),
  you: /** @type {You | null} */ (null),
  felt: /** @type {import("../lib/hands.js").Felt | null} */ (null),
  history: /** @type {Coup[]} */ ([]),
  roads: noRoads(),
  /** Your net on each coup of this shoe. */
  results: /** @type {Record<number, string>} */ ({}),
  /** Everyone's bets on the latest coup, as they were paid. */
  settled: /** @type {Settled[]} */ ([]),
  /** When the clock runs out, by `performance.now()`. */
  deadline: /** @type {number | null} */ (null),
};

export function mySeat() {
  return view.state?.seats.find((seat) => seat.number === view.you?.seat);
}

export function secondsLeft() {
  return view.deadline && Math.max(0, Math.ceil((view.deadline - performance.now()) / 1000));
}

export function canBet() {
  const open = view.state?.phase !== "squeezing" && !view.state?.paused;
  return Boolean(view.you && view.online && !view.showing && open);
}
