/** The betting spots, built from the rule set. Chips and figures have a row of their own on each. */
import { drawStack } from "../lib/chips.js";
import { byId, enable, h, onChange, put } from "../lib/dom.js";
import { cents, money, percent, signed, sum } from "../lib/format.js";
import { edgeText, fullShoePrice } from "../lib/prices.js";
import { say } from "../lib/sentences.js";
import { placeChips } from "./orders.js";
import { MAIN_BETS, mayNow, onShow, sideBets, sideBetsPlace, tray } from "./selectors.js";
import { inCents, myStakes, paidOut, stakeOn, withChip } from "./stakes.js";
import { choose, current } from "./store.js";

/** @import {BetJson, PaidJson, SetupJson} from "#server" */
/** @import {State} from "./state.js" */

/** @type {((state: State) => void)[]} */
let redraws = [];

const build = onChange((/** @type {SetupJson} */ { rules }) => {
  const main = MAIN_BETS.flatMap((name) => rules.bets.filter((bet) => bet.name === name));
  const [mains, sides] = [main, sideBets(current())].map((bets) => bets.map(createSpot));
  // An exception, such as EZ's push, is printed across the felt, where it has one line.
  const exceptions = main.flatMap(({ label, terms }) =>
    terms.slice(1).map((text) => say("bet-exception", "{bet}: {text}", { bet: label, text })),
  );
  put(
    byId("main-bets"),
    h("div", {}, ...mains.map(({ element }) => element)),
    ...exceptions.map((text) => h("small", {}, text)),
  );
  byId("side-bets").classList.toggle("few", sides.length <= 4);
  byId("side-bets").classList.toggle("many", sides.length > 9);
  put(byId("side-bets"), ...sides.map(({ element }) => element));
  redraws = [...mains, ...sides].map(({ redraw }) => redraw);
});

/** @param {State} state @param {SetupJson} setup */
export function renderSpots(state, setup) {
  build(setup);
  for (const redraw of redraws) redraw(state);
  const names = sideBets(state).map((bet) => bet.name);
  const staked = sum(names.map((name) => stakeOn(myStakes(state), name)));
  const paid = onShow(state).paid.filter((each) => names.includes(each.bet));
  const open = sideBetsPlace(state) === "open";
  byId("side-bets-toggle").setAttribute("aria-expanded", String(open));
  put(
    byId("side-bets-label"),
    open ? say("side-bets-done", "Done") : say("side-bets", "Side bets"),
  );
  put(byId("side-bets-money"), staked ? money(staked) : paid.length > 0 && signed(paidOut(paid)));
}

/** @param {BetJson} bet */
function createSpot(bet) {
  const [stake, others] = ["stake", "others"].map((name) => h("span", { class: name }));
  const edge = h("small", { class: "spot-edge" });
  const element = h(
    "button",
    {
      type: "button",
      class: `spot ${MAIN_BETS.includes(bet.name) ? bet.name : ""}`,
      "data-bet": bet.name,
      title: bet.lines.map((line) => say("pay-line", "{when}: {pays}", line)).join("\n"),
      onclick: () => placeChips(withChip(current(), bet, tray(current()).chosen)),
    },
    h("span", { class: "spot-label" }, bet.label),
    h("span", { class: "spot-terms" }, h("small", {}, bet.terms[0]), edge),
    stake,
    others,
  );
  const showEdge = onChange((/** @type {string} */ text) => put(edge, text));
  const showStake = onChange(
    (/** @type {number} */ mine, /** @type {PaidJson | undefined} */ paid) =>
      put(stake, ...(paid ? paidChips(paid) : mine ? stakedChips(mine) : [])),
  );

  /** @param {State} state */
  function redraw(state) {
    const { felt, paid: all } = onShow(state);
    const paid = all.find((each) => each.bet === bet.name);
    const friends = state.table?.seats.filter((seat) => seat.number !== state.you?.seat) ?? [];
    const theirs = sum(friends.map((seat) => stakeOn(inCents(seat.bets), bet.name)));
    showEdge(edgeText(fullShoePrice(state.prices, bet), spotEdge));
    showStake(stakeOn(myStakes(state), bet.name), paid);
    // Translators: what the other players have bet on this spot. Little room.
    put(others, theirs > 0 && say("others-stakes", "Others {stakes}", { stakes: money(theirs) }));
    const won = paid ? paid.result === "win" : all.length > 0 && felt?.winner === bet.name;
    element.classList.toggle("winner", won);
    enable(element, mayNow(state, "bets"));
  }
  return { element, redraw };
}

/** @param {number} edge */
function spotEdge(edge) {
  // Translators: the house edge. Little room.
  return say("spot-edge", "Edge {edge}", { edge: percent(edge) });
}

/** @param {number} stake */
function stakedChips(stake) {
  const yours = say("your-stake-on-spot", "Your bet: {amount}", { amount: money(stake) });
  return [
    drawStack(stake),
    h("span", { class: "unseen" }, yours),
    h("b", { "aria-hidden": "true" }, money(stake)),
  ];
}

/** @param {PaidJson} paid */
export function resultOf(paid) {
  return paid.result === "push" ? say("push", "Push") : signed(paidOut([paid]));
}

/** A losing stake is swept away; a winning one is joined by its pay. @param {PaidJson} paid */
function paidChips(paid) {
  const { result, stake } = paid;
  const [own, won] = [cents(stake), paidOut([paid])];
  return [
    h("span", { class: result === "lose" ? "swept" : "returned" }, drawStack(own)),
    result === "win" && h("span", { class: "payout" }, drawStack(won)),
    h("b", { class: `paid ${result}` }, resultOf(paid)),
  ];
}

byId("side-bets-toggle").addEventListener("click", () =>
  choose({ sideBetsOpen: sideBetsPlace(current()) !== "open" }),
);
