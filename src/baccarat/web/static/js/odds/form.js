/**
 * The designer's form. Python gives its fields, and reads what is typed in them. It is built again
 * only when a part is added or removed, so that typing is never disturbed.
 */
import { button, byId, field, h, select } from "../lib/dom.js";
import { redraw, showText } from "../lib/redraw.js";
import { paragraph, say } from "../lib/sentences.js";
import { firstTapOnly } from "../lib/taps.js";
import { hasTranslations, labelOf } from "./design.js";
import { showValue } from "./drawing.js";
import { renderPriced } from "./priced.js";
import { formOf } from "./questions.js";
import { betNumber } from "./selectors.js";
import { current, dispatch } from "./store.js";
import { inEnglish, translated } from "./words.js";

/** @import {FormJson, TypedBetInput as TypedBet, TypedLineInput as TypedLine} from "#server" */
/** @import {Path, State} from "./state.js" */

const LONGEST_TYPED = 100;
const REMOVE_TEST = say("remove-test", "Remove this condition");
const RENAMING = say(
  "renaming-drops-labels",
  "This bet has a name in other languages too. Renaming it removes those.",
);

/** @param {Path} path */
const idOf = (path) => ["bet", ...path].join(".");

/** @param {Path} path @param {HTMLInputElement | HTMLSelectElement} control */
function bound(path, control) {
  control.id = idOf(path);
  control.dataset.path = JSON.stringify(path);
  control.addEventListener("input", () =>
    dispatch({ type: "typed", path, text: inEnglish(control.value, wordsAt(current(), path)) }),
  );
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
function addButton(label, path, part) {
  return button(label, () => append(path, part), { id: `${idOf(path)}.add` });
}

/** @param {string} label @param {Path} path */
function removeButton(label, path, inWords = false) {
  const remove = () => {
    dispatch({ type: "remove", path });
    (byId(`${idOf(path.slice(0, -1))}.add`) ?? byId("add-bet")).focus({ preventScroll: true });
  };
  if (inWords) return button(label, remove);
  return button("×", remove, { class: "remove", "aria-label": label });
}

/** The first line that matches pays, so their order matters. @param {Path} path */
function moveUpButton(path) {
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
    // Translators: the second of two fields, as in: When [Player's total] Is [8, 9].
    field(say("test-is", "Is"), textBox([...path, 1])),
    removeButton(REMOVE_TEST, path),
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
    h("div", { class: "row single" }, cards, removeButton(REMOVE_TEST, path)),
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
  const push = translated("push", form.payout_words);
  const pays = textBox([...path, "pays"], {
    class: "pays",
    placeholder: say("payout-hint", "9:1, or {push}", { push }),
  });
  const number = Number(path.at(-1)) + 1;
  return h(
    "fieldset",
    { id: idOf(path), class: "pay-line" },
    // Translators: a line is one row of a pay table.
    h("legend", {}, say("line-number", "Line {number}", { number })),
    ...tests.map((_, n) => drawTest(form, [...path, "tests", n])),
    ...has.map((_, n) => drawHas(form, [...path, "has", n])),
    faultAt([...path, "has"]),
    h(
      "div",
      { class: "buttons" },
      addButton(say("add-test", "Add a condition"), [...path, "tests"], blankLine(form).tests[0]),
      addButton(say("add-has", "Add a card condition"), [...path, "has"], {
        [cards.name]: cards.choices[0].value,
      }),
      number > 1 && moveUpButton(path),
    ),
    h(
      "div",
      { class: "row single" },
      field(say("line-payout", "Pays"), pays),
      removeButton(say("remove-line", "Remove this line"), path, true),
    ),
    faultAt([...path, "pays"]),
  );
}

/** @param {FormJson} form @param {TypedBet} bet @param {number} n */
function drawBet(form, { lines }, n) {
  const label = bound([n, "label"], h("input", { class: "label", maxlength: form.longest_label }));
  return h(
    "div",
    { id: idOf([n]), class: "bet", role: "group", "aria-label": betNumber(n) },
    h(
      "div",
      { class: "row single" },
      field(say("bet-label", "Name of the bet"), label),
      removeButton(say("remove-bet", "Remove this bet"), [n]),
    ),
    faultAt([n, "label"]),
    h("div", { id: idOf([n, "carried"]), class: "soft" }),
    ...lines.map((line, place) => drawLine(form, line, [n, "lines", place])),
    faultAt([n, "lines"]),
    addButton(say("add-line", "Add a line"), [n, "lines"], blankLine(form)),
    h("div", { id: idOf([n, "priced"]), class: "priced" }),
  );
}

/** @param {State} state @param {Path} path @returns {any} */
function partAt(state, path) {
  return path.reduce((/** @type {any} */ part, step) => part?.[step], state.design.bets);
}

/** The field that takes values there, as Python describes it. @param {State} state @param {Path} path */
function fieldAt(state, path) {
  const [form, [, , , list, , key]] = [formOf(state), path];
  if (list === "has") return form?.has.find(({ name }) => name === key);
  if (list !== "tests" || key !== 1) return undefined;
  const chosen = partAt(state, [...path.slice(0, -1), 0]);
  return form?.tests.find(({ name }) => name === chosen);
}

/** @param {State} state @param {Path} path */
function wordsAt(state, path) {
  return (path.at(-1) === "pays" ? formOf(state)?.payout_words : fieldAt(state, path)?.words) ?? {};
}

/** What is being typed is left as it is. @param {State} state @param {HTMLInputElement} control @param {Path} path */
function fillField(state, control, path) {
  if (path[1] === "label") return showValue(control, labelOf(partAt(state, [path[0]])));
  const [text, words] = [partAt(state, path) ?? "", wordsAt(state, path)];
  const beingTyped = control === document.activeElement && inEnglish(control.value, words) === text;
  if (!beingTyped) showValue(control, translated(text, words));
}

/** @param {State} state */
function fillFields(state) {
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
    fillField(state, /** @type {HTMLInputElement} */ (control), path);
    if (!byId(`${control.id}.fault`)) continue;
    control.setAttribute("aria-describedby", `${control.id}.fault`);
    control.ariaInvalid = String(faults.has(`${control.id}.fault`));
    if (path.includes("tests"))
      control.setAttribute("placeholder", fieldAt(state, path)?.hint ?? "");
  }
}

/** @param {State} state */
export function renderForm(state) {
  const [form, { bets }] = [formOf(state), state.design];
  if (!form) return;
  const parts = bets.map(({ lines }) => lines.map(({ tests, has }) => [tests.length, has?.length]));
  redraw(byId("design"), parts, () => bets.map((bet, n) => drawBet(form, bet, n)));
  fillFields(state);
  for (const [n, bet] of bets.entries()) {
    const kept = paragraph(state.checked?.bets[n]?.carried, hasTranslations(bet) && RENAMING);
    showText(byId(idOf([n, "carried"])), kept);
    renderPriced(byId(idOf([n, "priced"])), state, n);
  }
}

byId("design").addEventListener("submit", (event) => event.preventDefault());
byId("add-bet").addEventListener("click", () => {
  const form = formOf(current());
  if (form) append([], { label: "", lines: [blankLine(form)] });
});
