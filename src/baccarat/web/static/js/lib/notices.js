/** Telling the user: in passing, for as long as something is wrong, or by screen reader alone. */
import { byId, h } from "./dom.js";

let toastTimer = 0;

/** @param {unknown} message Text, or an error. */
export function toast(message) {
  const text = message instanceof Error ? message.message : String(message);
  const dialog = document.querySelector("dialog[open]");
  if (dialog) {
    // A modal dialog covers the page's own notices, and hides them from screen readers.
    dialog.querySelector(".error.passing")?.remove();
    dialog.firstElementChild?.after(h("p", { class: "error passing", role: "alert" }, text));
    return;
  }
  byId("toast").textContent = text;
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => byId("toast").replaceChildren(), 3500 + 30 * text.length);
}

/** @param {string | null} text Null once all is well. */
export function trouble(text) {
  if (byId("trouble").textContent !== (text ?? "")) byId("trouble").textContent = text;
}

/** @param {string} text */
export function speak(text) {
  const log = byId("spoken");
  log.append(h("p", {}, text));
  if (log.children.length > 30) log.firstElementChild?.remove();
}
