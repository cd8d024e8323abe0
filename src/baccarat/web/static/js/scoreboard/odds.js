/** The odds of the next coup, from the cards that were not entered. */
import { dataTable, h } from "../lib/dom.js";
import { percent } from "../lib/format.js";
import { edgeText } from "../lib/prices.js";
import { paragraph, say, sayCount, series } from "../lib/sentences.js";

/** @import {State} from "./state.js" */

/** @param {State["priced"]} priced */
function fromCards(priced) {
  return Boolean(priced?.seen.coups.length);
}

/** Each bet's name, chance of winning and house edge. @param {State["priced"]} priced */
function oddsRows(priced) {
  return Object.entries(priced?.answer.odds?.bets ?? {}).map(([name, bet]) => {
    if (bet.reason) return [bet.label, "", say("odds-need-suits", "Suits not entered")];
    const price = priced?.later.get(name) ?? bet;
    return [bet.label, price.win === null ? "" : percent(price.win), edgeText(price)];
  });
}

/** Why some bets on cards have no price, each reason once. @param {NonNullable<State["priced"]>} priced */
function whyNotPriced({ later, answer }) {
  const unpriced = [...later].filter(([, { reason }]) => reason);
  return [...new Set(unpriced.map(([, { reason }]) => reason ?? ""))].map((reason) => {
    const alike = unpriced.filter(([, price]) => price.reason === reason);
    const bets = series(alike.map(([name]) => answer.odds?.bets[name].label ?? name));
    return h("p", { class: "soft" }, say("bets-not-priced", "{bets}: {reason}", { bets, reason }));
  });
}

/** The main bets' edges in a line, once cards have moved them. @param {State["priced"]} priced */
export function edgesNow(priced) {
  const main = oddsRows(priced).slice(0, 3);
  // Translators: as in "Banker 1.06%", in a list.
  const edges = series(main.map(([bet, , edge]) => say("bet-edge", "{bet} {edge}", { bet, edge })));
  return fromCards(priced) && edges && say("edges-now", "House edge now: {edges}.", { edges });
}

/** @param {State["priced"]} priced */
export function drawOdds(priced) {
  const odds = priced?.answer.odds;
  if (!priced) return [h("p", {}, say("odds-to-come", "Working out the odds…"))];
  if (!odds)
    return [
      h(
        "p",
        {},
        paragraph(say("no-odds", "The odds cannot be worked out."), priced.answer.no_odds),
      ),
    ];
  const basis = fromCards(priced)
    ? sayCount(
        "odds-from-cards",
        "Exact odds for the {count} card left in the shoe, going by those you entered.",
        "Exact odds for the {count} cards left in the shoe, going by those you entered.",
        { count: odds.cards_left },
      )
    : say(
        "odds-for-full-shoe",
        "These are the odds for a full shoe. Enter each coup's cards to see the odds for the cards that are left.",
      );
  const headings = [
    say("next-coup", "Next coup"),
    say("chance-of-winning", "Wins"),
    say("house-edge", "House edge"),
  ];
  return [
    h("p", {}, basis),
    dataTable(say("next-coup-odds", "Odds of the next coup"), headings, oddsRows(priced)),
    ...whyNotPriced(priced),
  ];
}
