/** The screen itself: filling it for a room to see, and keeping it awake through a shoe. */
import { byId } from "../lib/dom.js";
import { current, dispatch } from "./store.js";

/** @type {Promise<WakeLockSentinel | null> | undefined} */
let lock;

/** A browser lets go of the lock when the page is hidden, and may refuse it until a tap. */
async function stayAwake() {
  const asked = lock;
  const held = await asked;
  if (asked !== lock || document.hidden || (held && !held.released)) return;
  lock = navigator.wakeLock?.request("screen").catch(() => null);
}

/** @param {boolean} on */
function setDisplay(on) {
  history.replaceState({ ...history.state, display: on }, ""); // this tab's alone, and outlasts a reload
  dispatch({ type: "display", on });
  dispatch(); // a Display turns to the shoe that is being kept
}

export function watchScreen() {
  byId("display").addEventListener("click", () => {
    setDisplay(!current().display);
    // Some phones have no full screen, and there the layout alone changes.
    if (current().display) document.documentElement.requestFullscreen?.().catch(() => {});
    else if (document.fullscreenElement) document.exitFullscreen();
  });
  document.addEventListener(
    "fullscreenchange",
    () => document.fullscreenElement || setDisplay(false),
  );
  for (const event of ["visibilitychange", "click"]) document.addEventListener(event, stayAwake);
  stayAwake();
}
