/** The line above the question: how far a test has gone, the clock, or today's practice. */
import { questionOf, runningTest } from "../lib/quiz/state.js";
import { figuresOf } from "../lib/quiz/verdict.js";
import { say } from "../lib/sentences.js";

/** @import {State} from "../lib/quiz/state.js" */

/** @param {State} state @param {number} thinking Seconds on the question that is on show. */
export function scoreLine(state, thinking) {
  const test = runningTest(state);
  if (test) {
    // A round that has been marked is still on show until the next is posed.
    const marked = state.posed && state.round.asked === state.posed.steps.length;
    const place = {
      round: test.roundsDone + Number(!marked),
      rounds: test.rounds,
      seconds: Math.floor(test.seconds + thinking),
    };
    return (state.posed?.steps.length ?? 1) > 1
      ? say("test-coup", "Coup {round} of {rounds} · {seconds} s", place)
      : say("test-question", "Question {round} of {rounds} · {seconds} s", place);
  }
  // A long explanation can push the verdict's own total off a phone's screen.
  if (state.test)
    return say("test-score", "Test: {right} of {asked} right in {total} s", figuresOf(state.test));
  if (questionOf(state)?.layout.length) {
    const seconds = Math.floor(state.round.seconds + thinking);
    return say("layout-clock", "This coup: {seconds} s", { seconds });
  }
  if (!state.practice.asked) return "";
  const score = figuresOf(state.practice);
  return say("drill-score", "Today: {right} of {asked} right, {seconds} s per answer.", score);
}
