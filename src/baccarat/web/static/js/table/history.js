/** The coups of this shoe, and your result beside what it was expected to be. */
import { cardText } from "../lib/cards.js";
import { button, dataTable, figures, h, openDialog } from "../lib/dom.js";
import { cents, money, signed } from "../lib/format.js";
import { SIDES } from "../lib/hands.js";
import { say } from "../lib/sentences.js";
import { WINNERS } from "../lib/terms.js";
import { showShoes } from "./shoes.js";
import { view } from "./view.js";

/** @import {SummaryJson} from "#server" */

/** @param {SummaryJson} summary */
function summaryOf(summary) {
  return [
    figures([
      [say("net-result", "Result"), signed(cents(summary.net))],
      [say("expected-result", "Expected result"), signed(cents(summary.expected_net))],
      [say("total-staked", "Staked"), money(cents(summary.staked))],
      [say("total-commission", "Commission"), money(cents(summary.commission))],
      [say("total-bought-in", "Bought in"), money(cents(summary.bought_in))],
    ]),
    h(
      "p",
      { class: "soft" },
      say(
        "expected-explained",
        "The expected result is what the same bets average. The difference is luck.",
      ),
    ),
  ];
}

/** @param {SummaryJson} summary */
export function showSummary(summary) {
  const links = [
    h("a", { class: "button primary", href: "/?new" }, say("new-table", "New table")),
    button(say("check-the-shoes", "Check the shoes"), showShoes),
  ];
  openDialog(
    say("you-have-left", "You have left the table"),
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
      h("span", { class: `won ${coup.winner}` }, WINNERS[coup.winner]),
      view.results[coup.number] ? signed(cents(view.results[coup.number])) : "",
    ]);
  const headings = [
    say("coup", "Coup"),
    WINNERS.player,
    WINNERS.banker,
    say("winner", "Winner"),
    say("your-net", "You"),
  ];
  openDialog(
    say("history", "History"),
    ...(view.you ? summaryOf(view.you.summary) : []),
    rows.length
      ? dataTable(say("coups", "Coups"), headings, rows, 4)
      : h("p", {}, say("no-coup-yet", "No coup has been dealt from this shoe yet.")),
  );
}
