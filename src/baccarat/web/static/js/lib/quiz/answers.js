/** What a question is answered with: choices, chips, or the bets taken off the layout. */
import { chipLabel, DENOMINATIONS, drawChip } from "../chips.js";
import { button, h } from "../dom.js";
import { cents, forServer, readAmount } from "../format.js";
import { say } from "../sentences.js";
import { questionOf } from "./state.js";

/** @import {Taps} from "./render.js" */
/** @import {State} from "./state.js" */
/** @typedef {{controls: HTMLElement[], first?: HTMLElement}} Drawn `first` takes the focus. */

const DONE = say("amount-done", "Done");
const GO_ON = {
  mistake: say("next-question", "Next"),
  layout: say("next-layout", "Next coup"),
  test: say("go-on-practising", "Back to practice"),
  fault: say("try-again", "Try again"),
};

/** @param {State} state @param {Taps} taps @returns {Drawn} */
export function drawAnswers(state, taps) {
  const question = questionOf(state);
  if (state.pause) {
    const first = button(GO_ON[state.pause], taps.goOn, { class: "primary" });
    return { controls: [first], first };
  }
  if (!question) return { controls: [] };
  if (question.collects) return { controls: [button(DONE, taps.collect, { class: "primary" })] };
  if (!question.options.length) return drawChips(taps);
  return { controls: question.options.map((option) => drawChoice(option, taps)) };
}

/** Its key comes from its id, and so is the same in every language. @param {{id: string, text: string}} option @param {Taps} taps */
function drawChoice({ id, text }, taps) {
  const key = id[0].toUpperCase();
  const onclick = () => taps.answer({ choice: id });
  return h(
    "button",
    { type: "button", "data-choice": id, "aria-keyshortcuts": key, onclick },
    text,
    key !== text && h("kbd", { "aria-hidden": "true" }, key),
  );
}

/** What changes while the same question is on show. @param {HTMLElement} root @param {State} state */
export function updateAnswers(root, { amount, given, phase }) {
  for (const each of root.querySelectorAll("button")) {
    each.classList.toggle("given", Boolean(given?.choice) && each.dataset.choice === given?.choice);
  }
  const field = root.querySelector("input");
  if (!field) return;
  if (field.value !== amount) field.value = amount;
  field.readOnly = phase !== "asking";
}

/** @param {Taps} taps @returns {Drawn} */
function drawChips(taps) {
  // On a phone, focusing the field would cover the chips with a keyboard.
  const byTouch = matchMedia("(pointer: coarse)").matches;
  const label = say("tap-chips", "Tap chips, or type the amount");
  const amount = h("input", {
    inputmode: "decimal",
    autocomplete: "off",
    maxlength: 20,
    "aria-label": label,
    placeholder: say("an-amount-to-pay", "Amount"),
  });
  amount.addEventListener("input", () => taps.type(amount.value));
  const soFar = () => cents(readAmount(amount.value) || "0");
  const chips = DENOMINATIONS.slice(0, 10).map((chip) => {
    const onclick = () => taps.type(forServer(soFar() + chip));
    return h("button", { type: "button", "aria-label": chipLabel(chip), onclick }, drawChip(chip));
  });
  const form = h(
    "form",
    {
      onsubmit: (event) => {
        event.preventDefault();
        if (amount.value.trim()) return taps.answer({ answer: amount.value });
        taps.leaveBlank(say("no-amount", "Tap chips or type an amount first."));
        if (!byTouch) amount.focus();
      },
    },
    h("div", { class: "field" }, amount),
    button(say("clear-amount", "Clear"), () => taps.type("")),
    h("button", { class: "primary" }, DONE),
  );
  const controls = [h("div", { class: "quiz-chips" }, ...chips), form];
  return byTouch ? { controls } : { controls, first: amount };
}
