/** Any shoe of this table: its coups, your bets, and your balance beside its expected course. */
import { createBoard } from "../lib/board.js";
import { cardText } from "../lib/cards.js";
import { chart } from "../lib/chart.js";
import { button, enable, field, figures, h, select, svg } from "../lib/dom.js";
import { cents, money, signed, sum } from "../lib/format.js";
import { SIDES } from "../lib/hands.js";
import { toast } from "../lib/notices.js";
import { pageAddress } from "../lib/pages.js";
import { paragraph, say, sayCount } from "../lib/sentences.js";
import { PLAY_MONEY_TABLE, WINNERS } from "../lib/terms.js";
import { openHistory } from "./opening.js";
import { betAndStake } from "./seats.js";
import { STANDINGS_COVER, standingsList } from "./standings.js";
import { EXPECTED_EXPLAINED, resultFigures } from "./summary.js";

/** @import {PlayedCoupJson, PointJson, SetupJson, ShoeHistoryJson, StateJson} from "#server" */
/** @import {State} from "./state.js" */

const roads = h("div", { class: "all-roads" });
const showRoads = createBoard(roads);

/** @param {State} state @param {SetupJson} setup @param {StateJson} table @param {ShoeHistoryJson} shoe */
export function historyDialog(state, setup, table, shoe) {
  const { number, coups, summary, standings } = shoe;
  const chooser = shoeChooser(number, Math.max(table.shoe.number, number));
  if (!coups.length)
    return [chooser, h("p", {}, say("no-coup-dealt", "No coup has been dealt from this shoe."))];
  showRoads(shoe.roads);
  const covers = sayCount(
    "summary-covers",
    "You bet on {count} coup of shoe {shoe}. Results are after commission.",
    "You bet on {count} coups of shoe {shoe}. Results are after commission.",
    { count: summary.coups_bet, shoe: number },
  );
  const yours = [
    figures(resultFigures(summary)),
    h("p", { class: "soft" }, paragraph(covers, summary.no_expected ?? EXPECTED_EXPLAINED)),
  ];
  return [
    chooser,
    ...(summary.coups_bet ? [...yours, courseChart(shoe.course, coups.length)] : []),
    h("h3", {}, say("roads", "Roads")),
    roads,
    h(
      "p",
      {},
      button(say("open-in-score-card", "Open in the score card"), () =>
        toScoreCard(setup, shoe).catch(toast),
      ),
    ),
    ...(standings.length
      ? [
          h("h3", {}, say("standings", "Standings")),
          h("p", { class: "soft" }, STANDINGS_COVER),
          standingsList(state, standings),
        ]
      : []),
    h("h3", {}, say("coup-by-coup", "Coup by coup")),
    h("ol", { class: "rows coups" }, ...coups.toReversed().map((coup) => coupRow(setup, coup))),
  ];
}

/** @param {number} number @param {number} latest */
function shoeChooser(number, latest) {
  const options = Array.from({ length: latest }, (_, n) => [
    `${latest - n}`,
    say("shoe-number", "Shoe {shoe}", { shoe: latest - n }),
  ]);
  const list = Object.assign(select(options, `${number}`), { id: "history-shoe" });
  list.addEventListener("change", () => openHistory(Number(list.value)));
  const step = (
    /** @type {string} */ id,
    /** @type {string} */ label,
    /** @type {number} */ to,
  ) => {
    const exists = to >= 1 && to <= latest;
    const control = button(label, () => exists && openHistory(to), { id });
    enable(control, exists);
    return control;
  };
  return h(
    "div",
    { class: "shoe-chooser" },
    field(say("shoe-to-show", "Shoe"), list),
    step("history-earlier", say("earlier-shoe", "Earlier"), number - 1),
    step("history-later", say("later-shoe", "Later"), number + 1),
  );
}

/** @param {PointJson[]} course @param {number} coups */
function courseChart(course, coups) {
  const last = course[course.length - 1];
  const balance = money(cents(last.balance));
  const described = last.expected
    ? say(
        "course-described",
        "Your balance ended at {balance}. On average, the same bets would have left you {expected}.",
        { balance, expected: money(cents(last.expected)) },
      )
    : say("balance-described", "Your balance ended at {balance}.", { balance });
  const lines = /** @type {const} */ (["expected", "balance"]).filter((line) => last[line]);
  const drawing = chart(
    say("course-title", "Balance, less any commission owed"),
    say("coups", "Coups"),
    described,
    [0, coups],
    course.flatMap((point) => lines.map((line) => Number(point[line]))),
    (x, y) =>
      lines.map((line) => {
        const points = [...course, { ...last, coup: coups }].map(
          (point) => `${x(point.coup)},${y(Number(point[line]))}`,
        );
        return svg("polyline", { class: line, points: points.join(" ") });
      }),
  );
  const key = h(
    "figcaption",
    {},
    h("span", { class: "balance" }, say("your-balance", "Your balance")),
    last.expected && h("span", { class: "expected" }, say("expected-course", "Expected balance")),
  );
  return h("figure", { class: "course" }, drawing, key);
}

/** @param {SetupJson} setup @param {PlayedCoupJson} coup */
function coupRow(setup, coup) {
  const hands = SIDES.map((side) =>
    h(
      "div",
      { class: coup.winner === side && `won ${side}` },
      // Translators: a hand and its points, as in "Banker 7".
      say("hand-total", "{side} {total}", { side: WINNERS[side], total: coup[side].total }),
      " ",
      h("small", {}, coup[side].cards.map(cardText).join("\u00a0")),
    ),
  );
  const [net, commission] = /** @type {const} */ (["net", "commission"]).map((figure) =>
    sum(coup.paid.map((each) => cents(each[figure]))),
  );
  const notes = [
    ...coup.paid.map((each) => betAndStake(setup, each)),
    commission > 0 &&
      say("after-commission", "After {amount} commission", { amount: money(commission) }),
  ];
  return h(
    "li",
    {},
    h("span", { class: "place" }, coup.number),
    h("div", {}, ...hands, coup.winner === "tie" && h("div", { class: "won tie" }, WINNERS.tie)),
    coup.paid.length > 0 &&
      h(
        "div",
        { class: "figure" },
        h("b", {}, signed(net)),
        ...notes.map((note) => note && h("small", {}, note)),
      ),
  );
}

/** @param {SetupJson} setup @param {ShoeHistoryJson} shoe */
async function toScoreCard(setup, { card, number }) {
  const { openOrAdd } = await import("../scoreboard/shelf.js");
  openOrAdd({ ...card, name: `${number}`, place: setup.name || PLAY_MONEY_TABLE });
  location.assign(pageAddress("scoreboard"));
}
