/** Showing the dialog that the state names, and keeping it true while it is open. */
import { createBoard } from "../lib/board.js";
import { closeDialog, h, onChange, openDialog, put } from "../lib/dom.js";
import { paragraph, say } from "../lib/sentences.js";
import { settingSwitch } from "../lib/settings.js";
import { coupDialog } from "./coup.js";
import { historyDialog } from "./history.js";
import { invitationDialog } from "./invitation.js";
import { endShoeDialog, leaveDialog, leftDialog } from "./leaving.js";
import { menuDialog } from "./menu.js";
import { oddsDialog, showEdges } from "./odds.js";
import { close, open } from "./opening.js";
import { seatsDialog } from "./seats.js";
import { onShow } from "./selectors.js";
import { shoesDialog } from "./shoes.js";
import { mySeat } from "./stakes.js";
import { current } from "./store.js";

/** @import {Child} from "../lib/dom.js" */
/** @import {Dialog, State} from "./state.js" */

/** @type {Record<Dialog["name"], string>} */
const TITLES = {
  menu: say("menu", "Menu"),
  seats: say("seats", "Seats"),
  roads: say("roads", "Roads"),
  coup: say("the-last-coup", "The latest coup"),
  leave: say("leave-question", "Leave the table?"),
  "end-shoe": say("end-shoe-question", "End this shoe?"),
  left: say("you-have-left", "You have left the table"),
  history: say("history", "History"),
  odds: say("pays-and-odds", "Payouts and odds"),
  invite: say("invite-friends", "Invite friends"),
  shoes: say("check-a-shoe", "Check a shoe"),
};

const ROADS_KEY = paragraph(
  say(
    "roads-key",
    "A green slash is a tie, a small dot is a pair, and a small diamond is a natural.",
  ),
  say(
    "derived-roads-key",
    "On Big Eye Boy, Small Road and Cockroach Pig, red and blue do not mean Banker and Player: red means that the Big Road repeated its pattern, and blue that it did not.",
  ),
  say(
    "ask-roads-key",
    "“If Banker” and “If Player” show the marks that those three roads get if that side wins next.",
  ),
);

const clock = h("span", { class: "tag" });
const allRoads = h("div", { class: "all-roads" });
const showAllRoads = onChange(createBoard(allRoads));
let body = h("div");

const showFrame = onChange((/** @type {Dialog["name"] | undefined} */ name) => {
  if (!name) return closeDialog();
  const own = h("div");
  body = own;
  const frame = openDialog(TITLES[name], own);
  frame.dataset.name = name;
  frame.querySelector("h2")?.after(clock);
  frame.addEventListener("close", () => body === own && current().dialog?.name === name && close());
});

const showContent = onChange((/** @type {unknown} */ shown, /** @type {unknown} */ _) => {
  const { dialog } = current();
  if (!shown || !dialog) return;
  const focused = body.contains(document.activeElement) && document.activeElement?.id;
  put(body, ...contentOf(current(), dialog));
  if (focused) document.getElementById(focused)?.focus();
});

/** @param {State} state */
export function renderDialog(state) {
  const dialog = state.table && state.dialog;
  showFrame(dialog?.name);
  // The odds are filled in place, so their dialog is drawn only as it opens.
  showContent(dialog?.name === "odds" ? dialog.name : dialog, JSON.stringify(liveFacts(state)));
  if (dialog?.name === "odds") showEdges(state.prices, dialog.odds);
  // A dialog covers the button that counts down.
  const seconds = !state.table?.turn && state.seconds;
  clock.hidden = !seconds;
  put(clock, seconds && say("deal-in", "Deal in {seconds} s", { seconds }));
  if (state.dialog?.name === "roads") showAllRoads(onShow(state).roads);
}

/** What the open dialog must be drawn again for. @param {State} state */
function liveFacts(state) {
  const { table, legal } = state;
  switch (state.dialog?.name) {
    case "menu":
      return ["leave", "sit-out", "new-shoe"].map((order) => legal.some((each) => each === order));
    case "seats":
      return [table?.seats, table?.spectators, legal];
    case "leave":
    case "end-shoe":
      return [mySeat(state), table?.phase, table?.seats.length];
    default:
      return null;
  }
}

/** @param {State} state @param {Dialog} dialog @returns {Child[]} */
function contentOf(state, dialog) {
  const { token, setup, table } = state;
  if (!setup || !table) return [];
  switch (dialog.name) {
    case "menu":
      return menuDialog(state, setup);
    case "seats":
      return seatsDialog(state, setup, table);
    case "roads":
      return [allRoads, h("p", { class: "soft" }, ROADS_KEY), settingSwitch("squares")];
    case "coup":
      return coupDialog(state, setup);
    case "leave":
      return leaveDialog(state, setup, table);
    case "end-shoe":
      return endShoeDialog(state, table);
    case "left":
      return leftDialog(dialog.summary);
    case "history":
      return historyDialog(state, setup, table, dialog.shoe);
    case "odds":
      return oddsDialog(setup);
    case "invite":
      return invitationDialog(token, dialog.invitation);
    case "shoes":
      return shoesDialog(token, table.shoe, dialog.closed);
  }
}

for (const opener of document.querySelectorAll("[data-opens]")) {
  const name = /** @type {Parameters<typeof open>[0]} */ (opener.getAttribute("data-opens"));
  opener.addEventListener("click", () => open(name));
}
