/** Drawing the whole page from its state. */
import { createBoard } from "../lib/board.js";
import { cardText } from "../lib/cards.js";
import { byId, closeDialog, h, onChange, put } from "../lib/dom.js";
import { speak, toast } from "../lib/notices.js";
import { noRoads } from "../lib/roads.js";
import { paragraph, say, sayCount } from "../lib/sentences.js";
import { INITIALS } from "../lib/terms.js";
import { renderCoups } from "./coups.js";
import { rulesTitle, shoeTitle } from "./naming.js";
import { drawOdds, edgesNow } from "./odds.js";
import { renderPad } from "./pad.js";
import { upToDate } from "./selectors.js";
import { current } from "./store.js";

/** @import {State} from "./state.js" */

const HINT = say(
  "point-at-a-mark",
  "Point at a mark on Big Eye Boy, Small Road or Cockroach Pig to see where it comes from on the Big Road.",
);
const TAPS_SHOWN = 12;

/** For a small screen, which has no room for them beside the roads. */
export const oddsInDialog = h("div");

/** @param {string | null} why */
function explain(why) {
  byId("why").classList.toggle("pointed", Boolean(why));
  put(byId("why"), why ?? paragraph(edgesNow(current().priced), HINT));
}

const showRoads = createBoard(byId("board"), explain);
const showMarked = onChange((/** @type {State["marked"]} */ marked) => {
  showRoads(marked?.answer.roads ?? noRoads(), marked?.answer.sources);
});
const showOdds = onChange((/** @type {State["priced"]} */ priced) => {
  for (const place of [byId("odds"), oddsInDialog]) put(place, ...drawOdds(priced));
  if (!byId("why").classList.contains("pointed")) explain(null);
});
const showDelay = onChange((/** @type {string} */ text) => put(byId("behind"), text));
const tell = onChange(
  (/** @type {State["news"]} */ news) => news && (news.quiet ? speak : toast)(news.text),
);
/** A dialog is about the shoe that was open when it was made. */
const leaveDialog = onChange((/** @type {string} */ _id) => closeDialog());

/** @param {State} state */
function delayOf({ delays, work }) {
  const delay = delays.roads ?? (work.waiting.length ? delays.cards : null);
  if (!delay) return "";
  if (typeof delay === "object") return delay.refused;
  const taps = work.waiting
    .slice(-TAPS_SHOWN)
    .map((tap) => ("card" in tap ? cardText(tap.card) : INITIALS[tap.winner]));
  return paragraph(
    delay === "slow"
      ? say(
          "roads-slow",
          "The roads are catching up. Keep going: your results are saved on this device.",
        )
      : say(
          "roads-away",
          "The roads cannot be drawn just now. Keep going: your results are saved on this device, and the roads will catch up.",
        ),
    taps.length > 0 &&
      sayCount(
        "taps-waiting",
        "{count} entry is waiting to be added: {taps}",
        "{count} entries are waiting to be added, ending with {taps}",
        {
          count: work.waiting.length,
          taps: taps.join(" "),
        },
      ),
  );
}

/** @param {State} state */
export function render(state) {
  leaveDialog(state.id);
  document.body.classList.toggle("display", state.display);
  byId("display").setAttribute("aria-pressed", String(state.display));
  put(byId("card-title"), shoeTitle(state.shoe));
  put(byId("card-rules"), rulesTitle(state.shoe));
  showMarked(state.marked);
  showOdds(state.priced);
  byId("board").setAttribute("aria-busy", String(!upToDate(state)));
  byId("board").classList.toggle("late", Boolean(state.delays.roads));
  showDelay(delayOf(state));
  renderCoups(state);
  renderPad(state);
  tell(state.news);
}
