/** The reducers of the drills and the lesson, the stopwatch, and a trainee's records. */
import assert from "node:assert/strict";
import { beforeEach, test } from "node:test";
import * as lesson from "../../src/baccarat/web/static/js/learn/state.js";
import { forget, keep, namesKept, recall } from "../../src/baccarat/web/static/js/lib/kept.js";
import {
  reduce,
  runningTest,
  startingState,
} from "../../src/baccarat/web/static/js/lib/quiz/state.js";
import { createStopwatch } from "../../src/baccarat/web/static/js/lib/quiz/stopwatch.js";
import {
  carryOver,
  clearRecords,
  progressOf,
  recordsOf,
  testsOf,
} from "../../src/baccarat/web/static/js/train/records.js";

const posed = (steps = 1, layout = []) => ({
  type: "posed",
  posed: { cell: "natural", seed: 1, steps: Array(steps).fill({ cell: "natural", layout }) },
});
const answered = (seconds = 2) => ({ type: "answered", given: { choice: "draws" }, seconds });
const marked = (right) => ({ type: "marked", mark: { right, why: "Because." } });
const started = (rounds) => ({ type: "test-started", plan: { id: "a", when: 1, rounds } });
const WENT_ON = { type: "went-on" };

/** Each action in its own turn, with the state stored and read again in between. */
function after(actions, state = startingState()) {
  return actions.reduce(
    (now, action) => JSON.parse(JSON.stringify(reduce(now, { turn: now.turn, ...action }))),
    state,
  );
}

beforeEach(() => namesKept("").forEach(forget));

test("a tap or a reply for an earlier turn changes nothing", () => {
  const first = after([posed(2)]);
  const second = after([answered(), marked(true)], first);
  assert.deepEqual([second.phase, second.step], ["asking", 1]);
  for (const action of [answered(), marked(true), posed(), WENT_ON])
    assert.equal(reduce(second, { ...action, turn: first.turn }), second);
});

test("an explanation stays until the trainee goes on and the next question has come", () => {
  const reading = after([posed(), answered(), marked(false), answered(), posed()]);
  assert.deepEqual([reading.phase, reading.verdict.why], ["reading", "Because."]);
  assert.equal(after([WENT_ON], reading).verdict.why, "Because.");
  assert.equal(after([WENT_ON, posed()], reading).verdict, null);
});

test("a verdict on the last answer goes as soon as the next is begun, even with a blank", () => {
  const next = after([posed(2), answered(), marked(true)]);
  assert.equal(after([{ type: "timed", seconds: 1 }], next).verdict.right, true);
  const blank = { type: "left-blank", refusal: "Type an amount." };
  const typed = { type: "typed", amount: "5" };
  for (const action of [blank, typed, { type: "toggled", letter: "A" }, answered()])
    assert.equal(after([action], next).verdict, null);
  const { phase, refusal, practice } = after([blank], next);
  assert.deepEqual([phase, refusal, practice.asked], ["asking", "Type an amount.", 1]);
  assert.equal(after([blank, typed], next).refusal, "");
});

test("an amount that is refused is kept to be mended, with its time", () => {
  const typed = { type: "typed", amount: "1.2.3" };
  const state = after([posed(), typed, answered(4), { type: "refused", refusal: "No number." }]);
  assert.deepEqual(
    [state.phase, state.amount, state.spent, state.practice.asked],
    ["asking", "1.2.3", 4, 0],
  );
});

test("a test counts every step, and ends with its last round", () => {
  const coup = [posed(2), answered(1), marked(false), WENT_ON, answered(2), marked(true)];
  const half = after([started(2), ...coup]);
  assert.equal(runningTest(half).roundsDone, 1);
  const over = after(coup, half);
  const { asked, right, seconds } = over.test;
  assert.deepEqual([asked, right, seconds, over.pause, over.practice.asked], [4, 2, 6, "test", 0]);
  assert.equal(after([WENT_ON, posed()], over).test, null);
});

test("a test waits for the answer that was given before it", () => {
  const waiting = after([posed(), answered(), started(20)]);
  assert.deepEqual([waiting.phase, waiting.test], ["marking", null]);
  const begun = after([marked(true)], waiting);
  assert.deepEqual([begun.practice.asked, begun.test.asked, begun.posed], [1, 0, null]);
});

test("a layout ends with its own score, even when all was right", () => {
  const toggled = (letter) => ({ type: "toggled", letter });
  const taken = after([posed(1, [{}]), toggled("A"), toggled("C"), toggled("A")]);
  assert.deepEqual(taken.collected, ["C"]);
  const { pause, round } = after([answered(9), marked(true)], taken);
  assert.deepEqual([pause, round], ["layout", { asked: 1, right: 1, seconds: 9 }]);
});

test("another language changes a drill's words, and nothing that the trainee has done", () => {
  const translated = (seed, verdict = null) => {
    const question = { ...posed(2).posed, seed, prompt: "庄" };
    return { type: "translated", posed: question, verdict, language: "zh-Hans" };
  };
  const typing = after([started(3), posed(2), answered(), marked(true)]);
  const now = after([{ type: "typed", amount: "5" }, translated(1)], typing);
  assert.deepEqual([now.posed.prompt, now.step, now.amount, now.test.asked], ["庄", 1, "5", 1]);
  const read = after([answered(), marked(false), translated(1, { why: "闲" })], typing);
  assert.deepEqual([read.pause, read.verdict.why, read.test.asked], ["mistake", "闲", 2]);
  const other = after([{ type: "typed", amount: "5" }, translated(2)], typing);
  assert.deepEqual([other.step, other.amount, other.test.asked], [0, "", 1]);
});

