/** A designed bet's figures. They are for a full shoe, as at the table that it opens. */
import { dataTable, figures, h } from "../lib/dom.js";
import { percent } from "../lib/format.js";
import { redraw } from "../lib/redraw.js";
import { say, sayCount } from "../lib/sentences.js";
import { drawLines, HOUSE_EDGE, NONE, percentOf, WAITING, WINS } from "./drawing.js";
import { decksOf, designCheck, FULL_SHOE, formOf } from "./questions.js";
import { designedPrice } from "./selectors.js";
import { translated } from "./words.js";

/** @import {BetOddsJson} from "#server" */
/** @import {Price} from "./selectors.js" */
/** @import {State} from "./state.js" */
/** @import {Words} from "./words.js" */

const PAY_TABLE = say("pay-table", "Pay table");

/** @param {BetOddsJson} odds @param {Words} payouts */
function payTable(odds, payouts) {
  const headings = [
    say("line-when", "When"),
    say("line-payout", "Pays"),
    say("line-chance", "Chance"),
    // Translators: a line's chance times what it wins or loses, for a stake of 1.
    say("line-return", "Return"),
  ];
  const rows = odds.lines.map((line) => [
    h("span", {}, line.when, line.warning && h("div", { class: "error" }, line.warning)),
    translated(line.pays, payouts),
    percent(line.chance, 4),
    line.returns.toFixed(5).replace("-", "−"),
  ]);
  const exact = h("code", {}, odds.house_edge_exact);
  return [
    dataTable(PAY_TABLE, headings, rows),
    h(
      "p",
      { class: "soft" },
      say("edge-exactly", "As an exact fraction, the house edge is {exact}.", { exact }),
    ),
  ];
}

/** @param {Price} price */
function whyNone({ why, waiting }) {
  if (waiting) return say("odds-to-come", "Working out the odds…");
  return why ?? say("mend-for-odds", "Fix the errors above to see this bet's odds.");
}

/** @param {Price} price @param {number} count Of decks. @param {Words} payouts */
function drawPrice(price, count, payouts) {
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
      [say("standard-deviation", "Standard deviation"), deviation],
    ]),
    ...(odds ? payTable(odds, payouts) : [h("p", {}, whyNone(price))]),
  ];
}

/** @param {HTMLElement} root @param {State} state @param {number} place In the design. */
export function renderPriced(root, state, place) {
  const [price, decks] = [designedPrice(state, FULL_SHOE, place), decksOf(state) ?? 0];
  const payouts = formOf(state)?.payout_words ?? {};
  const lines = price.why ? designCheck(state).answer?.bets[place].lines : undefined;
  redraw(root, [price, decks, lines], () => {
    // It keeps its height while a key is being typed, or all below would jump.
    root.style.minHeight = price.odds ? "" : `${root.offsetHeight}px`;
    return [...drawPrice(price, decks, payouts), lines && drawLines(PAY_TABLE, lines)];
  });
}
