/** Asking drill questions one after another. Python poses and marks them. */
import { createView } from "./quiz/render.js";
import { isWaiting } from "./quiz/state.js";
import { createStopwatch } from "./quiz/stopwatch.js";
import { createStore } from "./quiz/store.js";

/** @import {Action, Given, State} from "./quiz/state.js" */
/** @import {Course} from "./quiz/store.js" */

/** How long the tab that took a tap has to finish with it, before another does. */
const OTHER_TAB_MS = 1500;

/** @param {HTMLElement} root @param {(state: State) => void} [shown] */
export function createQuiz(root, shown) {
  /** Drills that were left keep their stores, so that an answer on its way is still counted. */
  const stores = /** @type {Map<string, ReturnType<typeof createStore>>} */ (new Map());
  const stopwatch = createStopwatch();
  let [name, turn] = ["", 0];

  const current = () => stores.get(name)?.current();
  const dispatch = (/** @type {Action} */ action) => stores.get(name)?.dispatch(action);
  const bankTime = () => dispatch({ type: "timed", turn, seconds: stopwatch.read() });
  const answer = (/** @type {Given} */ given) =>
    dispatch({ type: "answered", turn, given, seconds: stopwatch.read() });
  const view = createView(root, {
    answer,
    collect: () => answer({ answer: current()?.collected.join(" ") || "none" }),
    type: (amount) => dispatch({ type: "typed", turn, amount }),
    leaveBlank: (refusal) => dispatch({ type: "left-blank", turn, refusal }),
    toggle: (letter) => dispatch({ type: "toggled", turn, letter }),
    goOn: () => dispatch({ type: "went-on", turn }),
  });

  function show() {
    const state = current();
    if (!state) return;
    turn = state.turn;
    stopwatch.follow(`${name} ${turn}`, state.spent, state.phase === "asking" && !document.hidden);
    view.render(state);
    shown?.(state);
  }

  document.addEventListener("visibilitychange", bankTime);
  addEventListener("pagehide", bankTime);
  addEventListener("pageshow", show);
  addEventListener("storage", () => {
    show();
    const seen = turn;
    setTimeout(() => {
      const state = current();
      if (state?.turn === seen && isWaiting(state)) stores.get(name)?.resume();
    }, OTHER_TAB_MS);
  });

  return {
    /** Take a course up where it was left. @param {Course} course */
    open(course) {
      bankTime();
      name = course.name;
      if (!stores.has(name)) stores.set(name, createStore(course, show));
      dispatch({ type: "opened", day: new Date().toDateString() });
    },
    current,
    dispatch,
    seconds: stopwatch.read,
    focus: view.focus,
    press: view.press,
  };
}
