/** A chart's frame: its title, axes and scales. */
import { svg } from "./dom.js";
import { compact, emsOf } from "./format.js";
import { LANGUAGE } from "./language.js";

const [WIDTH, HEIGHT, LEFT, RIGHT, TOP, BOTTOM] = [380, 230, 50, 362, 26, 192];
const LABEL_PX = 14;

/** Shortened only if they are far apart: 20,005 is no shorter as 20.005K. @param {number[]} values */
function labelled(values) {
  const coarse = values.every((value) => value % 1000 === 0);
  return values.map((value) => ({
    value,
    label: coarse && Math.abs(value) >= 1e4 ? compact(value) : value.toLocaleString(LANGUAGE),
  }));
}

/** @param {number} low @param {number} high */
function ticks(low, high) {
  const rough = (high - low) / 6;
  const step =
    [1, 2, 5, 10]
      .map((each) => each * 10 ** Math.floor(Math.log10(rough)))
      .find((each) => each >= rough) ?? rough;
  return Array.from({ length: 8 }, (_, n) => (Math.ceil(low / step) + n) * step + 0).filter(
    (each) => each <= high,
  );
}

/**
 * @param {string} title @param {string} across @param {string} description @param {number[]} xs @param {number[]} ys
 * @param {(x: (value: number) => number, y: (value: number) => number) => SVGElement[]} draw
 */
export function chart(title, across, description, xs, ys, draw) {
  const [[x0, x1], [y0, y1]] = [xs, ys].map((all) => [
    Math.min(...all),
    Math.max(...all, Math.min(...all) + 1),
  ]);
  const [columns, rows] = [ticks(x0, x1).filter(Number.isInteger), ticks(y0, y1)].map(labelled);
  const left = Math.max(LEFT, ...rows.map(({ label }) => 6 + LABEL_PX * emsOf(label)));
  const x = (/** @type {number} */ value) => left + ((value - x0) / (x1 - x0)) * (RIGHT - left);
  const y = (/** @type {number} */ value) => BOTTOM - ((value - y0) / (y1 - y0)) * (BOTTOM - TOP);
  return svg(
    "svg",
    { class: "chart", viewBox: `0 0 ${WIDTH} ${HEIGHT}`, role: "img", "aria-label": description },
    svg("text", { y: 12 }, title),
    ...rows.flatMap(({ value, label }) => [
      svg("path", { d: `M${left} ${y(value)}H${RIGHT}`, stroke: "#ffffff22" }),
      svg("text", { x: left - 6, y: y(value) + 4, "text-anchor": "end" }, label),
    ]),
    ...columns.map(({ value, label }) =>
      svg("text", { x: x(value), y: BOTTOM + 15, "text-anchor": "middle" }, label),
    ),
    svg("text", { x: (left + RIGHT) / 2, y: HEIGHT - 4, "text-anchor": "middle" }, across),
    ...draw(x, y),
  );
}
