/** Chips. Amounts are in cents. */
import { h, svg } from "./dom.js";
import { compact, emsOf, money } from "./format.js";

/** @type {[number, string][]} */
const COLORS = [
  [1, "#8a6a4a"],
  [5, "#75787c"],
  [25, "#b0507a"],
  [100, "#5f6f82"],
  [500, "#b5242b"],
  [2500, "#1b7a43"],
  [10000, "#1c1e22"],
  [50000, "#64379b"],
  [100000, "#b87a0a"],
  [500000, "#b04a17"],
  [2500000, "#17708c"],
  [10000000, "#7d1f4f"],
  [100000000, "#3f4a1c"],
];

export const DENOMINATIONS = COLORS.map(([amount]) => amount);

/** @param {number} amount */
export function chipLabel(amount) {
  return amount % 100 ? money(amount) : compact(amount / 100);
}

const TALLEST_STACK = 5;

/** The largest chips that make up an amount, the smallest of them on top. @param {number} amount */
export function drawStack(amount) {
  const chips = [];
  for (let left = amount; left > 0 && chips.length < TALLEST_STACK; ) {
    const chip = DENOMINATIONS.findLast((each) => each <= left) ?? left;
    chips.push(drawChip(chip));
    left -= chip;
  }
  for (const [n, chip] of chips.entries()) chip.style.setProperty("--height", String(n));
  return h("span", { class: "chip-stack" }, ...chips);
}

/** @param {number} amount It takes the colour of the largest chip in it. */
export function drawChip(amount) {
  const color = COLORS.findLast(([least]) => least <= amount)?.[1];
  const label = chipLabel(amount);
  const ring = { fill: "none", stroke: "#fbf7ea" };
  return svg(
    "svg",
    { class: "chip", viewBox: "-50 -50 100 100", "aria-hidden": "true" },
    svg("circle", { r: 49, fill: color, stroke: "#fff6", "stroke-width": 1.5 }),
    svg("circle", {
      ...ring,
      r: 43.5,
      "stroke-width": 10,
      pathLength: 48,
      "stroke-dasharray": "2.5 3.5",
    }),
    svg("circle", { r: 34, fill: "#fbf7ea" }),
    svg("text", { "font-size": Math.min(38, 55 / emsOf(label)), fill: "#1c1e22" }, label),
  );
}
