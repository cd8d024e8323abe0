/** The top of the felt: the sign, the shoe and the cards. */
import { drawCard } from "../lib/cards.js";
import { byId, h, inputById, onChange, put } from "../lib/dom.js";
import { createHands, startFrom } from "../lib/hands.js";
import { say, sayCount } from "../lib/sentences.js";
import { order } from "./connection.js";
import { once } from "./orders.js";
import { mayNow, onShow, scene } from "./selectors.js";
import { current } from "./store.js";
import { kindOf, limitsOf } from "./tables.js";

/** @import {FeltJson, SetupJson, StateJson} from "#server" */
/** @import {State} from "./state.js" */

const drawHands = createHands(byId("hands"), byId("shoe"));

const showHands = onChange((/** @type {FeltJson | null} */ felt) => {
  const { showing } = current();
  const untouched = felt?.player.cards.every(({ card }) => !card);
  if (showing && untouched) drawHands(null); // the last coup's cards go before these come
  drawHands(felt, showing);
});

const showBurn = onChange((/** @type {State["burn"]} */ burn) => {
  const cards = burn ? [burn.burn_card, ...Array(burn.burned).fill(null)] : [];
  const slots = cards.map((card, n) =>
    h("div", { class: "slot dealt", "aria-hidden": n > 0 && "true" }, drawCard(card)),
  );
  put(byId("burn"), ...slots);
  for (const [n, slot] of slots.entries()) {
    slot.style.setProperty("--order", String(n / 2));
    startFrom(byId("shoe"), slot);
  }
});

const showSign = onChange((/** @type {SetupJson} */ setup) => {
  put(byId("sign-name"), setup.name || kindOf(setup));
  put(byId("sign-limits"), limitsOf(setup));
  put(byId("sign-kind"), setup.name && kindOf(setup));
  if (setup.name) document.title = say("named-table", "{name} · Baccarat", { name: setup.name });
});

const showCut = onChange((/** @type {number} */ _shoe, /** @type {number} */ cards) => {
  Object.assign(inputById("cut-at"), { max: cards - 1, value: cards >> 1 });
});

/** @param {State} state @param {SetupJson} setup @param {StateJson} table */
export function renderStage(state, setup, { shoe }) {
  const shown = scene(state);
  for (const id of ["hands", "burn", "cut"]) byId(id).hidden = id !== shown;
  showSign(setup);
  showHands(onShow(state).felt);
  showBurn(shown === "burn" ? state.burn : null);
  if (shown === "cut") showCut(shoe.number, shoe.cards_left);
  byId("cut-here").hidden = inputById("cut-at").disabled = !state.legal.includes("cut");
  byId("shoe").classList.toggle("cut-card-out", shoe.last_coup);
  put(byId("shoe-facts"), shoeFacts(state, shoe).filter(Boolean).join(" · "));
}

/** @param {State} state @param {StateJson["shoe"]} shoe */
function shoeFacts(state, { number, cards_left: count, last_coup }) {
  const { felt, roads } = onShow(state);
  const coup = roads.results.length + Number(Boolean(felt && (!felt.winner || state.showing)));
  const left = last_coup
    ? say("last-coup-next", "Cut card is out")
    : sayCount("shoe-cards-left", "{count} card left", "{count} cards left", { count });
  return [
    say("shoe-number", "Shoe {shoe}", { shoe: state.ended?.number ?? number }),
    coup > 0 && say("coup-number", "Coup {coup}", { coup }),
    !state.ended && left,
  ];
}

byId("cut-here").addEventListener("click", async () => {
  if (!mayNow(current(), "cut")) return;
  await once(() => order({ type: "cut", at: inputById("cut-at").valueAsNumber }), 0);
  byId("verdict").focus({ preventScroll: true });
});
