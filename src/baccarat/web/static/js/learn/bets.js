/** What each bet wins and costs. The cost of a bet on cards comes afterwards. */
import { byId, dataTable, h, onChange, put } from "../lib/dom.js";
import { cents, money } from "../lib/format.js";
import { edgeText, fullShoePrice } from "../lib/prices.js";
import { paragraph, say } from "../lib/sentences.js";
import { cheapestBet } from "./state.js";

/** @import {LessonBetJson} from "#server" */
/** @import {State} from "./state.js" */

/** @param {string} net */
export function won(net) {
  return cents(net) ? money(cents(net)) : say("pays-push", "push");
}

/** @param {string} label @param {LessonBetJson[]} bets @param {State["prices"]} prices */
function betsTable(label, bets, prices) {
  const rows = bets.map((bet) => [
    h("strong", {}, bet.label),
    h(
      "div",
      {},
      ...bet.wins.map(({ when, net }) =>
        h("div", {}, say("line-wins", "{when}: {net}", { when, net: h("b", {}, won(net)) })),
      ),
      h("small", {}, fullShoePrice(prices, bet)?.reason),
    ),
    edgeText(fullShoePrice(prices, bet), (edge) => money(Math.round(edge * 10000))),
  ]);
  const headings = [
    say("bet", "Bet"),
    say("what-100-wins", "A bet of 100 wins"),
    say("cost-of-100", "Average cost"),
  ];
  return dataTable(label, headings, rows, 2);
}

/** @param {ReturnType<typeof cheapestBet>} found */
function costExplained(found) {
  const cheapest = found?.label ?? "";
  return paragraph(
    found?.ofAll
      ? say(
          "lesson-cheapest",
          "The average cost is what you lose in the long run for every 100 that you bet. {cheapest} costs least.",
          { cheapest },
        )
      : say(
          "lesson-cost",
          "The average cost is what you lose in the long run for every 100 that you bet.",
        ),
    found?.ofAll === false &&
      say(
        "lesson-cheapest-priced",
        "Of the bets whose cost can be worked out, {cheapest} costs least.",
        {
          cheapest,
        },
      ),
    say(
      "lesson-edge",
      "As a share of the stake, that cost is called the house edge. A push means that you neither win nor lose: your stake is returned.",
    ),
  );
}

export const renderBets = onChange(
  (/** @type {State["rules"]} */ rules, /** @type {State["prices"]} */ prices) => {
    if (!rules) return;
    const [main, side] = [true, false].map((kind) => rules.bets.filter((bet) => bet.main === kind));
    put(byId("cheapest"), costExplained(cheapestBet(rules.bets, prices)));
    put(byId("bets"), betsTable(say("main-bets", "Main bets"), main, prices));
    put(byId("side-bets"), betsTable(say("side-bets", "Side bets"), side, prices));
  },
);
