/** The form for a side bet's pay table. The server judges what is typed. */
import { button, byId, field, h, inputById, select } from "../lib/dom.js";

/** @import {SideBet} from "#server" */

const PAIRS = "none, mixed, colored, suited";
/** What a line may test, with its label and a hint. */
const TESTS = {
  winner: ["Winner", "player, banker, tie"],
  player_total: ["Player's total", "0 to 9"],
  banker_total: ["Banker's total", "0 to 9"],
  margin: ["Margin", "0 to 9"],
  player_cards: ["Player's cards", "2, 3"],
  banker_cards: ["Banker's cards", "2, 3"],
  cards: ["Cards dealt", "4, 5, 6"],
  natural: ["A natural", "yes, no"],
  player_pair: ["Player's pair", PAIRS],
  banker_pair: ["Banker's pair", PAIRS],
  pairs_match: ["Pairs of one rank", "yes, no"],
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
  const row = h("div", { class: "field-row test" }, field("When", menu), field("Is", input));
  row.append(remover(row, "Remove this test"));
  return row;
}

/** @param {Record<string, string>} tests @param {string} pays */
export function addLine(tests, pays) {
  const last = h(
    "div",
    { class: "field-row" },
    field("Pays", h("input", { class: "pays", value: pays, placeholder: "9:1, or push" })),
  );
  const line = h(
    "div",
    { class: "pay-line" },
    ...Object.entries(tests).map(([name, values]) => testRow(name, values)),
    last,
  );
  last.append(
    button("Add a test", () => last.before(testRow("winner", ""))),
    remover(line, "Remove this line"),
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

/** @returns {SideBet} */
export function sideBet() {
  const value = (/** @type {Element} */ part, /** @type {string} */ selector) =>
    /** @type {HTMLInputElement} */ (part.querySelector(selector)).value;
  const lines = [...byId("lines").children].map((line) => {
    /** @type {Record<string, ReturnType<typeof valuesIn>>} */
    const tests = {};
    for (const row of line.querySelectorAll(".test")) {
      const [name, values] = [value(row, "select"), valuesIn(value(row, "input"))];
      tests[name] = tests[name]?.filter((each) => values.includes(each)) ?? values;
    }
    return { ...tests, pays: value(line, ".pays").replace(/^\s*([\d.]+)\s*$/, "$1:1") };
  });
  return { label: inputById("label").value, lines };
}

byId("add-line").addEventListener("click", () => addLine({ winner: "" }, "1:1"));
byId("design").addEventListener("submit", (event) => event.preventDefault());
