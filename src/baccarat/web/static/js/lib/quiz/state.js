/** One drill's whole state, and its pure reducer. It is plain data, so that it outlives a reload. */

/** @import {Answer, MarkedAnswerJson, PosedJson} from "#server" */
/** @typedef {{asked: number, right: number, seconds: number}} Tally */
/** @typedef {{id: string, when: number, rounds: number}} TestPlan A round is a question, or all the steps of a coup. */
/** @typedef {TestPlan & Tally & {roundsDone: number}} Test */
/** @typedef {Pick<Answer, "answer" | "choice">} Given */
/**
 * @typedef {object} State
 * @property {number} turn It counts changes of phase. A tap or a reply meant for another is stale.
 * @property {"posing" | "asking" | "marking" | "reading"} phase
 * @property {PosedJson | null} posed
 * @property {string} language That of the question, the verdict and the refusal.
 * @property {number} step
 * @property {number} spent Seconds for which this question has been in sight, unanswered.
 * @property {string} amount As typed so far.
 * @property {string[]} collected The letters of the bets taken so far.
 * @property {Given | null} given
 * @property {MarkedAnswerJson | null} verdict
 * @property {"mistake" | "layout" | "test" | "fault" | null} pause Why it waits for the trainee to go on.
 * @property {string} refusal Why the last answer or request was not accepted.
 * @property {Tally} round
 * @property {Tally & {day: string}} practice
 * @property {Test | null} test
 * @property {TestPlan | null} nextTest It begins once the answer before it has been marked.
 */
/**
 * @typedef {{turn: number} & (
 *   | {type: "posed", posed: PosedJson, language: string}
 *   | {type: "translated", posed: PosedJson, verdict: MarkedAnswerJson | null, language: string}
 *   | {type: "typed", amount: string}
 *   | {type: "left-blank", refusal: string}
 *   | {type: "toggled", letter: string}
 *   | {type: "timed", seconds: number}
 *   | {type: "answered", given: Given, seconds: number}
 *   | {type: "marked", mark: MarkedAnswerJson}
 *   | {type: "refused", refusal: string}
 *   | {type: "failed", refusal: string}
 *   | {type: "went-on"}
 * )} TurnAction
 */
/**
 * @typedef {TurnAction
 *   | {type: "opened", day: string}
 *   | {type: "test-started", plan: TestPlan}
 *   | {type: "test-stopped"}
 *   | {type: "cleared"}
 * } Action
 */

const NOTHING = { asked: 0, right: 0, seconds: 0 };
const UNANSWERED = { spent: 0, amount: "", collected: [], given: null, refusal: "", pause: null };

/** @returns {State} */
export function startingState() {
  return {
    ...UNANSWERED,
    turn: 0,
    phase: "posing",
    posed: null,
    language: "en",
    step: 0,
    verdict: null,
    round: NOTHING,
    practice: { ...NOTHING, day: "" },
    test: null,
    nextTest: null,
  };
}

/** @param {State} state */
export function questionOf({ posed, step }) {
  return posed?.steps[step];
}

/** For Python, to pose a question or to mark an answer. @param {State} state */
export function isWaiting({ phase }) {
  return phase === "posing" || phase === "marking";
}

/** @param {State} state */
export function runningTest({ test }) {
  return test && test.roundsDone < test.rounds ? test : null;
}

/** @param {State} state @param {Action} action @returns {State} The same one, if nothing changes. */
export function reduce(state, action) {
  switch (action.type) {
    case "opened":
      if (action.day === state.practice.day) return state;
      return { ...state, practice: { ...NOTHING, day: action.day } };
    case "test-started":
      if (runningTest(state)) return state;
      if (state.phase === "marking") return { ...state, nextTest: action.plan };
      return beginTest(state, action.plan);
    case "test-stopped":
      return { ...state, test: runningTest(state) ? null : state.test, nextTest: null };
    case "cleared":
      return { ...afresh(state), practice: { ...state.practice, ...NOTHING } };
    default:
      return action.turn === state.turn ? inTurn(state, action) : state;
  }
}

