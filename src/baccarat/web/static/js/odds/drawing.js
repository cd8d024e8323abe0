/** What the page's parts share. */
import { dataTable, h } from "../lib/dom.js";
import { percent } from "../lib/format.js";
import { redraw } from "../lib/redraw.js";
import { say } from "../lib/sentences.js";

/** @import {Price} from "./selectors.js" */

export const [WAITING, NONE] = ["…", "–"];
export const [WINS, HOUSE_EDGE] = [
  say("chance-of-winning", "Wins"),
  say("house-edge", "House edge"),
];

/** @param {HTMLElement} menu @param {string[][]} options Each a value and its label. @param {string} chosen */
export function showOptions(menu, options, chosen) {
  redraw(menu, options, () => options.map(([value, label]) => h("option", { value }, label)));
  showValue(menu, chosen);
}

/** @param {Element} control @param {string} value */
export function showValue(control, value) {
  const input = /** @type {HTMLInputElement} */ (control);
  if (input.value !== value) input.value = value;
}

/** @param {string} title @param {import("#server").PayLineJson[]} lines */
export function drawLines(title, lines) {
  // Translators: "When" heads the condition under which a bet pays.
  const headings = [say("line-when", "When"), say("line-payout", "Pays")];
  return dataTable(
    title,
    headings,
    lines.map(({ when, pays }) => [when, pays]),
  );
}

/** @param {Price} price @param {"win" | "house_edge"} figure */
export function percentOf({ odds, waiting }, figure) {
  const share = odds?.[figure];
  if (share == null) return waiting ? WAITING : NONE;
  return percent(share, figure === "win" ? 2 : 3);
}
