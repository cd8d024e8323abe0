/**
 * The marks of the roads, each about (0, 0) in a cell 20 wide. Big Road rings carry a letter. A blue
 * derived mark has a second shape, which roads.css shows to those who cannot rely on colour.
 */
import { svg } from "./dom.js";
import { emsOf } from "./format.js";
import { INITIALS, WINNER_OF } from "./terms.js";

/** @import {BeadJson, CircleJson, MarkJson} from "#server" */
/** @typedef {MarkJson & Partial<BeadJson & CircleJson>} Cell A mark of any road. */

/** Behind a win that a side bet pays on, such as Dragon 7. */
const [GOLD, BLACK] = ["#ffd23c", "#1c1e22"];

const ink = (/** @type {string} */ color) => `var(--${color})`;

/** @param {number} x @param {number} y @param {string} fill */
function spot(x, y, fill) {
  return svg("circle", { cx: x, cy: y, r: 3, fill, stroke: "#fff" });
}

/** @param {Cell} cell */
function pairs(cell) {
  return [
    cell.banker_pair && spot(-6.5, -6.5, ink("red")),
    cell.player_pair && spot(6.5, 6.5, ink("blue")),
  ];
}

/** @param {Cell} cell @param {SVGElement} usual @param {SVGElement} other */
function twoShapes(cell, usual, other) {
  if (cell.color === "red") return [usual];
  usual.classList.add("by-color");
  other.classList.add("by-shape");
  return [usual, other];
}

/** @param {Cell} cell @param {import("./dom.js").Attributes} paint */
function roundOrSquare(cell, paint, size = 7) {
  const square = { x: 1 - size, y: 1 - size, width: 2 * size - 2, height: 2 * size - 2 };
  return twoShapes(
    cell,
    svg("circle", { r: size, ...paint }),
    svg("rect", { ...square, ...paint }),
  );
}

/** @param {string} d @param {string} color @param {number} width */
function stroke(d, color, width) {
  return svg("path", { d, stroke: ink(color), "stroke-width": width, "stroke-linecap": "round" });
}

/** @param {Cell} cell */
function initialOf(cell) {
  return INITIALS[WINNER_OF[cell.color]];
}

/**
 * Text of the size given, or smaller if it would be wider than `room`.
 * @param {string} text @param {number} size @param {number} room
 * @param {import("./dom.js").Attributes} paint
 */
function lettering(text, size, room, paint) {
  return svg("text", { "font-size": Math.min(size, room / emsOf(text)), ...paint }, text);
}

/** @type {Record<string, (cell: Cell) => import("./dom.js").Child[]>} */
const MARKS = {
  bead_plate: (cell) => [
    svg("circle", { r: 9, fill: ink(cell.color) }),
    cell.bonus && svg("circle", { r: 7.4, fill: GOLD, class: "bonus" }),
    lettering(initialOf(cell) + (cell.total ?? ""), cell.total == null ? 11 : 9, 14, {
      fill: cell.bonus ? BLACK : "#fff",
    }),
    ...pairs(cell),
    cell.natural &&
      svg("path", {
        d: "M6.5-10l3.5 3.5l-3.5 3.5l-3.5-3.5z",
        fill: "#e0a100",
        stroke: "#fff",
        "stroke-width": 0.8,
      }),
  ],
  big_road: (cell) => {
    const ties = cell.ties ?? 0;
    const halo = { stroke: "#fff", "stroke-width": 2, "paint-order": "stroke" };
    return [
      cell.color !== "green" &&
        svg("circle", { r: 7.6, fill: "none", stroke: ink(cell.color), "stroke-width": 2.2 }),
      cell.bonus && svg("circle", { r: 6.6, fill: GOLD, class: "bonus" }),
      ties > 0 && stroke("M-7.5 7.5L7.5-7.5", "green", 2.2),
      cell.bonus
        ? svg("text", { fill: BLACK, "font-size": 11, ...halo, stroke: GOLD }, cell.bonus.total)
        : lettering(initialOf(cell), 9, 11, { fill: ink(cell.color), ...halo }),
      ties > 1 &&
        svg("text", { x: 6.5, y: -5.5, fill: ink("green"), "font-size": 9, ...halo }, ties),
      ...pairs(cell),
    ];
  },
  big_eye_boy: (cell) =>
    roundOrSquare(cell, { fill: "none", stroke: ink(cell.color), "stroke-width": 3.5 }),
  small_road: (cell) => roundOrSquare(cell, { fill: ink(cell.color) }, 8),
  cockroach_pig: (cell) =>
    twoShapes(cell, stroke("M-6 6L6-6", cell.color, 4), stroke("M-6-6L6 6", cell.color, 4)),
};

/** @param {string} road @param {Cell} cell */
export function drawMark(road, cell) {
  const transform = `translate(${cell.column * 20 + 10} ${cell.row * 20 + 10})`;
  return svg("g", { transform, class: "mark" }, ...MARKS[road](cell));
}
