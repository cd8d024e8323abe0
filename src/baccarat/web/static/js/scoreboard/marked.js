/** What the server makes of the open shoe: its roads, faults, bets and odds. */
import { api } from "../lib/api.js";
import { trouble } from "../lib/notices.js";
import { shoe } from "./shelf.js";

/**
 * @typedef {object} Marked
 * @property {import("../lib/board.js").Roads} roads
 * @property {import("../lib/board.js").Sources} sources
 * @property {{faults: string[], nets: (string | null)[]}[]} coups
 * @property {{name: string, label: string}[]} bets
 * @property {any} odds
 * @property {string | null} no_odds
 */

let latest = /** @type {{of: string, marked: Marked} | null} */ (null);
let asking = false;
let retry = 0;

/** Null while the server has yet to see the latest change. */
export function marked() {
  return latest?.of === JSON.stringify(shoe()) ? latest.marked : null;
}

/** @param {(marked: Marked) => void} show */
export async function refresh(show) {
  if (asking) return;
  asking = true;
  clearTimeout(retry);
  try {
    do {
      const sent = shoe();
      latest = { of: JSON.stringify(sent), marked: await api("/scorecard", sent) };
    } while (!marked());
    trouble(null);
    show(latest.marked);
  } catch (error) {
    const { message, status } = /** @type {import("../lib/api.js").Refusal} */ (error);
    trouble(
      status
        ? message
        : "The server cannot be reached. Go on: results are saved here, and the roads will catch up.",
    );
    if (status !== 422) retry = setTimeout(() => refresh(show), 1500);
  }
  asking = false;
}
