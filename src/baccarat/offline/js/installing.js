/** Keeping the app for use offline, and taking its updates. The Backup page shows the status. */
import { button, h, put } from "../../web/static/js/lib/dom.js";
import { toast } from "../../web/static/js/lib/notices.js";
import { pageLink } from "../../web/static/js/lib/pages.js";
import { say } from "../../web/static/js/lib/sentences.js";
import { showBanner } from "./banner.js";
import { ROOT } from "./engine.js";

const STATUSES = {
  saving: say("app-saving", "The app is being saved on this device."),
  ready: say("app-ready", "The app is saved on this device, and works with no network."),
  update: say(
    "app-update",
    "A new version is ready. It starts the next time that you open the app, or now if you like. Your shoes, tables and progress stay.",
  ),
  failed: say(
    "app-not-saved",
    "The app could not be saved on this device, so it still needs the network. Check the connection and the free space, and reload.",
  ),
  impossible: say(
    "app-cannot-be-saved",
    "The app cannot be saved here, so it needs the network. Saving needs an https address, and a browser that lets sites store data.",
  ),
};

/** @param {keyof typeof STATUSES} status @param {ServiceWorker | null} [update] */
function show(status, update) {
  pageLink("backup").classList.toggle("news", status === "update");
  pageLink("backup").title = status === "update" ? STATUSES.update : "";
  const now = update && button(say("update-now", "Update now"), () => takeUpdate(update));
  const place = document.getElementById("app-standing");
  if (place) put(place, h("p", {}, STATUSES[status]), now);
}

/** @param {ServiceWorker} update */
function takeUpdate(update) {
  const { port1, port2 } = new MessageChannel();
  update.addEventListener("statechange", () => update.state === "activated" && location.reload());
  port1.onmessage = ({ data: alone }) =>
    alone || toast(say("update-others-open", "Close the app's other tabs and windows first."));
  update.postMessage("take over", [port2]);
}

/** @param {ServiceWorkerRegistration} registration */
function follow(registration) {
  const { installing, waiting, active } = registration;
  if (active) show(waiting ? "update" : "ready", waiting);
  else show(installing || waiting ? "saving" : "failed");
  const coming = installing ?? waiting;
  if (!coming) return;
  coming.onstatechange = () => {
    const first = !active && ["activating", "redundant"].includes(coming.state);
    if (first) showBanner(coming.state === "redundant" ? STATUSES.failed : STATUSES.ready);
    follow(registration);
  };
}

export async function install() {
  try {
    const registration = await navigator.serviceWorker.register(new URL("service-worker.js", ROOT));
    registration.onupdatefound = () => follow(registration);
    follow(registration);
    // An app on a phone may stay open for weeks. With no network, this fails.
    document.onvisibilitychange = () => document.hidden || registration.update().catch(() => {});
  } catch (error) {
    show(isSecureContext && error instanceof TypeError ? "failed" : "impossible");
  }
}
