/** The player's own preferences. */
import { byId, h } from "../lib/dom.js";
import { keep, recall } from "../lib/kept.js";
import { say } from "../lib/sentences.js";

const LABELS = {
  fast: say("setting-fast", "Fast pace"),
  sound: say("setting-sound", "Sound"),
  edges: say("setting-edges", "Show each bet's house edge on the felt"),
  keys: say("setting-keys", "Single-key shortcuts"),
};

export const settings = {
  fast: false,
  sound: false,
  edges: false,
  keys: true,
  ...recall("settings", {}),
};

export function applySettings() {
  byId("room").classList.toggle("fast", settings.fast);
  byId("room").classList.toggle("edges", settings.edges);
}

/** @param {keyof typeof LABELS} name */
export function settingSwitch(name) {
  const box = h("input", { type: "checkbox", checked: settings[name] });
  box.addEventListener("change", () => {
    settings[name] = box.checked;
    keep("settings", settings);
    applySettings();
  });
  return h("label", { class: "check" }, box, LABELS[name]);
}
