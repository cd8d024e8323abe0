/** Building pages. Text is only ever set as text, never parsed as HTML. */
import { say } from "./sentences.js";
import { ignoreSecondTaps } from "./taps.js";

/** @typedef {Node | string | number | null | undefined | false} Child */
/** @typedef {Record<string, string | number | boolean | null | undefined | ((event: Event) => unknown)>} Attributes */

/**
 * @template {Element} T
 * @param {T} element @param {Attributes} attributes @param {Child[]} children
 */
function fill(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") element.addEventListener(name.slice(2), value);
    else if (value === true) element.setAttribute(name, "");
    else if (value !== false && value != null) element.setAttribute(name, String(value));
  }
  return put(element, ...children);
}

/**
 * Replace an element's children.
 * @template {Element} T
 * @param {T} element @param {Child[]} children
 */
export function put(element, ...children) {
  const kept = children.filter((child) => child !== false && child != null);
  element.replaceChildren(...kept.map((child) => (child instanceof Node ? child : String(child))));
  return element;
}

/**
 * @template {keyof HTMLElementTagNameMap} K
 * @param {K} tag @param {Attributes} attributes @param {Child[]} children
 */
export function h(tag, attributes = {}, ...children) {
  return fill(document.createElement(tag), attributes, children);
}

/**
 * @template {keyof SVGElementTagNameMap} K
 * @param {K} tag @param {Attributes} attributes @param {Child[]} children
 */
export function svg(tag, attributes = {}, ...children) {
  return fill(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

/**
 * Draws only when given something other than the last time, so that focus and animations last.
 * @template {unknown[]} Given
 * @param {(...given: Given) => unknown} draw @returns {(...given: Given) => void}
 */
export function onChange(draw) {
  /** @type {Given | undefined} */
  let last;
  return (...given) => {
    if (last?.every((each, n) => each === given[n]) && last.length === given.length) return;
    last = given;
    draw(...given);
  };
}

/** @param {string} id */
export function byId(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/** @param {string} id */
export function inputById(id) {
  return /** @type {HTMLInputElement} */ (byId(id));
}

/** @param {string} label @param {(event: Event) => unknown} onclick @param {Attributes} attributes */
export function button(label, onclick, attributes = {}) {
  return h("button", { type: "button", onclick, ...attributes }, label);
}

/**
 * Unlike `disabled`, this leaves the keyboard's focus where it is.
 * @param {Element} control @param {unknown} usable
 */
export function enable(control, usable) {
  control.setAttribute("aria-disabled", String(!usable));
}

/** @param {Element} control */
export function enabled(control) {
  return control.getAttribute("aria-disabled") !== "true";
}

/**
 * A table that scrolls sideways if it must. Columns from `firstFigure` on are set to the right.
 * @param {string} label @param {string[]} headings @param {Child[][]} rows
 */
export function dataTable(label, headings, rows, firstFigure = 1) {
  const kind = (/** @type {number} */ column) => ({ class: column >= firstFigure && "figure" });
  const head = h("tr", {}, ...headings.map((text, n) => h("th", kind(n), text)));
  const body = rows.map((row) => h("tr", {}, ...row.map((cell, n) => h("td", kind(n), cell))));
  const table = h("table", {}, h("thead", {}, head), h("tbody", {}, ...body));
  return h("div", { class: "scroll", role: "group", "aria-label": label, tabindex: 0 }, table);
}

/** @param {[name: string, value: Child][]} named */
export function figures(named, className = "figures") {
  const each = named.map(([name, value]) => h("div", {}, h("dt", {}, name), h("dd", {}, value)));
  return h("dl", { class: className }, ...each);
}

/**
 * Show a dialog, in place of any other made here.
 * @param {string} title @param {Child[]} content
 */
export function openDialog(title, ...content) {
  closeDialog();
  ignoreSecondTaps();
  const close = button(say("close", "Close"), closeDialog);
  const top = h("div", { class: "dialog-top" }, h("h2", {}, title), close);
  const dialog = h("dialog", { class: "passing", "aria-label": title }, top, ...content);
  dialog.addEventListener("close", () => dialog.remove());
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}

export function closeDialog() {
  for (const dialog of document.querySelectorAll("dialog")) {
    if (dialog.classList.contains("passing")) dialog.close();
  }
}

/**
 * The key, in lower case. Where the keyboard types another script, it is the letter or digit in
 * that place. @param {Pick<KeyboardEvent, "key" | "code">} event
 */
export function keyOf({ key, code }) {
  const typed = key.normalize("NFKC");
  const latin = /^[ -~]+$/.test(typed) && key !== "Process";
  return ((!latin && code.match(/^(?:Key|Digit)(.)$/)?.[1]) || typed).toLowerCase();
}

/**
 * Single-key shortcuts, except while typing or in a dialog.
 * @param {(key: string) => boolean | undefined} press Returns true if it used the key.
 */
export function onKey(press) {
  document.addEventListener("keydown", (event) => {
    const target = /** @type {Element} */ (event.target);
    const typing = target.matches(
      "textarea, select, input:not([type=radio], [type=range], [type=checkbox])",
    );
    const busy = typing || event.repeat || document.querySelector("dialog[open]");
    if (busy || event.ctrlKey || event.metaKey || event.altKey) return;
    if (press(keyOf(event))) event.preventDefault();
  });
}

/** @param {string} label @param {HTMLElement} control */
export function field(label, control) {
  return h("label", { class: "field" }, label, control);
}

/** @param {string[][]} options Each a value and its label. @param {string} chosen */
export function select(options, chosen) {
  return h(
    "select",
    {},
    ...options.map(([value, label]) => h("option", { value, selected: value === chosen }, label)),
  );
}
