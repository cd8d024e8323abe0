/** The count that was found. */
import { button, dataTable, figures, h } from "../lib/dom.js";
import { percent } from "../lib/format.js";
import { say, sayCount } from "../lib/sentences.js";
import { firstTapOnly } from "../lib/taps.js";
import { run } from "./asking.js";
import { betLabel } from "./choices.js";
import { tableOf } from "./form.js";
import { dispatch } from "./store.js";

/** @import {DerivedCountJson, DerivedRowJson} from "#server" */
/** @import {State} from "./state.js" */

const RANKS = ["A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K"];
const COUPS_BET = say("coups-bet", "Coups bet");
const UNITS_WON = say("units-per-100", "Units won in 100 coups");

/** @param {number} number */
function withSign(number, places = 0) {
  return `${number > 0 ? "+" : ""}${number.toFixed(places)}`.replace("-", "−");
}

/** @param {string} figure @param {string | false | undefined} error */
function giveOrTake(figure, error) {
  return error ? `${figure} ±\u00a0${error}` : figure;
}

/** @param {number} units @param {number | null} error */
function unitsWon(units, error) {
  const places = Math.abs(units) < 0.1 ? 4 : 3;
  return giveOrTake(withSign(units, places), error?.toFixed(places));
}

/** @param {number} edge @param {number | null} error */
function houseEdge(edge, error) {
  return giveOrTake(percent(edge), error !== null && (100 * error).toFixed(2));
}

/** @param {State} state @param {NonNullable<State["derived"]>} derived */
export function drawDerived(state, { form, count }) {
  const title = say("count-for", "A count for {bet}", { bet: betLabel(state, form, count.bet) });
  const use = () => {
    const fields = { ...tableOf(form), count: count.tags.join(","), trigger: `${count.trigger}` };
    dispatch({ type: "count", fields });
    run();
  };
  const method = say(
    "count-method",
    "{rules} rules. It is scored on the exact edge of every coup in {shoes} shoes. Each ± is a standard error, and an edge below zero favours the bettor.",
    { rules: count.rules, shoes: count.shoes },
  );
  return [
    h("h2", {}, title),
    h("p", { class: "lead" }, count.verdict),
    drawTags(count.tags),
    drawFigures(count),
    h(
      "div",
      { class: "buttons" },
      button(say("run-this-count", "Run sessions with this count"), firstTapOnly(use), {
        id: "use-count",
      }),
    ),
    drawTable(count.by_true_count),
    h("small", {}, method),
  ];
}

/** A list and not a table, so that thirteen can wrap on a phone. @param {number[]} tags */
function drawTags(tags) {
  const ranks = tags.length < RANKS.length ? [...RANKS.slice(0, 9), "10–K"] : RANKS;
  return figures(
    tags.map((tag, n) => [ranks[n], withSign(tag)]),
    "tags",
  );
}

/** @param {DerivedCountJson} count */
function drawFigures(count) {
  const { house_edge: edge, bankroll } = count;
  const risk = `${+(100 * count.risk).toPrecision(6)}%`;
  const units =
    count.countable &&
    bankroll &&
    sayCount("bankroll-units", "{count} unit", "{count} units", { count: bankroll });
  return figures([
    [say("bet-from-count", "Bet from a true count of"), withSign(count.trigger)],
    [COUPS_BET, percent(count.share)],
    [
      say("edge-on-those", "House edge on those"),
      edge === null ? "–" : houseEdge(edge, count.house_edge_error),
    ],
    [UNITS_WON, unitsWon(count.units_per_100, count.standard_error)],
    [
      say("deviation-of-100", "Standard deviation of 100 coups"),
      count.standard_deviation.toFixed(2),
    ],
    [say("desirability", "Desirability index"), count.desirability.toFixed(2).replace("-", "−")],
    [say("share-of-perfect", "Share of perfect play"), percent(count.efficiency, 0)],
    [say("bankroll-for-risk", "Bankroll for a {risk} risk of ruin", { risk }), units || "–"],
  ]);
}

/** @param {DerivedRowJson} row @param {boolean} first @param {boolean} last */
function countsOf(row, first, last) {
  const [low, high] = [withSign(row.true_count), withSign(row.up_to)];
  if (first) return say("count-or-less", "{count} or less", { count: high });
  if (last) return say("count-or-more", "{count} or more", { count: low });
  return low === high ? low : say("share-between", "{low} to {high}", { low, high });
}

/** @param {DerivedRowJson[]} rows */
function drawTable(rows) {
  const headings = [
    say("true-count", "True count"),
    say("coups", "Coups"),
    say("house-edge", "House edge"),
    say("total-coups", "Coups from here up"),
    say("total-edge", "Their edge"),
    UNITS_WON,
  ];
  const cells = rows.map((row, place) => {
    return [
      countsOf(row, place === 0, place === rows.length - 1),
      percent(row.share),
      houseEdge(row.house_edge, row.standard_error),
      percent(row.total_share),
      percent(row.total_house_edge),
      unitsWon(row.total_units_per_100, row.total_error),
    ];
  });
  return dataTable(say("by-true-count", "By true count"), headings, cells);
}
