/** Asking for the prices that are on show but were put off. One at a time. */
import { api } from "../lib/api.js";
import { browserKey } from "../lib/kept.js";
import { noPrice, reasonFrom } from "../lib/prices.js";
import { priceLacking } from "./selectors.js";
import { current, dispatch } from "./store.js";

/** @import {Action, Dialog, Lacking} from "./state.js" */

const RETRY_MS = 2000;

let asking = false;

export async function askForPrices() {
  if (asking) return;
  asking = true;
  for (let lacking = priceLacking(current()); lacking; lacking = priceLacking(current())) {
    const answer = await ask(current().token, lacking).catch(() => null);
    if (answer) dispatch(answer);
    else await new Promise((resume) => setTimeout(resume, RETRY_MS));
  }
  asking = false;
}

/** @param {string} token @param {Lacking} lacking @returns {Promise<Action>} */
async function ask(token, { bet = "", dialog }) {
  if (dialog) return { type: "dialog-priced", was: dialog, now: await priced(token, dialog, bet) };
  const asked = { path: { token }, query: { bet, full_shoe: true }, slow: true };
  const odds = api("/api/tables/{token}/odds", asked);
  return { type: "edge", token, bet, price: await odds.then(({ bets }) => bets[bet], noPrice) };
}

/** @param {string} token @param {Dialog} dialog @param {string} bet @returns {Promise<Dialog>} */
async function priced(token, dialog, bet) {
  switch (dialog.name) {
    case "left":
      return { ...dialog, summary: await pricedSummary(token, dialog.summary) };
    case "history":
      return { ...dialog, shoe: await pricedShoe(token, dialog.shoe) };
    case "odds":
      return { ...dialog, odds: await pricedOdds(token, dialog.odds, bet) };
    default:
      return dialog;
  }
}

/** @param {string} token @param {import("./state.js").Summary} summary */
async function pricedSummary(token, summary) {
  if (!summary.to_price) return summary;
  const asked = { path: { token }, body: summary.to_price, slow: true };
  const { expected_net, reason } = await api("/api/tables/{token}/expected", asked).catch(
    (error) => ({ expected_net: null, reason: reasonFrom(error) }),
  );
  return { ...summary, expected_net, no_expected: reason ?? undefined };
}

/** @param {string} token @param {import("#server").ShoeHistoryJson} shoe */
function pricedShoe(token, shoe) {
  const asked = { path: { token, number: shoe.number }, key: browserKey(), slow: true };
  return api("/api/tables/{token}/shoes/{number}/history", asked).catch((error) => ({
    ...shoe,
    summary: { ...shoe.summary, no_expected: reasonFrom(error) },
  }));
}

/** @param {string} token @param {import("#server").OddsJson} odds @param {string} bet */
async function pricedOdds(token, odds, bet) {
  const path = { token };
  const now = await api("/api/tables/{token}/odds", { path, query: { bet }, slow: true }).catch(
    (error) => ({
      ...odds,
      bets: { [bet]: { ...odds.bets[bet], ...noPrice(error) } },
    }),
  );
  // Friends may have played on, and one column must not mix two shoes.
  const rest =
    now.cards_left === odds.cards_left
      ? odds
      : await api("/api/tables/{token}/odds", { path, query: { quick: true } });
  if (rest.cards_left !== now.cards_left) return rest;
  return { ...rest, bets: { ...rest.bets, [bet]: now.bets[bet] } };
}