test("the day's score starts again on a new day, and the question stays", () => {
  const opened = (day) => ({ type: "opened", day });
  const state = after([opened("Mon"), posed(2), answered(), marked(true), opened("Mon")]);
  assert.equal(state.practice.asked, 1);
  const { practice, step } = after([opened("Tue")], state);
  assert.deepEqual([practice.asked, step], [0, 1]);
});

test("in any order of taps and replies, each mark that is taken is counted once", () => {
  const actions = [posed(), posed(3), answered(), marked(true), marked(false), WENT_ON];
  actions.push({ type: "refused", refusal: "No." }, { type: "failed", refusal: "Gone." });
  let [state, seed, marks] = [startingState(), 1, 0];
  for (let n = 0; n < 5000; n++) {
    seed = (seed * 48271) % 2147483647;
    const [action, stale] = [actions[seed % actions.length], seed % 5 === 0];
    marks += Number(!stale && action.type === "marked" && state.phase === "marking");
    state = reduce(state, { ...action, turn: state.turn - Number(stale) });
    assert.deepEqual([state.practice.asked, state.practice.seconds], [marks, 2 * marks]);
  }
  assert.ok(marks > 100);
});

test("the stopwatch counts only while it runs, and never twice for two tabs", () => {
  let now = 0;
  const stopwatch = createStopwatch(() => now);
  const pass = (seconds, ...state) => {
    stopwatch.follow(...state);
    now += 1000 * seconds;
    return stopwatch.read();
  };
  assert.equal(pass(3, "first", 0, true), 3);
  assert.equal(pass(600, "first", 3, false), 3);
  assert.equal(pass(1, "first", 5, true), 6);
  assert.equal(pass(2, "second", 0, true), 2);
});

test("progress under an old id is carried over, and not counted twice if it comes back", () => {
  const rules = { id: "house", progress_key: "house.12" };
  const old = { natural: [4, 1, 8, 0], order: [1, 0, 1, 0] };
  keep("training.1.house", old);
  carryOver(rules);
  assert.deepEqual(progressOf("house.12"), old);
  recordsOf("house.12", "draws", 50).keepScore("natural", [5, 1, 9, 0]);
  keep("training.1.house", { ...old, winner: [2, 0, 2, 0] });
  carryOver(rules);
  assert.deepEqual(progressOf("house.12"), { ...old, natural: [5, 1, 9, 0], winner: [2, 0, 2, 0] });
});

test("a damaged cell or test is passed over", () => {
  keep("training.1.ez", { natural: [1, 0, 2, 0], order: "x", winner: [-1, 0, 0, 0], markers: [1] });
  keep("test.1.5.a", { rules: "ez", drill: "draws", asked: 0 });
  keep("test.1.6.a", 7);
  assert.deepEqual([progressOf("ez"), testsOf("ez")], [{ natural: [1, 0, 2, 0] }, []]);
});

test("the oldest tests of a drill make way, and clearing leaves other rules alone", () => {
  const finish = (rules, drill, when) =>
    recordsOf(rules, drill, 3).keepTest({ id: "a", when, asked: 20, right: 9, seconds: 30 });
  finish("ez", "roads", 1);
  finish("standard", "draws", 2);
  for (const when of [8, 9, 10, 11]) finish("ez", "draws", when);
  const times = (rules) => testsOf(rules).map((each) => each.when);
  assert.deepEqual(times("ez"), [1, 9, 10, 11]);
  clearRecords("ez");
  assert.deepEqual(namesKept("test."), ["test.1.2.a"]);
  assert.equal(recall("test.1.2.a", {}).right, 9);
});

test("the lesson keeps cards tapped ahead of an answer, and a finished coup stays", () => {
  const added = [..."K4549A"].map((card) => ({ type: "card-added", card }));
  const ahead = added.reduce(lesson.reduce, lesson.startingState({}));
  assert.equal(ahead.cards.join(""), "K4549A");
  const over = lesson.reduce(ahead, { type: "dealt", coup: { used: 4, next: null } });
  assert.equal(lesson.reduce(over, added[0]).cards.join(""), "K454");
  const back = lesson.reduce(over, { type: "cards-taken-back", count: 1 });
  assert.equal(lesson.reduce(back, added[4]).cards.join(""), "K459");
});

test("the lesson shows chances only for the cards on the felt, under the rules chosen", () => {
  const rules = { id: "ez", bets: [] };
  const dealt = lesson.reduce(lesson.startingState({ cards: ["3s", "Kh"] }), {
    type: "rules-chosen",
    rules,
  });
  const steps = [null, "3s", "Kh"].map((card) => ({ card }));
  const answer = { type: "chances", rules, chances: { cards: dealt.cards, steps } };
  const changes = [
    { type: "cards-taken-back", count: 1 },
    { type: "card-added", card: "9d" },
  ];
  const shown = (...actions) => lesson.chancesOnShow(actions.reduce(lesson.reduce, dealt)).steps;
  assert.deepEqual(shown(answer), steps);
  assert.deepEqual(shown(answer, ...changes), steps.slice(0, 2));
  assert.deepEqual(shown(...changes, answer), []);
  assert.deepEqual(shown({ type: "rules-chosen", rules: { id: "standard" } }, answer), []);
});

test("the lesson names no cheapest bet until every price has come", () => {
  const bets = [
    { name: "banker", label: "Banker", house_edge: 0.0106 },
    { name: "gift", label: "Gift", house_edge: null },
  ];
  const cheapest = (house_edge) => lesson.cheapestBet(bets, new Map([["gift", { house_edge }]]));
  assert.equal(lesson.cheapestBet(bets, new Map()), null);
  assert.deepEqual(cheapest(0.001), { label: "Gift", ofAll: true });
  assert.deepEqual(cheapest(null), { label: "Banker", ofAll: false });
});
