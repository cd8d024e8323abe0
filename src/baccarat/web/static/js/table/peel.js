/** A face-down card that can be bent back from any edge or corner. */
import { back, blank, FACE_DOWN, face, HEIGHT, WIDTH } from "../lib/cards.js";
import { put, svg } from "../lib/dom.js";

/** @import {BendJson} from "#server" */
/** @typedef {NonNullable<BendJson["grip"]>} Grip From where, to where, as shares of the card. */

/** How far in the fold must go for the card to turn over when it is let go. */
const TURNING_POINT = 0.62;
/** The lifted edge moves further than the finger, so that a thumb can reach. */
const LEVERAGE = 1.7;

let made = 0;

/** @param {string | undefined} card Undefined for those who only watch. */
export function createPeel(card) {
  const id = `fold-${made++}`;
  const unfolded = svg("polygon");
  const flap = svg("g", {}, card ? face(card, false) : blank());
  const sheet = svg("g", {}, back());
  const element = svg(
    "svg",
    {
      class: "card",
      viewBox: `0 0 ${WIDTH} ${HEIGHT}`,
      role: "img",
      "aria-label": FACE_DOWN,
    },
    svg("clipPath", { id }, unfolded),
    sheet,
  );

  /** @param {Grip | null} grip */
  function bend(grip) {
    const [x0, y0, x1, y1] = (grip ?? [0, 0, 0, 0]).map(
      (share, n) => share * (n % 2 ? HEIGHT : WIDTH),
    );
    const length = Math.hypot(x1 - x0, y1 - y0);
    if (length < 1) {
      sheet.removeAttribute("clip-path");
      return put(sheet, sheet.firstChild);
    }
    // The fold is halfway between where the edge was and where it is. The flap is the card
    // reflected in that line, and mirrored once more because it is the underside that shows.
    const [nx, ny, mx, my] = [(x1 - x0) / length, (y1 - y0) / length, (x0 + x1) / 2, (y0 + y1) / 2];
    const offset = 2 * (mx * nx + my * ny);
    const reflection = [
      1 - 2 * nx * nx,
      -2 * nx * ny,
      -2 * nx * ny,
      1 - 2 * ny * ny,
      offset * nx,
      offset * ny,
    ];
    flap.setAttribute("transform", `matrix(${reflection}) translate(${WIDTH}) scale(-1 1)`);
    const corners = [
      [0, -1],
      [1, -1],
      [1, 1],
      [0, 1],
    ].map(([on, along]) => [mx + 400 * (on * nx - along * ny), my + 400 * (on * ny + along * nx)]);
    unfolded.setAttribute("points", corners.join(" "));
    sheet.setAttribute("clip-path", `url(#${id})`);
    return put(sheet, sheet.firstChild, flap);
  }
  return { element, bend };
}

/**
 * @param {SVGSVGElement} element
 * @param {(grip: Grip | null) => void} moved @param {() => void} turned
 */
export function makeBendable(element, moved, turned) {
  element.addEventListener("pointerdown", (down) => {
    const box = element.getBoundingClientRect();
    const [x, y] = [(down.clientX - box.left) / box.width, (down.clientY - box.top) / box.height];
    const [inX, inY] = [Math.min(x, 1 - x), Math.min(y, 1 - y)];
    const corner = inX < 0.25 && inY < 0.2;
    const [bySide, byEnd] = [corner || inX < inY, corner || inX >= inY];
    const [fromX, fromY] = [bySide ? Math.round(x) : 0.5, byEnd ? Math.round(y) : 0.5];
    let depth = 0;
    const inward = (/** @type {number} */ from, /** @type {number} */ by) =>
      Math.max(0, Math.min(1.8, (from ? -by : by) * LEVERAGE));

    element.setPointerCapture(down.pointerId);
    element.onpointermove = (event) => {
      const dx = bySide ? inward(fromX, (event.clientX - down.clientX) / box.width) : 0;
      const dy = byEnd ? inward(fromY, (event.clientY - down.clientY) / box.height) : 0;
      depth = Math.max(dx, dy) / 2;
      moved([fromX, fromY, fromX + (fromX ? -dx : dx), fromY + (fromY ? -dy : dy)]);
    };
    element.onpointerup = element.onpointercancel = () => {
      element.onpointermove = element.onpointerup = element.onpointercancel = null;
      moved(null);
      if (depth > TURNING_POINT) turned();
    };
  });
}
