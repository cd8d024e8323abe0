/** The evening's standings, which come up at the end of each shoe. */
import { button, byId, h, onChange, put } from "../lib/dom.js";
import { cents, money, signed } from "../lib/format.js";
import { paragraph, say } from "../lib/sentences.js";
import { openHistory } from "./opening.js";
import { nameOf } from "./seats.js";
import { mySeat } from "./stakes.js";
import { current } from "./store.js";

/** @import {EndedShoeJson, StandingJson} from "#server" */
/** @import {State} from "./state.js" */

export const STANDINGS_COVER = say("standings-cover", "Totals for all shoes, after commission.");

const show = onChange(
  (/** @type {EndedShoeJson | null} */ ended, /** @type {string | undefined} */ balance) => {
    byId("shoe-end").hidden = !ended;
    if (!ended) return;
    const { number: shoe, standings } = ended;
    const title = standings.length
      ? say("standings-after", "Standings after shoe {shoe}", { shoe })
      : say("shoe-is-over", "Shoe {shoe} is over", { shoe });
    const yours =
      balance && say("you-have", "You have {amount}.", { amount: money(cents(balance)) });
    const list = standingsList(current(), standings);
    put(
      byId("shoe-end"),
      h(
        "div",
        { class: "shoe-end-top" },
        h(
          "div",
          {},
          h("h2", {}, title),
          h("small", {}, paragraph(standings.length > 0 && STANDINGS_COVER, yours)),
        ),
        button(say("history", "History"), () => openHistory(shoe)),
      ),
      standings.length > 0 && list,
    );
    list.querySelector(".mine")?.scrollIntoView({ block: "nearest" });
  },
);

/** @param {State} state */
export function renderShoeEnd(state) {
  show(state.ended, mySeat(state)?.balance);
}

/** @param {State} state @param {StandingJson[]} standings */
export function standingsList(state, standings) {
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
