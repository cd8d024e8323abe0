/** The rail: your balance, the chip tray and the buttons. */
import { DENOMINATIONS, drawChip } from "../lib/chips.js";
import { byId, enable, enabled, h, put } from "../lib/dom.js";
import { cents, money } from "../lib/format.js";
import { toast } from "../lib/notices.js";
import { say } from "../lib/sentences.js";
import { order } from "./connection.js";
import { askToSit } from "./lobby.js";
import { CHANGES, canUndo, totalStaked } from "./stakes.js";
import { mayNow, mySeat, secondsLeft, view } from "./view.js";

/** @import {RulesJson} from "#server" */

/** True from pressing Deal to its answer, so that a double click cannot deal twice. */
let calling = false;
let boughtIn = false;

/** @param {RulesJson} rules */
export function buildTray(rules) {
  const smallest = Math.min(...rules.bets.map((bet) => cents(bet.minimum)));
  const largest = Math.max(...rules.bets.map((bet) => cents(bet.maximum)));
  const first = DENOMINATIONS.findLastIndex((chip) => chip <= smallest);
  const chips = DENOMINATIONS.slice(first, first + 5).filter((chip) => chip <= largest);
  const usual = chips.includes(chosenChip()) ? chosenChip() : (chips[1] ?? chips[0]);
  put(
    byId("chips"),
    ...chips.map((value) => {
      const input = h("input", {
        type: "radio",
        name: "chip",
        value,
        checked: value === usual,
        "aria-label": money(value),
      });
      return h("label", {}, input, drawChip(value));
    }),
  );
}

export function chosenChip() {
  return Number(byId("chips").querySelector(":checked")?.getAttribute("value"));
}

export function renderRail() {
  const [seat, staked, open] = [mySeat(), totalStaked(), mayNow("bets")];
  const repeatable = Object.keys(view.you?.last_bets ?? {}).length > 0;
  put(byId("balance"), seat ? money(cents(seat.balance) - staked) : "–");
  put(byId("total-bet"), seat ? money(staked) : "–");
  enable(byId("undo"), open && canUndo());
  enable(byId("clear"), open && staked);
  enable(byId("repeat"), open && repeatable);
  enable(byId("double"), open && (staked || repeatable));
  const seconds = view.state?.phase !== "squeezing" && !view.showing ? secondsLeft() : null;
  const { label, usable } = mainAction();
  put(byId("deal"), label, seconds !== null && ` · ${seconds}`);
  enable(byId("deal"), usable);
}

function mainAction() {
  if (!view.you) {
    // With no table yet, it leads to opening one.
    const usable = !view.state || view.legal.includes("sit");
    return { label: say("take-a-seat", "Take a seat"), usable, act: askToSit };
  }
  const type = view.legal.includes("buy-in") ? "buy-in" : "ready";
  const amount = money(cents(view.setup?.buy_in ?? "0"));
  return {
    label: type === "buy-in" ? say("buy-in-for", "Buy in for {amount}", { amount }) : readyLabel(),
    usable: mayNow(type) && !mySeat()?.ready && !calling,
    act: () => order({ type }),
  };
}

function readyLabel() {
  if (view.showing || view.state?.phase === "squeezing") return say("button-dealing", "Dealing");
  if (mySeat()?.ready) return say("button-waiting", "Waiting");
  if (!totalStaked()) return say("button-watch", "Watch a coup");
  return view.state?.seats.length === 1 ? say("button-deal", "Deal") : say("button-ready", "Ready");
}

for (const [id, change] of Object.entries(CHANGES)) {
  byId(id).addEventListener("click", () => enabled(byId(id)) && change());
}
byId("deal").addEventListener("click", async (event) => {
  // The button may mean something else by the second click of a double click.
  if (!enabled(byId("deal")) || (event.detail > 1 && boughtIn)) return;
  boughtIn = view.legal.includes("buy-in");
  calling = true;
  renderRail();
  await mainAction().act().catch(toast);
  calling = false;
  renderRail();
});
