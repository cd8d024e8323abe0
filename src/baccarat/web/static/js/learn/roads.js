/** Watching results become roads. */
import { api } from "../lib/api.js";
import { createBoard, DERIVED, roadTitle } from "../lib/board.js";
import { byId, put } from "../lib/dom.js";
import { title } from "../lib/format.js";
import { toast } from "../lib/notices.js";

/** @import {Winner} from "../lib/terms.js" */

/** @type {Winner[]} */
const EXAMPLE = ["banker", "banker", "banker", "player", "player", "tie", "banker", "player"];

const showRoads = createBoard(byId("board"), (why) => why && put(byId("why"), why));
/** @type {Winner[]} */
let winners = [];

/** @param {Winner[]} now */
async function show(now) {
  winners = now;
  put(byId("next-result"), `Add ${title(EXAMPLE[now.length % EXAMPLE.length])}`);
  const coups = now.map((winner) => ({ winner }));
  const marked = await api("/api/scorecard", { body: { coups } }).catch(toast);
  if (!marked || winners !== now) return;

  const { roads, sources } = marked;
  showRoads(roads, sources);
  const [tied, last] = [now.at(-1) === "tie", roads.big_road.at(-1)];
  const placed = tied
    ? "A tie takes no cell of the Big Road: it is a green slash."
    : last?.row
      ? "The streak goes on, down its column."
      : "A new streak starts a new column.";
  const derived = DERIVED.flatMap((name) => {
    const source = sources[name].at(-1);
    return !tied && source?.made_by === roads.big_road.length - 1
      ? `${roadTitle(name)}: ${source.why}`
      : [];
  });
  put(byId("why"), last && [placed, ...derived.slice(0, 1)].join(" "));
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
