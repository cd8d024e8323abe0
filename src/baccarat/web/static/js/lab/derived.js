/** The count that was found. */
import { button, dataTable, figures, h } from "../lib/dom.js";
import { percent } from "../lib/format.js";
import { say, sayCount } from "../lib/sentences.js";
import { firstTapOnly } from "../lib/taps.js";
import { run } from "./asking.js";
import { betLabel, rulesName } from "./choices.js";
import { tableOf } from "./form.js";
import { dispatch } from "./store.js";

/** @import {DerivedCountJson, DerivedRowJson} from "#server" */
/** @import {State} from "./state.js" */

const RANKS = ["A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K"];
const COUPS_BET = say("coups-bet", "Coups bet on");
const HOUSE_EDGE = say("house-edge", "House edge");
const TRUE_COUNT = say("true-count", "True count");
const UNITS_WON = say("units-per-100", "Units won per 100 coups");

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
    "These figures come from the exact house edge of every coup in {shoes} shoes, under {rules} rules. Each ± is one standard error, while a run's margins are two. An edge below zero favours the bettor.",
    { rules: rulesName(state, form), shoes: count.shoes },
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
    h(
      "div",
      { class: "by-count" },
      drawEachCount(count.by_true_count),
      drawEachTrigger(count.by_true_count),
    ),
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
    [say("bet-from-count", "Bet at a true count of at least"), withSign(count.trigger)],
    [COUPS_BET, percent(count.share)],
    [
      say("edge-on-those", "House edge on those coups"),
      edge === null ? "–" : houseEdge(edge, count.house_edge_error),
    ],
    [UNITS_WON, unitsWon(count.units_per_100, count.standard_error)],
    [
      say("deviation-of-100", "Standard deviation per 100 coups"),
      count.standard_deviation.toFixed(2),
    ],
    [say("desirability", "Desirability index"), count.desirability.toFixed(2).replace("-", "−")],
    [say("share-of-perfect", "Winnings compared with perfect play"), percent(count.efficiency, 0)],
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

/** @param {string} title @param {string[]} headings @param {string[][]} cells */
function titledTable(title, headings, cells) {
  return h("div", {}, h("h3", {}, title), dataTable(title, headings, cells));
}

/** @param {DerivedRowJson[]} rows */
function drawEachCount(rows) {
  return titledTable(
    say("by-true-count", "At each count"),
    [TRUE_COUNT, say("coups", "Coups"), HOUSE_EDGE],
    rows.map((row, place) => [
      countsOf(row, place === 0, place === rows.length - 1),
      percent(row.share),
      houseEdge(row.house_edge, row.standard_error),
    ]),
  );
}

/** @param {DerivedRowJson[]} rows */
function drawEachTrigger(rows) {
  // Translators: whatever the count is.
  const any = say("any-count", "Any");
  return titledTable(
    say("by-trigger", "If you bet at a count or above"),
    [TRUE_COUNT, COUPS_BET, HOUSE_EDGE, UNITS_WON],
    rows.map((row, place) => [
      place ? `≥\u00a0${withSign(row.true_count)}` : any,
      percent(row.total_share),
      percent(row.total_house_edge),
      unitsWon(row.total_units_per_100, row.total_error),
    ]),
  );
}
