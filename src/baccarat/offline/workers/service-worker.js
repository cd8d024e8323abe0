/**
 * Serving the site with no network. A version is installed only once all its files are stored, and
 * takes over only when no page of the old one is open, or when the only page asks.
 */
import { FILES } from "#build";
import { keyOf, obtain, openStore } from "./files.js";

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const root = worker.registration.scope;
const byAddress = new Map(FILES.map((file) => [new URL(file.path, root).href, file]));

async function storeAll() {
  const store = await openStore(root);
  const obtained = await Promise.all(FILES.map((file) => obtain(root, file, store)));
  if (!obtained.every(({ stored }) => stored)) throw new Error("There is no room for the app");
}

async function dropOthers() {
  const [store, mine] = [await openStore(root), FILES.map((file) => keyOf(root, file))];
  for (const key of await store.keys()) {
    const newer = worker.registration.installing ?? worker.registration.waiting;
    if (!newer && !mine.includes(key.url)) await store.delete(key);
  }
}

/** @param {MessagePort} reply */
async function takeOverIfAlone(reply) {
  const windows = await worker.clients.matchAll({ type: "window", includeUncontrolled: true });
  const alone = windows.filter(({ url }) => url.startsWith(root)).length === 1;
  reply.postMessage(alone);
  if (alone) await worker.skipWaiting();
}

/** @param {import("#build").SiteFile} file */
async function serve(file) {
  return (await obtain(root, file, await openStore(root))).response;
}

worker.addEventListener("install", (event) => event.waitUntil(storeAll()));
worker.addEventListener("activate", (event) =>
  event.waitUntil(dropOthers().then(() => worker.clients.claim())),
);
worker.addEventListener("message", (event) => event.waitUntil(takeOverIfAlone(event.ports[0])));
worker.addEventListener("fetch", (event) => {
  const { origin, pathname, search } = new URL(event.request.url);
  const address = origin + pathname.replace(/\/$/, "/index.html");
  const file = byAddress.get(address);
  // A query on anything but a page is the engine's own download, which shows its progress.
  if (file && (event.request.mode === "navigate" || !search)) event.respondWith(serve(file));
  else if (byAddress.has(`${address}/index.html`))
    event.respondWith(Response.redirect(`${address}/${search}`));
});
