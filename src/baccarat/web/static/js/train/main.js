/** The drills page. */
import { api } from "../lib/api.js";
import { byId, dataTable, h, inputById, onKey, put } from "../lib/dom.js";
import { percent } from "../lib/format.js";
import { keep, recall } from "../lib/kept.js";
import { createQuiz } from "../lib/quiz.js";
import { offerRuleSets } from "../lib/rulesets.js";
import { say } from "../lib/sentences.js";
import { drawTableau } from "../lib/tableau.js";
import { skillName } from "./skills.js";

/** @import {DrillsJson} from "#server" */

const quiz = createQuiz(byId("quiz"));

let rules = "";
/** @type {DrillsJson} */
let offered;
let clock = 0;

/** @returns {import("../lib/quiz.js").Progress} */
const stored = () => recall(`training.1.${rules}`, {});

function showProgress() {
  const progress = stored();
  const figures = (/** @type {number[]} */ [asked, wrong, seconds]) => [
    percent(1 - wrong / asked, 0),
    say("seconds-each", "{seconds}s", { seconds: (seconds / asked).toFixed(1) }),
  ];
  put(
    byId("tableau"),
    ...drawTableau(offered.tableau, (cell, element) => {
      put(element, !progress[cell] && "·").className = ""; // the answers would be a crib
      if (!progress[cell]) return;
      element.classList.add("draws");
      element.append(...figures(progress[cell]).map((text) => h("small", {}, text)));
      element.classList.toggle("weak", progress[cell][3] > 0);
    }),
  );
  const others = Object.keys(progress)
    .filter((cell) => !/^(banker|player):/.test(cell))
    .sort();
  const rows = others.map((cell) => [
    skillName(cell),
    progress[cell][0],
    ...figures(progress[cell]),
  ]);
  const headings = [
    say("skill", "Skill"),
    say("times-asked", "Asked"),
    say("share-right", "Right"),
    say("time-taken", "Time"),
  ];
  put(
    byId("others"),
    rows.length > 0 && dataTable(say("other-skills", "Other skills"), headings, rows),
  );
}

/** @param {boolean} testing */
function begin(testing) {
  const [progress, started] = [stored(), performance.now()];
  let [asked, right, thinking] = [0, 0, 0];
  const score = () => ({ right, asked, seconds: (thinking / asked).toFixed(1) });
  const tally = () => {
    const place = {
      question: asked + 1,
      questions: offered.test_questions,
      seconds: Math.round((performance.now() - started) / 1000),
    };
    put(
      byId("score"),
      testing
        ? say("test-question", "Question {question} of {questions} · {seconds} s", place)
        : asked > 0 && say("drill-score", "{right} of {asked} right, {seconds} s each.", score()),
    );
  };
  clearInterval(clock);
  if (testing) clock = setInterval(tally, 500);
  tally();
  showProgress();
  return quiz.start({
    rules,
    drill: inputById("drill").value,
    progress,
    even: testing,
    marked(correct, seconds) {
      [asked, right, thinking] = [asked + 1, right + Number(correct), thinking + seconds];
      keep(`training.1.${rules}`, { ...stored(), ...progress });
      showProgress();
      const over = testing && asked === offered.test_questions;
      if (over) {
        testing = false;
        clearInterval(clock);
      }
      tally();
      if (over)
        return say(
          "test-over",
          "The test is over: {right} of {asked} right, {seconds} s each.",
          score(),
        );
    },
  });
}

byId("drill").addEventListener("change", () => {
  keep("drill", inputById("drill").value);
  begin(false);
});
byId("test").addEventListener("click", () => {
  quiz.focus();
  begin(true);
});
byId("forget").addEventListener("click", () => {
  if (!confirm(say("confirm-clear-progress", "Clear your progress under these rules?"))) return;
  keep(`training.1.${rules}`, {});
  begin(false);
});
byId("drill").addEventListener("keydown", ({ key }) => /^\d$/.test(key) && quiz.press(key));
onKey(quiz.press);
offerRuleSets(async ({ id }) => {
  offered = await api("/api/drills", { query: { rules: id } });
  rules = id;
  put(
    byId("drill"),
    ...Object.entries(offered.drills).map(([value, label]) =>
      h("option", { value, selected: value === recall("drill", "") }, label),
    ),
  );
  await begin(false);
});
