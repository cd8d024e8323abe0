/** News of the app itself. It shows over any dialog, since a first visit opens with one. */
import { h, put } from "../../web/static/js/lib/dom.js";

const PASSING_MS = 7000;

const words = h("span", { id: "download-words", role: "status" });
const bar = h("progress", { "aria-labelledby": "download-words" });
const banner = h("div", { id: "download", class: "download", hidden: true }, words, bar);
let timer = 0;

/** @param {string} text @param {number} [share] Of the download. With none, it soon goes. */
export function showBanner(text, share) {
  clearTimeout(timer);
  if (share === undefined) timer = setTimeout(hideBanner, PASSING_MS);
  [banner.hidden, bar.hidden, bar.value] = [false, share === undefined, share ?? 0];
  words.setAttribute("aria-live", share === undefined ? "polite" : "off");
  put(words, text);
  const place = document.querySelector("dialog[open]") ?? document.querySelector("body > aside");
  if (banner.parentNode !== place) place?.append(banner);
}

export function hideBanner() {
  banner.hidden = true;
}
