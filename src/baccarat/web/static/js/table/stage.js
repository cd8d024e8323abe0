/** The top of the felt: the sign, the shoe, the cards and the dealer's words. */
import { drawCard } from "../lib/cards.js";
import { byId, h, inputById, put } from "../lib/dom.js";
import { cents, money, sum, title } from "../lib/format.js";
import { createHands } from "../lib/hands.js";
import { toast } from "../lib/notices.js";
import { order } from "./connection.js";
import { mayNow, view } from "./view.js";

/** @import {SetupJson} from "#server" */

export const showHands = createHands(byId("hands"));

/** @param {"hands" | "burn" | "cut"} scene */
export function setScene(scene) {
  for (const id of ["hands", "burn", "cut"]) byId(id).hidden = id !== scene;
}

/** @param {boolean} out */
export function showCutCard(out) {
  byId("hands").parentElement?.classList.toggle("cut-card-out", out);
}

/** @param {string | null} card @param {number} burned */
export function showBurn(card, burned) {
  const slots = [card, ...Array(burned).fill(null)].map((each, n) => {
    const slot = h("div", { class: "slot dealt", "aria-hidden": n > 0 && "true" }, drawCard(each));
    slot.style.setProperty("--order", String(n / 2));
    return slot;
  });
  put(byId("burn"), ...slots);
  setScene(card ? "burn" : "hands");
}

/** @param {SetupJson} setup */
export function buildSign({ rules, style }) {
  put(byId("sign-name"), `${rules.name} · ${title(style)}`);
  put(byId("sign-limits"), `Limits ${money(cents(rules.minimum))}–${money(cents(rules.maximum))}`);
}

export function renderStage() {
  if (!view.state) return;
  const { phase, shoe } = view.state;
  const coup =
    phase === "cutting" && !view.showing ? 0 : view.history.length + Number(view.dealing);
  const left = view.showing ? "" : ` · ${shoe.cards_left} cards left`;
  put(byId("shoe-facts"), `Shoe ${shoe.number}`, coup > 0 && ` · Coup ${coup}`, left);
  byId("last-coup").hidden = !shoe.last_coup;
  if (!view.showing) showCutCard(shoe.last_coup);
  byId("cut-here").hidden = inputById("cut-at").disabled = !view.legal.includes("cut");
  if (phase === "cutting" && !view.showing) {
    if (byId("cut").hidden)
      Object.assign(inputById("cut-at"), { max: shoe.cards_left - 1, value: shoe.cards_left >> 1 });
    put(byId("cut-hash"), `Sealed with hash ${shoe.hash.slice(0, 12)}…`);
    put(byId("verdict"), `Shoe ${shoe.number} is shuffled`);
    put(
      byId("reasons"),
      "Slide the yellow card and cut, or just bet and the dealer will.",
      view.roads.results && ` The roads still show shoe ${shoe.number - 1}.`,
    );
    setScene("cut");
    return;
  }
  const { steps = [], winner = null } = view.felt ?? {};
  const mine = view.settled.filter((each) => each.seat === view.you?.seat);
  const net = sum(mine.map((each) => cents(each.net)));
  const outcome = net
    ? `You ${net > 0 ? "win" : "lose"} ${money(Math.abs(net))}.`
    : "You break even.";
  const waiting = view.showing || phase === "squeezing" ? "No more bets" : "Place your bets";
  put(
    byId("verdict"),
    winner ? steps.at(-1) : waiting,
    mine.length > 0 && h("b", {}, ` ${outcome}`),
  );
  put(byId("reasons"), (winner ? steps.slice(0, -1) : steps).join(" "));
}

byId("cut-here").addEventListener("click", async () => {
  if (!mayNow("cut")) return;
  await order({ type: "cut", at: inputById("cut-at").valueAsNumber }).catch(toast);
  byId("verdict").focus({ preventScroll: true });
});
