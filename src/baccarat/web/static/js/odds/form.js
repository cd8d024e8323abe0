/**
 * The designer's form. Python gives its fields, and reads what is typed in them. It is built again
 * only when a part is added or removed, so that typing is never disturbed.
 */
import { button, byId, field, h, select } from "../lib/dom.js";
import { redraw, showText } from "../lib/redraw.js";
import { say } from "../lib/sentences.js";
import { firstTapOnly } from "../lib/taps.js";
import { showValue } from "./drawing.js";
import { renderPriced } from "./priced.js";
import { formOf } from "./questions.js";
import { current, dispatch } from "./store.js";

/** @import {FieldJson, FormJson, TypedBetInput as TypedBet, TypedLineInput as TypedLine} from "#server" */
/** @import {Path, State} from "./state.js" */

const LONGEST_TYPED = 100;
const REMOVE_TEST = say("remove-test", "Remove this test");

/** @param {Path} path */
const idOf = (path) => ["bet", ...path].join(".");

/** @param {Path} path @param {HTMLInputElement | HTMLSelectElement} control */
function bound(path, control) {
  control.id = idOf(path);
  control.dataset.path = JSON.stringify(path);
  control.addEventListener("input", () => dispatch({ type: "typed", path, text: control.value }));
  return control;
}

/** @param {Path} path @param {import("../lib/dom.js").Attributes} attributes */
function textBox(path, attributes = {}) {
  const plain = { autocapitalize: "off", spellcheck: "false", maxlength: LONGEST_TYPED };
  return bound(path, h("input", { ...plain, ...attributes }));
}

/** @param {Path} path */
function faultAt(path) {
  return h("p", { id: `${idOf(path)}.fault`, class: "error", "aria-live": "polite" });
}

/** @param {Path} path Of a list. @param {unknown} part */
export function append(path, part) {
  dispatch({ type: "append", path, part });
  const added = idOf([...path, partAt(current(), path).length - 1]);
  /** @type {HTMLElement | null} */ (byId(added)?.querySelector("input, select"))?.focus();
}

/** @param {string} label @param {Path} path Of a list. @param {unknown} part */
function adder(label, path, part) {
  return button(label, () => append(path, part), { id: `${idOf(path)}.add` });
}

/** @param {string} label @param {Path} path */
function remover(label, path, inWords = false) {
  const remove = () => {
    dispatch({ type: "remove", path });
    (byId(`${idOf(path.slice(0, -1))}.add`) ?? byId("add-bet")).focus({ preventScroll: true });
  };
  if (inWords) return button(label, remove);
  return button("×", remove, { class: "remove", "aria-label": label });
}

/** The first line that matches pays, so their order matters. @param {Path} path */
function mover(path) {
  // A double tap's second half would swap them back.
  const move = firstTapOnly(() => {
    dispatch({ type: "move-up", path });
    const above = idOf([...path.slice(0, -1), Number(path.at(-1)) - 1]);
    (byId(`${above}.up`) ?? byId(`${above}.tests.add`))?.focus();
  });
  const attributes = { type: "button", id: `${idOf(path)}.up`, onclick: move };
  return h("button", attributes, say("move-line-up", "Move up"));
}

/** @param {FormJson} form @param {Path} path */
function drawTest(form, path) {
  const tests = form.tests.map(({ name, label }) => [name, label]);
  const row = h(
    "div",
    { class: "row" },
    field(say("line-when", "When"), bound([...path, 0], select(tests, ""))),
    field(say("test-is", "Is"), textBox([...path, 1])),
    remover(REMOVE_TEST, path),
  );
  return h("div", { id: idOf(path), class: "test" }, row, faultAt([...path, 1]));
}

/** The first of its keys says which cards, and the rest may be left empty. @param {FormJson} form @param {Path} path */
function drawHas(form, path) {
  const [cards, ...others] = form.has.map(({ name, label, hint, choices }, n) => {
    const options = [...(n ? [["", "–"]] : []), ...choices.map((it) => [it.value, it.label])];
    const at = [...path, name];
    return field(
      label,
      choices.length ? bound(at, select(options, "")) : textBox(at, { placeholder: hint }),
    );
  });
  return h(
    "div",
    { id: idOf(path), class: "has" },
    h("div", { class: "row single" }, cards, remover(REMOVE_TEST, path)),
    h("div", { class: "has-keys" }, ...others),
    ...form.has.map(({ name }) => faultAt([...path, name])),
  );
}

