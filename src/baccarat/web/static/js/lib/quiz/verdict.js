/** What the trainee is told after an answer. */
import { h } from "../dom.js";
import { paragraph, say } from "../sentences.js";

/** @import {State, Tally} from "./state.js" */

/** A tally's figures, ready for a sentence. @param {Tally} tally */
export function figuresOf({ asked, right, seconds }) {
  return { asked, right, seconds: (seconds / asked).toFixed(1), total: Math.round(seconds) };
}

/** @param {State} state */
export function drawVerdict(state) {
  const { verdict, refusal, amount } = state;
  if (refusal) return [h("span", { class: "error" }, refusal)];
  if (!verdict) return [];
  const given = amount && say("amount-given", "You answered {amount}.", { amount });
  const ending = finalScore(state);
  return [
    h("strong", { class: verdict.right ? "" : "error" }, judge(verdict, state.pause), " "),
    !verdict.right && paragraph(given, verdict.why), // after a right one, other cards are out
    ending && h("strong", { class: "quiz-ending" }, " ", ending),
  ];
}

/** @param {NonNullable<State["verdict"]>} verdict @param {State["pause"]} pause */
function judge({ right, answer, mistaken }, pause) {
  // With no pause, this is read under the next question.
  if (right && !pause) return say("last-answer-right", "✓ Your last answer was right.");
  if (right) return say("answer-right", "✓ Right.");
  if (mistaken.length)
    return say("collected-wrongly", "✗ Wrong. Bets to collect: {answer}.", { answer });
  return say("answer-wrong", "✗ The answer is {answer}.", { answer });
}

/** @param {State} state */
function finalScore({ pause, test, round }) {
  if (pause === "test" && test) {
    const score = figuresOf(test);
    return say(
      "test-over",
      "The test is over: {right} of {asked} right, {seconds} s per answer.",
      score,
    );
  }
  if (pause !== "layout") return null;
  const score = figuresOf(round);
  return say(
    "layout-settled",
    "You settled all the bets in {total} s, with {right} of {asked} right.",
    score,
  );
}
