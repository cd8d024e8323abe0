/** Drawing a drill from its state, and reporting taps. */
import { drawRoad } from "../board.js";
import { h, onChange, put } from "../dom.js";
import { createHands } from "../hands.js";
import { paragraph, say, series } from "../sentences.js";
import { DOUBLE_TAP_MS } from "../taps.js";
import { WINNER_OF, WINNERS } from "../terms.js";
import { drawAnswers, updateAnswers } from "./answers.js";
import { drawLayout, updateLayout } from "./layout.js";
import { isWaiting, questionOf } from "./state.js";
import { drawVerdict } from "./verdict.js";

/** @import {QuestionJson} from "#server" */
/** @import {Given, State} from "./state.js" */
/**
 * @typedef {object} Taps
 * @property {(given: Given) => void} answer
 * @property {(amount: string) => void} type
 * @property {(refusal: string) => void} leaveBlank
 * @property {(letter: string) => void} toggle
 * @property {() => void} collect
 * @property {() => void} goOn
 */

const SLOW_MS = 700;
const WAIT = say("one-moment", "One moment…");

/** @param {HTMLElement} root @param {Taps} taps */
export function createView(root, taps) {
  const hands = h("div", { class: "hands" });
  const felt = h("div", { class: "baize" }, hands);
  const road = h("div", { class: "baize quiz-road", role: "img" });
  const layout = h("div", { class: "quiz-layout" });
  const prompt = h("p", { class: "quiz-prompt", tabindex: -1 }, WAIT);
  const answers = h("div", { class: "quiz-answers", "aria-busy": "true" });
  const verdict = h("p", { class: "said", role: "status" });
  const showHands = createHands(hands);
  road.hidden = true;
  root.classList.add("quiz");
  put(root, h("div", {}, felt, road, layout), h("div", {}, prompt, answers, verdict));

  /** @type {State} */
  let state;
  let [fresh, freshTimer, slowTimer] = [false, 0, 0];
  const waiting = () => isWaiting(state);

  /** @param {QuestionJson | undefined} question */
  function drawQuestion(question) {
    const circles = question?.big_road ?? [];
    [road.hidden, felt.hidden] = [!circles.length, Boolean(question && !question.felt)];
    showHands(question?.felt ?? null);
    put(road, drawRoad("big_road", circles, 16));
    const winners = series(circles.map((cell) => WINNERS[WINNER_OF[cell.color]]));
    road.setAttribute("aria-label", say("big-road-shows", "Big Road: {winners}", { winners }));
    root.classList.toggle("with-layout", Boolean(question?.layout.length));
    put(layout, ...(question ? drawLayout(question, taps.toggle) : []));
    const how = question?.collects && say("tap-to-collect", "Tap each one, then press Done.");
    put(prompt, question ? paragraph(question.prompt, how) : !state.pause && WAIT);
  }

  const drawScreen = onChange((/** @type {string} */ _) => {
    const focused = root.contains(document.activeElement);
    if (focused) prompt.focus({ preventScroll: true });
    drawQuestion(questionOf(state));
    const { controls, first = prompt } = drawAnswers(state, taps);
    put(answers, ...controls);
    if (focused) first.focus({ preventScroll: true });
    // Nobody has read what came up this instant, so a tap or a key now was meant for what it replaced.
    fresh = true;
    clearTimeout(freshTimer);
    freshTimer = setTimeout(() => {
      fresh = false;
      showReadiness();
    }, DOUBLE_TAP_MS);
  });

  const showVerdict = onChange((/** @type {string} */ _) => put(verdict, ...drawVerdict(state)));

  const dimIfSlow = onChange((/** @type {boolean} */ waits) => {
    clearTimeout(slowTimer);
    root.classList.remove("slow");
    if (waits) slowTimer = setTimeout(() => root.classList.add("slow"), SLOW_MS);
  });

  function showReadiness() {
    const busy = fresh || waiting();
    if (busy) answers.setAttribute("aria-busy", "true");
    else answers.removeAttribute("aria-busy");
    for (const each of root.querySelectorAll("button"))
      each.setAttribute("aria-disabled", String(busy || (layout.contains(each) && !!state.pause)));
  }

  root.addEventListener(
    "click",
    (event) => {
      if (!(event.target instanceof Element)) return;
      if (!event.target.closest("[aria-disabled=true]")) return;
      event.preventDefault(); // Enter in a field clicks its form's button too
      event.stopPropagation();
    },
    { capture: true },
  );
  root.addEventListener("keydown", (event) => {
    if (event.repeat && event.key === "Enter") event.preventDefault();
  });

  return {
    /** @param {State} now */
    render(now) {
      state = now;
      const { posed, step, pause, refusal, round } = state;
      drawScreen(JSON.stringify([posed?.cell, posed?.seed, step, pause, state.language]));
      updateLayout(layout, state);
      updateAnswers(answers, state);
      showVerdict(JSON.stringify([state.verdict, pause, refusal, round.asked]));
      dimIfSlow(waiting());
      showReadiness();
    },
    focus: () => prompt.focus({ preventScroll: true }),
    /** @param {string} key In lower case. */
    press(key) {
      if (/^[\d.,]$/.test(key)) answers.querySelector("input")?.focus(); // the digit then lands there
      const entered = key === "enter" && !document.activeElement?.matches("button, a, summary");
      const control = [...root.querySelectorAll("button")].find((each) =>
        entered
          ? each.matches(".primary")
          : each.getAttribute("aria-keyshortcuts")?.toLowerCase() === key,
      );
      if (control && !entered) prompt.focus({ preventScroll: true });
      control?.click();
      return Boolean(control);
    },
  };
}
