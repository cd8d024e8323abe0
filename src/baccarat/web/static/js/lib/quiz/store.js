/**
 * A drill's state lives in the browser's storage and nowhere else. So a reload finds it, and two
 * tabs on one drill show one question, and cannot both answer it.
 */
import { api, Refusal } from "../api.js";
import { keep, recall } from "../kept.js";
import { LANGUAGE } from "../language.js";
import { untilAnswered } from "../retry.js";
import { isWaiting, reduce, runningTest, startingState } from "./state.js";

/** @import {MarkedAnswerJson, PosedJson} from "#server" */
/** @import {Action, State, Test} from "./state.js" */
/** @typedef {Record<string, MarkedAnswerJson["record"]>} Progress Each cell's asked, wrong, seconds and right answers owed. */
/**
 * @typedef {object} Records Where a trainee's past is kept.
 * @property {() => Progress} progress
 * @property {(cell: string, record: MarkedAnswerJson["record"]) => void} keepScore
 * @property {(test: Test) => void} keepTest
 */
/**
 * @typedef {object} Course
 * @property {string} name Its state is kept under this.
 * @property {string} rules
 * @property {string} drill
 * @property {Records} [records]
 */

const QUESTION_GONE = ["no-such-question", "no-such-step", "question-changed"];

/** @param {Course} course @param {() => void} changed */
export function createStore({ name, rules, drill, records }, changed) {
  const key = `now.quiz.1.${name}`;
  let requested = -1;

  /** @returns {State} */
  const current = () => ({ ...startingState(), ...recall(key, {}) });

  /** @param {Action} action */
  function dispatch(action) {
    const before = current();
    const after = reduce(before, action);
    if (after !== before) keep(key, after);
    if (runningTest(before) && after.test && !runningTest(after)) records?.keepTest(after.test);
    changed();
    resume();
  }

  /** Send what the state is waiting for, unless this tab has sent it already. */
  async function resume() {
    const state = current();
    const { turn, phase, posed } = state;
    const foreign = state.language !== LANGUAGE && phase !== "posing";
    if (turn === requested || !(isWaiting(state) || (foreign && !document.hidden))) return;
    requested = turn;
    const wanted = () => current().turn === turn;
    try {
      if (foreign) await translate(state, wanted);
      else await (phase === "marking" && posed ? mark(state, posed, wanted) : pose(state, wanted));
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      const typed = phase === "marking" && !state.given?.choice;
      const mendable = typed && !QUESTION_GONE.includes(error.sentence?.id ?? "");
      dispatch({ type: mendable ? "refused" : "failed", turn, refusal: error.message });
    }
  }

  /** @param {State} state @param {() => boolean} wanted */
  async function pose(state, wanted) {
    // A test takes no account of past mistakes, so that one result compares with another.
    const progress = runningTest(state) ? {} : records?.progress();
    const posed = await untilAnswered(
      (signal) => api("/api/drills/pose", { body: { rules, drill, progress }, signal }),
      wanted,
    );
    if (posed) dispatch({ type: "posed", turn: state.turn, posed, language: LANGUAGE });
  }

  /** A drill that was left in another language goes on in this one. @param {State} state @param {() => boolean} wanted */
  async function translate({ turn, posed: before, step, given, pause }, wanted) {
    const question = { rules, cell: before?.cell ?? "", seed: before?.seed ?? 0 };
    const body = { rules, drill, ...(before && question) };
    const posed = await untilAnswered(
      (signal) => api("/api/drills/pose", { body, signal }),
      wanted,
    );
    if (!posed) return;
    // The answer was counted when it was first marked. Only the explanation is wanted now.
    const explained = pause && posed.seed === question.seed && posed.steps[step];
    const verdict =
      explained &&
      (await untilAnswered(
        (signal) =>
          api("/api/drills/mark", { body: { ...question, step, ...given, seconds: 0 }, signal }),
        wanted,
      ));
    dispatch({ type: "translated", turn, posed, verdict: verdict || null, language: LANGUAGE });
  }

  /** @param {State} state @param {PosedJson} posed @param {() => boolean} wanted @returns {Promise<void>} */
  async function mark(state, posed, wanted) {
    const { turn, step, given, spent: seconds } = state;
    const { cell, checksum } = posed.steps[step];
    const record = records?.progress()[cell];
    const asked = { rules, cell: posed.cell, seed: posed.seed, step, checksum };
    const body = { ...asked, ...given, seconds, record };
    const marked = await untilAnswered(
      (signal) => api("/api/drills/mark", { body, signal }),
      wanted,
    );
    if (!marked) return;
    // Another tab has answered in this cell meanwhile, and the new record must count that too.
    if (String(records?.progress()[cell]) !== String(record)) return mark(state, posed, wanted);
    records?.keepScore(cell, marked.record);
    dispatch({ type: "marked", turn, mark: marked });
  }

  return { current, dispatch, resume };
}
