/** The pay tables, their house edges and the table's rules. */
import { dataTable, h } from "../lib/dom.js";
import { cents, money } from "../lib/format.js";
import { edgeText } from "../lib/prices.js";
import { say, sayCount } from "../lib/sentences.js";
import { settingSwitch } from "../lib/settings.js";
import { fullShoePrice } from "./selectors.js";
import { choose } from "./store.js";

/** @import {OddsJson, SetupJson} from "#server" */

/** @param {import("./state.js").State} state @param {SetupJson} setup @param {OddsJson} now */
export function oddsDialog(state, { rules }, now) {
  const rows = rules.bets.map((bet) => {
    const own = bet.minimum !== rules.minimum || bet.maximum !== rules.maximum;
    const limits = { minimum: money(cents(bet.minimum)), maximum: money(cents(bet.maximum)) };
    const prices = [fullShoePrice(state, bet), now.bets[bet.name]];
    const terms = [
      ...bet.lines.map((line) => say("pay-line", "{when}: {pays}", line)),
      ...(bet.commission ? [say("bet-pays", "Pays {pays}", { pays: bet.pays })] : []),
      ...(own ? [say("bet-stakes", "Stakes {minimum} to {maximum}", limits)] : []),
      ...new Set(prices.flatMap((price) => price?.reason ?? [])),
    ];
    const about = h(
      "div",
      {},
      h("strong", {}, bet.label),
      ...terms.map((text) => h("div", {}, h("small", {}, text))),
    );
    return [about, ...prices.map((price) => edgeText(price))];
  });
  const list = (/** @type {string[]} */ texts) =>
    h("ul", { class: "plain" }, ...texts.map((text) => h("li", {}, text)));
  const headings = [say("bet", "Bet"), say("edge-full-shoe", "Full shoe"), say("edge-now", "Now")];
  return [
    h(
      "p",
      {},
      sayCount(
        "edge-explained",
        "The house edge is what a bet loses on average, as a share of its stake. “Now” is exact for the {count} card not yet seen.",
        "The house edge is what a bet loses on average, as a share of its stake. “Now” is exact for the {count} cards not yet seen.",
        { count: now.cards_left },
      ),
    ),
    settingSwitch("edges", (settings) => choose({ settings })),
    dataTable(say("bets", "Bets"), headings, rows),
    h("h3", {}, say("drawing-rules", "Drawing rules")),
    list(rules.tableau),
    h("h3", {}, say("this-table", "This table")),
    list(rules.house),
  ];
}
