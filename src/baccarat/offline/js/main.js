/** What every page of the app does besides its own work. */
import { h, put } from "../../web/static/js/lib/dom.js";
import { keep } from "../../web/static/js/lib/kept.js";
import { say } from "../../web/static/js/lib/sentences.js";
import { wake, watchEngine } from "./engine.js";
import { install } from "./installing.js";

const words = h("span", { id: "download-words" });
const bar = h("progress", { "aria-labelledby": "download-words" });
const download = h("div", { id: "download", class: "download", hidden: true }, words, bar);

const STARTING = say("app-starting", "Starting the app…");
const NO_DOWNLOAD = say(
  "app-not-downloaded",
  "The app could not be downloaded. It needs the network once: connect, and it will try again.",
);

/** @param {FromWorker} news */
function showProgress(news) {
  download.hidden = news.type !== "downloading" && news.type !== "no download";
  if (download.hidden) return;
  if (news.type === "downloading") {
    Object.assign(bar, { max: news.total, value: news.loaded });
    const percent = Math.floor((100 * news.loaded) / news.total);
    const soFar = say("app-downloading", "Downloading the app, just this once: {percent}%", {
      percent,
    });
    put(words, percent < 100 ? soFar : STARTING);
  } else put(words, NO_DOWNLOAD);
  const place = document.querySelector("dialog[open]") ?? document.querySelector("body > aside");
  if (download.parentNode !== place) place?.append(download); // a dialog would cover it
}

watchEngine(showProgress);
// Only now, so that the large files are not fetched twice.
watchEngine(({ type }) => type === "started" && install());
wake();

const page = document.querySelector("nav [aria-current]")?.getAttribute("href");
keep("now.page", page?.replace(/^\.+\//, ""));
