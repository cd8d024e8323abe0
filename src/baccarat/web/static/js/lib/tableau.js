/** The tableau as a grid. The server says which cells draw. */
import { h } from "./dom.js";
import { say } from "./sentences.js";

/** @import {TableauJson} from "#server" */

const THIRDS = ["stood", ..."0123456789"];
// Translators: one character for "draws", in a cell of the tableau.
const DRAWS = say("draws-initial", "D");
// Translators: one character for "stands", in a cell of the tableau.
const STANDS = say("stands-initial", "S");
// Translators: heads the narrow column of Banker's totals.
const TOTAL = say("on-total", "Total");

/**
 * @param {TableauJson} tableau
 * @param {(cell: string, element: HTMLElement) => void} decorate
 */
export function drawTableau(tableau, decorate) {
  const cell = (/** @type {string} */ name, /** @type {boolean} */ draws) => {
    const element = h("td", { class: draws && "draws", "data-cell": name }, draws ? DRAWS : STANDS);
    decorate(name, element);
    return element;
  };
  const row = (/** @type {string | number} */ title, /** @type {HTMLElement[]} */ cells) =>
    h("tr", {}, h("th", { scope: "row" }, title), ...cells);
  const headings = (/** @type {(Node | string | number)[]} */ names) =>
    h("tr", {}, ...names.map((name) => h("th", { scope: "col" }, name)));
  return [
    h(
      "table",
      { class: "tableau" },
      h(
        "caption",
        {},
        say("player-tableau", "Player, by its two-card total, if neither hand is a natural"),
      ),
      headings([...tableau.player.keys()]),
      h("tr", {}, ...tableau.player.map((draws, total) => cell(`player:${total}`, draws))),
    ),
    h(
      "table",
      { class: "tableau" },
      h(
        "caption",
        {},
        say(
          "banker-tableau",
          "Banker, by its total (rows) and Player's third card (columns; – if Player stood)",
        ),
      ),
      headings([h("small", {}, TOTAL), "–", ...THIRDS.slice(1)]),
      ...tableau.banker.map((cells, total) =>
        row(
          total,
          cells.map((draws, n) => cell(`banker:${total}:${THIRDS[n]}`, draws)),
        ),
      ),
    ),
  ];
}
