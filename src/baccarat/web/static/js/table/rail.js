/** The rail: your balance, the chip tray and the buttons. */
import { drawChip } from "../lib/chips.js";
import { byId, enable, enabled, h, onChange, put } from "../lib/dom.js";
import { cents, money } from "../lib/format.js";
import { keep } from "../lib/kept.js";
import { say } from "../lib/sentences.js";
import { order } from "./connection.js";
import { once, placeChips } from "./orders.js";
import { mainButton, mayNow, tray } from "./selectors.js";
import { changes, mySeat, myStakes, totalOf } from "./stakes.js";
import { choose, current, dispatch } from "./store.js";

/** @import {SetupJson} from "#server" */
/** @import {State} from "./state.js" */

const CHANGES = /** @type {const} */ (["undo", "clear", "repeat", "double"]);
const LABELS = {
  sit: say("take-a-seat", "Take a seat"),
  return: say("sit-back-down", "Sit back down"),
  full: say("no-free-seat", "No free seat"),
  "next-shoe": say("button-next-shoe", "Next shoe"),
  "sit-in": say("button-sit-in", "I'm back"),
  "buy-in": say("button-buy-in", "Buy in again"),
  dealing: say("button-dealing", "Dealing"),
  waiting: say("button-waiting", "Waiting"),
  // Translators: deal a coup without betting on it. The buttons here have little room.
  watch: say("button-watch", "Watch a coup"),
  // Translators: a button: deal the cards.
  deal: say("button-deal", "Deal"),
  // Translators: a button: I have finished betting.
  ready: say("button-ready", "Ready"),
};

const buildTray = onChange((/** @type {SetupJson} */ _) => {
  const { chips, chosen } = tray(current());
  const labels = chips.map((chip) => {
    const input = h("input", {
      type: "radio",
      name: "chip",
      checked: chip === chosen,
      "aria-label": money(chip),
      onchange: () => {
        keep("now.chip", chip);
        choose({ chip });
      },
    });
    return h("label", {}, input, drawChip(chip));
  });
  put(byId("chips"), ...labels);
});

/** @param {State} state @param {SetupJson} setup */
export function renderRail(state, setup) {
  const [seat, staked, possible] = [mySeat(state), totalOf(myStakes(state)), changes(state)];
  const purse = seat ?? state.kept;
  buildTray(setup);
  put(byId("balance"), purse ? money(cents(purse.balance) - staked) : "–");
  put(byId("total-bet"), seat ? money(staked) : "–");
  put(byId("owed"), purse ? money(cents(purse.owed)) : "–");
  byId("marker").hidden = !(setup.markers && setup.rules.commission);
  for (const id of CHANGES) enable(byId(id), mayNow(state, "bets") && possible[id]);
  const { means, usable } = mainButton(state);
  const seconds = state.table?.turn || state.showing ? null : state.seconds;
  const label = LABELS[means];
  put(
    byId("deal"),
    seconds === null ? label : say("button-countdown", "{label} · {seconds}s", { label, seconds }),
  );
  enable(byId("deal"), usable);
}

function pressMainButton() {
  const { means, usable } = mainButton(current());
  if (!usable) return;
  if (means === "sit") choose({ lobby: {} });
  else if (means === "return") once(() => order({ type: "sit" }));
  else if (means === "next-shoe") once(() => dispatch({ type: "next-shoe" }));
  else if (means === "sit-in" || means === "buy-in") once(() => order({ type: means }));
  else once(() => order({ type: "ready" }), 0);
}

for (const id of CHANGES) {
  byId(id).addEventListener("click", () => {
    const stakes = changes(current())[id];
    if (stakes && enabled(byId(id))) placeChips(stakes, id === "undo");
  });
}
byId("deal").addEventListener("click", pressMainButton);
