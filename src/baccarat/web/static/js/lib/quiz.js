/** Asking drill questions one after another. The server poses and marks them. */
import { api } from "./api.js";
import { drawRoad } from "./board.js";
import { chipLabel, DENOMINATIONS, drawChip } from "./chips.js";
import { button, byId, field, h, put } from "./dom.js";
import { cents, forServer, readAmount } from "./format.js";
import { createHands } from "./hands.js";
import { toast } from "./notices.js";
import { say, series } from "./sentences.js";
import { WINNER_OF, WINNERS } from "./terms.js";

/** @import {Answer, MarkedAnswerJson, PosedJson} from "#server" */
/** @typedef {Record<string, MarkedAnswerJson["record"]>} Progress Each cell's asked, wrong, seconds and right answers owed. */
/**
 * @typedef {object} Course
 * @property {string} rules
 * @property {string} drill
 * @property {Progress} progress
 * @property {boolean} [even] True to ask as if there were no past mistakes.
 * @property {(right: boolean, seconds: number) => string | undefined} [marked] Returns last words, to end.
 */

/** @param {HTMLElement} root */
export function createQuiz(root) {
  const [hands, road] = [
    h("div", { class: "hands" }),
    h("div", { class: "baize quiz-road", role: "img" }),
  ];
  const [prompt, answers] = [
    h("p", { class: "quiz-prompt", tabindex: -1 }),
    h("div", { class: "quiz-answers" }),
  ];
  const [table, verdict] = [
    h("div", { class: "baize" }, hands),
    h("p", { class: "said", role: "status" }),
  ];
  const showHands = createHands(hands);
  put(root, table, road, prompt, answers, verdict);
  road.hidden = true;
  /** @type {Course} */
  let course;

  /** @param {HTMLElement} control */
  const focus = (control) =>
    root.contains(document.activeElement) && control.focus({ preventScroll: true });
  /** @param {HTMLElement[]} controls @param {HTMLElement} first */
  function offer(controls, first) {
    focus(prompt);
    put(answers, ...controls).removeAttribute("aria-busy");
    focus(first);
  }
  /** @param {string} label @param {() => unknown} action */
  function waitFor(label, action) {
    const go = button(label, action, { class: "primary" });
    offer([go], go);
  }

  async function pose() {
    const mine = course;
    answers.setAttribute("aria-busy", "true");
    try {
      const posed = await api("/api/drills/pose", {
        body: { rules: mine.rules, drill: mine.drill, progress: mine.even ? {} : mine.progress },
      });
      if (mine === course) ask(posed, 0);
    } catch (error) {
      toast(error);
      waitFor(say("try-again", "Try again"), pose);
    }
  }

  /** @param {PosedJson} posed @param {number} step */
  function ask(posed, step) {
    if (step === posed.steps.length) return pose();
    const [mine, question, started] = [course, posed.steps[step], performance.now()];
    let marking = false;
    [road.hidden, table.hidden] = [!question.big_road.length, !question.felt];
    showHands(question.felt);
    put(road, drawRoad("big_road", question.big_road, 16));
    const winners = series(question.big_road.map((cell) => WINNERS[WINNER_OF[cell.color]]));
    road.setAttribute("aria-label", say("big-road-shows", "Big Road: {winners}", { winners }));
    put(prompt, question.prompt);

    /** @param {Pick<Answer, "answer" | "choice">} given */
    async function give(given) {
      if (marking) return;
      marking = true;
      const seconds = (performance.now() - started) / 1000;
      try {
        const mark = await api("/api/drills/mark", {
          body: {
            rules: mine.rules,
            cell: posed.cell,
            seed: posed.seed,
            step,
            ...given,
            seconds,
            record: mine.progress[question.cell],
          },
        });
        if (mine !== course) return;
        put(byId("toast"));
        mine.progress[question.cell] = mark.record;
        const lastWords = mine.marked?.(mark.right, seconds);
        const judged = mark.right
          ? say("answer-right", "✓ Right.")
          : say("answer-wrong", "✗ No: {answer}.", { answer: mark.answer });
        put(
          verdict,
          h("strong", { class: mark.right ? "" : "error" }, judged, " "),
          !mark.right && mark.why, // after a right answer, other cards are already out
          lastWords && h("strong", {}, " ", lastWords),
        );
        if (lastWords) waitFor(say("go-on-practising", "Go on practising"), pose);
        else if (mark.right) ask(posed, step + 1);
        else
          waitFor(say("next-question", "Next"), () => {
            put(verdict);
            ask(posed, step + 1);
          });
      } catch (error) {
        toast(error);
        marking = false;
      }
    }
    if (question.options.length) {
      return offer(
        question.options.map(({ id, text }) =>
          button(text, () => give({ choice: id }), {
            "aria-keyshortcuts": id[0].toUpperCase(),
          }),
        ),
        prompt,
      );
    }
    const amount = h("input", { inputmode: "decimal", autocomplete: "off" });
    const add = (/** @type {number} */ chip) => {
      amount.value = forServer(cents(readAmount(amount.value) || "0") + chip);
    };
    const chips = DENOMINATIONS.slice(0, 10).map((chip) =>
      h(
        "button",
        {
          type: "button",
          "aria-label": chipLabel(chip),
          onclick: () => add(chip),
        },
        drawChip(chip),
      ),
    );
    const form = h(
      "form",
      {
        onsubmit: (event) => {
          event.preventDefault();
          give({ answer: amount.value });
        },
      },
      field(say("tap-chips", "Tap chips, or type"), amount),
      button(say("clear-amount", "Clear"), () => {
        amount.value = "";
      }),
      h("button", { class: "primary" }, say("amount-done", "Done")),
    );
    // On a phone, focusing the field would cover the chips with a keyboard.
    return offer(
      [h("div", { class: "quiz-chips" }, ...chips), form],
      matchMedia("(pointer: coarse)").matches ? prompt : amount,
    );
  }

  return {
    /** @param {Course} chosen */
    start(chosen) {
      course = chosen;
      put(verdict);
      return pose();
    },
    focus: () => prompt.focus({ preventScroll: true }),
    /** @param {string} key */
    press(key) {
      if (/^[\d.]$/.test(key)) answers.querySelector("input")?.focus(); // the digit then lands there
      const choice = [...answers.querySelectorAll("button")].find(
        (each) => each.getAttribute("aria-keyshortcuts")?.toLowerCase() === key,
      );
      if (choice) prompt.focus({ preventScroll: true });
      choice?.click();
      return Boolean(choice);
    },
  };
}
