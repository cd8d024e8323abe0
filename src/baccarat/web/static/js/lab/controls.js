/** Drawing the form. Its controls are kept, and only set, so that typing and focus last. */
import { byId, enable, field, h } from "../lib/dom.js";
import { redraw, showText } from "../lib/redraw.js";
import { say } from "../lib/sentences.js";
import { firstTapOnly } from "../lib/taps.js";
import { optionsFor, SYSTEMS } from "./choices.js";
import { applies, FIELD_OF } from "./form.js";
import { MOST_PATTERNS } from "./state.js";
import { current, dispatch } from "./store.js";

/** @import {Pattern} from "./form.js" */
/** @import {State} from "./state.js" */

/** @param {string} name */
function controlOf(name) {
  return /** @type {HTMLInputElement | HTMLSelectElement} */ (
    byId("form").querySelector(`[name=${name}]`)
  );
}

/**
 * What a link or a file names is shown even if it is not on offer, and never swapped for another.
 * @param {HTMLSelectElement} menu @param {State} state @param {string} name @param {string} value
 */
function setMenu(menu, state, name, value) {
  const [options, other] = [optionsFor(state, name), [value, state.menu.length ? value : "…"]];
  const all = options.some(([each]) => each === value) ? options : [...options, other];
  redraw(menu, all, () => all.map(([each, label]) => h("option", { value: each }, label)));
  menu.value = value;
}

/** @param {HTMLInputElement} input @param {string} value */
function setText(input, value) {
  if (input.value !== value) input.value = value;
}

/** @param {State} state */
export function renderControls(state) {
  const { fields, systems } = state.form;
  for (const [name, value] of Object.entries(fields)) {
    const control = controlOf(name);
    if (control instanceof HTMLSelectElement) setMenu(control, state, name, value);
    else if (control.type === "checkbox") control.checked = Boolean(value);
    else setText(control, value);
    /** @type {HTMLElement} */ (control.closest("label")).hidden = !applies(fields, name);
  }
  const names = [...new Set([...Object.keys(SYSTEMS), ...systems])];
  redraw(byId("systems"), names, () => names.map(drawSystem));
  for (const box of byId("systems").querySelectorAll("input"))
    box.checked = systems.includes(box.value);
  byId("count-in-use").hidden = !fields.count.trim();
  byId("own").hidden = !fields.own;
  renderPatterns(state);
  renderReading(state);
}

/** @param {string} value */
function drawSystem(value) {
  const label = Object.hasOwn(SYSTEMS, value) ? SYSTEMS[value] : value;
  return h(
    "label",
    { class: "check" },
    h("input", { type: "checkbox", name: "system", value }),
    label,
  );
}

/** @param {State} state */
function renderPatterns(state) {
  const [{ after }, root] = [state.form, byId("patterns")];
  redraw(root, after.length, () => after.map((_, place) => drawPattern(place)));
  after.forEach(([pattern, choice], place) => {
    setText(root.querySelectorAll("input")[place], pattern);
    setMenu(root.querySelectorAll("select")[place], state, "otherwise", choice);
  });
  enable(byId("add-pattern"), after.length < MOST_PATTERNS);
}

/** @param {number} place */
function drawPattern(place) {
  const letters = h("input", {
    autocapitalize: "characters",
    spellcheck: "false",
    placeholder: "BBB",
  });
  const choice = h("select");
  const change = (/** @type {Pattern | null} */ pattern) =>
    dispatch({ type: "pattern", place, pattern });
  const remove = () => {
    change(null);
    byId("add-pattern").focus();
  };
  const label = say("remove-pattern", "Remove pattern {number}", { number: place + 1 });
  return h(
    "div",
    { class: "pattern", oninput: () => change([letters.value, choice.value]) },
    field(say("pattern-after", "After these results"), letters),
    field(say("pattern-then", "Your next bet"), choice),
    h(
      "button",
      {
        type: "button",
        "aria-label": label,
        onclick: firstTapOnly(remove),
      },
      "×",
    ),
  );
}

export function addPattern() {
  const place = current().form.after.length;
  if (current().form.after.at(-1)?.[0] !== "")
    dispatch({ type: "pattern", place, pattern: ["", "banker"] });
  [...byId("patterns").querySelectorAll("input")].at(-1)?.focus();
}

/** By the field's own label. @param {string} name @param {string} text */
export function atField(name, text) {
  const place = controlOf(name).closest("label")?.firstChild?.textContent ?? name;
  return say("place", "{place}: {text}", { place, text });
}

/** @param {State} state */
function renderReading({ reading }) {
  const name = FIELD_OF[reading?.key ?? ""];
  for (const each of Object.values(FIELD_OF))
    controlOf(each).setAttribute("aria-invalid", String(each === name));
  const text = reading?.words ?? "…";
  showText(byId("own-words"), name ? atField(name, text) : text);
  byId("own-words").classList.toggle("error", Boolean(reading?.fault));
}
