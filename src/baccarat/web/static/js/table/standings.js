/** The evening's standings, which come up at the end of each shoe. */
import { button, byId, h, onChange, put } from "../lib/dom.js";
import { cents, signed } from "../lib/format.js";
import { say } from "../lib/sentences.js";
import { openHistory } from "./opening.js";
import { nameOf } from "./seats.js";
import { current } from "./store.js";

/** @import {EndedShoeJson, StandingJson} from "#server" */
/** @import {State} from "./state.js" */

export const STANDINGS_COVER = say("standings-cover", "All shoes so far, after commission.");

const show = onChange((/** @type {EndedShoeJson | null} */ ended) => {
  byId("shoe-end").hidden = !ended;
  if (!ended) return;
  const title = say("standings-after", "Standings after shoe {shoe}", { shoe: ended.number });
  put(
    byId("shoe-end"),
    h(
      "div",
      { class: "shoe-end-top" },
      h("div", {}, h("h2", {}, title), h("small", {}, STANDINGS_COVER)),
      button(say("history", "History"), () => openHistory(ended.number)),
    ),
    standingsList(current(), ended.standings),
  );
});

/** @param {State} state */
export function renderShoeEnd({ ended }) {
  show(ended);
}

/** @param {State} state @param {StandingJson[]} standings */
export function standingsList(state, standings) {
  if (!standings.length) return h("p", {}, say("nobody-has-bet", "Nobody has placed a bet."));
  const rows = standings.map(({ name, seat, net }) => {
    const place = standings.findIndex((other) => other.net === net) + 1;
    return h(
      "li",
      { class: seat === state.you?.seat && "mine" },
      h("span", { class: "place" }, place),
      h("bdi", {}, nameOf(state, { name, number: seat })),
      h("b", { class: "figure" }, signed(cents(net))),
    );
  });
  const label = say("standings", "Standings");
  return h("ol", { class: "rows standings", tabindex: 0, "aria-label": label }, ...rows);
}
