/** What every page of the app does besides its own work. */
import { keep } from "../../web/static/js/lib/kept.js";
import { say } from "../../web/static/js/lib/sentences.js";
import { hideBanner, showBanner } from "./banner.js";
import { engine } from "./engine.js";
import { install } from "./installing.js";

const STARTING = say("app-starting", "Starting the app…");
const NO_DOWNLOAD = say(
  "app-not-downloaded",
  "The app could not be downloaded. It needs the network the first time. Connect, and it will try again.",
);

/** @param {FromWorker} news */
function showProgress(news) {
  if (news.type === "started") hideBanner();
  if (news.type === "no download") showBanner(NO_DOWNLOAD);
  if (news.type !== "downloading") return;
  const share = news.loaded / news.total;
  const percent = Math.floor(100 * share);
  const soFar = say("app-downloading", "Downloading the app, just this once: {percent}%", {
    percent,
  });
  showBanner(share < 1 ? soFar : STARTING, share);
}

engine.watch(showProgress);
// Only now, so that the large files are not fetched twice.
engine.watch(({ type }) => type === "started" && install());
engine.wake();

const page = document.querySelector("nav [aria-current]")?.getAttribute("href");
keep("now.page", page?.replace(/^\.+\//, ""));
