/** The timed tests of one drill, and which way they are going. */
import { chart } from "../lib/chart.js";
import { byId, dataTable, h, put, svg } from "../lib/dom.js";
import { percent, sum, timeText } from "../lib/format.js";
import { figuresOf } from "../lib/quiz/verdict.js";
import { paragraph, say, sayCount } from "../lib/sentences.js";

/** @import {KeptTest} from "./records.js" */

const [TESTS_COMPARED, TESTS_LISTED] = [5, 10];

/** @param {KeptTest[]} tests Oldest first. @param {string} drill Its title. */
export function renderTrend(tests, drill) {
  const title = say("timed-tests", "Timed tests: {drill}", { drill });
  put(byId("tests-title"), title);
  if (!tests.length) {
    const none = say(
      "no-tests-yet",
      "Finish a timed test of this drill, and its result will appear here.",
    );
    put(byId("tests"), h("p", { class: "soft" }, none));
    return;
  }
  put(
    byId("tests"),
    h("p", {}, compare(tests)),
    tests.length > 1 && h("div", { class: "trend" }, ...charts(tests)),
    list(tests, title),
  );
}

/** @param {KeptTest[]} tests */
function mean(tests) {
  const total = (/** @type {"asked" | "right" | "seconds"} */ figure) =>
    sum(tests.map((test) => test[figure]));
  const asked = total("asked");
  return {
    share: percent(total("right") / asked, 0),
    seconds: (total("seconds") / asked).toFixed(1),
  };
}

/** @param {KeptTest[]} tests */
function compare(tests) {
  const [latest, before] = [mean(tests.slice(-1)), tests.slice(-1 - TESTS_COMPARED, -1)];
  const earlier = { ...mean(before), count: before.length };
  return paragraph(
    say("latest-test", "Your latest test was {share} right, at {seconds} s per answer.", latest),
    before.length > 0 &&
      sayCount(
        "tests-before",
        "The test before it was {share} right, at {seconds} s.",
        "The {count} tests before it were {share} right, at {seconds} s.",
        earlier,
      ),
  );
}

/** @param {KeptTest[]} tests */
function charts(tests) {
  const shares = tests.map(({ right, asked }) => (100 * right) / asked);
  const times = tests.map(({ seconds, asked }) => seconds / asked);
  return [
    line(say("trend-right", "Right answers, %"), shares, 100),
    line(say("trend-time", "Seconds per answer"), times, Math.ceil(Math.max(...times))),
  ];
}

/** @param {string} title @param {number[]} values @param {number} top */
function line(title, values, top) {
  const [first, last] = [values[0], values[values.length - 1]].map((each) => each.toFixed(1));
  const course = { title, first, last };
  const described = say(
    "trend-course",
    "{title}: from {first} in the first test to {last} in the latest.",
    course,
  );
  const across = say("trend-tests", "Tests, oldest first");
  return chart(title, across, described, [1, values.length], [0, top], (x, y) => [
    svg("polyline", { points: values.map((value, n) => `${x(n + 1)},${y(value)}`).join(" ") }),
    ...values.map((value, n) => svg("circle", { cx: x(n + 1), cy: y(value), r: 3.5 })),
  ]);
}

/** @param {KeptTest[]} tests @param {string} title */
function list(tests, title) {
  const rows = tests.slice(-TESTS_LISTED).map((test) => {
    const score = figuresOf(test);
    return [
      timeText(test.when),
      say("so-many-right", "{right} of {asked}", score),
      say("seconds-each", "{seconds}s", score),
    ];
  });
  const headings = [
    say("test-taken", "When"),
    say("share-right", "Right"),
    say("time-each", "Per answer"),
  ];
  return dataTable(
    say("latest-tests", "Latest results. {title}", { title }),
    headings,
    rows.reverse(),
  );
}
