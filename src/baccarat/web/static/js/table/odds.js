/** The pay tables, their house edges and the table's rules. */
import { dataTable, h, onChange, put } from "../lib/dom.js";
import { cents, money } from "../lib/format.js";
import { edgeText, fullShoePrice } from "../lib/prices.js";
import { say, sayCount } from "../lib/sentences.js";
import { settingSwitch } from "../lib/settings.js";
import { choose } from "./store.js";

/** @import {BetJson, OddsJson, RulesJson, SetupJson} from "#server" */
/** @import {State} from "./state.js" */

const explained = h("p");
/** Each bet's cells, which are filled in place as prices come, so that nothing loses the focus. */
let cells = /** @type {{bet: BetJson, why: Element, edges: Element[]}[]} */ ([]);

/** @param {RulesJson} rules @param {BetJson} bet */
function termsOf(rules, bet) {
  const own = bet.minimum !== rules.minimum || bet.maximum !== rules.maximum;
  const limits = { minimum: money(cents(bet.minimum)), maximum: money(cents(bet.maximum)) };
  return [
    ...bet.lines.map((line) => say("pay-line", "{when}: {pays}", line)),
    ...(bet.commission ? [say("bet-pays", "Pays {pays}", { pays: bet.pays })] : []),
    ...(own ? [say("bet-stakes", "Limits: {minimum} to {maximum}", limits)] : []),
  ];
}

/** @param {SetupJson} setup */
export function oddsDialog({ rules }) {
  cells = rules.bets.map((bet) => ({ bet, why: h("small"), edges: [h("span"), h("span")] }));
  const rows = cells.map(({ bet, why, edges }) => {
    const terms = termsOf(rules, bet).map((text) => h("small", {}, text));
    return [h("div", {}, h("strong", {}, bet.label), ...terms, why), ...edges];
  });
  const list = (/** @type {string[]} */ texts) =>
    h("ul", { class: "plain" }, ...texts.map((text) => h("li", {}, text)));
  const headings = [say("bet", "Bet"), say("edge-full-shoe", "Full shoe"), say("edge-now", "Now")];
  return [
    explained,
    settingSwitch("edges", (settings) => choose({ settings })),
    dataTable(say("bets", "Bets"), headings, rows),
    h("h3", {}, say("drawing-rules", "Drawing rules")),
    list(rules.tableau),
    h("h3", {}, say("this-table", "This table")),
    list(rules.house),
  ];
}

export const showEdges = onChange(
  (/** @type {State["prices"]} */ known, /** @type {OddsJson} */ now) => {
    put(
      explained,
      sayCount(
        "edge-explained",
        "The house edge is what a bet loses on average, as a share of its stake. “Full shoe” is the edge before any card is dealt. “Now” is the edge for the {count} card not yet seen.",
        "The house edge is what a bet loses on average, as a share of its stake. “Full shoe” is the edge before any card is dealt. “Now” is the edge for the {count} cards not yet seen.",
        { count: now.cards_left },
      ),
    );
    for (const { bet, why, edges } of cells) {
      const prices = [fullShoePrice(known, bet), now.bets[bet.name]];
      put(why, prices.find((price) => price?.reason)?.reason);
      for (const [n, price] of prices.entries()) put(edges[n], edgeText(price));
    }
  },
);
