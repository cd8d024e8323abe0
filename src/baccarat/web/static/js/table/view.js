/** The table as this page knows it. docs/api.md describes the messages that fill it. */
import { noRoads } from "../lib/board.js";

/** @import {FeltJson, NumberedCoupJson, SettledEventJson, SetupJson, StateJson, TableJson, YouJson} from "#server" */
/** @typedef {TableJson["legal"][number]} OrderName */

export const view = {
  token: "",
  online: false,
  /** True while the page is still showing what has happened, and so is behind the server. */
  showing: false,
  /** True from the first card of a coup until it is marked on the roads. */
  dealing: false,
  setup: /** @type {SetupJson | null} */ (null),
  state: /** @type {StateJson | null} */ (null),
  you: /** @type {YouJson | null} */ (null),
  /** The orders that the table would take from you, as of `state`. */
  legal: /** @type {OrderName[]} */ ([]),
  felt: /** @type {FeltJson | null} */ (null),
  history: /** @type {NumberedCoupJson[]} */ ([]),
  roads: noRoads(),
  /** Your net on each coup of this shoe. */
  results: /** @type {TableJson["results"]} */ ({}),
  /** Everyone's bets on the latest coup, as they were paid. */
  settled: /** @type {SettledEventJson[]} */ ([]),
  /** When the clock runs out, by `performance.now()`. */
  deadline: /** @type {number | null} */ (null),
};

export function mySeat() {
  return view.state?.seats.find((seat) => seat.number === view.you?.seat);
}

export function secondsLeft() {
  return view.deadline && Math.max(0, Math.ceil((view.deadline - performance.now()) / 1000));
}

/** Whether an order is legal, and the page has caught up with the table. @param {OrderName} order */
export function mayNow(order) {
  return view.legal.includes(order) && view.online && !view.showing;
}
