/** On every page: asking the browser to protect what is kept, and saying so if it cannot be kept. */
import { downloadBackup } from "./backup.js";
import { button, byId, h, onChange, put } from "./dom.js";
import { isBlocked, keep, recall, unsaved, watchKeeping } from "./kept.js";
import { say } from "./sentences.js";

const WORTH_PROTECTING = /^(card|training|test|table)\./;
const DAY_MS = 24 * 60 * 60 * 1000;

const FULL = say(
  "storage-is-full",
  "This browser's storage is full. Your latest changes will be lost when you leave this page. Download a backup, and delete some old shoes.",
);
const BLOCKED = say(
  "storage-is-blocked",
  "This browser does not let the site store anything, so all that you do here is lost when you leave this page. Allow site data, or download a backup before you go.",
);

const announce = onChange((/** @type {string | false} */ fault) => {
  if (!fault) return put(byId("unsaved"));
  const close = button(say("close", "Close"), () => put(byId("unsaved")));
  const save = button(say("download-backup", "Download a backup"), downloadBackup);
  return put(byId("unsaved"), h("p", {}, fault), h("div", { class: "buttons" }, save, close));
});

function check() {
  announce(isBlocked() ? BLOCKED : unsaved() && FULL);
}

/** Not more than daily, since Firefox asks the user. */
function askForProtection() {
  if (Date.now() - recall("now.asked-to-protect", 0) < DAY_MS) return;
  keep("now.asked-to-protect", Date.now());
  navigator.storage?.persist?.().catch(() => {});
}

watchKeeping((name) => {
  check();
  if (WORTH_PROTECTING.test(name)) askForProtection();
});
check();
