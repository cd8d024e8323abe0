/** A chart's frame: its title, axes and scales. */
import { svg } from "./dom.js";

const [WIDTH, HEIGHT, LEFT, RIGHT, TOP, BOTTOM] = [380, 230, 50, 362, 26, 192];

const short = (/** @type {number} */ value) =>
  value.toLocaleString("en-US", { notation: Math.abs(value) >= 1e4 ? "compact" : "standard" });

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
  const x = (/** @type {number} */ value) => LEFT + ((value - x0) / (x1 - x0)) * (RIGHT - LEFT);
  const y = (/** @type {number} */ value) => BOTTOM - ((value - y0) / (y1 - y0)) * (BOTTOM - TOP);
  return svg(
    "svg",
    { class: "chart", viewBox: `0 0 ${WIDTH} ${HEIGHT}`, role: "img", "aria-label": description },
    svg("text", { y: 12 }, title),
    ...ticks(y0, y1).flatMap((each) => [
      svg("path", { d: `M${LEFT} ${y(each)}H${RIGHT}`, stroke: "#ffffff22" }),
      svg("text", { x: LEFT - 6, y: y(each) + 4, "text-anchor": "end" }, short(each)),
    ]),
    ...ticks(x0, x1)
      .filter(Number.isInteger)
      .map((each) =>
        svg("text", { x: x(each), y: BOTTOM + 15, "text-anchor": "middle" }, short(each)),
      ),
    svg("text", { x: (LEFT + RIGHT) / 2, y: HEIGHT - 4, "text-anchor": "middle" }, across),
    ...draw(x, y),
  );
}
