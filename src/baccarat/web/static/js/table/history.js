/** The coups of this shoe, and your result beside what it was expected to be. */
import { cardText } from "../lib/cards.js";
import { button, dataTable, figures, h, openDialog } from "../lib/dom.js";
import { cents, money, signed, title } from "../lib/format.js";
import { SIDES } from "../lib/hands.js";
import { showShoes } from "./shoes.js";
import { view } from "./view.js";

/** @import {SummaryJson} from "#server" */

/** @param {SummaryJson} summary */
function summaryOf(summary) {
  return [
    figures({
      Result: signed(cents(summary.net)),
      "Expected result": signed(cents(summary.expected_net)),
      Staked: money(cents(summary.staked)),
      Commission: money(cents(summary.commission)),
      "Bought in": money(cents(summary.bought_in)),
    }),
    h(
      "p",
      { class: "soft" },
      "The expected result is what the same bets average. The difference is luck.",
    ),
  ];
}

/** @param {SummaryJson} summary */
export function showSummary(summary) {
  const links = [
    h("a", { class: "button primary", href: "/?new" }, "New table"),
    button("Check the shoes", showShoes),
  ];
  openDialog(
    "You have left the table",
    ...summaryOf(summary),
    h("div", { class: "buttons" }, ...links),
  );
}

export function showHistory() {
  const rows = view.history
    .toReversed()
    .map((coup) => [
      coup.number,
      ...SIDES.map((side) =>
        h(
          "span",
          {},
          h("b", {}, coup[side].total),
          " ",
          h("small", {}, coup[side].cards.map(cardText).join("\u00a0")),
        ),
      ),
      h("span", { class: `won ${coup.winner}` }, title(coup.winner)),
      view.results[coup.number] ? signed(cents(view.results[coup.number])) : "",
    ]);
  openDialog(
    "History",
    ...(view.you ? summaryOf(view.you.summary) : []),
    rows.length
      ? dataTable("Coups", ["Coup", "Player", "Banker", "Winner", "You"], rows, 4)
      : h("p", {}, "No coup has been dealt from this shoe yet."),
  );
}
