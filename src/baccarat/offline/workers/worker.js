/** An engine: one Python for all the app's pages, which answers their requests in order. */
import { ENGINE } from "#build";
import { keyOf, obtain, openStore } from "./files.js";
import { startPython } from "./python.js";

/** @typedef {{postMessage: (message: FromWorker) => void, onmessage: unknown}} Port */

/** Longer than the gaps in a run of taps. */
const QUIET_MS = 1000;
const RETRY_MS = 3000;

const root = new URL("..", location.href);
/** @type {Set<Port>} */
const ports = new Set();
/** @type {FromWorker | undefined} */
let news;
let warming = 0;

/** @param {FromWorker} message */
function tellAll(message) {
  news = message;
  for (const port of ports) port.postMessage(message);
}

/** The pages start another. @param {unknown} error @returns {Promise<never>} */
function giveUp(error) {
  console.error(error);
  tellAll({ type: "crash" });
  close();
  return new Promise(() => {});
}

/**
 * Only then does Chromium keep the WebAssembly that it compiles, which halves Python's start.
 * @param {import("#build").SiteFile} file
 */
async function throughServiceWorker(file) {
  if (!file.path.endsWith(".wasm")) return undefined;
  const neverTheNetwork = /** @type {const} */ ({ cache: "only-if-cached", mode: "same-origin" });
  const response = await fetch(keyOf(root, file), neverTheNetwork).catch(() => undefined);
  return response?.ok ? response : undefined;
}

/** @template T @param {() => Promise<T>} download @returns {Promise<T>} */
async function untilDone(download) {
  for (;;) {
    try {
      return await download();
    } catch (error) {
      console.error(error);
      tellAll({ type: "no download" });
      await new Promise((resume) => setTimeout(resume, RETRY_MS));
    }
  }
}

async function downloadAll() {
  // There is no store over plain HTTP, nor where it is blocked.
  const store = await Promise.resolve(root)
    .then(openStore)
    .catch(() => undefined);
  const total = ENGINE.reduce((sum, file) => sum + file.bytes, 0);
  const come = ENGINE.map(() => 0);
  const files = ENGINE.map(async (file, n) => {
    const progress = (/** @type {number} */ bytes) => {
      come[n] = bytes;
      tellAll({ type: "downloading", loaded: come.reduce((sum, each) => sum + each), total });
    };
    const download = () => obtain(root, file, store, progress);
    const response = (await throughServiceWorker(file)) ?? (await untilDone(download)).response;
    come[n] = file.bytes;
    return /** @type {const} */ ([file.path.replace(/.*\/\w+-/, ""), response]);
  });
  return new Map(await Promise.all(files));
}

const started = downloadAll().then(startPython).catch(giveUp);

/** Only while no page is asking, since a step cannot be interrupted. */
async function warmUpWhenQuiet(wait = 0) {
  if (self.name === "pricing") return; // it loads only what a price needs
  const python = await started;
  clearTimeout(warming);
  warming = setTimeout(() => python.warmUp() && warmUpWhenQuiet(), wait);
}

/** @param {Port} port @param {Asked} request */
async function answer(port, request) {
  const python = await started;
  try {
    port.postMessage({ type: "answer", ...python.answer(request) });
    warmUpWhenQuiet(QUIET_MS);
  } catch (error) {
    giveUp(error);
  }
}

/** A phone may end a worker without a word. Its lock is then freed, and the pages see that. */
const alive = new Promise((held) => {
  const lock = `baccarat engine ${Math.random()}`;
  const forEver = () => new Promise(() => held(lock));
  navigator.locks?.request(lock, forEver).catch(() => {});
});

/** @param {Port} port */
function welcome(port) {
  ports.add(port);
  port.onmessage = (/** @type {MessageEvent<Asked>} */ event) => answer(port, event.data);
  alive.then((lock) => port.postMessage({ type: "alive", lock }));
  if (news) port.postMessage(news);
}

if ("onconnect" in self)
  self.onconnect = (/** @type {MessageEvent} */ event) => welcome(event.ports[0]);
else welcome(/** @type {Port} */ (/** @type {unknown} */ (self)));
started.then(() => tellAll({ type: "started" }));
warmUpWhenQuiet();
