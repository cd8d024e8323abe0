/** The form for a side bet's pay table. The server judges what is typed. */
import { button, byId, field, h, inputById, select } from "../lib/dom.js";
import { say } from "../lib/sentences.js";

/** @import {SideBet} from "#server" */
/** @import {Refusal} from "../lib/api.js" */

/** @typedef {{tests: string[][], pays: string}} TypedLine */
/** @typedef {{label: string, lines: TypedLine[]}} TypedBet */

/** @type {TypedBet} */
const EXAMPLE = {
  label: say("example-bet", "Close Call"),
  lines: [
    {
      tests: [
        ["margin", "1"],
        ["cards", "6"],
      ],
      pays: "7:1",
    },
    { tests: [["margin", "1"]], pays: "3:1" },
  ],
};
const PAIRS = "none, mixed, colored, suited";
/** What a line may test, with its label and a hint. A hint is in a rule file's words, as typed. */
const TESTS = {
  winner: [say("winner", "Winner"), "player, banker, tie"],
  player_total: [say("test-player-total", "Player's total"), "0 to 9"],
  banker_total: [say("test-banker-total", "Banker's total"), "0 to 9"],
  margin: [say("test-margin", "Margin"), "0 to 9"],
  player_cards: [say("test-player-cards", "Player's cards"), "2, 3"],
  banker_cards: [say("test-banker-cards", "Banker's cards"), "2, 3"],
  cards: [say("test-cards", "Cards dealt"), "4, 5, 6"],
  natural: [say("test-natural", "A natural"), "yes, no"],
  player_pair: [say("test-player-pair", "Player's pair"), PAIRS],
  banker_pair: [say("test-banker-pair", "Banker's pair"), PAIRS],
  pairs_match: [say("test-pairs-match", "Pairs of one rank"), "yes, no"],
};

const changed = () => byId("design").dispatchEvent(new Event("input"));

/** @param {HTMLElement} part @param {string} label */
function remover(part, label) {
  return button(
    "×",
    () => {
      part.remove();
      byId("add-line").focus();
      changed();
    },
    { "aria-label": label },
  );
}

/** @param {string} name @param {string} values */
function testRow(name, values) {
  const menu = select(
    Object.entries(TESTS).map(([key, [label]]) => [key, label]),
    name,
  );
  const input = h("input", { value: values, autocapitalize: "off" });
  const hint = () => {
    input.placeholder = TESTS[/** @type {keyof typeof TESTS} */ (menu.value)][1];
  };
  menu.addEventListener("input", hint);
  hint();
  const row = h(
    "div",
    { class: "field-row test" },
    field(say("line-when", "When"), menu),
    field(say("test-is", "Is"), input),
  );
  row.append(remover(row, say("remove-test", "Remove this test")));
  return row;
}

/** @param {TypedLine} typed */
function addLine({ tests, pays }) {
  const last = h(
    "div",
    { class: "field-row" },
    field(
      say("line-payout", "Pays"),
      h("input", { class: "pays", value: pays, placeholder: say("payout-hint", "9:1, or push") }),
    ),
  );
  const line = h(
    "div",
    { class: "pay-line" },
    ...tests.map(([name, values]) => testRow(name, values)),
    last,
  );
  last.append(
    button(say("add-test", "Add a test"), () => last.before(testRow("winner", ""))),
    remover(line, say("remove-line", "Remove this line")),
  );
  byId("lines").append(line);
  changed();
}

/** @param {string} text */
function valuesIn(text) {
  return text
    .toLowerCase()
    .replace(/(\d)\s*(?:-|to)\s*(\d)/g, (_, a, b) => [..."0123456789".slice(+a, +b + 1)].join())
    .split(/[\s,]+/)
    .filter(Boolean)
    .map((word) =>
      /^\d+$/.test(word)
        ? Number(word)
        : /^(yes|no|true|false)$/.test(word)
          ? /^[yt]/.test(word)
          : word,
    );
}

/** @returns {TypedBet} */
export function typedBet() {
  const value = (/** @type {Element} */ part, /** @type {string} */ selector) =>
    /** @type {HTMLInputElement} */ (part.querySelector(selector)).value;
  const lines = [...byId("lines").children].map((line) => ({
    tests: [...line.querySelectorAll(".test")].map((row) => [
      value(row, "select"),
      value(row, "input"),
    ]),
    pays: value(line, ".pays"),
  }));
  return { label: inputById("label").value, lines };
}

/** @param {TypedBet} bet */
export function fillForm({ label, lines } = EXAMPLE) {
  inputById("label").value = label;
  for (const line of lines) addLine(line);
}

/** @returns {SideBet} */
export function sideBet() {
  const typed = typedBet();
  const lines = typed.lines.map((line) => {
    /** @type {Record<string, ReturnType<typeof valuesIn>>} */
    const tests = {};
    for (const [name, text] of line.tests) {
      const values = valuesIn(text);
      tests[name] = tests[name]?.filter((each) => values.includes(each)) ?? values;
    }
    return { ...tests, pays: line.pays.replace(/^\s*([\d.]+)\s*$/, "$1:1") };
  });
  return { label: typed.label, lines };
}

/** The server speaks of rule files, and this of the form. @param {Refusal} refusal */
export function faultInForm({ sentence, message }) {
  if (!sentence) return message;
  if (sentence.id === "bad-label") return say("design-unnamed", "Give the bet a name.");
  const fault =
    sentence.id === "empty-test"
      ? say("design-empty-test", "No value is left. Enter one, or remove the test.")
      : sentence.text;
  if (sentence.id === "too-few") return say("design-lines", "lines: {fault}", { fault });
  const { line, key } = sentence.values;
  if (typeof line !== "number") return message;
  return typeof key === "string"
    ? say("design-line-key", "line {line}, {key}: {fault}", { line, key, fault })
    : say("design-line", "line {line}: {fault}", { line, fault });
}

byId("add-line").addEventListener("click", () => addLine({ tests: [["winner", ""]], pays: "1:1" }));
byId("design").addEventListener("submit", (event) => event.preventDefault());
