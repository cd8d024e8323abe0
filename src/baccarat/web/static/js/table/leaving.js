/** Sitting out, leaving and ending a shoe. What cannot be undone is asked twice. */
import { button, figures, h } from "../lib/dom.js";
import { cents, money } from "../lib/format.js";
import { toast } from "../lib/notices.js";
import { pageAddress } from "../lib/pages.js";
import { say, sayCount } from "../lib/sentences.js";
import { order } from "./connection.js";
import { close, open } from "./opening.js";
import { mySeat } from "./stakes.js";
import { current } from "./store.js";
import { EXPECTED_EXPLAINED, resultFigures } from "./summary.js";

/** @import {SetupJson, StateJson} from "#server" */
/** @import {State, Summary} from "./state.js" */

/** @param {State} state */
export function sitOutButton({ legal }) {
  const give = (/** @type {"sit-out" | "sit-in"} */ type) => () => {
    close();
    order({ type }).catch(toast);
  };
  if (legal.includes("sit-in"))
    return button(say("button-sit-in", "I'm back"), give("sit-in"), { id: "sit-out" });
  return (
    legal.includes("sit-out") &&
    // Translators: keep the seat, but skip coups for a while.
    button(say("sit-out", "Sit out"), give("sit-out"), { id: "sit-out" })
  );
}

/** @param {string} label @param {() => unknown} act */
function confirmation(label, act) {
  const confirmed = () => {
    close();
    act();
  };
  return button(label, confirmed, { class: "danger", id: "confirm" });
}

/** @param {Summary} summary */
function finalFigures(summary) {
  const [boughtIn, net] = [cents(summary.bought_in), cents(summary.net)];
  return figures([
    [say("total-bought-in", "Total buy-in"), money(boughtIn)],
    [say("final-balance", "Final balance"), money(boughtIn + net)],
    ...resultFigures(summary),
  ]);
}

/** @param {string} owed */
function markersDue(owed) {
  const amount = money(cents(owed));
  return (
    cents(owed) > 0 &&
    say("markers-due", "The {amount} commission that you owe is collected.", { amount })
  );
}

/** @param {(string | false)[]} sentences */
function consequences(sentences) {
  return h("ul", { class: "consequences" }, ...sentences.map((text) => text && h("li", {}, text)));
}

/** @param {State} state @param {SetupJson} setup @param {StateJson} table */
export function leaveDialog(state, setup, table) {
  const seat = mySeat(state);
  if (!seat) return [h("p", {}, say("no-seat-here", "You have no seat here."))];
  const [betting, dealing] = [Object.keys(seat.bets).length > 0, table.phase === "squeezing"];
  const leave = () =>
    order({ type: "leave" }).then(() => {
      if (current().you)
        toast(say("leaving-after-coup", "Your bets still count. You will leave after this coup."));
    }, toast);
  return [
    consequences([
      say(
        "leaving-ends",
        "You give up your seat and your balance of {balance}. If you sit again, you start over with {amount}.",
        { balance: money(cents(seat.balance)), amount: money(cents(setup.buy_in)) },
      ),
      markersDue(seat.owed),
      betting &&
        dealing &&
        say(
          "leaving-in-coup",
          "Your bets on this coup still count, and the dealer turns your cards.",
        ),
      betting &&
        !dealing &&
        say("leaving-takes-back", "The bets that you have placed are cancelled."),
      table.seats.length === 1 &&
        table.phase !== "cutting" &&
        say("leaving-ends-shoe", "Nobody else is seated, so this shoe ends."),
    ]),
    h(
      "p",
      { class: "soft" },
      say("break-instead", "For a break, sit out or just close the page: your balance is kept."),
    ),
    h(
      "div",
      { class: "buttons" },
      button(say("stay", "Stay"), close, { class: "primary", id: "stay" }),
      !seat.sitting_out && sitOutButton(state),
      confirmation(say("leave-for-good", "Leave for good"), leave),
    ),
  ];
}

/** @param {Summary} summary */
export function leftDialog(summary) {
  return [
    finalFigures(summary),
    h("p", { class: "soft" }, summary.no_expected ?? EXPECTED_EXPLAINED),
    h(
      "div",
      { class: "buttons" },
      h(
        "a",
        { class: "button primary", href: pageAddress("table", "new") },
        say("new-table", "New table"),
      ),
      button(say("history", "History"), () => open("history")),
    ),
  ];
}

/** @param {State} state @param {StateJson} table */
export function endShoeDialog(state, { shoe }) {
  return [
    consequences([
      sayCount(
        "ending-shoe",
        "Shoe {shoe} ends after {count} coup, and a new one is shuffled. It stays in History.",
        "Shoe {shoe} ends after {count} coups, and a new one is shuffled. It stays in History.",
        { shoe: shoe.number, count: shoe.coups },
      ),
      markersDue(mySeat(state)?.owed ?? "0"),
    ]),
    h(
      "div",
      { class: "buttons" },
      button(say("play-on", "Keep playing"), close, { class: "primary", id: "stay" }),
      confirmation(say("end-shoe-now", "End it now"), () =>
        order({ type: "new-shoe" }).catch(toast),
      ),
    ),
  ];
}
