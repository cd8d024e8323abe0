/** What the server makes of the open shoe: its roads, faults, bets and odds. */
import { api } from "../lib/api.js";
import { trouble } from "../lib/notices.js";
import { say } from "../lib/sentences.js";
import { shoe } from "./shelf.js";

/** @import {MarkedCardJson} from "#server" */

let latest = /** @type {{of: string, marked: MarkedCardJson} | null} */ (null);
let asking = false;
let retry = 0;

/** Null while the server has yet to see the latest change. */
export function marked() {
  return latest?.of === JSON.stringify(shoe()) ? latest.marked : null;
}

/** @param {(marked: MarkedCardJson) => void} show */
export async function refresh(show) {
  if (asking) return;
  asking = true;
  clearTimeout(retry);
  try {
    do {
      const sent = shoe();
      latest = { of: JSON.stringify(sent), marked: await api("/api/scorecard", { body: sent }) };
    } while (!marked());
    trouble(null);
    show(latest.marked);
  } catch (error) {
    const { message, status } = /** @type {import("../lib/api.js").Refusal} */ (error);
    trouble(
      status
        ? message
        : say(
            "card-offline",
            "The server cannot be reached. Go on: results are saved here, and the roads will catch up.",
          ),
    );
    if (status !== 422) retry = setTimeout(() => refresh(show), 1500);
  }
  asking = false;
}
