/** The second tap of a double tap must not press whatever has come up under the finger. */

export const DOUBLE_TAP_MS = 450;
const SAME_PLACE_PX = 16;

/** @type {{event: MouseEvent, control: Element} | undefined} */
let last;

/** @param {MouseEvent} event */
function dropSecondTap(event) {
  if (!event.detail || !(event.target instanceof Element)) return; // a key, or a script
  const control = event.target.closest("label, button, a") ?? event.target;
  const again =
    last &&
    event.timeStamp - last.event.timeStamp < DOUBLE_TAP_MS &&
    Math.hypot(event.x - last.event.x, event.y - last.event.y) < SAME_PLACE_PX;
  if (again && control !== last?.control) {
    event.preventDefault();
    event.stopPropagation();
  } else last = { event, control };
}

/** For a control whose action must not be done twice. @param {() => unknown} act */
export function firstTapOnly(act) {
  return (/** @type {Event} */ event) => /** @type {MouseEvent} */ (event).detail < 2 && act();
}

export function ignoreSecondTaps() {
  document.addEventListener("click", dropSecondTap, { capture: true });
}
