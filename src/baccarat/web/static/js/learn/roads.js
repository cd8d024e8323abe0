/** Watching results become roads. */
import { api } from "../lib/api.js";
import { createBoard, explainMark } from "../lib/board.js";
import { byId, put } from "../lib/dom.js";
import { toast } from "../lib/notices.js";
import { DERIVED } from "../lib/roads.js";
import { paragraph, say } from "../lib/sentences.js";
import { settingSwitch } from "../lib/settings.js";
import { WINNERS } from "../lib/terms.js";

/** @import {Winner} from "../lib/terms.js" */

/** @type {Winner[]} */
const EXAMPLE = ["banker", "banker", "banker", "player", "player", "tie", "banker", "player"];

const showRoads = createBoard(byId("board"), (why) => why && put(byId("why"), why));
byId("board").after(settingSwitch("squares"));
/** @type {Winner[]} */
let winners = [];

/** @param {Winner[]} now */
async function show(now) {
  winners = now;
  const next = WINNERS[EXAMPLE[now.length % EXAMPLE.length]];
  put(byId("next-result"), say("add-result", "Add {winner}", { winner: next }));
  const coups = now.map((winner) => ({ winner }));
  const marked = await api("/api/scorecard", { body: { coups } }).catch(toast);
  if (!marked || winners !== now) return;

  const { roads, sources } = marked;
  showRoads(roads, sources);
  const [tied, last] = [now.at(-1) === "tie", roads.big_road.at(-1)];
  const placed = tied
    ? say("placed-tie", "A tie takes no cell of the Big Road: it is a green slash.")
    : last?.row
      ? say("placed-down", "The streak goes on, down its column.")
      : say("placed-across", "A new streak starts a new column.");
  const derived = DERIVED.flatMap((name) => {
    const source = sources[name].at(-1);
    return !tied && source?.made_by === roads.big_road.length - 1 ? explainMark(name, source) : [];
  });
  put(byId("why"), last && paragraph(placed, derived[0]));
}

byId("next-result").addEventListener("click", () =>
  show([...winners, EXAMPLE[winners.length % EXAMPLE.length]]),
);
byId("no-results").addEventListener("click", () => show([]));
for (const key of document.querySelectorAll("[data-add]")) {
  const winner = /** @type {Winner} */ (key.getAttribute("data-add"));
  key.addEventListener("click", () => show([...winners, winner]));
}
show([]);
