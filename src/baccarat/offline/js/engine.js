/** A page's lines to the engines. Requests wait here, in order, for as long as one takes to wake. */
import { WORKER } from "#build";
import { LANGUAGE } from "../../web/static/js/lib/language.js";
import { say } from "../../web/static/js/lib/sentences.js";

/** @typedef {{request: () => Promise<Asked>, signal?: AbortSignal, done: (answer: Answered) => void}} Waiting */

export const ROOT = new URL("..", import.meta.url);

const RETRY_MS = 3000;

/** @type {Answered} */
const CRASHED = {
  status: 503,
  text: JSON.stringify({
    detail: say("app-failed", "The app could not work that out, and is starting again."),
  }),
  changes: "{}",
};

export const engine = lineTo("engine");
/** Python cannot be interrupted, so slow prices have a second one. It starts when first asked. */
export const pricing = lineTo("pricing");

/** @param {string} name */
function startWorker(name) {
  const address = new URL(WORKER, ROOT);
  try {
    // It outlives a page by some seconds, so that the next page finds it awake.
    const options = /** @type {const} */ ({ name, type: "module", extendedLifetime: true });
    return new SharedWorker(address, options);
  } catch {
    return new Worker(address, { name, type: "module" }); // an older phone, or blocked storage
  }
}

/** @param {string} lock @param {() => unknown} gone */
function whenGone(lock, gone) {
  // Its last words, if it had any, come first.
  navigator.locks.request(lock, () => {}).then(() => setTimeout(gone, 100));
}

/** @param {string} name */
function lineTo(name) {
  /** @type {Waiting[]} */
  const waiting = [];
  /** @type {((news: FromWorker) => void)[]} */
  const watchers = [];
  /** @type {MessagePort | Worker | undefined} */
  let port;
  /** @type {Waiting | undefined} */
  let sent;
  let awake = false;

  function wake() {
    if (port) return port;
    const worker = startWorker(name);
    const mine = "port" in worker ? worker.port : worker;
    port = mine;
    worker.onerror = () => port === mine && failedToLoad();
    mine.onmessage = (/** @type {MessageEvent<FromWorker>} */ { data }) => {
      if (data.type === "alive") whenGone(data.lock, () => port === mine && startAgain());
      else if (port === mine) hear(data);
    };
    return mine;
  }

  /** An engine stores nothing, so a request is safe to send twice. */
  function startAgain() {
    if (sent) waiting.unshift(sent);
    port = sent = undefined;
    wake();
    sendNext();
  }

  /** @param {FromWorker} news */
  function hear(news) {
    for (const watcher of watchers) watcher(news);
    if (news.type === "crash") port = undefined;
    if (news.type !== "answer" && news.type !== "crash") return;
    awake = news.type === "answer";
    sent?.done(news.type === "answer" ? news : CRASHED);
    sent = undefined;
    sendNext();
  }

  function failedToLoad() {
    hear({ type: "no download" });
    port = undefined;
    setTimeout(() => port || startAgain(), RETRY_MS);
  }

  async function sendNext() {
    while (waiting[0]?.signal?.aborted) waiting.shift();
    if (sent || !waiting.length) return;
    const next = /** @type {Waiting} */ (waiting.shift());
    sent = next;
    const request = await next.request();
    if (sent === next) wake().postMessage(request);
  }

  /**
   * @param {object} asked The fields of offline/routes.py's `Request`, and its route.
   * @param {Blob | string} body @param {AbortSignal} [signal] @returns {Promise<Answered>}
   */
  function ask(asked, body = "", signal = undefined) {
    const request = async () => ({
      asked: JSON.stringify({ ...asked, lang: LANGUAGE }),
      body: await new Response(body).arrayBuffer(),
    });
    return new Promise((done, abandoned) => {
      signal?.throwIfAborted();
      signal?.addEventListener("abort", () => abandoned(signal.reason));
      waiting.push({ request, signal, done });
      sendNext();
    });
  }

  return {
    ask,
    wake,
    /** @param {(news: FromWorker) => void} watcher */
    watch: (watcher) => watchers.push(watcher),
    get awake() {
      return awake;
    },
  };
}
