/** The betting spots, built from the rule set. */
import { drawChip } from "../lib/chips.js";
import { byId, enable, h, put } from "../lib/dom.js";
import { cents, money, percent, signed, sum } from "../lib/format.js";
import { say } from "../lib/sentences.js";
import { chosenChip } from "./rail.js";
import { addChip, inCents, myStakes, stakeOn } from "./stakes.js";
import { mayNow, view } from "./view.js";

/** @import {BetJson} from "#server" */

const MAIN = ["player", "tie", "banker"];

/** @type {(() => void)[]} */
let redraws = [];

/** @param {BetJson[]} bets */
export function buildSpots(bets) {
  redraws = [];
  // Bets on Player's hand lie on its side of the felt, and bets on Banker's on the other.
  const lean = (/** @type {BetJson} */ bet) =>
    Number(bet.name.startsWith("banker")) - Number(bet.name.startsWith("player"));
  const main = MAIN.flatMap((name) => bets.filter((bet) => bet.name === name));
  const side = bets.filter((bet) => !main.includes(bet)).sort((a, b) => lean(a) - lean(b));
  put(
    byId("spots"),
    h("div", { class: "side-bets" }, ...side.map(spot)),
    h("div", { class: "main-bets" }, ...main.map(spot)),
  );
}

export function renderSpots() {
  for (const redraw of redraws) redraw();
}

/** @param {BetJson} bet */
function spot(bet) {
  const [stake, others, paid] = ["stake", "others", "paid"].map((name) =>
    h("span", { class: name }),
  );
  const spoken = h("span", { class: "unseen" });
  const element = h(
    "button",
    {
      type: "button",
      class: `spot ${["player", "banker"].find((side) => bet.name.startsWith(side)) ?? (bet.name === "tie" ? "tie" : "")}`,
      "data-bet": bet.name,
      title: bet.lines.map((line) => say("spot-line", "{pays}  {when}", line)).join("\n"),
      onclick: () => addChip(bet, chosenChip()),
    },
    h("span", { class: "spot-label" }, bet.label),
    ...bet.terms.map((text) => h("small", {}, text)),
    h(
      "small",
      { class: "spot-edge" },
      say("spot-edge", "Edge {edge}", { edge: percent(bet.house_edge) }),
    ),
    spoken,
    stake,
    others,
    paid,
  );
  let shown = 0;
  redraws.push(() => {
    const settled = view.settled.find(
      (each) => each.bet === bet.name && each.seat === view.you?.seat,
    );
    const over = view.settled.length > 0; // the stakes are paid, though the page is not yet up to date
    const mine = over && view.showing ? 0 : stakeOn(myStakes(), bet.name);
    const friends = view.state?.seats.filter((seat) => seat.number !== view.you?.seat) ?? [];
    const theirs = sum(friends.map((seat) => stakeOn(inCents(seat.bets), bet.name)));
    if (mine !== shown) put(stake, mine > 0 && drawChip(mine));
    shown = mine;
    put(spoken, mine > 0 && say("your-bet", "Your bet: {stake}", { stake: money(mine) }));
    put(
      others,
      ...(theirs ? [h("span", {}, say("others-stakes", "Others"), " "), money(theirs)] : []),
    );
    put(
      paid,
      settled &&
        (settled.result === "push"
          ? say("push", "Push")
          : signed(cents(settled.net) + cents(settled.marked))),
    );
    paid.className = `paid ${settled?.result ?? ""}`;
    element.classList.toggle(
      "winner",
      over && (settled?.result === "win" || view.felt?.winner === bet.name),
    );
    enable(element, mayNow("bets"));
  });
  return element;
}
