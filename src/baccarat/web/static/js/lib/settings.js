/** The player's own preferences, which every page shares. */
import { h } from "./dom.js";
import { keep, recall } from "./kept.js";
import { say } from "./sentences.js";

const LABELS = {
  fast: say("setting-fast", "Fast pace"),
  sound: say("setting-sound", "Sound"),
  edges: say("setting-edges", "Show each bet's house edge on the table"),
  squares: say("setting-squares", "Colour-blind roads: give blue marks a different shape"),
  keys: say("setting-keys", "Keyboard shortcuts"),
};

/** @typedef {Record<keyof typeof LABELS, boolean>} Settings */

/** @returns {Settings} */
export function keptSettings() {
  const usual = { fast: false, sound: false, edges: false, squares: false, keys: true };
  return { ...usual, ...recall("settings", {}) };
}

/** @param {Settings} settings */
export function applySquares({ squares }) {
  document.documentElement.classList.toggle("squares", squares);
}

/** @param {keyof Settings} name @param {(settings: Settings) => void} [changed] */
export function settingSwitch(name, changed) {
  const box = h("input", { type: "checkbox", checked: keptSettings()[name] });
  box.addEventListener("change", () => {
    const settings = { ...keptSettings(), [name]: box.checked };
    keep("settings", settings);
    applySquares(settings);
    changed?.(settings);
  });
  return h("label", { class: "check" }, box, LABELS[name]);
}
