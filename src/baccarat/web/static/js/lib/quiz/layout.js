/** The audition's layout: each seat's bets, and what has been done with them. */
import { drawStack } from "../chips.js";
import { h } from "../dom.js";
import { cents, money } from "../format.js";
import { say } from "../sentences.js";
import { DOUBLE_TAP_MS } from "../taps.js";

/** @import {LaidBetJson, QuestionJson} from "#server" */
/** @import {State} from "./state.js" */

/** @type {Partial<Record<LaidBetJson["stage"], string>>} */
const GONE = { collected: say("bet-collected", "Collected"), paid: say("bet-paid", "Paid") };

/** @param {QuestionJson} question @param {(letter: string) => void} toggle */
export function drawLayout({ layout, collects }, toggle) {
  return [...new Set(layout.map((laid) => laid.seat))].map((seat) =>
    h(
      "div",
      { class: "quiz-seat", role: "group", "aria-label": say("at-seat", "Seat {seat}", { seat }) },
      h("b", { "aria-hidden": "true" }, seat),
      ...layout.filter((laid) => laid.seat === seat).map((laid) => drawBet(laid, collects, toggle)),
    ),
  );
}

/** @param {LaidBetJson} laid @param {boolean} collects @param {(letter: string) => void} toggle */
function drawBet({ letter, bet, label, stake, stage }, collects, toggle) {
  const marks = { class: "laid", "data-letter": letter, "data-spot": bet, "data-stage": stage };
  const parts = [
    drawStack(cents(stake)),
    h("span", { class: "laid-label" }, label),
    h("strong", {}, GONE[stage] ?? money(cents(stake))),
    h("kbd", {}, letter),
  ];
  if (!collects)
    return h("div", { ...marks, "aria-current": stage === "paying" && "true" }, ...parts);

  let tapped = -Infinity;
  /** A double tap must not take a bet and put it straight back. @param {Event} event */
  function onclick({ timeStamp }) {
    if (timeStamp - tapped < DOUBLE_TAP_MS) return;
    tapped = timeStamp;
    toggle(letter);
  }
  return h("button", { ...marks, type: "button", "aria-keyshortcuts": letter, onclick }, ...parts);
}

/** @param {HTMLElement} root @param {State} state */
export function updateLayout(root, { collected, pause, verdict }) {
  for (const bet of root.querySelectorAll("button")) {
    const letter = bet.dataset.letter ?? "";
    bet.setAttribute("aria-pressed", String(collected.includes(letter)));
    bet.classList.toggle("mistaken", Boolean(pause && verdict?.mistaken.includes(letter)));
  }
}