/** @param {FormJson} form @returns {TypedLine} */
function blankLine(form) {
  return { tests: [[form.tests[0].name, ""]], pays: "1:1" };
}

/** @param {FormJson} form @param {TypedLine} line @param {Path} path */
function drawLine(form, { tests, has = [] }, path) {
  const [cards] = form.has;
  const pays = textBox([...path, "pays"], {
    class: "pays",
    placeholder: say("payout-hint", "9:1, or push"),
  });
  const number = Number(path.at(-1)) + 1;
  return h(
    "fieldset",
    { id: idOf(path), class: "pay-line" },
    h("legend", {}, say("line-number", "Line {number}", { number })),
    ...tests.map((_, n) => drawTest(form, [...path, "tests", n])),
    ...has.map((_, n) => drawHas(form, [...path, "has", n])),
    faultAt([...path, "has"]),
    h(
      "div",
      { class: "buttons" },
      adder(say("add-test", "Add a test"), [...path, "tests"], blankLine(form).tests[0]),
      adder(say("add-has", "Look at cards"), [...path, "has"], {
        [cards.name]: cards.choices[0].value,
      }),
      number > 1 && mover(path),
    ),
    h(
      "div",
      { class: "row single" },
      field(say("line-payout", "Pays"), pays),
      remover(say("remove-line", "Remove this line"), path, true),
    ),
    faultAt([...path, "pays"]),
  );
}

/** @param {FormJson} form @param {TypedBet} bet @param {number} n */
function drawBet(form, { lines }, n) {
  const label = bound([n, "label"], h("input", { class: "label", maxlength: form.longest_label }));
  const name = say("bet-number", "Bet {number}", { number: n + 1 });
  return h(
    "div",
    { id: idOf([n]), class: "bet", role: "group", "aria-label": name },
    h(
      "div",
      { class: "row single" },
      field(say("bet-label", "The bet's name"), label),
      remover(say("remove-bet", "Remove this bet"), [n]),
    ),
    faultAt([n, "label"]),
    h("div", { id: idOf([n, "carried"]), class: "soft" }),
    ...lines.map((line, place) => drawLine(form, line, [n, "lines", place])),
    faultAt([n, "lines"]),
    adder(say("add-line", "Add a line"), [n, "lines"], blankLine(form)),
    h("div", { id: idOf([n, "priced"]), class: "priced" }),
  );
}

/** @param {State} state @param {Path} path @returns {any} */
function partAt(state, path) {
  return path.reduce((/** @type {any} */ part, step) => part?.[step], state.design.bets);
}

/** @param {State} state @param {FieldJson[]} tests */
function fillFields(state, tests) {
  const faults = new Map(
    state.checked?.bets.flatMap((bet, n) =>
      bet.faults.map(({ place, text }) => [`${idOf([n, place])}.fault`, text]),
    ),
  );
  for (const note of byId("design").querySelectorAll("[id$='.fault']"))
    showText(note, faults.get(note.id));
  for (const control of byId("design").querySelectorAll("[data-path]")) {
    /** @type {Path} */
    const path = JSON.parse(control.getAttribute("data-path") ?? "");
    showValue(control, partAt(state, path) ?? "");
    if (!byId(`${control.id}.fault`)) continue;
    control.setAttribute("aria-describedby", `${control.id}.fault`);
    control.ariaInvalid = String(faults.has(`${control.id}.fault`));
    if (!path.includes("tests")) continue;
    const [chosen] = partAt(state, path.slice(0, -1));
    control.setAttribute("placeholder", tests.find(({ name }) => name === chosen)?.hint ?? "");
  }
}

/** @param {State} state */
export function renderForm(state) {
  const [form, { bets }] = [formOf(state), state.design];
  if (!form) return;
  const parts = bets.map(({ lines }) => lines.map(({ tests, has }) => [tests.length, has?.length]));
  redraw(byId("design"), parts, () => bets.map((bet, n) => drawBet(form, bet, n)));
  fillFields(state, form.tests);
  for (const n of bets.keys()) {
    showText(byId(idOf([n, "carried"])), state.checked?.bets[n]?.carried);
    renderPriced(byId(idOf([n, "priced"])), state, n);
  }
}

byId("design").addEventListener("submit", (event) => event.preventDefault());
byId("add-bet").addEventListener("click", () => {
  const [form, number] = [formOf(current()), current().design.bets.length + 1];
  const label = say("bet-number", "Bet {number}", { number });
  if (form) append([], { label, lines: [blankLine(form)] });
});
