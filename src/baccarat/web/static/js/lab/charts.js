/** Bankroll bands, and the spread of results. */
import { svg } from "../lib/dom.js";
import { say } from "../lib/sentences.js";

/** @import {SystemFiguresJson} from "#server" */

const [WIDTH, HEIGHT, LEFT, RIGHT, TOP, BOTTOM] = [380, 230, 50, 362, 26, 192];

const short = (/** @type {number} */ value) =>
  value.toLocaleString("en-US", { notation: Math.abs(value) >= 1e4 ? "compact" : "standard" });

/** @param {number} low @param {number} high */
function ticks(low, high) {
  const rough = (high - low) / 4;
  const step =
    [1, 2, 5, 10]
      .map((each) => each * 10 ** Math.floor(Math.log10(rough)))
      .find((each) => each >= rough) ?? rough;
  return Array.from({ length: 6 }, (_, n) => (Math.ceil(low / step) + n) * step + 0).filter(
    (each) => each <= high,
  );
}

/**
 * @param {string} title @param {string} across @param {string} description @param {number[]} xs @param {number[]} ys
 * @param {(x: (value: number) => number, y: (value: number) => number) => SVGElement[]} draw
 */
function chart(title, across, description, xs, ys, draw) {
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
    ...ticks(x0, x1).map((each) =>
      svg("text", { x: x(each), y: BOTTOM + 15, "text-anchor": "middle" }, short(each)),
    ),
    svg("text", { x: (LEFT + RIGHT) / 2, y: HEIGHT - 4, "text-anchor": "middle" }, across),
    ...draw(x, y),
  );
}

/** @param {SystemFiguresJson} system */
export function bandsChart({ band_coups: coups, bands }) {
  const last = (/** @type {number} */ band) => bands[band].at(-1) ?? "";
  const description = say(
    "bands-described",
    "Nine sessions in ten end with {low} to {high}. The median is {median}.",
    { low: last(5), high: last(95), median: last(50) },
  );
  return chart(
    say("bands-title", "Bankroll: median, middle half, and 9 in 10"),
    say("coups", "Coups"),
    description,
    coups,
    [...bands[5], ...bands[95]].map(Number),
    (x, y) => {
      const points = (/** @type {number} */ band) =>
        coups.map((coup, n) => `${x(coup)},${y(Number(bands[band][n]))}`);
      const area = (/** @type {number} */ low, /** @type {number} */ high) =>
        svg("polygon", {
          points: [...points(low), ...points(high).reverse()].join(" "),
          fill: "#5fc79a",
          opacity: 0.25,
        });
      return [
        area(5, 95),
        area(25, 75),
        svg("polyline", {
          points: points(50).join(" "),
          fill: "none",
          stroke: "var(--gold)",
          "stroke-width": 2,
        }),
      ];
    },
  );
}

/** @param {SystemFiguresJson} system */
export function spreadChart({ spread, sessions, results }) {
  const bars = spread.map(([low, high, count]) => [
    Number(low),
    Number(high),
    (100 * Number(count)) / sessions,
  ]);
  const description = say("spread-described", "Half of the results lie between {low} and {high}.", {
    low: results[25],
    high: results[75],
  });
  return chart(
    say("spread-title", "Final results: % of sessions"),
    say("won-or-lost", "Won or lost"),
    description,
    bars.flatMap((bar) => bar.slice(0, 2)),
    [0, ...bars.map((bar) => bar[2])],
    (x, y) =>
      bars.map(([low, high, share]) =>
        svg("rect", {
          x: x(low),
          y: y(share),
          width: x(high) - x(low) - 0.5,
          height: y(0) - y(share),
          fill: low < 0 ? "#e58a82" : "#5fc79a",
        }),
      ),
  );
}
