/** The top of the felt: the sign, the shoe, the cards and the dealer's words. */
import { drawCard } from "../lib/cards.js";
import { byId, h, inputById, put } from "../lib/dom.js";
import { cents, money, sum } from "../lib/format.js";
import { createHands } from "../lib/hands.js";
import { toast } from "../lib/notices.js";
import { paragraph, say, sayCount } from "../lib/sentences.js";
import { STYLES } from "../lib/terms.js";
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
  const limits = { minimum: money(cents(rules.minimum)), maximum: money(cents(rules.maximum)) };
  put(
    byId("sign-name"),
    say("sign-name", "{rules} · {style}", { rules: rules.name, style: STYLES[style] }),
  );
  put(byId("sign-limits"), say("sign-limits", "Limits {minimum}–{maximum}", limits));
}

/** @param {number} net In cents. */
function outcomeOf(net) {
  const amount = money(Math.abs(net));
  if (net > 0) return say("you-win", "You win {amount}.", { amount });
  if (net < 0) return say("you-lose", "You lose {amount}.", { amount });
  return say("you-break-even", "You break even.");
}

export function renderStage() {
  if (!view.state) return;
  const { phase, shoe } = view.state;
  const coup =
    phase === "cutting" && !view.showing ? 0 : view.history.length + Number(view.dealing);
  const facts = [
    say("shoe-number", "Shoe {shoe}", { shoe: shoe.number }),
    coup > 0 && say("coup-number", "Coup {coup}", { coup }),
    !view.showing &&
      sayCount("shoe-cards-left", "{count} card left", "{count} cards left", {
        count: shoe.cards_left,
      }),
  ];
  put(byId("shoe-facts"), facts.filter(Boolean).join(" · "));
  byId("last-coup").hidden = !shoe.last_coup;
  if (!view.showing) showCutCard(shoe.last_coup);
  byId("cut-here").hidden = inputById("cut-at").disabled = !view.legal.includes("cut");
  if (phase === "cutting" && !view.showing) {
    if (byId("cut").hidden)
      Object.assign(inputById("cut-at"), { max: shoe.cards_left - 1, value: shoe.cards_left >> 1 });
    put(
      byId("cut-hash"),
      say("sealed-with", "Sealed with hash {hash}…", { hash: shoe.hash.slice(0, 12) }),
    );
    put(byId("verdict"), say("shoe-shuffled", "Shoe {shoe} is shuffled", { shoe: shoe.number }));
    put(
      byId("reasons"),
      paragraph(
        say("how-to-cut", "Slide the yellow card and cut, or just bet and the dealer will."),
        view.roads.results &&
          say("roads-of-last-shoe", "The roads still show shoe {shoe}.", { shoe: shoe.number - 1 }),
      ),
    );
    setScene("cut");
    return;
  }
  const { steps = [], winner = null } = view.felt ?? {};
  const mine = view.settled.filter((each) => each.seat === view.you?.seat);
  const net = sum(mine.map((each) => cents(each.net)));

  const waiting =
    view.showing || phase === "squeezing"
      ? say("no-more-bets", "No more bets")
      : say("place-your-bets", "Place your bets");
  put(
    byId("verdict"),
    winner ? steps.at(-1) : waiting,
    mine.length > 0 && h("b", {}, " ", outcomeOf(net)),
  );
  put(byId("reasons"), paragraph(...(winner ? steps.slice(0, -1) : steps)));
}

byId("cut-here").addEventListener("click", async () => {
  if (!mayNow("cut")) return;
  await order({ type: "cut", at: inputById("cut-at").valueAsNumber }).catch(toast);
  byId("verdict").focus({ preventScroll: true });
});
