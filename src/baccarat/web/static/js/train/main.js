/** The drills page. */
import { api } from "../lib/api.js";
import { byId, h, inputById, onChange, onKey, put } from "../lib/dom.js";
import { keep, randomToken, recall } from "../lib/kept.js";
import { questionOf, runningTest } from "../lib/quiz/state.js";
import { createQuiz } from "../lib/quiz.js";
import { offerRuleSets } from "../lib/rulesets.js";
import { say } from "../lib/sentences.js";
import { DOUBLE_TAP_MS } from "../lib/taps.js";
import { renderProgress } from "./progress.js";
import { carryOver, clearRecords, progressOf, recordsOf, testsOf } from "./records.js";
import { scoreLine } from "./score.js";
import { renderTrend } from "./trend.js";

/** @import {DrillsJson, OfferedRulesJson} from "#server" */
/** @import {State} from "../lib/quiz/state.js" */
/** @typedef {{rules: OfferedRulesJson, offered: DrillsJson, drill: string}} Choice */

const [START, STOP] = [say("start-test", "Start a timed test"), say("stop-test", "Stop the test")];

const quiz = createQuiz(byId("quiz"), render);
/** @type {Choice | undefined} */
let choice;
let [testTapped, pointing] = [-Infinity, false];

const showScore = onChange((/** @type {string} */ line) => put(byId("score"), line));
const showRecords = onChange((/** @type {Choice} */ chosen, /** @type {string} */ _) => {
  const { rules, offered, drill } = chosen;
  renderProgress(progressOf(rules.progress_key), offered.tableau, rules.bets);
  renderTrend(testsOf(rules.progress_key, drill), offered.drills[drill]);
});
/** A whole layout leaves a small screen no room for the menus above it. */
const makeRoom = onChange((/** @type {string | null} */ layoutStep) => {
  if (layoutStep && matchMedia("(max-height: 700px)").matches) byId("question").scrollIntoView();
});
/** What is said of an answer may be longer than the room that is left below it. */
const revealVerdict = onChange((/** @type {string | null} */ said) => {
  if (said) byId("quiz").lastElementChild?.scrollIntoView({ block: "nearest" });
});

/** @param {State} state */
function render(state) {
  if (!choice) return;
  const key = choice.rules.progress_key;
  showScore(scoreLine(state, quiz.seconds()));
  byId("test").textContent = isTesting(state) ? STOP : START;
  showRecords(choice, JSON.stringify([progressOf(key), testsOf(key, choice.drill)]));
  makeRoom(questionOf(state)?.layout.length ? `${state.posed?.seed} ${state.step}` : null);
  revealVerdict(state.pause ?? state.refusal);
}

/** @param {State} state */
function isTesting(state) {
  return Boolean(runningTest(state) ?? state.nextTest);
}

/** @param {OfferedRulesJson} rules @param {DrillsJson} offered */
function open(rules, offered) {
  const [drill, key] = [inputById("drill").value, rules.progress_key];
  choice = { rules, offered, drill };
  rememberChoice();
  const records = recordsOf(key, drill, offered.tests_kept);
  quiz.open({ name: `${key}.${drill}`, rules: rules.id, drill, records });
  for (const id of ["test", "forget"]) inputById(id).disabled = false;
}

/** The tab in use has the last word, so that a reload finds its drill and not another tab's. */
function rememberChoice() {
  if (!choice || document.hidden) return;
  keep("drill", choice.drill);
  keep("rules", choice.rules.id);
}

/** @param {Event} event */
function startOrStopTest({ timeStamp }) {
  const state = quiz.current();
  if (!choice || !state || timeStamp - testTapped < DOUBLE_TAP_MS) return;
  testTapped = timeStamp;
  quiz.focus();
  if (!isTesting(state)) {
    const rounds = choice.offered.test_rounds[choice.drill];
    const plan = { id: randomToken().slice(0, 8), when: Date.now(), rounds };
    quiz.dispatch({ type: "test-started", plan });
  } else if (
    !state.test?.asked ||
    confirm(say("confirm-stop-test", "Stop this test? Its result will not be kept."))
  )
    quiz.dispatch({ type: "test-stopped" });
}

byId("test").addEventListener("click", startOrStopTest);
byId("forget").addEventListener("click", () => {
  const sure = say(
    "confirm-clear-progress",
    "Clear your progress and timed tests under these rules?",
  );
  if (!choice || !confirm(sure)) return;
  clearRecords(choice.rules.progress_key);
  quiz.dispatch({ type: "cleared" });
});
byId("drill").addEventListener("change", () => {
  if (choice) open(choice.rules, choice.offered);
});
byId("drill").addEventListener("keydown", ({ key }) => /^\d$/.test(key) && quiz.press(key));
onKey(quiz.press);
// A menu that was clicked would take the next answer's letter for a choice of its own.
for (const type of ["pointerdown", "keydown"])
  addEventListener(type, () => {
    pointing = type === "pointerdown";
  });
for (const id of ["drill", "rules"])
  byId(id).addEventListener("change", () => pointing && quiz.focus());
document.addEventListener("visibilitychange", rememberChoice);
addEventListener("focus", rememberChoice);
setInterval(() => {
  const state = quiz.current();
  if (state) showScore(scoreLine(state, quiz.seconds()));
}, 250);

offerRuleSets(async (rules, signal, all) => {
  all.forEach(carryOver);
  const offered = await api("/api/drills", { query: { rules: rules.id }, signal });
  signal.throwIfAborted();
  const wanted = inputById("drill").value || recall("drill", "");
  put(
    byId("drill"),
    ...Object.entries(offered.drills).map(([value, label]) =>
      h("option", { value, selected: value === wanted }, label),
    ),
  );
  open(rules, offered);
});
