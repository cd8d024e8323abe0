/** Each shoe's hash, as this browser first saw it, and the closed shoes to check against them. */
import { address, api } from "../lib/api.js";
import { button, closeDialog, h, openDialog } from "../lib/dom.js";
import { keep, recall } from "../lib/kept.js";
import { toast } from "../lib/notices.js";
import { say, sayCount } from "../lib/sentences.js";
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
    ? say("hash-not-seen", "This browser did not see its hash.")
    : !kept.beforeCut && say("hash-seen-late", "This browser first saw its hash after the cut.");
  const href = address("/api/tables/{token}/shoes/{number}", {
    path: { token: view.token, number },
  });
  const link = h(
    "a",
    { href, download: true },
    say("download-shoe", "Download shoe {shoe}", { shoe: number }),
  );
  return h(
    "li",
    {},
    sayCount("closed-shoe", "{link} ({count} coup).", "{link} ({count} coups).", {
      link,
      count: coups,
    }),
    " ",
    note,
    h("code", {}, `baccarat verify shoe-${number}.txt`, kept && ` --hash ${kept.hash}`),
  );
}

/** @param {ShoeJson} shoe */
function shoeInPlay({ number: shoe, cut }) {
  const hash = h("code", {}, keptHashes()[shoe]?.hash);
  return cut === null
    ? say("shoe-in-play", "Shoe {shoe}, in play: {hash}", { shoe, hash })
    : say("cut-shoe-in-play", "Shoe {shoe}, in play, cut at {cut}: {hash}", { shoe, cut, hash });
}

/** A double tap ends one shoe. */
let ending = false;

async function endShoe() {
  if (ending) return;
  ending = true;
  await order({ type: "new-shoe" }).then(closeDialog, toast);
  ending = false;
}

export async function showShoes() {
  const { shoes } = await api("/api/tables/{token}/shoes", { path: { token: view.token } });
  const shoe = view.state?.shoe;

  openDialog(
    say("check-a-shoe", "Check a shoe"),
    h(
      "p",
      {},
      say(
        "hash-explained",
        "A shoe's order is fixed before the cut, and sealed with a hash that this browser keeps. Once the shoe is closed you can download it, deal it again and see that nothing was changed. Whoever runs the server could still look at the cards.",
      ),
    ),
    shoe && h("p", {}, shoeInPlay(shoe)),
    view.legal.includes("new-shoe") &&
      h("p", {}, button(say("end-shoe", "End this shoe now"), endShoe)),
    h("ul", { class: "plain shoes" }, ...shoes.map(closedShoe)),
  );
}
