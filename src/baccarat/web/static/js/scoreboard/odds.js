/** The odds of the next coup, from the cards that were not entered. */
import { dataTable, h } from "../lib/dom.js";
import { percent } from "../lib/format.js";
import { paragraph, say, sayCount, series } from "../lib/sentences.js";

/** @import {State} from "./state.js" */

/** @param {State["marked"]} marked */
function cardsSeen(marked) {
  return Boolean(marked?.shoe.coups.some((coup) => coup.player));
}

/** Each bet's name, chance of winning and house edge. @param {State["marked"]} marked */
function oddsRows(marked) {
  return Object.values(marked?.answer.odds?.bets ?? {}).map((bet) => [
    bet.label,
    ...(bet.win === null || bet.house_edge === null
      ? ["", say("odds-need-suits", "Needs suits")]
      : [percent(bet.win), percent(bet.house_edge)]),
  ]);
}

/** The main bets' edges in a line, once cards have moved them. @param {State["marked"]} marked */
export function edgesNow(marked) {
  const main = oddsRows(marked).slice(0, 3);
  const edges = series(main.map(([bet, , edge]) => say("bet-edge", "{bet} {edge}", { bet, edge })));
  return cardsSeen(marked) && edges && say("edges-now", "House edge now: {edges}.", { edges });
}

/** @param {State["marked"]} marked */
export function drawOdds(marked) {
  const odds = marked?.answer.odds;
  if (!marked) return [h("p", {}, say("odds-to-come", "The odds will come with the roads."))];
  if (!odds) return [h("p", {}, paragraph(say("no-odds", "No odds."), marked.answer.no_odds))];
  const basis = cardsSeen(marked)
    ? sayCount(
        "odds-from-cards",
        "Exact odds from the {count} card not entered.",
        "Exact odds from the {count} cards not entered.",
        { count: odds.cards_left },
      )
    : say("odds-for-full-shoe", "Odds for a full shoe. Enter the cards to price what is left.");
  const headings = [
    say("next-coup", "Next coup"),
    say("chance-of-winning", "Wins"),
    say("house-edge", "House edge"),
  ];
  return [
    h("p", {}, basis),
    dataTable(say("next-coup-odds", "Odds of the next coup"), headings, oddsRows(marked)),
  ];
}
