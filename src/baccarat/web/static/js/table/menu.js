/** The menu. */
import { button, h } from "../lib/dom.js";
import { pageAddress } from "../lib/pages.js";
import { say } from "../lib/sentences.js";
import { settingSwitch } from "../lib/settings.js";
import { sitOutButton } from "./leaving.js";
import { open } from "./opening.js";
import { choose } from "./store.js";
import { kindOf, limitsOf, tableLinks } from "./tables.js";

/** @import {SetupJson} from "#server" */
/** @import {State} from "./state.js" */

// Translators: the keys are the same in every language.
const KEYS = say(
  "table-keys",
  "P, B and T bet on Player, Banker and Tie. 1 to 5 choose a chip. D deals, U undoes, C clears, R repeats and X doubles. In a squeeze, S turns the cards over.",
);

/** @param {State} state @param {SetupJson} setup */
export function menuDialog(state, setup) {
  const opener = (/** @type {string} */ label, /** @type {Parameters<typeof open>[0]} */ name) =>
    button(label, () => open(name), { id: `menu-${name}` });
  const switches = /** @type {const} */ (["fast", "sound", "edges", "squares", "keys"]);
  return [
    h(
      "p",
      { class: "soft" },
      setup.name && h("bdi", {}, setup.name),
      setup.name && " · ",
      kindOf(setup),
      " · ",
      limitsOf(setup),
    ),
    h(
      "div",
      { class: "menu" },
      opener(say("history", "History"), "history"),
      opener(say("pays-and-odds", "Payouts and odds"), "odds"),
      opener(say("seats-and-bets", "Seats and bets"), "seats"),
      opener(say("invite-friends", "Invite friends"), "invite"),
      opener(say("check-a-shoe", "Check a shoe"), "shoes"),
      h("a", { class: "button", href: pageAddress("table", "new") }, say("new-table", "New table")),
      sitOutButton(state),
      state.legal.includes("leave") && opener(say("leave-table", "Leave the table"), "leave"),
      state.legal.includes("new-shoe") && opener(say("end-shoe", "End this shoe"), "end-shoe"),
    ),
    ...switches.map((name) => settingSwitch(name, (settings) => choose({ settings }))),
    h("p", { class: "soft" }, KEYS),
    ...tableLinks(say("other-tables", "Your other tables"), state.token),
  ];
}
