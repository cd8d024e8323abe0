/** Drawing a part of a page only when what it shows has changed. */
import { put } from "./dom.js";

/** @type {WeakMap<Element, string>} */
const drawn = new WeakMap();

/**
 * Draws only when `shown` has changed, so that focus, scrolling and an open list last.
 * @param {Element} root @param {unknown} shown Plain data.
 * @param {() => import("./dom.js").Child[]} draw
 */
export function redraw(root, shown, draw) {
  const now = JSON.stringify([shown]);
  if (drawn.get(root) !== now) put(root, ...draw());
  drawn.set(root, now);
}

/** So that a screen reader hears it once. @param {Element} root @param {string | false | null | undefined} text */
export function showText(root, text) {
  redraw(root, text, () => [text]);
}
