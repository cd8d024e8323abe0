/** The score card page. */
import { createBoard } from "../lib/board.js";
import { byId, dataTable, h, inputById, onKey, put } from "../lib/dom.js";
import { percent } from "../lib/format.js";
import { paragraph, say, sayCount, series } from "../lib/sentences.js";
import { renderCoups } from "./coups.js";
import { shoeTitle, showDetails, showShoes } from "./details.js";
import { showExport, showImport } from "./files.js";
import { refresh } from "./marked.js";
import { padKey, renderPad } from "./pad.js";
import { shoe } from "./shelf.js";

/** @import {MarkedCardJson} from "#server" */

const HINT = say(
  "point-at-a-mark",
  "Point at a mark on the three small roads to see the Big Road cells that made it.",
);

const showRoads = createBoard(byId("board"), (why) => put(byId("why"), why ?? HINT));

function render() {
  put(byId("card-title"), shoeTitle(shoe()));
  renderPad();
  renderCoups();
  refresh(show);
}

/** @param {MarkedCardJson} marked */
function show({ roads, sources, bets, odds, no_odds }) {
  showRoads(roads, sources);
  renderCoups();
  const chosen = inputById("bet").value;
  if (byId("bet").dataset.of !== JSON.stringify(bets)) {
    byId("bet").dataset.of = JSON.stringify(bets);
    const options = bets.map(({ name, label }) =>
      h(
        "option",
        { value: name, selected: name === chosen },
        say("my-bet", "My bet: {bet}", { bet: label }),
      ),
    );
    put(byId("bet"), byId("bet").firstElementChild, ...options);
  }
  if (!odds) return put(byId("odds"), h("p", {}, paragraph(say("no-odds", "No odds."), no_odds)));
  const rows = Object.values(odds.bets).map((bet) => [
    bet.label,
    ...(bet.win === null || bet.house_edge === null
      ? ["", say("odds-need-suits", "Needs suits")]
      : [percent(bet.win), percent(bet.house_edge)]),
  ]);
  const seen = shoe().coups.some((coup) => coup.player);
  const edges = series(
    rows.slice(0, 3).map(([bet, , edge]) => say("bet-edge", "{bet} {edge}", { bet, edge })),
  );
  if (seen)
    put(byId("why"), paragraph(say("edges-now", "House edge now: {edges}.", { edges }), HINT));
  const headings = [
    say("next-coup", "Next coup"),
    say("chance-of-winning", "Wins"),
    say("house-edge", "House edge"),
  ];
  return put(
    byId("odds"),
    h(
      "p",
      {},
      seen
        ? sayCount(
            "odds-from-cards",
            "Exact odds from the {count} card not entered.",
            "Exact odds from the {count} cards not entered.",
            { count: odds.cards_left },
          )
        : say("odds-for-full-shoe", "Odds for a full shoe. Enter the cards to price what is left."),
    ),
    dataTable(say("next-coup-odds", "Odds of the next coup"), headings, rows),
  );
}

/** @param {boolean} on */
function setDisplay(on) {
  document.body.classList.toggle("display", on);
  byId("display").setAttribute("aria-pressed", String(on));
}

byId("display").addEventListener("click", () => {
  const on = !document.body.classList.contains("display");
  setDisplay(on);
  // Some phones have no full screen, and there the layout alone changes.
  if (on) document.documentElement.requestFullscreen?.().catch(() => {});
  else if (document.fullscreenElement) document.exitFullscreen();
});
document.addEventListener(
  "fullscreenchange",
  () => document.fullscreenElement || setDisplay(false),
);
for (const [name, open] of Object.entries({
  shoes: showShoes,
  details: showDetails,
  import: showImport,
  export: showExport,
})) {
  byId(`open-${name}`).addEventListener("click", () => open());
}
onKey(padKey);
document.addEventListener("shoe", render);
render();
