/** Checking the closed shoes against the hashes that this browser kept. */
import { request } from "../lib/api.js";
import { button, h } from "../lib/dom.js";
import { download } from "../lib/download.js";
import { toast } from "../lib/notices.js";
import { say, sayCount } from "../lib/sentences.js";
import { keptHashes } from "./hashes.js";

/** @import {ClosedShoeJson, ShoeJson} from "#server" */

/** @param {string} token @param {number} number */
async function downloadShoe(token, number) {
  const record = await request("/api/tables/{token}/shoes/{number}", { path: { token, number } });
  download(await record.blob(), `shoe-${number}.txt`);
}

/** @param {string} token @param {ClosedShoeJson} shoe */
function closedShoe(token, { number, coups }) {
  const kept = keptHashes(token)[number];
  const note = !kept
    ? say("hash-not-seen", "This browser did not see its hash.")
    : !kept.beforeCut && say("hash-seen-late", "This browser first saw its hash after the cut.");
  const link = button(
    say("download-shoe", "Download shoe {shoe}", { shoe: number }),
    () => downloadShoe(token, number).catch(toast),
    { class: "link" },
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
    h(
      "code",
      { translate: "no" },
      `baccarat verify shoe-${number}.txt`,
      kept && ` --hash ${kept.hash}`,
    ),
  );
}

/** @param {string} token @param {ShoeJson} shoe */
function shoeInPlay(token, { number: shoe, cut }) {
  const hash = h("code", {}, keptHashes(token)[shoe]?.hash);
  return cut === null
    ? say("shoe-in-play", "Shoe {shoe} is in play. Its hash is {hash}", { shoe, hash })
    : say("cut-shoe-in-play", "Shoe {shoe} is in play, cut at card {cut}. Its hash is {hash}", {
        shoe,
        cut,
        hash,
      });
}

/** @param {string} token @param {ShoeJson} shoe @param {ClosedShoeJson[]} closed */
export function shoesDialog(token, shoe, closed) {
  const explained = say(
    "hash-explained",
    "The order of the cards is fixed before the cut, and this browser saves its hash, a fingerprint of that order. When the shoe is over, download it here and run the command shown, to check that no card was changed. Whoever runs the server could still look at the cards.",
  );
  return [
    h("p", {}, explained),
    h("p", {}, shoeInPlay(token, shoe)),
    h("ul", { class: "plain shoes" }, ...closed.map((each) => closedShoe(token, each))),
  ];
}
