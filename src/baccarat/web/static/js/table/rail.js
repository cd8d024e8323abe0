/** The rail: your balance, the chip tray and the buttons. */
import { DENOMINATIONS, drawChip } from "../lib/chips.js";
import { byId, enable, enabled, h, put } from "../lib/dom.js";
import { cents, money } from "../lib/format.js";
import { toast } from "../lib/notices.js";
import { order } from "./connection.js";
import { askToSit } from "./lobby.js";
import { CHANGES, canUndo, totalStaked } from "./stakes.js";
import { canBet, mySeat, secondsLeft, view } from "./view.js";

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
  const [seat, staked, open] = [mySeat(), totalStaked(), canBet()];
  const repeatable = Object.keys(view.you?.last_bets ?? {}).length > 0;
  put(byId("balance"), seat ? money(cents(seat.balance) - staked) : "–");
  put(byId("total-bet"), seat ? money(staked) : "–");
  enable(byId("undo"), open && canUndo());
  enable(byId("clear"), open && staked);
  enable(byId("repeat"), open && repeatable);
  enable(byId("double"), open && (staked || repeatable));
  const seconds = view.state?.phase !== "squeezing" && !view.showing ? secondsLeft() : null;
  put(byId("deal"), mainAction().label, seconds !== null && ` · ${seconds}`);
  enable(byId("deal"), !view.you || (open && !seat?.ready && !calling));
}

function mainAction() {
  const ready = () => order({ type: "ready" });
  if (!view.you) return { label: "Take a seat", act: askToSit };
  if (view.you.broke) {
    return {
      label: `Buy in for ${money(cents(view.setup?.buy_in ?? "0"))}`,
      act: () => order({ type: "buy-in" }),
    };
  }
  const alone = view.state?.seats.length === 1;
  if (view.showing || view.state?.phase === "squeezing") return { label: "Dealing", act: ready };
  if (mySeat()?.ready) return { label: "Waiting", act: ready };
  if (!totalStaked()) return { label: "Watch a coup", act: ready };
  return { label: alone ? "Deal" : "Ready", act: ready };
}

for (const [id, change] of Object.entries(CHANGES)) {
  byId(id).addEventListener("click", () => enabled(byId(id)) && change());
}
byId("deal").addEventListener("click", async (event) => {
  // The button may mean something else by the second click of a double click.
  if (!enabled(byId("deal")) || (event.detail > 1 && boughtIn)) return;
  boughtIn = Boolean(view.you?.broke);
  calling = true;
  renderRail();
  await mainAction().act().catch(toast);
  calling = false;
  renderRail();
});
