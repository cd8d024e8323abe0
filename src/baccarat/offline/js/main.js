/** What every page of the app does besides its own work. */
import { h, put } from "../../web/static/js/lib/dom.js";
import { keep } from "../../web/static/js/lib/kept.js";
import { say } from "../../web/static/js/lib/sentences.js";
import { wake, watchEngine } from "./engine.js";
import { install } from "./installing.js";

const words = h("span", { id: "download-words" });
const bar = h("progress", { "aria-labelledby": "download-words" });
const download = h("div", { id: "download", class: "download", hidden: true }, words, bar);

/** @param {FromWorker} news */
function showProgress(news) {
  download.hidden = news.type !== "downloading";
  if (news.type !== "downloading") return;
  Object.assign(bar, { max: news.total, value: news.loaded });
  const percent = Math.floor((100 * news.loaded) / news.total);
  put(
    words,
    say("app-downloading", "Downloading the app, just this once: {percent}%", { percent }),
  );
}

document.querySelector("aside[aria-label=Messages]")?.append(download);
watchEngine(showProgress);
// Only now, so that the large files are not fetched twice.
watchEngine(({ type }) => type === "downloaded" && install());
wake();

const page = document.querySelector("nav [aria-current]")?.getAttribute("href");
keep("now.page", page?.replace(/^\.+\//, ""));
