/** A designed bet's figures. They are for a full shoe, as at the table that it opens. */
import { dataTable, figures, h } from "../lib/dom.js";
import { percent } from "../lib/format.js";
import { redraw } from "../lib/redraw.js";
import { say, sayCount } from "../lib/sentences.js";
import { drawLines, HOUSE_EDGE, NONE, percentOf, WAITING, WINS } from "./drawing.js";
import { decksOf, designCheck, FULL_SHOE } from "./questions.js";
import { designedPrice } from "./selectors.js";

/** @import {BetOddsJson} from "#server" */
/** @import {Price} from "./selectors.js" */
/** @import {State} from "./state.js" */

const PAY_TABLE = say("pay-table", "Pay table");

/** @param {BetOddsJson} odds */
function payTable(odds) {
  const headings = [
    say("line-when", "When"),
    say("line-payout", "Pays"),
    say("line-chance", "Chance"),
    say("line-return", "Return"),
  ];
  const rows = odds.lines.map((line) => [
    h("span", {}, line.when, line.warning && h("div", { class: "error" }, line.warning)),
    line.pays,
    percent(line.chance, 4),
    line.returns.toFixed(5).replace("-", "−"),
  ]);
  const exact = h("code", {}, odds.house_edge_exact);
  return [
    dataTable(PAY_TABLE, headings, rows),
    h("p", { class: "soft" }, say("edge-exactly", "Exactly {exact}.", { exact })),
  ];
}

/** @param {Price} price */
function whyNone({ why, waiting }) {
  if (waiting) return say("odds-to-come", "Working out the odds…");
  return why ?? say("mend-for-odds", "Mend what is marked, to see its odds.");
}

/** @param {Price} price @param {number} count Of decks. */
function drawPrice(price, count) {
  const { odds, waiting } = price;
  const deviation = odds?.standard_deviation?.toFixed(2) ?? (waiting ? WAITING : NONE);
  const basis = sayCount(
    "for-a-full-shoe",
    "For a full shoe of {count} deck:",
    "For a full shoe of {count} decks:",
    { count },
  );
  return [
    h("p", { class: "soft" }, basis),
    figures([
      [HOUSE_EDGE, percentOf(price, "house_edge")],
      [WINS, percentOf(price, "win")],
      [say("standard-deviation", "Std deviation"), deviation],
    ]),
    ...(odds ? payTable(odds) : [h("p", {}, whyNone(price))]),
  ];
}

/** @param {HTMLElement} root @param {State} state @param {number} place In the design. */
export function renderPriced(root, state, place) {
  const [price, decks] = [designedPrice(state, FULL_SHOE, place), decksOf(state) ?? 0];
  const words = price.why ? designCheck(state).answer?.bets[place].lines : undefined;
  redraw(root, [price, decks, words], () => {
    // It keeps its height while a key is being typed, or all below would jump.
    root.style.minHeight = price.odds ? "" : `${root.offsetHeight}px`;
    return [...drawPrice(price, decks), words && drawLines(PAY_TABLE, words)];
  });
}
