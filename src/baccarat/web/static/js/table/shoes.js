/** Each shoe's hash, as this browser first saw it, and the closed shoes to check against them. */
import { address, api } from "../lib/api.js";
import { button, closeDialog, h, openDialog } from "../lib/dom.js";
import { counted } from "../lib/format.js";
import { keep, recall } from "../lib/kept.js";
import { toast } from "../lib/notices.js";
import { order } from "./connection.js";
import { view } from "./view.js";

/** @import {ClosedShoeJson, ShoeJson} from "#server" */

/** @returns {Record<number, {hash: string, beforeCut: boolean}>} */
function keptHashes() {
  return recall(`hashes.${view.token}`, {});
}

/**
 * The first hash is never overwritten.
 * @param {ShoeJson} shoe @returns {boolean} Whether it is still the same.
 */
export function keepHash({ number, hash, cut }) {
  const kept = keptHashes();
  if (kept[number]) return kept[number].hash === hash;
  keep(`hashes.${view.token}`, { ...kept, [number]: { hash, beforeCut: cut === null } });
  return true;
}

/** @param {ClosedShoeJson} shoe */
function closedShoe({ number, coups }) {
  const kept = keptHashes()[number];
  const note = !kept
    ? "This browser did not see its hash."
    : !kept.beforeCut && "This browser first saw its hash after the cut.";
  const href = address("/api/tables/{token}/shoes/{number}", {
    path: { token: view.token, number },
  });
  return h(
    "li",
    {},
    h("a", { href, download: true }, `Download shoe ${number}`),
    ` (${counted(coups, "coup")}). `,
    note,
    h("code", {}, `baccarat verify shoe-${number}.txt`, kept && ` --hash ${kept.hash}`),
  );
}

export async function showShoes() {
  const { shoes } = await api("/api/tables/{token}/shoes", { path: { token: view.token } });
  const shoe = view.state?.shoe;

  openDialog(
    "Check a shoe",
    h(
      "p",
      {},
      "A shoe's order is fixed before the cut, and sealed with a hash that this browser keeps. Once the shoe is closed you can download it, deal it again and see that nothing was changed. Whoever runs the server could still look at the cards.",
    ),
    shoe &&
      h(
        "p",
        {},
        `Shoe ${shoe.number}, in play${shoe.cut === null ? "" : `, cut at ${shoe.cut}`}: `,
        h("code", {}, keptHashes()[shoe.number]?.hash),
      ),
    view.legal.includes("new-shoe") &&
      h(
        "p",
        {},
        button("End this shoe now", () => order({ type: "new-shoe" }).then(closeDialog, toast)),
      ),
    h("ul", { class: "plain shoes" }, ...shoes.map(closedShoe)),
  );
}
