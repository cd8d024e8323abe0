/** The table of every bet's odds, and what is said beneath it. */
import { byId, dataTable, h } from "../lib/dom.js";
import { percent } from "../lib/format.js";
import { redraw, showText } from "../lib/redraw.js";
import { paragraph, say, series } from "../lib/sentences.js";
import { HOUSE_EDGE, percentOf, WAITING, WINS } from "./drawing.js";
import { columnsOf, shoeOdds } from "./questions.js";
import { cheapest, edgeRows, reasonFor, rulesName } from "./selectors.js";

/** @import {Price, Row} from "./selectors.js" */
/** @import {State} from "./state.js" */

/** From the full shoe's edge. @param {Row} row */
function change({ prices: [now], full }) {
  const [edge, before] = [now.odds?.house_edge, full.odds?.house_edge];
  if (edge == null || before == null) return now.odds && full.waiting ? WAITING : "";
  const size = Math.abs(edge - before);
  const moved = percent(size, size < 1 ? 3 : 1); // or in mid-coup it outgrows its column
  return moved === percent(0, 3) ? "" : `${edge > before ? "▲" : "▼"} ${moved}`;
}

/** @param {Price} price */
function edge(price) {
  return price.why ? say("odds-no-price", "see below") : percentOf(price, "house_edge");
}

/** @param {State} state @param {Row[]} rows @param {string[]} names */
function cheapestBets(state, rows, names) {
  if (state.shoe.coup.length)
    return [
      say(
        "odds-bets-are-closed",
        "These odds are for bets that were placed before the first card.",
      ),
    ];
  const each = names.map((rules, column) => {
    const bet = cheapest(rows, column)?.label;
    return bet
      ? say("odds-cheapest-under", "Under {rules} rules, {bet} has the lowest house edge.", {
          rules,
          bet,
        })
      : "\u00a0";
  });
  const changed = names.length === 1 && state.shoe.seen.length > 0;
  const key = paragraph(
    say("edge-below-zero", "A house edge below zero would favour you."),
    changed &&
      say("edge-change-key", "Change is how far the edge has moved since the shoe was full."),
  );
  return [...each, key];
}

/** @param {Row[]} rows */
function reasons(rows) {
  const whys = new Set(rows.flatMap(({ prices }) => prices.flatMap(({ why }) => why ?? [])));
  return [...whys].map((reason) => {
    const lacking = rows.filter(({ prices }) => prices.some(({ why }) => why === reason));
    const bets = series(lacking.map(({ label }) => label));
    return say("odds-no-price-for", "There are no exact odds for {bets}. {reason}", {
      bets,
      reason,
    });
  });
}

/** @param {string} id @param {string[]} texts */
function showParagraphs(id, texts) {
  redraw(byId(id), texts, () => texts.map((text) => h("p", {}, text)));
}

/** @param {State} state */
export function renderEdges(state) {
  const [rows, { refused }] = [edgeRows(state), shoeOdds(state)];
  const names = columnsOf(state).map((id) => rulesName(state, id));
  const compared = names.length > 1;
  // Translators: how far the house edge has moved. The column is narrow.
  const headings = compared ? names : [WINS, HOUSE_EDGE, say("edge-change", "Change")];
  const cells = rows.map((row) =>
    compared
      ? [row.label, ...row.prices.map(edge)]
      : [row.label, percentOf(row.prices[0], "win"), edge(row.prices[0]), change(row)],
  );
  const label = say("house-edges", "House edges");
  byId("edges").classList.toggle("compared", compared);
  byId("edges").ariaBusy = String(!shoeOdds(state).answer && !refused);
  redraw(byId("edges"), [headings, cells], () => [
    dataTable(label, [say("bet", "Bet"), ...headings], cells),
  ]);
  showText(
    byId("edges-title"),
    state.shoe.coup.length
      ? say("odds-in-mid-coup", "Odds for this coup, with the cards dealt so far")
      : say("odds-of-next-coup", "Odds for the next coup"),
  );
  showText(byId("shoe-fault"), refused && reasonFor(refused));
  showParagraphs("cheapest", cheapestBets(state, rows, names));
  showParagraphs("unpriced", reasons(rows));
}
