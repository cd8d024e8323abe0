/** The home screen's icons, from the pages' own. */
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { initWasm, Resvg } from "@resvg/resvg-wasm";

await initWasm(
  readFileSync(createRequire(import.meta.url).resolve("@resvg/resvg-wasm/index_bg.wasm")),
);

/**
 * On felt, and within the middle four fifths, which is all that a launcher's mask is sure to leave.
 * @param {string} svg @param {number} pixels
 */
export function icon(svg, pixels) {
  const framed = svg.replace('viewBox="0 0 32 32"', 'viewBox="-4 -4 40 40"');
  const options = { background: "#0f4d38", fitTo: { mode: "width", value: pixels } };
  return new Resvg(framed, options).render().asPng();
}