/** @param {State} state @param {TurnAction} action @returns {State} */
function inTurn(state, action) {
  const next = { ...state, turn: state.turn + 1 };
  if (action.type === "translated") return translated(next, action);
  if (state.phase === "asking") return whileAsking(state, action);
  if (state.phase === "reading") return action.type === "went-on" ? goOn(next) : state;
  if (state.phase === "posing" && action.type === "posed") return newRound(next, action);
  const replied = afterReply(next, action);
  if (!replied) return state;
  return state.nextTest ? beginTest(replied, state.nextTest) : replied;
}

/** @param {State} state @param {Pick<State, "posed" | "language">} question @returns {State} */
function newRound(state, { posed, language }) {
  return { ...ask(state, 0), posed, language, round: NOTHING };
}

/**
 * Only the words change, unless Python could not give the same question again.
 * @param {State} state @param {Extract<TurnAction, {type: "translated"}>} action @returns {State}
 */
function translated(state, action) {
  const { posed, verdict, language } = action;
  if (posed.seed !== state.posed?.seed || !posed.steps[state.step]) return newRound(state, action);
  return { ...state, posed, verdict, language, refusal: "" };
}

/** @param {State} state @param {TurnAction} action @returns {State} */
function whileAsking(state, action) {
  // Once this answer is begun, a verdict on the last would be taken for its own.
  const begun = { ...state, verdict: null, refusal: "" };
  switch (action.type) {
    case "typed":
      return { ...begun, amount: action.amount };
    case "left-blank":
      return { ...begun, refusal: action.refusal };
    case "toggled": {
      const others = state.collected.filter((letter) => letter !== action.letter);
      const taken = others.length === state.collected.length;
      return { ...begun, collected: taken ? [...others, action.letter] : others };
    }
    case "timed":
      return action.seconds > state.spent ? { ...state, spent: action.seconds } : state;
    case "answered": {
      const [turn, spent] = [state.turn + 1, Math.max(state.spent, action.seconds)];
      return { ...begun, turn, spent, phase: "marking", given: action.given };
    }
    default:
      return state;
  }
}

/** @param {State} state @param {TurnAction} action @returns {State | null} */
function afterReply(state, action) {
  if (action.type === "failed") {
    const { refusal } = action;
    return { ...state, phase: "reading", pause: "fault", posed: null, verdict: null, refusal };
  }
  if (state.phase !== "marking") return null;
  if (action.type === "refused")
    return { ...state, phase: "asking", given: null, refusal: action.refusal };
  return action.type === "marked" ? marked(state, action.mark) : null;
}

/** @param {State} state @param {MarkedAnswerJson} verdict @returns {State} */
function marked(state, verdict) {
  /** @template {Tally} T @param {T} tally */
  const counted = (tally) => ({
    ...tally,
    asked: tally.asked + 1,
    right: tally.right + Number(verdict.right),
    seconds: tally.seconds + state.spent,
  });
  const [last, before] = [isLastStep(state), runningTest(state)];
  const test = before && { ...counted(before), roundsDone: before.roundsDone + Number(last) };
  const practice = test ? state.practice : counted(state.practice);
  const now = { ...state, verdict, test, practice, round: counted(state.round), spent: 0 };
  if (test && !runningTest(now)) return { ...now, phase: "reading", pause: "test" };
  if (last && questionOf(state)?.layout.length)
    return { ...now, phase: "reading", pause: "layout" };
  return verdict.right ? goOn(now) : { ...now, phase: "reading", pause: "mistake" };
}

/** @param {State} state */
function isLastStep({ posed, step }) {
  return !posed || step + 1 === posed.steps.length;
}

/** What is on show stays until there is a question to take its place. @param {State} state @returns {State} */
function goOn(state) {
  return isLastStep(state) ? { ...state, phase: "posing" } : ask(state, state.step + 1);
}

/** "Right" stays until the next answer is begun; what the trainee has read does not. @param {State} state @param {number} step @returns {State} */
function ask(state, step) {
  const verdict = state.pause ? null : state.verdict;
  return { ...state, ...UNANSWERED, phase: "asking", step, verdict, test: runningTest(state) };
}

/** @param {State} state @returns {State} */
function afresh({ turn, practice }) {
  return { ...startingState(), turn: turn + 1, practice };
}

/** @param {State} state @param {TestPlan} plan @returns {State} */
function beginTest(state, plan) {
  return { ...afresh(state), test: { ...plan, ...NOTHING, roundsDone: 0 } };
}
