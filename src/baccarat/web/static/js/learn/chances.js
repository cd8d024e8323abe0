/** How the chances have moved with each card of the lesson's coup. */
import { cardText } from "../lib/cards.js";
import { byId, dataTable, onChange, put } from "../lib/dom.js";
import { percent } from "../lib/format.js";
import { say } from "../lib/sentences.js";
import { WINNERS } from "../lib/terms.js";
import { chancesOnShow } from "./state.js";

/** @import {CardChancesJson} from "#server" */
/** @import {State} from "./state.js" */

const COLUMNS = /** @type {const} */ (["player", "banker", "tie"]);

/** Only what is certain reads as 0% or 100%. @param {number} chance */
function chanceText(chance) {
  if (Number.isInteger(chance)) return percent(chance, 0);
  return percent(Math.min(Math.max(chance, 0.001), 0.999), 1);
}

/** @param {CardChancesJson} step */
function stepRow({ card, side, chances }) {
  const after =
    card && side
      ? say("card-to-side", "{card} to {side}", { card: cardText(card), side: WINNERS[side] })
      : say("no-card-yet", "None yet");
  return [after, ...COLUMNS.map((winner) => chanceText(chances[winner]))];
}

const showSteps = onChange(
  (/** @type {string | undefined} */ refused, /** @type {CardChancesJson[]} */ ...steps) => {
    const headings = [say("after-card", "Card dealt"), ...COLUMNS.map((winner) => WINNERS[winner])];
    const title = say("chances-by-card", "The chances, card by card");
    put(byId("chances"), refused ?? dataTable(title, headings, steps.map(stepRow)));
  },
);

/** @param {State} state */
export function renderChances(state) {
  const { steps, refused } = chancesOnShow(state);
  showSteps(refused, ...steps);
}
