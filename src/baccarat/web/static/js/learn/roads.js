/** Watching results become roads. */
import { createBoard } from "../lib/board.js";
import { byId, h, onChange, put } from "../lib/dom.js";
import { ROADS } from "../lib/roads.js";
import { say } from "../lib/sentences.js";
import { settingSwitch } from "../lib/settings.js";
import { ROAD_TITLES, WINNERS } from "../lib/terms.js";
import { current, dispatch } from "./store.js";

/** @import {State} from "./state.js" */

const EXAMPLE = "BBBPPTBP";
/** @type {Record<string, string>} */
const NAMES = { B: WINNERS.banker, P: WINNERS.player, T: WINNERS.tie };

const showBoard = createBoard(byId("board"), (why) => why && put(byId("why"), h("p", {}, why)));
byId("why").after(settingSwitch("squares"));

const nextResult = (/** @type {string} */ results) => EXAMPLE[results.length % EXAMPLE.length];

const showRoads = onChange((/** @type {State["roads"]} */ laidOut) => {
  if (!laidOut) return;
  const { roads, sources, latest } = laidOut;
  showBoard(roads, sources);
  const reasons = ROADS.filter((name) => latest[name]).map((name) => {
    const [road, why] = [h("strong", {}, ROAD_TITLES[name]), latest[name]];
    return h("p", {}, say("mark-explained", "{road}: {why}", { road, why }));
  });
  put(byId("why"), ...reasons);
});

/** @param {State} state */
export function renderRoads({ results, roads }) {
  const winner = NAMES[nextResult(results)];
  put(byId("next-result"), say("add-result", "Example: add {winner}", { winner }));
  showRoads(roads);
}

const add = (/** @type {string} */ result) => dispatch({ type: "result-added", result });
const takeBack = (/** @type {number} */ count) => dispatch({ type: "results-taken-back", count });

byId("next-result").addEventListener("click", () => add(nextResult(current().results)));
byId("one-fewer").addEventListener("click", () => takeBack(1));
byId("no-results").addEventListener("click", () => takeBack(Infinity));
for (const key of document.querySelectorAll("[data-add]"))
  key.addEventListener("click", () => add(key.getAttribute("data-add") ?? ""));
