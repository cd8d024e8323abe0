/** The card on paper. It is made from what the page already has, so it needs no answer. */
import { COUNTED, drawRoad, NO_PREDICTION } from "../lib/board.js";
import { byId, h, put } from "../lib/dom.js";
import { cents, money } from "../lib/format.js";
import { noRoads, ROADS } from "../lib/roads.js";
import { paragraph, say, series } from "../lib/sentences.js";
import { INITIALS, ROAD_TITLES, WINNERS } from "../lib/terms.js";
import {
  dateText,
  flagNames,
  placeText,
  resultRange,
  resultSentence,
  rulesTitle,
  shoeName,
} from "./naming.js";
import { betLabel, myBets, myResult, upToDate, winnerAt } from "./selectors.js";
import { current } from "./store.js";

/** @import {State} from "./state.js" */

/** Enough columns for any usual shoe. A card with bets has smaller cells, to leave room for them. */
const COLUMNS = { roomy: { main: 46, derived: 76 }, tight: { main: 60, derived: 96 } };

let blank = false;

/** @param {boolean} empty */
export function printCard(empty) {
  blank = empty;
  print();
}

/** A line to write on, if there is no value. @param {string} name @param {string | undefined} value @param {number} width */
function detail(name, value, width) {
  return h(
    "span",
    {},
    say("printed-detail", "{name}: {value}", { name, value: value || "_".repeat(width) }),
  );
}

/** @param {State | null} state */
function heading(state) {
  const winners = state?.shoe.coups.map((_, at) => winnerAt(state, at)) ?? [];
  const wins = (/** @type {string} */ side) =>
    winners.length ? String(winners.filter((each) => each === side).length) : "";
  return h(
    "header",
    {},
    detail(say("shoe-name", "Name"), state ? shoeName(state.shoe) : "", 12),
    detail(say("shoe-date", "Date"), dateText(state?.shoe.date), 12),
    detail(say("shoe-place", "Place"), placeText(state?.shoe.place), 16),
    detail(say("shoe-rules", "Rules"), state ? rulesTitle(state.shoe) : "", 12),
    ...COUNTED.map((side) => detail(WINNERS[side], wins(side), 4)),
  );
}

/** @param {State} state */
function everyResult(state) {
  const results = state.shoe.coups.map((coup, at) => {
    const winner = winnerAt(state, at);
    const [result, notes] = [`${at + 1}\u00a0${winner ? INITIALS[winner] : "?"}`, flagNames(coup)];
    return notes ? say("printed-coup", "{result} ({notes})", { result, notes }) : result;
  });
  const text = say(
    "printed-results",
    "The roads were not up to date when this was printed. The coups are: {results}",
    { results: series(results) },
  );
  return h("p", { class: "printed-results" }, text);
}

/** @param {State} state */
function everyBet(state) {
  const lines = myBets(state).map(({ at, bet, stake, nets }) => {
    const net = nets.length ? resultRange(cents(nets[0]), cents(nets[nets.length - 1])) : "?";
    const values = { coup: at + 1, bet: betLabel(state, bet), stake: money(cents(stake)), net };
    return h("li", {}, say("printed-bet", "{coup}. {stake} on {bet}: {net}", values));
  });
  const result = myResult(state);
  return (
    lines.length > 0 &&
    h("div", {}, result.bets > 0 && h("b", {}, resultSentence(result)), h("ul", {}, ...lines))
  );
}

/** @param {State | null} state Null for a blank card. */
function drawSheet(state) {
  const roads = state?.marked?.answer.roads ?? noRoads();
  const lists = state
    ? [!upToDate(state) && state.shoe.coups.length > 0 && everyResult(state), everyBet(state)]
    : [];
  const { main, derived } = COLUMNS[lists.some(Boolean) ? "tight" : "roomy"];
  return [
    heading(state),
    ...ROADS.map((name, n) =>
      h(
        "div",
        { class: name },
        h("p", {}, ROAD_TITLES[name]),
        drawRoad(name, roads[name], n < 2 ? main : derived),
      ),
    ),
    ...lists,
    h("footer", {}, paragraph(NO_PREDICTION, state?.shoe.notes)),
  ];
}

addEventListener("beforeprint", () => put(byId("sheet"), ...drawSheet(blank ? null : current())));
addEventListener("afterprint", () => {
  blank = false;
});
