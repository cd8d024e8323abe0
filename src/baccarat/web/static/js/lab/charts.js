/** Bankroll bands, and the spread of results. */
import { chart } from "../lib/chart.js";
import { svg } from "../lib/dom.js";
import { cents, money, signed } from "../lib/format.js";
import { say } from "../lib/sentences.js";

/** @import {SystemFiguresJson} from "#server" */

/** @param {SystemFiguresJson} system */
export function bandsChart({ band_coups: coups, bands }) {
  const last = (/** @type {number} */ band) => money(cents(bands[band].at(-1) ?? ""));
  const description = say(
    "bands-described",
    "Nine sessions in ten end with a bankroll between {low} and {high}. The median is {median}.",
    { low: last(5), high: last(95), median: last(50) },
  );
  return chart(
    // Translators: a chart's title, on one line of about 55 Latin letters. It has a line and two bands.
    say("bands-title", "Bankroll: median line; bands of 50% and 90% of sessions"),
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
    low: signed(cents(results[25])),
    high: signed(cents(results[75])),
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
